package roster

import (
	"slices"

	"muster/rules/game"
)

// Force returns the snapshot that the warband takes into a game. A unit with a
// count of three becomes three models.
func (b *Bill) Force() game.Force {
	f := game.NewForce(b.Pack, b.Roster.Title())
	f.Roster, f.Cost, f.Colour = b.Roster.ID, b.Price(b.Total), b.Roster.Colour
	for _, t := range b.Tallies {
		f.AddTally(t.ID, t.Value)
	}
	for i, u := range b.Units {
		models := b.unitModels(i)
		for m := range models {
			models[m].Photo = u.Unit.Photo
		}
		f.Units = append(f.Units, models...)
	}
	return f
}

// unitModels returns every model of unit i.
func (b *Bill) unitModels(i int) []game.Unit {
	u := b.Units[i].Unit
	if u.Selection != nil {
		return importedModels(u)
	}
	return slices.Repeat([]game.Unit{b.Model(i)}, u.Count)
}

// Is reports whether the warband still has the units that a force was made of.
func (b *Bill) Is(f game.Force) bool {
	if f.Roster != b.Roster.ID || f.Cost != b.Price(b.Total) {
		return false
	}
	// It goes a unit at a time, as the warband may since have grown far larger than any force.
	rest := f.Units
	for i := range b.Units {
		models := b.unitModels(i)
		if len(models) > len(rest) || !slices.EqualFunc(models, rest[:len(models)], sameModel) {
			return false
		}
		rest = rest[len(models):]
	}
	return len(rest) == 0
}

// sameModel reports whether a warband's model is the one that went into a game, where it may have got a number.
func sameModel(now, then game.Unit) bool {
	return (then.Name == now.Name || then.Unnumbered() == now.Name) && now.Alike(then)
}
