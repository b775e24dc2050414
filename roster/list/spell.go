package list

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

// speller writes what the reader reads.
// It tries each spelling on the reader, and takes the plainest that comes back right.
type speller struct {
	*vocabulary
	whole *vocabulary    // with the names for every kind of unit, which a reader tries first
	kind  *pack.Template // of the unit whose gear is being written
	items map[spelt]string
	leads []string // what comes before a mark in the name of any item
}

// spelt is an item as a unit of some kind has it.
type spelt struct {
	item *pack.Item
	kind *pack.Template
}

func newSpeller(b *tree.Warband) *speller {
	whole := newVocabulary(b.Pack)
	w := &speller{vocabulary: whole, whole: whole, items: map[spelt]string{}}
	if leavesKindsUnused(b.Roster, b.Pack) {
		w.vocabulary = vocabularyOf(b.Pack, true)
	}
	for key := range w.vocabulary.items.loose {
		if at := strings.IndexAny(key, ",+("); at > 0 {
			w.leads = append(w.leads, key[:at])
		}
	}
	return w
}

// tried returns what the reader makes of some gear.
func (w *speller) tried(text string) *sketch {
	s := w.newSketch()
	s.describe(tokenise(cleaned(0, "• x, "+text).text)[2:])
	return s
}

func (w *speller) item(item *pack.Item) string {
	key := spelt{item, w.kind}
	if w.items[key] != "" {
		return w.items[key]
	}
	spellings := []string{oneLine(item.Name), oneLine(item.Name + " " + strings.ToLower(item.Group.Name))}
	if item.Group.PickOne() {
		spellings[0], spellings[1] = spellings[1], spellings[0]
	}
	w.items[key] = quote(item.ID)
	for _, text := range slices.Backward(spellings) {
		t := tokenise(text)
		_, stat := w.statsAt(t)
		found, n := w.knownAt(t)
		if n == len(t) && stat == 0 && len(found) == 1 && w.means(found[0], item) && w.plain(text) && !w.runsOn(t) {
			w.items[key] = text
		}
	}
	return w.items[key]
}

// means reports whether a name can be only one item, on the kind of unit that is being written.
func (w *speller) means(p piece, item *pack.Item) bool {
	p.prefer(func(namesake *pack.Item) bool { return namesake.Group.IsFor(w.kind) })
	return slices.Equal(p.items, []*pack.Item{item})
}

// runsOn reports whether a name and what follows it could be read as a longer name, as "Sword" and "long" could as
// "Sword, long".
func (w *speller) runsOn(name tokens) bool {
	return slices.Contains(w.leads, american(keyOf(name)))
}

// plain reports whether a text is no more than words.
func (w *speller) plain(text string) bool {
	t := tokenise(text)
	return len(t) > 0 && text == oneLine(text) && !markup.MatchString(text) &&
		cleaned(0, "• x "+text).text == "x "+text &&
		!strings.ContainsAny(text, `{}`) && !slices.ContainsFunc(t, func(one token) bool {
		return one.kind != word || one.parts() || one.text[0] == '"'
	})
}

// stranger writes a name that must not be taken for anything of the pack's.
func (w *speller) stranger(name string) string {
	if w.plain(name) && !w.runsOn(tokenise(name)) && !hasLooseNumber(name) {
		if s := w.tried(name); s.known == 0 && len(s.unit.Items) == 1 && s.unit.Items[0].Name == name {
			return name
		}
	}
	return quote(name)
}

func (w *speller) choice(c roster.Choice, more ...string) string {
	item := w.Item(c.ID)
	if item == nil && c.Value != "" {
		c.Name = pack.WithValue(cmp.Or(c.Name, c.ID), c.Value)
	}
	switch {
	case item == nil && (*cmp.Or(c.Cost, new(pack.Amount)) != 0 || w.Item(c.Name) != nil):
		return w.stranger(cmp.Or(c.Name, c.ID)) +
			braces(append(more, keyLastPrice+": "+cmp.Or(c.Cost, new(pack.Amount)).String()))
	case item == nil:
		return w.stranger(cmp.Or(c.Name, c.ID)) + braces(more)
	case item.Own:
		more = slices.Insert(more, 0, keyCost+": "+cmp.Or(c.Cost, new(pack.Amount)).String())
	}
	return w.item(item) + w.valueText(item.Chosen(c.Value)) + braces(more)
}

func braces(figures []string) string {
	if len(figures) == 0 {
		return ""
	}
	return " {" + strings.Join(figures, "; ") + "}"
}

func figuresOf(profile pack.Profile) (figures []string) {
	safe := func(text string, unsafe bool) string {
		if unsafe || text != oneLine(text) || strings.ContainsAny(text, ":;{}\u200b\ufeff") ||
			strings.HasPrefix(text, `"`) || markup.MatchString(text) {
			return quote(text)
		}
		return text
	}
	for _, f := range profile {
		reserved := f.Name == "" || strings.EqualFold(f.Name, keyCost) || strings.EqualFold(f.Name, keyLastPrice)
		figures = append(figures, safe(f.Name, reserved)+": "+safe(f.Value, f.Value == ""))
	}
	return figures
}

func (w *speller) weapon(weapon roster.Weapon) (text string) {
	name, figures := oneLine(weapon.Name), figuresOf(weapon.Profile)
	if weapon.Slot != "" && w.slots.called(weapon.Slot) != nil {
		text = weapon.Slot + ": "
	}
	var parts []string
	started := false
	for _, c := range weapon.Parts {
		parts = append(parts, w.choice(c))
		started = started || w.Item(c.ID) != nil && w.Item(c.ID).Group.Use == pack.AsWeapon
	}
	only := len(parts) == 1
	switch {
	case name == "" && started && only:
		return text + w.choice(weapon.Parts[0], figures...)
	case name == "" && started && figures == nil:
		return text + strings.Join(parts, " + ")
	case only && started && w.Item(weapon.Parts[0].ID) == w.ownWeapon && w.Item(name) == nil:
		return text + w.stranger(name) + strings.TrimPrefix(w.choice(weapon.Parts[0], figures...), w.item(w.ownWeapon))
	case started && name != "":
		text += w.stranger(name)
	default:
		text += quote(name)
	}
	return text + " (" + strings.Join(parts, " + ") + ")" + braces(figures)
}

// gear writes a unit's items and weapons, and then "no" before whatever the reader would add that it lacks.
func (w *speller) gear(u *roster.Unit) string {
	w.kind = nil
	if t := w.Template(u.Template.ID); w.IsKindApart(t) {
		w.kind = t
	}
	var kinds, items, weapons []string
	for _, c := range u.Items {
		if c.Once && w.Item(c.ID) == nil { // a list gives an unknown item to every model, so they share its price
			c.Cost = new(c.LastCost() / pack.Amount(w.count(u)))
		}
		if item := w.Item(c.ID); item != nil && item.Group.Single() {
			kinds = append(kinds, w.choice(c))
		} else {
			items = append(items, w.choice(c))
		}
	}
	for _, weapon := range u.Weapons {
		if len(weapon.Parts) > 0 {
			weapons = append(weapons, w.weapon(weapon))
		}
	}
	s := w.newSketch()
	s.template = w.Template(u.Template.ID)
	s.unit.Items = slices.Clone(u.Items)
	s.unit.Weapons = slices.DeleteFunc(slices.Clone(u.Weapons), func(weapon roster.Weapon) bool {
		return len(weapon.Parts) == 0
	})
	for _, item := range s.unlisted() {
		items = append(items, "no "+w.item(item))
	}
	for _, c := range append(slices.Clone(u.Stats), u.Template) {
		if c.ID != "" && w.Stat(c.ID) == nil && w.Template(c.ID) == nil { // the pack has lost it
			c.Name, c.ID, c.Value = strings.TrimSpace(cmp.Or(c.Name, c.ID)+" "+c.Value), "", ""
			if u.IsSquad() && c.Cost != nil && c.Name != u.Template.Name {
				continue // its members have paid for the stat
			}
			items = append(items, w.choice(c))
		}
	}
	return strings.Join(slices.Concat(w.members(u), kinds, weapons, items, w.lostPrices(u)), ", ")
}

// stated returns the values of a unit's stats that a list gives: not stand-ins, and not what is blank anyway.
// Nor does it give the lesser figures of a kind apart, while they are as its template has them.
func (w *speller) stated(u *tree.Unit) (settings []setting) {
	t := w.Template(u.Template().ID)
	isApart := w.IsKindApart(t)
	for i := range w.Stats {
		s, l := &w.Stats[i], u.Stats[i]
		isImplied := isApart && s.Section != "" && l.Value == t.Value(s) && !t.Assumes(s)
		if !l.Assumed && !isImplied && !s.Locked(t) && (l.Value != "" || t.Value(s) != "") {
			settings = append(settings, setting{s, l.Value})
		}
	}
	return settings
}

// reaches finds what could run on into the rest of a line: a quote or a brace that opens, or a mark at the end.
var reaches = regexp.MustCompile(`[^\pL\pN]"|[{(\[\n\r]|[^\pL\pN"+]$`)

func (w *speller) stat(set setting) string {
	name, shown := oneLine(set.stat.FullName()), set.stat.Show(set.value)
	for _, text := range []string{
		name + " " + shown, name + ": " + shown, name + " " + set.value, name + ": " + quote(set.value),
	} {
		s := w.tried(text)
		if slices.Equal(s.settings, []setting{set}) && s.known+s.unknown == 1 && s.claims == nil &&
			!reaches.MatchString(text) {
			return text
		}
	}
	return set.stat.ID + ": " + quote(set.value)
}
