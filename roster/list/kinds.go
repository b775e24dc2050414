package list

import (
	"slices"

	"muster/roster"
	"muster/rules/pack"
)

// This file is for a game whose units are of unlike kinds, each with stats and groups of its own.
// A list that has no unit of a kind apart is read and written as if the game had no such kinds.

func (v *vocabulary) hasNamesFor(a pack.Audience) bool { return !v.plainOnly || a.IsFor(nil) }

// namedItems yields the items that the vocabulary has names for.
func (v *vocabulary) namedItems(yield func(*pack.Item) bool) {
	for item := range v.Items {
		if v.hasNamesFor(item.Group.Audience) && !yield(item) {
			return
		}
	}
}

// leavesKindsUnused reports whether a pack has kinds of unit apart, and a warband has no unit of any.
func leavesKindsUnused(r *roster.Roster, p *pack.Pack) bool {
	isApart := func(t pack.Template) bool { return p.IsKindApart(&t) }
	isOfOne := func(u roster.Unit) bool { return p.IsKindApart(p.Template(u.Template.ID)) }
	return slices.ContainsFunc(p.Templates, isApart) && !slices.ContainsFunc(r.Units, isOfOne)
}

// templateByName returns the template that the unit's name suggests.
// A kind apart is passed over if the rest of what is said fits a unit without a template better.
func (s *sketch) templateByName() *pack.Template {
	t := s.templateIn(s.unit.Name, len(s.settings) < len(s.main))
	if s.IsKindApart(t) && s.misfits(nil) < s.misfits(t) {
		return nil
	}
	return t
}

// misfits counts the stats, items and slots given so far that a unit of a template could not have.
func (s *sketch) misfits(t *pack.Template) (count int) {
	for _, set := range s.settings {
		if set.stat != nil && !set.stat.IsFor(t) {
			count++
		}
	}
	taken := map[*pack.Group]int{}
	check := func(slot string, namesakes ...*pack.Item) {
		at := slices.IndexFunc(namesakes, func(item *pack.Item) bool { return item != nil && fits(item, t, slot) })
		if at < 0 {
			count++
			return
		}
		g := namesakes[at].Group
		taken[g]++
		if g.Max > 0 && taken[g] > g.Max {
			count++
		}
	}
	for _, c := range s.unit.Items {
		check("", s.Item(c.ID))
	}
	for _, w := range s.unit.Weapons {
		check(w.Slot, s.Item(w.Parts[0].ID))
	}
	for _, w := range s.waiting {
		_, parts := s.newSketch().split(w.entry)
		for range w.count {
			check(w.slot, parts[0].items...)
		}
	}
	return count
}

// fits reports whether a unit of a template can have an item in a slot, or anywhere if that is empty.
func fits(item *pack.Item, t *pack.Template, slot string) bool {
	return item.Group.IsFor(t) && (slot == "" || slices.Contains(item.Group.Slots, slot))
}

// preferOwnKind keeps the namesakes that are for the unit and, of those, the ones for their slot.
func (s *sketch) preferOwnKind() {
	for _, w := range s.waiting {
		for _, p := range w.doubts() {
			p.prefer(func(item *pack.Item) bool { return item.Group.IsFor(s.template) })
			p.prefer(func(item *pack.Item) bool { return item.Group.For == "" || fits(item, s.template, w.slot) })
		}
	}
}

// hasFilled reports whether the unit has as many weapons as it can of a group that is for its kind.
func (s *sketch) hasFilled(g *pack.Group) bool {
	count := 0
	for _, w := range s.unit.Weapons {
		if item := s.Item(w.Parts[0].ID); item != nil && item.Group == g {
			count++
		}
	}
	return g.For != "" && g.Max > 0 && count >= g.Max
}
