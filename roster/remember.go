package roster

import (
	"reflect"
	"slices"

	"muster/rules/pack"
)

// Remember copies the pack's present name, price and text into each choice, so that
// the warband can still be priced and printed if the pack loses that item.
func (r *Roster) Remember(p *pack.Pack) {
	if r.Import != nil {
		return
	}
	if !p.Missing() {
		r.SystemInfo = SystemInfo{p.Name, p.Money()}
	}
	if faction := pack.Find(p.Factions, r.Faction.ID); faction != nil {
		r.Faction.Name = faction.Name
	}
	for i := range r.Units {
		u := &r.Units[i]
		t := p.Template(u.Template.ID)
		if t != nil {
			u.Template.Name, u.Template.Cost = t.Name, new(t.Cost)
		}
		u.rememberStats(p, u.Kind(p))
		u.rememberGear(p)
		if costed := u.Costing(p, r.Faction.ID); costed != nil {
			u.rememberCosting(costed)
		}
	}
}

func (u *Unit) rememberGear(p *pack.Pack) {
	rememberItems(p, u.Items)
	for _, w := range u.Weapons {
		rememberItems(p, w.Parts)
	}
}

func (u *Unit) rememberStats(p *pack.Pack, t *pack.Template) {
	for i := range p.Stats {
		s := &p.Stats[i]
		c, _ := u.Stat(s, t)
		price, ok := s.Price(c.Value)
		if !ok || !s.IsFor(t) {
			continue
		}
		c.Name, c.Cost, c.Text = s.FullName(), &price, s.Show(c.Value)
		if c.Text == c.Value {
			c.Text = ""
		}
		// A stand-in stays unset, so that it keeps its * and follows the pack.
		if at := indexOf(u.Stats, s.ID); at >= 0 {
			u.Stats[at] = c
		} else if c.Value != "" && (t != nil || s.Provenance != pack.Assumed) {
			u.Stats = append(u.Stats, c)
		}
	}
}

func rememberItems(p *pack.Pack, choices []Choice) {
	for i, c := range choices {
		if item := p.Item(c.ID); item != nil {
			choices[i] = Choice{
				ID:       c.ID,
				Name:     item.Name,
				Cost:     new(c.Price(item)),
				Reminder: item.Reminder,
				Profile:  item.Profile,
				Value:    item.Chosen(c.Value),
				Gives:    item.Gives,
			}
		}
	}
}

// Outlive returns the warband to store when its pack is replaced by another version. If the new version
// lacks something that r has chosen, the result is a copy that remembers the old version. Otherwise it is r itself.
func (r *Roster) Outlive(before, after *pack.Pack) *Roster {
	for c := range r.Choices {
		if offers(before, c.ID) && !offers(after, c.ID) {
			kept := r.Clone()
			kept.Remember(before)
			if !reflect.DeepEqual(kept, r) {
				return kept
			}
			break
		}
	}
	return r
}

func offers(p *pack.Pack, id string) bool {
	return p.Item(id) != nil || p.Stat(id) != nil || p.Template(id) != nil ||
		slices.ContainsFunc(p.Templates, func(t pack.Template) bool { return t.Member(id) != nil })
}

// Loses reports whether a pack's next version lacks any template, stat or item of the one before.
// If it lacks none, Outlive would change no warband.
func Loses(before, after *pack.Pack) bool {
	for item := range before.Items {
		if !offers(after, item.ID) {
			return true
		}
	}
	for _, t := range before.Templates {
		if slices.ContainsFunc(t.Members, func(m pack.Member) bool { return !offers(after, m.ID) }) {
			return true
		}
	}
	return slices.ContainsFunc(before.Stats, func(s pack.Stat) bool { return !offers(after, s.ID) }) ||
		slices.ContainsFunc(before.Templates, func(t pack.Template) bool { return !offers(after, t.ID) })
}

// Choices yields every template, member, stat, item and part of a weapon that the warband has.
func (r *Roster) Choices(yield func(Choice) bool) {
	for _, u := range r.Units {
		choices := slices.Concat([]Choice{u.Template}, u.Stats, u.gear())
		for _, set := range u.Members {
			choices = append(append(choices, set.Template), set.gear()...)
		}
		for _, c := range choices {
			if c.ID != "" && !yield(c) {
				return
			}
		}
	}
}

// Stat returns the unit's choice for a stat, and whether that is no more than the pack's default.
// A stat that is not for the unit has no value, whatever is stored.
func (u *Unit) Stat(s *pack.Stat, t *pack.Template) (c Choice, byDefault bool) {
	if !s.IsFor(t) {
		return Choice{ID: s.ID}, true
	}
	at := indexOf(u.Stats, s.ID)
	if at < 0 {
		return Choice{ID: s.ID, Value: t.Value(s), Follows: t != nil}, !t.Sets(s)
	}
	c = u.Stats[at]
	isFixed := s.Locked(t) && (u.Service == nil || s.Formula.IsSet()) // a campaign can change what the builder cannot
	if c.Follows && t != nil || isFixed {
		c.Value = t.Value(s)
		return c, !t.Sets(s)
	}
	return c, false
}

// Price returns what the choice of an item costs: the pack's price, or the player's for an own weapon.
func (c Choice) Price(item *pack.Item) pack.Amount {
	if item.Own {
		return c.LastCost()
	}
	return item.Cost
}

// LastCost returns the price that the choice remembers, or 0 if it remembers none.
func (c Choice) LastCost() pack.Amount {
	if c.Cost == nil {
		return 0
	}
	return *c.Cost
}
