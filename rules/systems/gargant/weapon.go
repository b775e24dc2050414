package gargant

import (
	"cmp"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/pack"
)

// Weapon is a weapon card. That of an empty mount is blank.
type Weapon battle.Weapon

// Weapon returns the card on a mount.
func (m Machine) Weapon(mount Area) Weapon {
	if i := slices.IndexFunc(m.Weapons, func(w battle.Weapon) bool { return w.Slot == mount.String() }); i >= 0 {
		return Weapon(m.Weapons[i])
	}
	return Weapon{}
}

// Figure returns what the card says under a heading, such as "Range".
func (w Weapon) Figure(name string) string { return w.Profile.Get(name) }

func (w Weapon) called(mount Area) string { return cmp.Or(w.Name, mount.String()+" weapon") }

func (w Weapon) has(trait string) bool {
	return strings.Contains(strings.ToLower(strings.Join(strings.Fields(w.Figure("Traits")), " ")), trait)
}

// accuracy returns the modifier at short range and at long. One figure serves for both.
func (w Weapon) accuracy() (short, long int) {
	first, second, two := strings.Cut(w.Figure("Accuracy"), "/")
	short, _ = pack.Number(first)
	if !two {
		return short, short
	}
	long, _ = pack.Number(second)
	return short, long
}
