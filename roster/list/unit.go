package list

import (
	"fmt"
	"slices"

	"muster/roster"
	"muster/rules/pack"
)

// sketch is a unit while it is being read.
type sketch struct {
	*vocabulary
	unit     roster.Unit
	template *pack.Template
	literal  bool // whether its name is to suggest no template
	settings []setting
	refused  []*pack.Item
	claims   []claim
	notes    []string
	warnings []string
	known    int // how much of it the pack has names for
	unknown  int
	gear     int // how many items and parts it has been given

	exported     bool   // whether Muster wrote it, so that its names are no more than names
	counted      bool   // whether the list gives its count
	name         tokens // if that may hold gear or numbers
	nameSaysMore bool   // whether it turned out to
	asides       []statAside

	size   *int // how many models it has, if the list says so in a way that cannot be a number of units
	parts  []squadPart
	copies int // how many such squads there are, if more than one

	waiting     []waitingEntry
	weaponWaits bool

	slot         string      // for the next weapon
	group        *pack.Group // that the next item is likely to be of
	underWeapons bool        // whether the next item stands under a label such as Weapons
	lastPrice    pack.Amount // of the entry before
}

func (v *vocabulary) newSketch() *sketch { return &sketch{vocabulary: v, unit: roster.Unit{Count: 1}} }

// describe reads what is said of a unit, apart from its name.
func (s *sketch) describe(t tokens) {
	for len(t) > 0 {
		t = t[s.step(t):]
	}
}

func (s *sketch) step(t tokens) (size int) {
	if t[0].is(",") && !s.items.mayOpen(t) { // a short cut, as most gear is parted by commas
		return 1
	}
	if n := s.squadStep(t); n > 0 {
		return n
	}
	if settings, n := s.statsAt(t); n > 0 {
		s.settings, s.known = append(s.settings, settings...), s.known+len(settings)
		s.noteAside(settings[len(settings)-1], t[:n])
		return n
	}
	if slot, group, n := s.labelAt(t); n > 0 {
		s.slot, s.group, s.underWeapons = slot, group, t[0].is("weapon", "weapons")
		return n
	}
	isKnown := s.isKnownAt(t)
	if !isKnown {
		if n := s.aside(t); n > 0 {
			return n
		}
	}
	e, n := s.readEntry(t, isKnown)
	if e.hasDoubts() {
		s.preferPrice(e, t[n:])
	}
	s.take(e)
	s.lastPrice = e.price()
	if inside, remark := t[n:].bracket(); remark > 0 && s.repeatsPrice(e, inside) {
		n += remark
	}
	return n
}

// aside reads whatever is neither a stat nor gear.
func (s *sketch) aside(t tokens) (size int) {
	if n := dateAt(t); n > 0 && len(s.settings) < len(s.main) {
		if err := s.takeDate(t[:n].String()); err != nil {
			s.warn("%v.", err)
		}
		return n
	}
	if n := someAt(t); n > 0 {
		s.notes = append(s.notes, t[:n].String())
		s.warn("%q is kept as a note, and is not costed. Models that differ need a line of their own.", t[:n].String())
		return n
	}
	if c, n := s.claimAt(t); n > 0 {
		s.claim(c)
		return n
	}
	if amount, n, money := s.amountAt(t[1:]); t[0].is("(", "-") && n > 0 && (t.at(n+1).is(")") || n+1 == len(t)) {
		s.claim(claim{amount: amount, isBare: !money})
		return n + 1
	}
	found, n := s.templates.opening(t, func(_ []*pack.Template, n int) bool { return s.ends(t[n:]) })
	if n > 0 && s.template == nil {
		s.template, s.known = found[0], s.known+1
		return n
	}
	if count, n := modelsAt(t); n > 0 {
		s.setCount(count)
		return n
	}
	if t[0].kind == figures {
		s.warn("%s follows no item, and is left out.", t[0].text)
	}
	if t[0].parts() || t[0].kind == word && (t[0].key == "" || t[0].is("none", "nil")) && t.at(1).parts() {
		return 1
	}
	return 0
}

// claim records a stated figure. The last of each kind is the unit's. An earlier one is still checked,
// unless it was the price of the entry before it.
func (s *sketch) claim(c claim) {
	c.ofItem = c.tally == "" && c.amount == s.lastPrice
	s.claims = slices.DeleteFunc(s.claims, func(old claim) bool {
		return old.tally == c.tally && (old.ofItem || old.amount == c.amount || len(s.claims) > mostPointedOut)
	})
	for i := range s.claims {
		s.claims[i].replaced = s.claims[i].replaced || s.claims[i].tally == c.tally
	}
	s.claims = append(s.claims, c)
}

// repeatsPrice reports whether a bracket after an entry holds the price of that, and not of the unit.
func (s *sketch) repeatsPrice(e entry, inside tokens) bool {
	amount, n, _ := s.amountAt(inside)
	return n > 0 && n == len(inside) && amount == e.price()
}

// labelAt reads a slot, a group or any other heading for gear, with its colon.
func (v *vocabulary) labelAt(t tokens) (slot string, group *pack.Group, size int) {
	if found, n := v.slots.opening(t, colon[string](t)); n > 0 {
		return found[0], nil, n + 1
	}
	if found, n := v.groups.opening(t, colon[*pack.Group](t)); n > 0 {
		return "", found[0], n + 1
	}
	if _, n := v.labels.opening(t, colon[bool](t)); n > 0 {
		return "", nil, n + 1
	}
	return "", nil, 0
}

func colon[T any](t tokens) func([]T, int) bool {
	return func(_ []T, n int) bool { return t.at(n).is(":") }
}

func (s *sketch) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}
