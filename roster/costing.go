package roster

import (
	"slices"

	"muster/rules/costing"
	"muster/rules/pack"
)

// Format returns the lowest version of the warband file that can hold the warband.
func (r *Roster) Format() int {
	if r.Faction.ID != "" || r.Campaign != nil || r.Import.hasIDs() {
		return 2
	}
	for i := range r.Units {
		if r.Units[i].needsFormat2() || r.Units[i].Selection.hasIDs() || r.Units[i].Service != nil {
			return 2
		}
	}
	return 1
}

func (u *Unit) needsFormat2() bool {
	isNew := func(c Choice) bool { return c.Value != "" || c.Once || c.Replaced }
	return u.IsSquad() || u.ModelAdjustment != 0 || u.UnitAdjustment != 0 || slices.ContainsFunc(u.Items, isNew) ||
		slices.ContainsFunc(u.Weapons, func(w Weapon) bool { return slices.ContainsFunc(w.Parts, isNew) })
}

// Costing works out what the pack's formulas make of the unit, in a faction.
// It returns nil if the unit's price is just the sum of its list prices, as in any pack without list rules.
func (u *Unit) Costing(p *pack.Pack, faction string) *costing.Unit {
	if !p.HasListRules() && !u.needsFormat2() {
		return nil
	}
	return u.Worked(p, faction)
}

// Worked is Costing for any unit, whether or not its price needs that.
func (u *Unit) Worked(p *pack.Pack, faction string) *costing.Unit {
	t := p.Template(u.Template.ID)
	costed := &costing.Unit{Pack: p, Faction: faction, Template: t, Adjustment: u.UnitAdjustment}
	costed.Own = u.model(p, u, nil)
	for i := range u.Members {
		set := &u.Members[i]
		costed.Members = append(costed.Members, set.model(p, u, t.Member(set.Template.ID)))
	}
	costed.Work()
	return costed
}

// model returns the choices of a unit's models, or of one of its sets, with the stats of the whole unit.
func (u *Unit) model(p *pack.Pack, whole *Unit, member *pack.Member) *costing.Model {
	m := &costing.Model{Count: u.Count, Member: member, Base: u.Template.LastCost(), Adjustment: u.ModelAdjustment}
	t := whole.Kind(p)
	m.Stats = make([]costing.Stat, len(p.Stats))
	for i := range p.Stats {
		s := &p.Stats[i]
		if !s.IsFor(t) {
			continue
		}
		c, _ := whole.Stat(s, t)
		value := member.Value(s, c.Value)
		if at := indexOf(u.Stats, s.ID); u != whole && member == nil && at >= 0 {
			value = u.Stats[at].Value // the pack has lost the member
		}
		cost, allowed := s.Price(value)
		if !allowed {
			cost = c.LastCost()
		}
		m.Stats[i] = costing.Stat{Chosen: value, Cost: cost}
	}
	for _, c := range u.Stats {
		if p.Stat(c.ID) == nil {
			m.LostCost = m.LostCost.Plus(c.LastCost())
		}
	}
	m.Gear = make([]costing.Gear, 0, len(u.Items)+len(u.Weapons))
	for weapon, c := range u.eachGear {
		g := costing.Gear{Item: p.Item(c.ID), Value: c.Value, Weapon: weapon, Gives: c.Gives}
		g.Cost, g.Once, g.Replaced = c.LastCost(), c.Once, c.Replaced
		if g.Item != nil {
			g.Gives = g.Item.Gives
		}
		m.Gear = append(m.Gear, g)
	}
	for _, w := range u.Weapons {
		m.Figures = append(m.Figures, w.Profile)
	}
	return m
}

// eachGear yields the unit's items, with 0, and then the parts of each weapon, with its number from 1.
func (u *Unit) eachGear(yield func(weapon int, c *Choice) bool) {
	for i := range u.Items {
		if !yield(0, &u.Items[i]) {
			return
		}
	}
	for weapon, w := range u.Weapons {
		for i := range w.Parts {
			if !yield(weapon+1, &w.Parts[i]) {
				return
			}
		}
	}
}

// rememberCosting puts what the formulas made of the unit in the place of its list prices.
func (u *Unit) rememberCosting(costed *costing.Unit) {
	p := costed.Pack
	u.UnitAdjustment = storable(costed.Adjustment)
	u.rememberModel(p, costed.Own)
	for i, m := range costed.Members {
		set := &u.Members[i]
		if m.Member != nil {
			set.Name, set.Template.Name = set.MemberName(p, costed.Template), m.Member.Name
		}
		set.rememberGear(p)
		set.rememberModel(p, m)
	}
}

func (u *Unit) rememberModel(p *pack.Pack, m *costing.Model) {
	u.ModelAdjustment = storable(m.Adjustment)
	if u.Template.ID != "" && !p.Missing() {
		u.Template.Cost = new(m.Base)
	}
	at := 0
	for _, c := range u.eachGear {
		if g := m.Gear[at]; g.Item != nil {
			c.Cost, c.Once, c.Replaced = new(g.Cost), g.Once, g.Replaced
		}
		at++
	}
	for i, stat := range m.Stats {
		s := &p.Stats[i]
		at := indexOf(u.Stats, s.ID)
		if stat.Value != "" && (m.Member != nil || s.Formula.IsSet()) {
			u.SetStat(s.ID, stat.Chosen)
			at = indexOf(u.Stats, s.ID)
			u.Stats[at].Name, u.Stats[at].Cost, u.Stats[at].Follows = s.FullName(), new(stat.Cost), true
		}
		if at < 0 {
			continue
		}
		c := &u.Stats[at]
		if s.Formula.IsSet() {
			c.Value = stat.Value
		}
		if shown := s.Show(stat.Value); shown != c.Value {
			c.Text = shown
		}
	}
}

// storable brings an amount within what a file can hold. Only a total that has overflowed is outside that.
func storable(a pack.Amount) pack.Amount { return max(-pack.MaxAmount, min(pack.MaxAmount, a)) }

// RemembersPrices reports whether the unit has been priced before, as one written by hand has not.
func (u *Unit) RemembersPrices() bool {
	hasCost := func(c Choice) bool { return c.Cost != nil }
	return hasCost(u.Template) || slices.ContainsFunc(u.Stats, hasCost) || u.ModelAdjustment != 0
}
