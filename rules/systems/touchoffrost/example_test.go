package touchoffrost

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/systems/internal/exampletest"
)

// holdTheLine plays a short game, with nothing but moves that the screen offers.
func holdTheLine(t testing.TB) table {
	tb := begin(t)
	tb.Battle.Name = "Hold the line"
	reinforce := func(lizardmen, humans battle.Move) {
		tb.Enter(lizardmen.With("side", "1"))
		tb.Enter(humans.With("side", "0"))
	}
	tb.Do("", "Note", "text",
		"A made-up game. The push-back in turn 1 and the 4 against 3 in turn 4 are the article's examples. "+
			"Attacks by weapons that have no published die are logged by their results.")
	tb.Enter(tb.attack("Trooper 1", "Skink 1", keyOutcome, pushes.ID).WithDice("penetration", 7, 4))
	tb.Do("", "Reeling")
	tb.Enter(tb.attack("Trooper 2", "Skink 2").WithDice("penetration", 5))
	tb.Enter(tb.attack("Skink 3", "Trooper 3", keyOutcome, misses.ID, "fate", "true"))
	tb.Do("", "End the turn")
	reinforce(tb.reinforce(4, 2), tb.reinforce(2, 1, 1))

	tb.turn(2, 6)
	tb.Do("", "Move on", "side", "1")
	tb.Do("Skink 1", "Recover")
	tb.Enter(tb.attack("Skink 4", "Trooper 1", keyResult, "through"))
	tb.Enter(tb.attack("Skink 5", "Trooper 2", keyResult, "through"))
	tb.Do("", "End the turn")
	reinforce(tb.reinforce(6, 1), tb.reinforce(6))

	tb.turn(7, 3)
	for _, name := range []string{"Skink 3", "Skink 4", "Saurus 1", "Saurus 2"} {
		tb.Do(name, "Move into the zone")
	}
	tb.Enter(tb.attack("Officer", "Skink 3").WithDice("penetration", 6))
	tb.Enter(tb.attack("Saurus 1", "Trooper 3", keyResult, "through"))
	tb.Do("", "End the turn")
	reinforce(tb.reinforce(5, 1), tb.reinforce(1, 1, 1))

	tb.turn(1, 4)
	tb.Do("", "Spend a TDD")
	tb.Do("Skink 5", "Move into the zone")
	tb.Enter(tb.attack("Saurus 2", "Trooper 4", keyResult, "through"))
	tb.Enter(tb.attack("Skink 4", "Trooper 5", keyOutcome, pushes.ID, keyResult, "through", "inches", "5",
		"leaves", "true"))
	tb.Do("", "Holds")
	tb.Do("", "End the turn")
	reinforce(tb.reinforce(1, 1, 1), tb.reinforce(4))

	tb.turn(3, 5)
	tb.Do("Carnasaur", "Move on to the map")
	tb.Do("Carnasaur", "Move into the zone")
	tb.Do("", "End the turn", "game-end", "ends")
	return tb
}

func TestTheExampleGameIsWhatItsMovesGive(t *testing.T) {
	tb := holdTheLine(t)
	exampletest.IsBundled(t, "hold-the-line", tb.Battle)
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
	assert.Equal(t, [2]int{2, 3}, tb.points())
	assert.Equal(t, "Minor victory for Lizardmen.", tb.State().Result.Text)
}

func TestRandomGames(t *testing.T) {
	first, second := exampletest.Force(t, system, "garrison"), exampletest.Force(t, system, "lizardmen")
	names := battle.TypedForce(system.Pack, "Settlers", "Žofia\n2x Trooper")
	battletest.Random{
		Games: 400, Longest: 50, Pairs: [][2]battle.Force{{first, second}, {second, names}},
		Holds: func(before, after *battle.State, e *battle.Entry) error {
			for _, p := range after.Pieces[len(before.Pieces):] {
				if after.Piece(p.ID) != p || e.Move.Kind == kindReinforce && !p.Marks.Has(offMap.ID) {
					return fmt.Errorf("%s has joined with the id of another, or on the map", p.Name)
				}
			}
			return nil
		},
	}.Play(t, system)
}
