// Package results adds up how a warband and its units have fared in their games.
package results

import (
	"strconv"
	"strings"

	"muster/rules/english"
	"muster/rules/game"
)

// Record counts a warband's wins, draws and losses.
type Record struct {
	Won, Drawn, Lost int
	Other            int // games that are being played, or were left unfinished
}

// Add counts a game.
func (r *Record) Add(o game.Outcome) {
	switch o {
	case game.Won:
		r.Won++
	case game.Drawn:
		r.Drawn++
	case game.Lost:
		r.Lost++
	default:
		r.Other++
	}
}

// String writes the record, such as "3 games: 2 won, 1 lost".
func (r Record) String() string {
	var parts []string
	for i, n := range []int{r.Won, r.Drawn, r.Lost, r.Other} {
		if n > 0 {
			parts = append(parts, strconv.Itoa(n)+[]string{" won", " drawn", " lost", " undecided"}[i])
		}
	}
	return strings.TrimSuffix(english.Counted(r.Won+r.Drawn+r.Lost+r.Other, "game")+": "+strings.Join(parts, ", "), ": ")
}

// Service is what a unit has done in its games. Its models count together.
type Service struct{ Games, Kills, Falls int }

func (s Service) String() string {
	return english.Counted(s.Games, "game") + " · " + english.Counted(s.Kills, "kill") + " · " + english.Counted(s.Falls, "fall")
}

// Services holds the Service of each of a warband's units, by the unit's id.
type Services map[string]Service

// Add counts a game for the warband with the given id.
func (all Services) Add(g *game.Game, warband string) {
	change := func(side int, u game.Unit, by Service) {
		if s := all[u.Origin]; g.Sides[side].Roster == warband && u.Origin != "" {
			all[u.Origin] = Service{s.Games + by.Games, s.Kills + by.Kills, s.Falls + by.Falls}
		}
	}
	counted := map[string]bool{}
	for side, force := range g.Sides {
		for _, u := range force.Units {
			if force.Roster == warband && !counted[u.Origin] {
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
