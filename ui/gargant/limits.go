package gargant

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/printouts"
)

// Limits on one printout. A terminal takes about a megabyte to lay out, and a real mob has a handful.
const (
	mostEngines = 200
	mostWeapons = 2000
)

// load counts the engines, weapons and text of a job, to be compared with the limits.
type load struct {
	engines, weapons int
	hasTitans        bool
	lines            int // of the players' own text
}

// add counts so many copies of an engine.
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
	e, _ := gargant.UnusedEngine(model, nil)
	l.hasTitans = l.hasTitans || e.IsTitan()
	l.engines += copies
	l.weapons += copies * len(model.Weapons)
	l.lines += copies * lines
}

// loadOf counts the engines that drawingsOf would return, without making them.
func loadOf(j printouts.Job) (l load) {
	if j.Battle != nil {
		state := j.Battle.Replay().State
		for _, piece := range state.Pieces {
			if piece.Out {
				continue
			}
			if _, is := gargant.ReadEngine(state, piece); is {
				l.add(piece.Unit, "", 1)
			}
		}
		return l
	}
	for _, side := range j.Sides {
		if side.Bill == nil {
			for _, model := range side.Force().Units {
				if isEngine(model) {
					l.add(model, "", 1)
				}
			}
			continue
		}
		for i, u := range side.Bill.Units {
			model := side.Bill.Model(i)
			if isEngine(model) {
				l.add(model, u.Unit.Notes, u.Unit.Count)
			}
		}
	}
	return l
}

func isEngine(model battle.Unit) bool {
	_, is := gargant.UnusedEngine(model, nil)
	return is
}

// validateSize refuses a job with too much for terminals or weapon cards.
func validateSize(j printouts.Job) error {
	l := loadOf(j)
	if l.engines > mostEngines {
		what := "Gargants"
		if l.hasTitans {
			what = "Gargants and Titans"
		}
		return fmt.Errorf("at most %d %s can be printed at once, and there are %d", mostEngines, what, l.engines)
	}
	if l.weapons > mostWeapons {
		return fmt.Errorf("at most %d weapons can be printed at once, and there are %d", mostWeapons, l.weapons)
	}
	return printouts.ValidateLines(l.lines)
}
