package rogueplanet

import (
	"testing"

	"muster/rules/game"
	"muster/rules/internal/gametest"
)

func TestRandomGames(t *testing.T) {
	eldar, imperials := forces(t)
	names := game.TypedForce(system.Pack, "Pirates", "Žofia\n2x Deckhand")
	gametest.Play(t, system, 2000, [][2]game.Force{{eldar, imperials}, {imperials, eldar}, {names, imperials}})
}
