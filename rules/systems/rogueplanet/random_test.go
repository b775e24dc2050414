package rogueplanet

import (
	"testing"

	"muster/rules/game"
	"muster/rules/internal/gametest"
)

func TestRandomGames(t *testing.T) {
	eldar, imperials := forces(t)
	names := game.TypedForce(system.Pack, "Pirates", "Žofia\n2x Deckhand")
	gametest.Random{Games: 2000, Longest: 40, Pairs: [][2]game.Force{{eldar, imperials}, {imperials, eldar}, {names, imperials}}}.Play(t, system)
}
