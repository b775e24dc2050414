package list

import (
	"cmp"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/pack"
)

// take gives the unit an entry of its gear.
func (s *sketch) take(e entry) {
	if s.takeForMembers(e) {
		return
	}
	if e.negated {
		for _, p := range e.head {
			s.refused = append(s.refused, p.items...)
		}
		return
	}
	models := s.unit.Count
	switch {
	case e.count == 1, all(e.head, piece.repeats):
	case all(e.head, piece.single) && models == 1:
		s.setCount(e.count)
		e.count = 1
	case e.count == models:
		s.warn("The %d × %s is taken as one for each model.", e.count, e.written)
		e.count = 1
	case models > 1:
		s.warn("Each of its %d models is given %d × %s. Models that differ need a line of their own.", models,
			e.count, e.written)
	case e.count > 2:
		s.warn("It is taken as one model with %d × %s. A count of models goes before the name.", e.count, e.written)
	}
	hasDoubts := e.hasDoubts()
	if hasDoubts {
		s.preferPlace(e)
	}
	if !hasDoubts && !s.weaponWaits || !s.mustWait(e) {
		s.give(e)
		return
	}
	s.waiting, s.slot = append(s.waiting, waitingEntry{e, s.slot}), ""
	for _, p := range slices.Concat(e.head, e.inside) {
		if p.known() {
			s.known++
		}
	}
}

// give adds an entry's weapon or items to the unit, as many times as its count. Any choice between items of the same
// name must already be made.
func (s *sketch) give(e entry) {
	name, parts := s.split(e)
	if name != nil && !name.quoted && !s.exported && hasLooseNumber(name.written) {
		s.warn("The number in %q is taken as part of the weapon's name. A count is written as 2x.", name.written)
	}
	for range e.count {
		s.arm(name, parts, e.figures)
	}
	s.slot = ""
}

// split tells a weapon's name from its parts. The name is nil if the entry has none.
func (s *sketch) split(e entry) (name *piece, parts []piece) {
	if e.inside == nil && e.head[0].known() {
		return nil, e.head
	}
	var names []string
	for _, p := range e.head {
		names = append(names, p.written)
	}
	head := piece{written: strings.Join(names, " "), quoted: e.head[0].quoted, figures: e.head[0].figures}
	likely := func(p piece) bool { return p.known() || p.last != nil || s.nearest(p.written) != nil }
	own := s.ownWeapon
	first := e.head[0]
	switch {
	case e.inside == nil && own != nil && !first.known() && first.last == nil &&
		(first.cost != nil || first.figures != nil):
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
	if s.gear > maxGear {
		return // the unit will be refused as it is
	}
	s.gear += len(parts)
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
		default:
			s.unit.Items = append(s.unit.Items, s.choice(p))
		}
	}
	w.Profile = append(w.Profile, figures...)
	if name == nil && w.Profile == nil && all(parts, func(p piece) bool { return p.inWeapon() && !p.startsWeapon() }) {
		for _, p := range parts {
			s.fit(&s.unit, roster.Choice{ID: p.items[0].ID, Value: p.value})
		}
	} else if w.Parts != nil {
		s.unit.Weapons = append(s.unit.Weapons, w)
	}
}

func (s *sketch) choice(p piece) roster.Choice {
	if p.known() {
		item := p.items[0]
		c := roster.Choice{ID: item.ID, Value: p.value}
		if p.value == "" && item.MaxValue > item.LowestValue() {
			s.warn("%s has no number, and is taken as %s.", item.Name, pack.WithValue(item.Name, item.Chosen("")))
		}
		if item.Own {
			c.Cost = p.cost
		} else if p.cost != nil && *p.cost != item.Cost {
			s.warn("The list states %s for %s, which costs %s.", *p.cost, item.Name, item.Cost)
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
