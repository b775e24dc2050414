package roster

import (
	"slices"
	"strconv"

	"muster/rules/pack"
)

// Kind returns the template that settles which stats and groups are for the unit, or nil if it has none.
// If the pack has lost a template that was a kind apart, it returns a stand-in, so that the unit stays what it was.
func (u *Unit) Kind(p *pack.Pack) *pack.Template {
	t := p.Template(u.Template.ID)
	if t != nil || u.Template.ID == "" {
		return t
	}
	standIn := &pack.Template{}
	note := func(a pack.Audience) {
		if a.For != "" && !slices.Contains(standIn.Keywords, a.For) {
			standIn.Keywords = append(standIn.Keywords, a.For)
		}
	}
	for _, c := range u.Stats {
		if s := p.Stat(c.ID); s != nil {
			note(s.Audience)
		}
		if n, err := strconv.Atoi(c.Value); err == nil {
			standIn.SetStat(c.ID, n)
		}
	}
	for _, c := range u.gear() {
		if item := p.Item(c.ID); item != nil {
			note(item.Group.Audience)
		}
	}
	if standIn.Keywords == nil {
		return nil
	}
	return standIn
}
