package list

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/game"
	"muster/rules/pack"
)

// sketch is a unit while it is being read.
type sketch struct {
	*vocabulary
	unit     roster.Unit
	template *pack.Template
	literal  bool // whether its name is to suggest no template
	settings []setting
	doubtful []piece // names that more than one item has
	refused  []*pack.Item
	claims   []claim
	notes    []string
	warnings []string
	known    int // how much of it the pack has names for
	unknown  int

	slot  string      // for the next weapon
	group *pack.Group // that the next item is likely to be of
}

func (v *vocabulary) newSketch() *sketch { return &sketch{vocabulary: v, unit: roster.Unit{Count: 1}} }

// describe reads what is said of a unit, apart from its name.
func (s *sketch) describe(t tokens) {
	for len(t) > 0 {
		t = t[s.step(t):]
	}
}

func (s *sketch) step(t tokens) (size int) {
	if settings, n := s.statsAt(t); n > 0 {
		s.settings, s.known = append(s.settings, settings...), s.known+len(settings)
		return n
	}
	if slot, group, n := s.labelAt(t); n > 0 {
		s.slot, s.group = slot, group
		return n
	}
	if _, known := s.knownAt(t); known == 0 {
		if n := s.aside(t); n > 0 {
			return n
		}
	}
	e, n := s.entryAt(t)
	s.take(e)
	if inside, remark := t[n:].bracket(); remark > 0 && s.repeatsPrice(e, inside) {
		n += remark
	}
	return n
}

// aside reads whatever is neither a stat nor gear.
func (s *sketch) aside(t tokens) (size int) {
	if c, n := s.claimAt(t); n > 0 {
		s.claim(c)
		return n
	}
	if amount, n, _ := s.amountAt(t[1:]); t[0].is("(", "-") && n > 0 && (t.at(n+1).is(")") || n+1 == len(t)) {
		s.claim(claim{amount: amount})
		return n + 1
	}
	if found, n := s.templates.opening(t, func(_ []*pack.Template, n int) bool { return s.ends(t[n:]) }); n > 0 && s.template == nil {
		s.template, s.known = found[0], s.known+1
		return n
	}
	if count, n := modelsAt(t); n > 0 {
		s.unit.Count = count
		return n
	}
	if t[0].parts() || t[0].kind == word && (t[0].key == "" || t[0].is("none", "nil")) && t.at(1).parts() {
		return 1
	}
	return 0
}

// modelsAt reads a count that stands alone: x3, or 3 models.
func modelsAt(t tokens) (count, size int) {
	if count, size = countAt(t, true); size == 1 && t.at(1).is("model", "models", "figures", "minis") {
		size++
	}
	if !t.at(size).parts() {
		return 0, 0
	}
	return count, size
}

func (s *sketch) claim(c claim) {
	s.claims = append(slices.DeleteFunc(s.claims, func(old claim) bool { return old.tally == c.tally }), c)
}

// repeatsPrice reports whether a bracket after an entry holds the price of that, and not of the unit.
func (s *sketch) repeatsPrice(e entry, inside tokens) bool {
	amount, n, _ := s.amountAt(inside)
	for _, p := range slices.Concat(e.head, e.inside) {
		if p.known() {
			amount -= p.items[0].Cost
		}
	}
	return n > 0 && n == len(inside) && amount == 0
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

func (s *sketch) take(e entry) {
	if e.negated {
		for _, p := range e.head {
			s.refused = append(s.refused, p.items...)
		}
		return
	}
	name, parts := s.split(e)
	for range e.count {
		s.arm(name, parts, e.figures)
	}
	s.slot = ""
}

// split tells a weapon's name from its parts. The name is nil if the entry has none.
func (s *sketch) split(e entry) (name *piece, parts []piece) {
	var names []string
	for _, p := range e.head {
		names = append(names, p.written)
	}
	head := piece{written: strings.Join(names, " "), quoted: e.head[0].quoted, figures: e.head[0].figures}
	likely := func(p piece) bool { return p.known() || p.last != nil || s.nearest(p.written) != nil }
	own := s.OwnWeapon()
	switch first := e.head[0]; {
	case e.inside == nil && own != nil && !first.known() && first.last == nil && (first.cost != nil || first.figures != nil):
		return &head, []piece{{items: []*pack.Item{own}, cost: cmp.Or(first.cost, new(pack.Amount))}}
	case e.inside == nil:
		return nil, e.head
	case head.quoted || slices.ContainsFunc(e.inside, piece.startsWeapon):
		return &head, e.inside
	case all(e.head, piece.known) || all(e.inside, piece.inWeapon) && likely(head):
		return nil, slices.Concat(e.head, e.inside)
	case !slices.ContainsFunc(e.inside, likely):
		return nil, []piece{{written: e.written}}
	case all(e.inside, piece.known) && !slices.ContainsFunc(e.inside, piece.inWeapon):
		if s.groups.called(head.written) == nil {
			s.notes = append(s.notes, e.written) // only a weapon has a name of its own
		}
		return nil, e.inside
	}
	return &head, e.inside
}

// arm gives the unit a weapon of those parts that can be in one, and the rest as items.
func (s *sketch) arm(name *piece, parts []piece, figures pack.Profile) {
	w := roster.Weapon{Slot: s.slot}
	if name != nil {
		w.Name, w.Profile = name.written, slices.Clone(name.figures)
	}
	armed := name != nil || s.slot != "" || slices.ContainsFunc(parts, piece.inWeapon)
	for _, p := range parts {
		if p.known() {
			s.known++
		}
		switch {
		case p.inWeapon() || armed && !p.known():
			w.Parts, w.Profile = append(w.Parts, s.choice(p)), append(w.Profile, p.figures...)
		case len(p.items) > 1 && s.likeliest(p).Group != s.group:
			s.doubtful = append(s.doubtful, p)
		default:
			s.unit.Items = append(s.unit.Items, s.choice(p))
		}
	}
	w.Profile = append(w.Profile, figures...)
	if name == nil && w.Profile == nil && all(parts, func(p piece) bool { return p.inWeapon() && !p.startsWeapon() }) {
		for _, p := range parts {
			s.unit.Fit(s.Pack, s.likeliest(p))
		}
	} else if w.Parts != nil {
		s.unit.Weapons = append(s.unit.Weapons, w)
	}
}

func (s *sketch) likeliest(p piece) *pack.Item {
	return p.items[max(0, slices.IndexFunc(p.items, func(item *pack.Item) bool { return item.Group == s.group }))]
}

func (s *sketch) choice(p piece) roster.Choice {
	if p.known() {
		c := roster.Choice{ID: s.likeliest(p).ID}
		if s.likeliest(p).Own {
			c.Cost = p.cost
		}
		return c
	}
	s.unknown++
	c := roster.Choice{ID: pack.IDFor(p.written, s.Uses), Name: p.written, Cost: cmp.Or(p.last, p.cost)}
	if near := s.nearest(p.written); near != nil && c.Cost == nil {
		c.Near = near.ID
	}
	if p.figures != nil {
		c.Profile = p.figures
	}
	return c
}

// has reports whether the unit has something of a group, outside its weapons.
func (s *sketch) has(g *pack.Group) bool {
	return slices.ContainsFunc(s.unit.Items, func(c roster.Choice) bool { return s.Item(c.ID) != nil && s.Item(c.ID).Group == g })
}

// finish returns the unit, with whatever the list leaves unsaid.
func (s *sketch) finish() roster.Unit {
	for _, p := range s.doubtful {
		free := slices.IndexFunc(p.items, func(item *pack.Item) bool { return !item.Group.Single() || !s.has(item.Group) })
		s.unit.Items = append(s.unit.Items, roster.Choice{ID: p.items[max(0, free)].ID})
	}
	if s.template == nil && !s.literal {
		s.template = s.templateIn(s.unit.Name, len(s.settings) < len(s.main))
	}
	if s.template != nil {
		s.unit.Template.ID = s.template.ID
	}
	s.setStats()
	for _, item := range s.unlisted() {
		s.unit.Add(item)
	}
	s.unit.Notes = strings.Join(s.notes, "\n")
	return s.unit
}

// templateIn returns the template that a name is or, loosely, that it begins or ends with.
func (v *vocabulary) templateIn(name string, loosely bool) *pack.Template {
	if len(v.Templates) == 0 {
		return nil
	}
	t := tokenise(name)
	for i := range t {
		found, _ := v.templates.opening(t[i:], func(_ []*pack.Template, n int) bool { return i+n == len(t) || loosely && i == 0 })
		if found != nil {
			return found[0]
		} else if !loosely {
			break
		}
	}
	return nil
}

func (s *sketch) setStats() {
	given := map[*pack.Stat]string{}
	for _, set := range s.settings {
		if old, twice := given[set.stat]; set.stat == nil {
			s.warn("%s has %s, so the %s after them is left out.", s.Name, game.Counted(len(s.main), "main stat"), set.value)
		} else if given[set.stat] = set.value; twice && old != set.value {
			s.warn("%s is given as both %s and %s. The last is used.", set.stat.FullName(), old, set.value)
		}
	}
	var missing []string
	for i := range s.Stats {
		stat := &s.Stats[i]
		value, ok := given[stat]
		switch {
		case ok && (value != s.template.Value(stat) || s.template == nil || assumes(s.template, stat)):
			s.unit.SetStat(stat.ID, value)
		case !ok && s.template == nil && stat.Mark != pack.Assumed && stat.Initial() != "":
			missing = append(missing, stat.FullName()+" "+stat.Show(stat.Initial()))
		}
	}
	if missing != nil {
		s.warn("Not every stat is given, so it has the usual %s.", game.Listed(missing))
	}
}

// assumes reports whether the value that a template, which may be nil, gives a stat is a stand-in.
func assumes(t *pack.Template, s *pack.Stat) bool {
	if t.Sets(s) {
		return t.Mark == pack.Assumed
	}
	return s.Mark == pack.Assumed
}

// unlisted returns what the unit comes with and does not have yet.
// Weapons that are listed take the place of the template's, unless they are among them.
func (s *sketch) unlisted() (items []*pack.Item) {
	listed := map[string]bool{}
	for c := range (&roster.Roster{Units: []roster.Unit{s.unit}}).Choices {
		listed[c.ID] = true
	}
	kit, rearmed := s.Kit(s.template, 0), len(s.unit.Weapons) > 0
	for loadout := 0; s.template != nil && rearmed && loadout < max(1, len(s.template.Loadouts)); loadout++ {
		if offered := s.Kit(s.template, loadout); s.armedFrom(offered) {
			kit, rearmed = offered, false
		}
	}
	for _, item := range kit {
		replaced := item.Group.InWeapon() && rearmed || item.Group.Single() && s.has(item.Group)
		if !listed[item.ID] && !replaced && !slices.Contains(s.refused, item) {
			items = append(items, item)
		}
	}
	return items
}

func (s *sketch) armedFrom(kit []*pack.Item) bool {
	return !slices.ContainsFunc(s.unit.Weapons, func(w roster.Weapon) bool { return !slices.Contains(kit, s.Item(w.Parts[0].ID)) })
}

func (s *sketch) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}
