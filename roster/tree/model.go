package tree

import (
	"muster/rules/battle"
	"muster/rules/pack"
)

// UnitModels returns every model that unit i puts on the table.
func (w *Warband) UnitModels(i int) []battle.Unit { return w.source.models(&w.Units[i]) }

// ModelCosts returns what each of the UnitModels costs. A unit with an Entry may cost more than they add up to.
func (w *Warband) ModelCosts(i int) []pack.Amount { return w.source.modelCosts(&w.Units[i]) }

// Model returns one of the identical models of unit i. For a unit with an Entry, it has only the unit's name.
func (w *Warband) Model(i int) battle.Unit { return w.Units[i].model(w.Pack) }

func (u *Unit) model(p *pack.Pack) battle.Unit {
	model := u.Blueprint().Model(p)
	model.Origin = u.ID
	return model
}

// Blueprint returns the template, stats and gear that one of the unit's models is made from.
func (u *Unit) Blueprint() battle.Blueprint {
	m := battle.Blueprint{Template: u.Template().ID, Name: u.Name, Items: gearOf(u.Items)}
	for _, n := range u.Stats {
		stat := battle.StatValue{ID: n.ID, Value: n.Value, Assumed: n.Assumed, Name: n.Name, Text: n.lastText}
		m.Stats = append(m.Stats, stat)
	}
	for _, w := range u.Weapons {
		arm := battle.BlueprintWeapon{Name: w.Name, Slot: w.Slot, Parts: gearOf(w.Children), Profile: w.Profile}
		m.Weapons = append(m.Weapons, arm)
	}
	return m
}

func gearOf(nodes []Node) []battle.Gear {
	gear := make([]battle.Gear, len(nodes))
	for i, n := range nodes {
		gear[i] = battle.Gear{ID: n.ID, Name: n.Name, Item: n.Item, Profile: n.Profile, Gives: n.gives}
	}
	return gear
}
