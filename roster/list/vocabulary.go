package list

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"muster/rules/pack"
)

// fold leaves the letters and digits of a text, in lower case and without accents.
func fold(text string) string {
	if isASCII(text) {
		return foldASCII(text)
	}
	return strings.Map(func(r rune) rune {
		if !isLetterOrDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

func foldASCII(text string) string {
	folded := make([]byte, 0, 32)
	for _, b := range []byte(text) {
		switch {
		case 'A' <= b && b <= 'Z':
			folded = append(folded, b-'A'+'a')
		case 'a' <= b && b <= 'z' || isDigit(b):
			folded = append(folded, b)
		}
	}
	return string(folded)
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// american is the same for a folded name in British and in American spelling.
func american(key string) string {
	return strings.ReplaceAll(strings.ReplaceAll(key, "our", "or"), "ence", "ense")
}

// forms returns a folded name, and what may be its plural or its singular.
func forms(key string) []string {
	all := []string{key, key + "s"}
	for _, ending := range [][2]string{
		{"s", ""}, {"s", "ses"}, {"x", "xes"}, {"h", "hes"}, {"o", "oes"}, {"y", "ies"}, {"ies", "y"}, {"f", "ves"},
		{"fe", "ves"}, {"man", "men"},
	} {
		if root, ok := strings.CutSuffix(key, ending[0]); ok && len(root) > 1 {
			all = append(all, root+ending[1])
		}
	}
	return all
}

// names finds things by what players call them.
type names[T comparable] struct {
	exact, loose map[string][]T
	letters      trie // of the loose keys
	longest      int  // in bytes of a key
}

func keyOf(t tokens) string {
	if len(t) == 1 {
		return t[0].key
	}
	var key strings.Builder
	for _, one := range t {
		if one.kind == quoted || one.kind == figures {
			return ""
		}
		key.WriteString(one.key)
	}
	return key.String()
}

func (n *names[T]) add(thing T, spellings ...string) {
	if n.exact == nil {
		n.exact, n.loose = map[string][]T{}, map[string][]T{}
	}
	put := func(in map[string][]T, key string) {
		if !slices.Contains(in[key], thing) {
			in[key] = append(in[key], thing)
		}
	}
	for _, spelling := range spellings {
		key := keyOf(tokenise(spelling))
		if key == "" {
			continue
		}
		put(n.exact, key)
		for _, form := range forms(american(key)) {
			put(n.loose, form)
			n.letters.add(form)
		}
		n.longest = max(n.longest, len(key))
	}
}

// addSpare is add for a spelling that gives way to any other that there is already.
func (n *names[T]) addSpare(thing T, spellings ...string) {
	for _, spelling := range spellings {
		if n.called(spelling) == nil {
			n.add(thing, spelling)
		}
	}
}

func (n *names[T]) get(key string) []T {
	if found := n.exact[key]; found != nil {
		return found
	}
	return n.loose[american(key)]
}

func (n *names[T]) called(text string) []T { return n.get(keyOf(tokenise(text))) }

// opening returns the things with the longest name that the stretch opens with and that passes a test.
func (n *names[T]) opening(t tokens, passes func(found []T, size int) bool) (found []T, size int) {
	const plural = len("ies")
	var node int32
	length := 0
	for i := range t {
		next, ok := n.letters.follow(node, t[i].key)
		length += len(t[i].key)
		if !ok || t[i].key == "" || length > n.longest+plural {
			break
		}
		node = next
		if !n.letters.nodes[node].endsName {
			continue
		}
		these := n.get(keyOf(t[:i+1]))
		if these != nil && passes(these, i+1) {
			found, size = these, i+1
		}
	}
	return found, size
}

// mayOpen is a quick test that fails for most stretches that open with no name.
func (n *names[T]) mayOpen(t tokens) bool {
	_, ok := n.letters.follow(0, t.at(0).key)
	return ok
}

// vocabulary is all that a pack has names for.
type vocabulary struct {
	*pack.Pack
	items     names[*pack.Item]
	stats     names[*pack.Stat]
	templates names[*pack.Template]
	groups    names[*pack.Group]
	members   names[*pack.Member]
	factions  names[*pack.Faction]
	tallies   names[string]
	slots     names[string]
	labels    names[bool] // what may head a list of gear
	money     names[bool]
	ownWeapon *pack.Item
	notation  notation     // of the file that is being read
	main      []*pack.Stat // in the order of 3/4/3

	hasSquads, hasValues, hasLabels bool // whether any template, item or stat needs the reading of those

	hasTemplates bool
	plainOnly    bool // it has no names for what is only for a kind of unit apart

	near      map[string]*pack.Item // what nearest has found, by folded name
	spellings []itemSpelling        // made when nearest first needs them
}

func newVocabulary(p *pack.Pack) *vocabulary { return vocabularyOf(p, false) }

func vocabularyOf(p *pack.Pack, plainOnly bool) *vocabulary {
	v := &vocabulary{Pack: p, plainOnly: plainOnly, ownWeapon: p.OwnWeapon(), near: map[string]*pack.Item{}}
	for item := range v.namedItems {
		v.items.add(item, append([]string{item.Name}, item.Aliases...)...)
		v.hasValues = v.hasValues || takesValue(item)
	}
	for item := range v.namedItems {
		for _, name := range append([]string{item.Name}, item.Aliases...) {
			v.items.addSpare(item, name+" "+item.Group.Name, item.Group.Name+" "+name)
		}
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		if !v.hasNamesFor(g.Audience) {
			continue
		}
		v.groups.add(g, g.Name)
		for _, slot := range g.Slots {
			v.slots.add(slot, slot)
		}
	}
	v.addStats()
	v.addMembers()
	for i := range p.Factions {
		v.factions.add(&p.Factions[i], p.Factions[i].Name, "The "+p.Factions[i].Name, p.Factions[i].ID)
	}
	v.addTemplates()
	for _, t := range p.Tallies {
		v.tallies.add(t.ID, t.Name, t.Name+" points", t.Name+" pool")
	}
	v.labels.add(true, "items", "gear", "wargear", "equipment", "kit", "loadout", "weapons", "traits",
		"traits and gear", "skills", "stats",
		"profile", "abilities", "upgrades", "options", "rules", "special rules")
	v.money.add(true, p.Money(), p.Symbol, "credits", "creds", "cr", "points", "pts")
	return v
}

func (v *vocabulary) addTemplates() {
	var named []*pack.Template
	for i := range v.Templates {
		if t := &v.Templates[i]; !v.plainOnly || !v.IsKindApart(t) {
			named = append(named, t)
		}
	}
	for _, t := range named {
		v.templates.add(t, t.Name)
	}
	for _, t := range named {
		v.templates.addSpare(t, append([]string{t.ID}, t.Aliases...)...)
	}
	v.hasTemplates = named != nil
}

// addStats lets a stat go without its section where that leaves no doubt.
func (v *vocabulary) addStats() {
	sharing := map[string]int{}
	for i := range v.Stats {
		s := &v.Stats[i]
		if !v.hasNamesFor(s.Audience) {
			continue
		}
		v.stats.add(s, s.FullName())
		sharing[fold(s.Name)]++
		v.hasLabels = v.hasLabels || s.Signed || len(s.Labels) > 0
		if s.Section == "" && s.Kind != pack.Text && !s.Formula.IsSet() {
			v.main = append(v.main, s)
		}
	}
	for i := range v.Stats {
		s := &v.Stats[i]
		if !v.hasNamesFor(s.Audience) {
			continue
		}
		v.stats.addSpare(s, append([]string{s.ID}, s.Aliases...)...)
		if sharing[fold(s.Name)] == 1 && !pack.SameWords(s.Name, v.Money()) {
			v.stats.addSpare(s, s.Name)
		}
	}
}
