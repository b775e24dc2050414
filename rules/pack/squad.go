package pack

import (
	"slices"
	"strconv"
)

// IsSquad reports whether the template, which may be nil, has members.
func (t *Template) IsSquad() bool { return t != nil && len(t.Members) > 0 }

// Member returns the member with an id, or nil. The template may be nil.
func (t *Template) Member(id string) *Member {
	if t == nil {
		return nil
	}
	return Find(t.Members, id)
}

// SizeRange returns the fewest and the most models that a squad can have.
func (t *Template) SizeRange() (least, most int) {
	for _, m := range t.Members {
		least, most = least+m.Min, most+m.Max
	}
	return max(1, least), most
}

// Sizes returns how many of each member a squad of so many models has. For 0, that is the smallest squad.
func (t *Template) Sizes(models int) []int {
	counts := make([]int, len(t.Members))
	for i, m := range t.Members {
		counts[i] = m.Min
	}
	if models == 0 {
		models, _ = t.SizeRange()
	}
	return t.Resized(counts, models)
}

// Resized returns counts of the members that add up to so many models. It changes the member with the widest range
// first, and goes outside the ranges only when it must.
func (t *Template) Resized(counts []int, models int) []int {
	counts = slices.Clone(counts)
	var widestFirst []int
	for i, count := range counts {
		widestFirst = append(widestFirst, i)
		models -= count
	}
	width := func(i int) int { return t.Members[i].Max - t.Members[i].Min }
	slices.SortStableFunc(widestFirst, func(a, b int) int { return width(b) - width(a) })
	for _, i := range widestFirst {
		room, spare := max(0, t.Members[i].Max-counts[i]), max(0, counts[i]-t.Members[i].Min)
		change := max(-spare, min(room, models))
		counts[i], models = counts[i]+change, models-change
	}
	for _, i := range widestFirst {
		change := max(-counts[i], models)
		counts[i], models = counts[i]+change, models-change
	}
	return counts
}

// Value returns what the member, which may be nil, has for a stat of which its squad has some value.
func (m *Member) Value(s *Stat, ofSquad string) string {
	if m == nil {
		return ofSquad
	}
	if value, differs := m.Stats[s.ID]; differs {
		return strconv.Itoa(value)
	}
	return ofSquad
}

// MemberOutfit returns the gear of a new member of a squad: the template's and its own, less what is per unit.
func (p *Pack) MemberOutfit(t *Template, m *Member) Outfit {
	kit := p.Kit(&Template{Items: slices.Concat(t.Items, m.Items), Keywords: t.Keywords}, 0)
	return outfitOf(slices.DeleteFunc(kit, func(item *Item) bool { return item.Per == PerUnit }))
}

// OnlyTemplates reports whether every unit must be made from a template, as no stat is the player's to choose.
func (p *Pack) OnlyTemplates() bool {
	isChosen := func(s Stat) bool { return !s.Fixed && !s.Formula.IsSet() }
	isFixed := func(s Stat) bool { return s.Fixed }
	return len(p.Templates) > 0 && slices.ContainsFunc(p.Stats, isFixed) && !slices.ContainsFunc(p.Stats, isChosen)
}
