package document

import (
	"fmt"
	"slices"

	"muster/roster/photo"
	"muster/rules/battle"
	"muster/rules/english"
)

// FitPortraits takes from a new battle the portraits that are beyond its limit of photos. The sides take turns
// to keep theirs, from their first unit on. It returns what to tell the player, or "" if every portrait fits.
func FitPortraits(g *battle.Battle) (warning string) {
	portraits := portraitsInTurn(g)
	if len(portraits) <= photo.Most {
		return ""
	}
	kept := portraits[:photo.Most]
	for _, side := range g.Sides {
		for i := range side.Units {
			if !slices.Contains(kept, side.Units[i].Photo) {
				side.Units[i].Photo = ""
			}
		}
	}
	const message = "A game can have %d photos, so it goes without the last %s. The warbands keep all of theirs."
	return fmt.Sprintf(message, photo.Most, english.Counted(len(portraits)-photo.Most, "portrait"))
}

// portraitsInTurn returns the ids of the units' photos, once each: every side's first, then every side's second.
func portraitsInTurn(g *battle.Battle) []string {
	var rounds [][]string
	seen := map[string]bool{}
	for _, side := range g.Sides {
		round := 0
		for _, u := range side.Units {
			if u.Photo == "" || seen[u.Photo] {
				continue
			}
			seen[u.Photo] = true
			if round == len(rounds) {
				rounds = append(rounds, nil)
			}
			rounds[round] = append(rounds[round], u.Photo)
			round++
		}
	}
	return slices.Concat(rounds...)
}
