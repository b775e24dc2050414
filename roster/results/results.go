// Package results adds up how a warband and its units have fared in their battles.
package results

import (
	"strconv"
	"strings"

	"muster/rules/battle"
	"muster/rules/english"
)

// Record counts a warband's wins, draws and losses.
type Record struct {
	Won, Drawn, Lost int
	Other            int // battles that are being played, or were left unfinished
}

// Add counts a battle.
func (r *Record) Add(o battle.Outcome) {
	switch o {
	case battle.Won:
		r.Won++
	case battle.Drawn:
		r.Drawn++
	case battle.Lost:
		r.Lost++
	default:
		r.Other++
	}
}

// String writes the record, such as "3 battles: 2 won, 1 lost".
func (r Record) String() string {
	var parts []string
	for i, n := range []int{r.Won, r.Drawn, r.Lost, r.Other} {
		if n > 0 {
			parts = append(parts, strconv.Itoa(n)+[]string{" won", " drawn", " lost", " undecided"}[i])
		}
	}
	total := english.Counted(r.Won+r.Drawn+r.Lost+r.Other, "game")
	if len(parts) == 0 {
		return total
	}
	return total + ": " + strings.Join(parts, ", ")
}

// Service is what a unit has done in its battles. Its models count together.
type Service struct{ Games, Kills, Falls int }

func (s Service) String() string {
	return english.Counted(s.Games, "game") + " · " + english.Counted(s.Kills, "kill") + " · " +
		english.Counted(s.Falls, "fall")
}

// Services holds the Service of each of a warband's units, by the unit's id.
type Services map[string]Service

// Add counts a battle for the warband with the given id.
func (all Services) Add(g *battle.Battle, warband string) {
	change := func(side int, u battle.Unit, by Service) {
		s := all[u.Origin]
		if hasRecord(g.Sides[side], warband) && u.Origin != "" {
			all[u.Origin] = Service{s.Games + by.Games, s.Kills + by.Kills, s.Falls + by.Falls}
		}
	}
	counted := map[string]bool{}
	for side, force := range g.Sides {
		for _, u := range force.Units {
			if hasRecord(force, warband) && !counted[u.Origin] {
				counted[u.Origin] = true
				change(side, u, Service{Games: 1})
			}
		}
	}
	for _, fall := range g.Falls(g.Replay().Lines) {
		change(fall.Piece.Side, fall.Piece.Unit, Service{Falls: 1})
		if fall.By != nil {
			change(fall.By.Side, fall.By.Unit, Service{Kills: 1})
		}
	}
}

// hasRecord reports whether what a force does goes on a warband's record. A neutral side's does not.
func hasRecord(f battle.Force, warband string) bool { return f.Roster == warband && !f.Neutral }
