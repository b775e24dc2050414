package gargant

import (
	"muster/rules/systems/gargant"
)

// summary gives the order of a round, under the game's rulings.
func (m *machine) summary() []column {
	r := m.Rulings()
	either := func(other bool, ifOther, usual string) string {
		if other {
			return ifOther
		}
		return usual
	}
	return []column{
		{gargant.Strategy, 0.13,
			"After initiative, *roll the Krew.*" + either(r.LateKrew, "",
				" You may send Krew to the Head before orders.") +
				"\n*An order* passes on a D10 at or above Command. A failed Full Stride or Charge may be re-rolled."},
		{gargant.Movement, 0.17, either(r.LateKrew, "", "Assign Krew at any time in the activation.\n") +
			"Power to Stabilisers, Power to Locomotors and Draining weapons *push the boiler:* go " + either(r.Balance,
			"down", "up") + " by the reactor die. " +
			"On the *Cog* go down D6 instead; if that is too far, stop at the bottom and start a fire by the " +
			"location die."},
		{gargant.DamageControl, 0.16,
			"In orange or red, roll for *boiler failure.*\n" + either(r.LateKrew, "*Assign Krew.* Each", "Each Krew") +
				" die then makes *one repair* " + either(r.RepairAnywhere, "anywhere", "in its own area") +
				", with the face it shows:\n" +
				"*4+* vent one hole" + either(r.RepairAnywhere, "", " (Engine Room)") +
				"\n*5+* clear a critical box, or put out a fire\n*A weapon:* the number on its plate"},
		{gargant.Combat, 0.27, "*Power Fields* save first. Two or more 1s also start a fire by the location die. " +
			"When the last hole goes, the rest of that attack is lost.\n" +
			"*A hull hit* is D6 + Strength" + either(r.Weakens, " + the modifier∗ in the last hole lost,", "") +
			" against the area's bands: direct 1 structure, devastating 2, critical 2 and a critical box. " +
			"Damage past the end of the track marks a critical box." +
			either(r.Bare, "", " A critical with no box left *destroys the Gargant.*")},
		{gargant.End, 0.14, "Roll a D6 for each *burning area.* On a 6, or more than its fires, nothing happens. " +
			"Otherwise add a fire: if the area is full, by the location die.\nWith no Krew in the Engine Room, " +
			"the *pressure drops D3.*"},
		{0, 0.13, "*Reactor:* 1 blank, 2–4 one hole, 5 two holes, 6 Cog.\n" +
			"*Location∗:* 1 Head, 2 Body, 3 Engine Room, 4–5 a weapon of the player's choice, 6 Gun Decks." +
			either(r.Balance, " *Each new fire* raises the pressure by one.", "")},
	}
}
