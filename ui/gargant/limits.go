package gargant

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/printouts"
)

// Limits on one printout. A terminal takes about a megabyte to lay out, and a real mob has a handful.
const (
	mostGargants = 200
	mostWeapons  = 2000
)

// load counts the Gargants, weapons and text of a job, to be compared with the limits.
type load struct {
	gargants, weapons int
	lines             int // of the players' own text
}

// add counts so many copies of a Gargant.
func (l *load) add(model battle.Unit, notes string, copies int) {
	lines := printouts.Lines(model.Name, notes)
	for _, stat := range model.Stats {
		lines += printouts.Lines(stat.Text)
	}
	for _, weapon := range model.Weapons {
		lines += printouts.Lines(weapon.Name)
		for _, figure := range weapon.Profile {
			lines += printouts.Lines(figure.Value)
		}
	}
	l.gargants += copies
	l.weapons += copies * len(model.Weapons)
	l.lines += copies * lines
}

// loadOf counts the Gargants that machinesOf would return, without making them.
func loadOf(j printouts.Job) (l load) {
	if j.Battle != nil {
		state := j.Battle.Replay().State
		for _, piece := range state.Pieces {
			if piece.Out {
				continue
			}
			if _, is := gargant.Read(state, piece); is {
				l.add(piece.Unit, "", 1)
			}
		}
		return l
	}
	for _, side := range j.Sides {
		if side.Bill == nil {
			for _, model := range side.Force().Units {
				if isGargant(model) {
					l.add(model, "", 1)
				}
			}
			continue
		}
		for i, u := range side.Bill.Units {
			model := side.Bill.Model(i)
			if isGargant(model) {
				l.add(model, u.Unit.Notes, u.Unit.Count)
			}
		}
	}
	return l
}

func isGargant(model battle.Unit) bool {
	_, is := gargant.Unused(model, nil)
	return is
}

// validateSize refuses a job with too much for terminals or weapon cards.
func validateSize(j printouts.Job) error {
	l := loadOf(j)
	if l.gargants > mostGargants {
		return fmt.Errorf("at most %d Gargants can be printed at once, and there are %d", mostGargants, l.gargants)
	}
	if l.weapons > mostWeapons {
		return fmt.Errorf("at most %d weapons can be printed at once, and there are %d", mostWeapons, l.weapons)
	}
	return printouts.ValidateLines(l.lines)
}
