package list

// trie holds folded names letter by letter, so that a search stops at the first letter that no name continues with.
// It leaves out every u and takes c for s. That makes it blind to British and American spelling, so what it finds
// is only a candidate.
type trie struct {
	nodes []trieNode // the first is the root
	first [256]int32 // the root's children by letter, as most searches end there
}

type trieNode struct {
	letter        byte
	endsName      bool
	child, sister int32 // places among the nodes, or 0 for none
}

func (t *trie) add(key string) {
	if t.nodes == nil {
		t.nodes = []trieNode{{}}
	}
	var at int32
	for i := range len(key) {
		next, ok := t.follow(at, key[i:i+1])
		if !ok {
			letter := sForC(key[i])
			next = int32(len(t.nodes))
			t.nodes = append(t.nodes, trieNode{letter: letter, sister: t.nodes[at].child})
			t.nodes[at].child = next
			if at == 0 {
				t.first[letter] = next
			}
		}
		at = next
	}
	t.nodes[at].endsName = true
}

// follow returns the node that some letters lead to from another node, and false if no name continues with them.
func (t *trie) follow(at int32, letters string) (int32, bool) {
	for i := range len(letters) {
		if letters[i] == 'u' {
			continue
		}
		at = t.child(at, sForC(letters[i]))
		if at == 0 {
			return 0, false
		}
	}
	return at, t.nodes != nil
}

func (t *trie) child(parent int32, letter byte) int32 {
	if parent == 0 {
		return t.first[letter]
	}
	at := t.nodes[parent].child
	for at != 0 && t.nodes[at].letter != letter {
		at = t.nodes[at].sister
	}
	return at
}

func sForC(letter byte) byte {
	if letter == 'c' {
		return 's'
	}
	return letter
}
