// Package force makes the snapshot that a resolved warband takes into a battle.
package force

import (
	"slices"

	"muster/roster/tree"
	"muster/rules/battle"
)

// Of returns the snapshot that the warband takes into a battle. A unit with a
// count of three becomes three models.
func Of(b *tree.Warband) battle.Force { return Deploy(b, nil).Force }

// Matches reports whether the warband still has the units that a force was made of.
func Matches(b *tree.Warband, f battle.Force) bool {
	if f.Roster != b.Roster.ID || len(f.AtHome) > 0 || f.Cost != b.Price(b.Total) {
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
