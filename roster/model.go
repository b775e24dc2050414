package roster

import (
	"slices"

	"muster/rules/game"
)

// Model describes one model of unit i, with nothing left to look up.
func (b *Bill) Model(i int) game.Unit {
	u := &b.Units[i]
	model := u.makings().Model(b.Pack)
	model.Origin = u.Unit.ID
	return model
}

func (u *UnitBill) makings() game.Makings {
	m := game.Makings{Template: u.Template.ID, Name: u.Unit.Title(), Items: gearOf(u.Items)}
	for _, l := range u.Stats {
		m.Stats = append(m.Stats, game.StatValue{ID: l.ID, Value: l.Value, Assumed: l.Assumed, Name: l.Name, Text: l.text})
	}
	for _, w := range u.Weapons {
		m.Weapons = append(m.Weapons, game.Arm{Name: w.Name, Slot: w.Slot, Parts: gearOf(w.Parts), Profile: w.Profile})
	}
	return m
}

func gearOf(lines []Line) []game.Gear {
	gear := make([]game.Gear, len(lines))
	for i, l := range lines {
		gear[i] = game.Gear{ID: l.ID, Name: l.Name, Item: l.Item, Profile: l.Profile, Gives: l.gives}
	}
	return gear
}

// inPackOrder sorts items by group, so that a card reads the same in whatever order its items were chosen.
func (b *Bill) inPackOrder(lines []Line) []Line {
	byGroup := func(x, y Line) int { return b.Pack.Place(x.Item) - b.Pack.Place(y.Item) }
	return slices.SortedStableFunc(slices.Values(lines), byGroup)
}
