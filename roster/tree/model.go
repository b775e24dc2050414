package tree

import (
	"muster/rules/battle"
	"muster/rules/pack"
)

// UnitModels returns every piece that unit i puts on the table. A squad is one.
func (w *Warband) UnitModels(i int) []battle.Unit { return w.source.models(&w.Units[i]) }

// ModelCosts returns what each of the UnitModels costs. A unit with an Entry may cost more than they add up to.
func (w *Warband) ModelCosts(i int) []pack.Amount { return w.source.modelCosts(&w.Units[i]) }

// Model returns one of the identical models of unit i, or the whole of a squad.
// For a unit with an Entry, it has only the unit's name.
func (w *Warband) Model(i int) battle.Unit { return w.Units[i].piece(w.Pack) }

func (u *Unit) piece(p *pack.Pack) battle.Unit {
	model := u.Blueprint().Model(p)
	model.Origin = u.ID
	return model
}

// Blueprint returns the template, stats and gear that one of the unit's pieces is made from.
func (u *Unit) Blueprint() battle.Blueprint {
	m := battle.Blueprint{Template: u.Template().ID, Name: u.Name, Items: gearOf(u.Items), Count: u.Number}
	m.Cost = u.Cost / pack.Amount(max(1, u.Pieces()))
	for _, n := range u.Stats {
		stat := battle.StatValue{ID: n.ID, Value: n.Shown, Assumed: n.Assumed, Name: n.Name, Text: n.lastText}
		m.Stats = append(m.Stats, stat)
	}
	for _, w := range u.Weapons {
		if !w.Replaced {
			arm := battle.BlueprintWeapon{Name: w.Name, Slot: w.Slot, Parts: gearOf(w.Children), Profile: w.Profile}
			m.Weapons = append(m.Weapons, arm)
		}
	}
	if u.model != nil {
		m.Keywords = u.model.Keywords
	} else if u.kind != nil {
		m.Keywords = u.kind.Keywords
	}
	for i := range u.Squad {
		m.Members = append(m.Members, u.Squad[i].Blueprint())
	}
	return m
}

func gearOf(nodes []Node) []battle.Gear {
	gear := make([]battle.Gear, 0, len(nodes))
	for _, n := range nodes {
		if !n.Replaced {
			gear = append(gear, battle.Gear{
				ID: n.ID, Name: n.Name, Item: n.Item, Profile: n.Profile, Gives: n.gives, Value: n.Value, Uses: n.Uses,
			})
		}
	}
	return gear
}
