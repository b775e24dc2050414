package list

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/costing"
	"muster/rules/english"
	"muster/rules/pack"
)

// This file makes a squad from what a list says of it, and writes one.

// finishSquad gives the unit its members, and them their gear.
func (s *sketch) finishSquad(t *pack.Template) {
	s.tellSizeFromCopies(t)
	if s.unit.Count == 0 || s.unit.Count > roster.MaxCount {
		return // it is left out, or refused
	}
	if len(s.unit.Weapons) > 0 { // that the pack does not know
		gear := s.newSketch()
		gear.unit.Weapons, s.unit.Weapons = s.unit.Weapons, nil
		s.parts = append(s.parts, squadPart{count: 1, gear: gear, written: "its weapons"})
	}
	s.unit.SetMemberCounts(s.Pack, t, s.memberCounts(t))
	for _, part := range s.parts {
		if part.gear != nil && len(s.unit.Members) <= roster.MaxSets {
			s.equip(t, part)
		}
	}
}

// tellSizeFromCopies decides whether a count such as 5x is of the squad's models, or of such squads.
func (s *sketch) tellSizeFromCopies(t *pack.Template) {
	const mostLikelyCopies = 4
	least, most := t.SizeRange()
	count := s.unit.Count
	isSize := func(c claim) bool {
		return c.tally == "" && c.amount >= pack.Whole(least) && c.amount <= pack.Whole(most) && c.isBare
	}
	if at := slices.IndexFunc(s.claims, isSize); at >= 0 && s.size == nil { // as in "Line Company (10)"
		s.size = new(s.claims[at].amount.Value().Int())
		s.claims = slices.Delete(s.claims, at, at+1)
	}
	isPlural := plural(tokenise(s.unit.Name)) && plural(tokenise(t.Name))
	switch {
	case count == 1 || s.size != nil && *s.size == count:
	case s.size == nil && count >= least && (isPlural || count > mostLikelyCopies):
		s.size = &count
		if !isPlural {
			s.warn("The %d is taken as its models. For so many units, give a size too, as in “%d models”.", count, least)
		}
	default:
		s.copies = count
	}
	if s.size != nil && count > 0 {
		s.unit.Count = *s.size
	}
}

// memberCounts returns how many of each member there are. Those that the list does not number make up its size.
func (s *sketch) memberCounts(t *pack.Template) []int {
	counts, open := make([]int, len(t.Members)), *t
	open.Members = slices.Clone(t.Members)
	total := 0
	for i := range t.Members {
		isExact := false
		for _, part := range s.parts {
			if part.member == &t.Members[i] && part.count != everyModel {
				counts[i] += min(part.count, roster.MaxCount+1)
				isExact = isExact || part.gear == nil
			}
		}
		if isExact {
			open.Members[i].Min, open.Members[i].Max = counts[i], counts[i]
		} else {
			counts[i] = max(counts[i], t.Members[i].Min)
		}
		total += counts[i]
	}
	if s.size == nil || *s.size == total {
		if total == 0 {
			return t.Sizes(0)
		}
		return counts
	}
	if !slices.ContainsFunc(open.Members, func(m pack.Member) bool { return m.Min < m.Max }) {
		if slices.ContainsFunc(s.parts, func(part squadPart) bool { return part.member != nil && part.gear == nil }) {
			s.warn("Its size is given as %d, and its members add up to %d, which is used.", *s.size, total)
			return counts
		}
	}
	return open.Resized(counts, *s.size)
}

// equip gives a part's gear to its models. Any of that which is per unit goes to the squad.
func (s *sketch) equip(t *pack.Template, part squadPart) {
	kit := &part.gear.unit
	kit.Items = slices.DeleteFunc(kit.Items, func(c roster.Choice) bool {
		isSquads := s.Item(c.ID) != nil && s.Item(c.ID).Per == pack.PerUnit
		if isSquads {
			s.unit.Items = append(s.unit.Items, c)
		}
		return isSquads
	})
	left := part.count
	for _, taker := range s.takers(t, part) {
		given := min(left, s.unit.Members[taker.set].Count)
		if part.count == everyModel && taker.suits {
			given = s.unit.Members[taker.set].Count
		}
		if given > 0 {
			s.dress(s.unit.Split(taker.set, given), part.gear)
			left -= given
		}
	}
	s.unit.Regroup(s.Pack)
	switch {
	case left > 0:
		s.warn("It has %s too few for %q.", english.Counted(left, "model"), part.written)
	case left == everyModel:
		s.warn("None of its models can take what %q gives them.", part.written)
	}
}

// taker is one of a squad's sets, as a candidate for some gear.
type taker struct {
	set, count   int
	suits, plain bool
}

// takers returns the sets that could be meant by a part, the likeliest first.
func (s *sketch) takers(t *pack.Template, part squadPart) (takers []taker) {
	costed := s.unit.Costing(s.Pack, "")
	for i := range s.unit.Members {
		set := &s.unit.Members[i]
		if part.member == nil || part.member.ID == set.Template.ID {
			suits := s.suits(costed.Members[i], &part.gear.unit)
			takers = append(takers, taker{set: i, count: set.Count, suits: suits, plain: set.IsPlain(s.Pack, t)})
		}
	}
	first := func(a, b bool) int {
		switch {
		case a == b:
			return 0
		case a:
			return -1
		}
		return 1
	}
	slices.SortStableFunc(takers, func(a, b taker) int {
		return cmp.Or(first(a.suits, b.suits), first(a.plain, b.plain), b.count-a.count)
	})
	return takers
}

func (s *sketch) suits(m *costing.Model, kit *roster.Unit) bool {
	gear := slices.Clone(kit.Items)
	for _, w := range kit.Weapons {
		gear = append(gear, w.Parts...)
	}
	return !slices.ContainsFunc(gear, func(c roster.Choice) bool {
		return s.Item(c.ID) != nil && !m.Suits(s.Item(c.ID))
	})
}

// dress gives a set some gear, in place of what that refuses, and of any copy that it cannot have beside it.
func (s *sketch) dress(set *roster.Unit, gear *sketch) {
	drop := func(item *pack.Item) {
		set.Items = slices.DeleteFunc(set.Items, func(c roster.Choice) bool { return c.ID == item.ID })
		set.Weapons = slices.DeleteFunc(set.Weapons, func(w roster.Weapon) bool { return w.Parts[0].ID == item.ID })
	}
	makeRoom := func(c roster.Choice) {
		item := s.Item(c.ID)
		if item == nil || s.exported || item.Repeats || item.Own {
			return
		}
		drop(item)
		if item.Group.Single() {
			set.Clear(item.Group)
		}
	}
	for _, item := range gear.refused {
		drop(item)
	}
	for _, c := range gear.unit.Items {
		makeRoom(c)
	}
	for _, w := range gear.unit.Weapons {
		makeRoom(w.Parts[0])
	}
	set.Items = append(set.Items, gear.unit.Items...)
	for _, w := range gear.unit.Weapons {
		if first := s.Item(w.Parts[0].ID); first == nil || first.Group.Use != pack.AsUpgrade {
			set.Weapons = append(set.Weapons, w.Clone())
			continue
		}
		for _, part := range w.Parts {
			s.fit(set, part)
		}
	}
}

// fit is Unit.Fit for a choice that may have a value, or may be unknown.
func (v *vocabulary) fit(u *roster.Unit, c roster.Choice) {
	item := v.Item(c.ID)
	if item == nil {
		u.Items = append(u.Items, c)
		return
	}
	u.Fit(v.Pack, item)
	for _, w := range u.Weapons {
		last := &w.Parts[len(w.Parts)-1]
		if last.ID == c.ID && last.Value == "" {
			last.Value = item.Chosen(c.Value)
		}
	}
}

// members writes a squad's size, and then each set that does not follow from that.
func (w *speller) members(u *roster.Unit) (said []string) {
	t := w.Template(u.Template.ID)
	known := 0
	for i := range u.Members {
		if t.Member(u.Members[i].Template.ID) != nil {
			known += u.Members[i].Count
		}
	}
	if known == 0 {
		return nil
	}
	said = append(said, english.Counted(known, "model"))
	isUsual := slices.Equal(u.MemberCounts(t), t.Sizes(known))
	for i := range t.Members {
		m := &t.Members[i]
		name := m.ID
		if w.plain(m.Name) {
			name = m.Name
		}
		if !isUsual {
			said = append(said, fmt.Sprintf("%dx %s", u.PlainOf(w.Pack, t, m.ID), name))
		}
		plain := roster.NewMember(w.Pack, t, m, 1)
		for _, set := range u.Members {
			if set.Template.ID == m.ID && !set.IsPlain(w.Pack, t) {
				said = append(said, fmt.Sprintf("%dx %s with %s", set.Count, name, w.difference(&set, &plain)))
			}
		}
	}
	return said
}

// difference writes the gear that a set has and a plain one lacks, and then "no" before what it lacks itself.
func (w *speller) difference(set, plain *roster.Unit) string {
	lacking := plain.Beyond(set)
	refused := slices.Clone(lacking.Items)
	for _, weapon := range lacking.Weapons {
		refused = append(refused, weapon.Parts[0])
	}
	// To refuse an item drops every copy of it, so any that the set keeps are written again.
	kept := roster.Unit{Items: slices.Clone(plain.Items), Weapons: slices.Clone(plain.Weapons)}
	var refusals, said []string
	for _, c := range refused {
		kept.Items = slices.DeleteFunc(kept.Items, func(other roster.Choice) bool { return other.ID == c.ID })
		kept.Weapons = slices.DeleteFunc(kept.Weapons, func(arm roster.Weapon) bool { return arm.Parts[0].ID == c.ID })
		refusals = append(refusals, "no "+w.item(w.Item(c.ID)))
	}
	extra := set.Beyond(&kept)
	for _, weapon := range extra.Weapons {
		if len(weapon.Parts) > 0 {
			said = append(said, w.weapon(weapon))
		}
	}
	for _, c := range extra.Items {
		said = append(said, w.choice(c))
	}
	return strings.Join(append(said, refusals...), " and ")
}

// lostPrices writes, as items with a last price, the members and the formulas that the pack has lost.
func (w *speller) lostPrices(u *roster.Unit) (said []string) {
	add := func(name string, cost pack.Amount) {
		if cost.Storable() {
			said = append(said, w.choice(roster.Choice{Name: name, Cost: &cost}))
		}
	}
	t := w.Template(u.Template.ID)
	if u.IsSquad() {
		for i, m := range u.Costing(w.Pack, "").Members {
			if m.Member == nil {
				add(fmt.Sprintf("%d × %s", m.Count, u.Members[i].MemberName(w.Pack, t)), m.Each.Times(m.Count))
			}
		}
	}
	if w.Missing() && u.ModelAdjustment != 0 {
		add("Profile", u.ModelAdjustment)
	}
	if t == nil && u.UnitAdjustment != 0 {
		add("Priced as a whole", u.UnitAdjustment/pack.Amount(w.count(u)))
	}
	return said
}

// count returns the number that a list gives a unit. A squad that the pack has lost is written as one model.
func (w *speller) count(u *roster.Unit) int {
	if !u.IsSquad() {
		return u.Count
	}
	t, known := w.Template(u.Template.ID), 0
	if t != nil {
		for _, count := range u.MemberCounts(t) {
			known += count
		}
	}
	return max(1, known)
}
