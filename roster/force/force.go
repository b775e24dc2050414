// Package force makes the snapshot that a resolved warband takes into a battle.
package force

import (
	"slices"

	"muster/roster/tree"
	"muster/rules/battle"
)

// Of returns the snapshot that the warband takes into a battle. A unit with a
// count of three becomes three models.
func Of(b *tree.Warband) battle.Force {
	f := battle.NewForce(b.Pack, b.Roster.Title())
	f.Roster, f.Cost, f.Colour = b.Roster.ID, b.Price(b.Total), b.Roster.Colour
	for _, t := range b.Tallies {
		f.AddTally(t.ID, t.Value)
	}
	for i, u := range b.Units {
		models := b.UnitModels(i)
		for m := range models {
			models[m].Photo = u.Unit.Photo
		}
		f.Units = append(f.Units, models...)
	}
	return f
}

// Matches reports whether the warband still has the units that a force was made of.
func Matches(b *tree.Warband, f battle.Force) bool {
	if f.Roster != b.Roster.ID || f.Cost != b.Price(b.Total) {
		return false
	}
	// It goes a unit at a time, as the warband may since have grown far larger than any force.
	rest := f.Units
	for i := range b.Units {
		models := b.UnitModels(i)
		if len(models) > len(rest) || !slices.EqualFunc(models, rest[:len(models)], sameModel) {
			return false
		}
		rest = rest[len(models):]
	}
	return len(rest) == 0
}

// sameModel reports whether a warband's model is the one that went into a battle, where it may have got a number.
func sameModel(now, then battle.Unit) bool {
	return (then.Name == now.Name || then.Unnumbered() == now.Name) && now.Alike(then)
}
