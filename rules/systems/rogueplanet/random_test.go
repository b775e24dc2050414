package rogueplanet

import (
	"testing"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
)

func TestRandomGames(t *testing.T) {
	eldar, imperials := forces(t)
	names := battle.TypedForce(system.Pack, "Pirates", "Žofia\n2x Deckhand")
	battletest.Random{
		Games: 2000, Longest: 40, Pairs: [][2]battle.Force{{eldar, imperials}, {imperials, eldar}, {names, imperials}},
	}.Play(t, system)
}
