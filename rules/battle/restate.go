package battle

import (
	"slices"
	"strconv"

	"muster/rules/costing"
	"muster/rules/pack"
)

// restate has a model's derived stats and keywords follow a change to its other stats or its items.
// A derived stat that the players changed too stays as they gave it.
func (c *Call) restate(before, u Unit) Unit {
	if len(u.Members) > 0 || c.State.Sides[c.Actor.Side].System != c.Pack.ID {
		return u
	}
	was, now := c.restated(before), c.restated(u)
	for i := range c.Pack.Stats {
		s := &c.Pack.Stats[i]
		given, _ := u.Stat(s.ID)
		old, _ := before.Stat(s.ID)
		if s.Formula.IsSet() && given == old && now.Stats[i].Value != was.Stats[i].Value {
			bonus, _ := u.GearIn(c.Pack).Given(s.ID)
			u = u.WithStat(NewStat(s, now.Stats[i].Value, bonus))
		}
	}
	if !slices.Equal(was.Keywords, now.Keywords) {
		u.Keywords = now.Keywords
	}
	return u
}

func (c *Call) restated(u Unit) *costing.Model {
	values := map[string]int{}
	for _, s := range u.Stats {
		values[s.ID] = s.Value
	}
	gear := costedGear(c.Pack, u.Items, 0)
	for i, w := range u.Weapons {
		gear = append(gear, costedGear(c.Pack, w.Parts, i+1)...)
	}
	order := costing.Order{Template: c.Pack.Template(u.Template), Faction: c.State.Sides[c.Actor.Side].Faction}
	return costing.Restate(c.Pack, order, values, gear)
}

// costedGear returns those of some items that the pack still has. The weapon that they make is from 1, or 0 for none.
func costedGear(p *pack.Pack, items []Item, weapon int) (gear []costing.Gear) {
	for _, held := range items {
		item := p.Item(held.ID)
		if item == nil {
			continue
		}
		value := held.Option
		if item.HasValue() {
			value = strconv.Itoa(held.Value)
		}
		gear = append(gear, costing.Gear{Item: item, Value: value, Weapon: weapon, Gives: item.Gives})
	}
	return gear
}
