package list

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"muster/rules/pack"
)

// fold leaves the letters and digits of a text, in lower case and without accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// american is the same for a folded name in British and in American spelling.
func american(key string) string {
	return strings.ReplaceAll(strings.ReplaceAll(key, "our", "or"), "ence", "ense")
}

// forms returns a folded name, and what may be its plural or its singular.
func forms(key string) []string {
	all := []string{key, key + "s"}
	for _, ending := range [][2]string{
		{"s", ""}, {"s", "ses"}, {"x", "xes"}, {"h", "hes"}, {"o", "oes"}, {"y", "ies"}, {"ies", "y"}, {"f", "ves"}, {"fe", "ves"}, {"man", "men"},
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
	longest      int // in bytes of a key
}

func keyOf(t tokens) string {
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
	var key strings.Builder
	for i, one := range t {
		if key.WriteString(one.key); one.key == "" || key.Len() > n.longest+plural {
			break
		}
		if these := n.get(key.String()); these != nil && passes(these, i+1) {
			found, size = these, i+1
		}
	}
	return found, size
}

// vocabulary is all that a pack has names for.
type vocabulary struct {
	*pack.Pack
	items     names[*pack.Item]
	stats     names[*pack.Stat]
	templates names[*pack.Template]
	groups    names[*pack.Group]
	tallies   names[string]
	slots     names[string]
	labels    names[bool] // what may head a list of gear
	money     names[bool]
	main      []*pack.Stat // in the order of 3/4/3
	near      map[string]*pack.Item
}

func newVocabulary(p *pack.Pack) *vocabulary {
	v := &vocabulary{Pack: p, near: map[string]*pack.Item{}}
	for item := range p.Items {
		v.items.add(item, append([]string{item.Name}, item.Aliases...)...)
	}
	for item := range p.Items {
		for _, name := range append([]string{item.Name}, item.Aliases...) {
			v.items.addSpare(item, name+" "+item.Group.Name, item.Group.Name+" "+name)
		}
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		v.groups.add(g, g.Name)
		for _, slot := range g.Slots {
			v.slots.add(slot, slot)
		}
	}
	v.addStats()
	for i := range p.Templates {
		v.templates.add(&p.Templates[i], p.Templates[i].Name)
	}
	for i := range p.Templates {
		v.templates.addSpare(&p.Templates[i], p.Templates[i].ID)
	}
	for _, t := range p.Tallies {
		v.tallies.add(t.ID, t.Name, t.Name+" points", t.Name+" pool")
	}
	v.labels.add(true, "items", "gear", "wargear", "equipment", "kit", "loadout", "weapons", "traits", "traits and gear", "skills", "stats",
		"profile", "abilities", "upgrades", "options", "rules", "special rules")
	v.money.add(true, p.Money(), p.Symbol, "credits", "creds", "cr", "points", "pts")
	return v
}

// addStats lets a stat go without its section where that leaves no doubt.
func (v *vocabulary) addStats() {
	sharing := map[string]int{}
	for i := range v.Stats {
		s := &v.Stats[i]
		v.stats.add(s, s.FullName())
		if sharing[fold(s.Name)]++; s.Section == "" && s.Kind != pack.Text {
			v.main = append(v.main, s)
		}
	}
	for i := range v.Stats {
		s := &v.Stats[i]
		if v.stats.addSpare(s, s.ID); sharing[fold(s.Name)] == 1 && !pack.SameWords(s.Name, v.Money()) {
			v.stats.addSpare(s, s.Name)
		}
	}
}

// nearest returns the item that an unknown name most resembles, or nil if none is like it at all.
func (v *vocabulary) nearest(name string) *pack.Item {
	const mostSought, longest = 1000, 60
	key := fold(name)
	if item, sought := v.near[key]; sought || len(v.near) >= mostSought || len(key) > longest {
		return item
	}
	var best *pack.Item
	least := 0.5 // of the letters differ
	for item := range v.Items {
		spellings := append([]string{item.Name}, item.Aliases...)
		if item.Group.Single() && strings.HasSuffix(american(key), american(fold(item.Group.Name))) {
			spellings = append(spellings, item.Name+" "+item.Group.Name)
		}
		for _, known := range spellings {
			if d := distance(name, known); d < least && !item.Own {
				best, least = item, d
			}
		}
	}
	v.near[key] = best
	return best
}

// distance is the share of letters that differ. It is halved if one name begins or ends with the other.
func distance(typed, known string) float64 {
	a, b := fold(typed), fold(known)
	d := float64(levenshtein.ComputeDistance(a, b)) / float64(max(1, len([]rune(a)), len([]rune(b))))
	if min(len(a), len(b)) >= 4 && (strings.HasSuffix(a, b) || strings.HasSuffix(b, a) || strings.HasPrefix(a, b) || strings.HasPrefix(b, a)) {
		return d / 2
	}
	return d
}
