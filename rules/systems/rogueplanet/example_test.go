package rogueplanet

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules/game"
)

var update = flag.Bool("update", false, "write the example game afresh")

// mantleOfTime plays the battle of the article, with nothing but moves that the screen offers.
func mantleOfTime(t testing.TB) table {
	tb := setUp(t, "scenario", mantle.ID)
	tb.game.Name = "The Mantle of Time"
	note := func(text string) { tb.do("", "Note", "text", text) }
	note("Two patrols close on a shard of the Mantle of Time, from opposite corners of a small grove of dormant Banksia. " +
		"The battle and its dice are from the Southern Berman blog.")

	tb.play(tb.act("", "Next turn").WithDice("roll.0.0", 4).WithDice("roll.1.0", 3))
	tb.do("X'lea", "Move")
	tb.do("X'lea", "Move")
	tb.do("Eilrah'c", "Camouflage")
	note("X'lea's flamer now covers the one open lane through the trees.")
	tb.do("", "Pass")
	tb.do("Petrusch", "Move")
	tb.do("Kekar", "Move")
	tb.play(tb.act("Kekar", "Move under Op Fire", "by", tb.id("X'lea"), keyEnds, onArtefact.ID).WithDice("check", 3, 6, 3))
	tb.do("", "Stagger")
	tb.do("X'lea", "Move to the artefact")

	tb.play(tb.act("", "Next turn", "way.0", "roll", "way.1", "roll", "starter", "0").WithDice("roll.0.0", 3).WithDice("roll.1.0", 2))
	tb.do("Fusion", "Move")
	tb.do("Fusion", "Move intercepted", "by", tb.id("Kekar"))
	tb.do("Powerglove", "Move into contact", "with", tb.id("Kekar"))
	tb.do("Petrusch", "Move to the artefact")
	tb.do("Yana", "Move")
	note("With a hand from each side on the shard, neither can use it.")

	tb.play(tb.act("", "Next turn", "way.1", "roll").WithDice("roll.1.0", 2))
	for range 3 {
		tb.do("Eilrah'c", "Move")
	}
	note("The Ranger crosses right in front of Yana, who cannot fire on what she cannot see.")
	tb.do("", "Pass")
	tb.play(tb.act("Yana", "Move under Op Fire", "by", tb.id("X'lea")).WithDice("check", 6, 6, 5))
	tb.do("Tylo", "Move")
	tb.do("Tylo", "Move to the artefact")
	tb.play(tb.attack("Kekar", "Melee", "Powerglove", 3, 6))
	tb.do("Cannon", "Move")

	// Both sides roll here, but the article gives only what they came to.
	tb.do("", "Next turn", "way.0", "given", "points.0", "2", "way.1", "given", "points.1", "6")
	tb.play(tb.attack("Yana", "Shoot into Return Fire", "Cannon", 5, 5, 3))
	tb.do("Tylo", "Move")
	tb.do("Tylo", "Charge intercepted", "target", tb.id("X'lea"), "by", tb.id("Eilrah'c"))
	tb.play(tb.attack("Tylo", "Throw", "Eilrah'c", 2, 3))
	tb.play(tb.act("", "FX range", "again.1", "1").WithDice("fx", 3, 5).WithDice("re-roll.1", 1, 1))
	tb.play(tb.act("", "Collision", "hits", tb.id("X'lea")).WithDice("collision", 2, 4))
	tb.play(tb.act("", "Collision", "hits", tb.id("Fusion")).WithDice("collision", 1, 4))
	tb.play(tb.act("", "Collision", "hits", "obstacle").WithDice("collision", 2, 6))
	note("One throw has cleared the shard of Eldar, and left a Guardian broken against a Banksia.")
	tb.do("Petrusch", "Use the artefact", "result", "total", "removed", tb.id("Powerglove"))
	tb.do("Petrusch", "Use the artefact", "result", "partial")
	tb.do("X'lea", "Move under Op Fire", "by", tb.id("Kekar"), keyEnds, onArtefact.ID, "result", "failure", "rogue-damage", "3")
	tb.do("", "End the game", "winner", "1", "how", "Alone against four, Eilrah'c withdraws")
	return tb
}

func TestTheExampleGameIsWhatItsMovesGive(t *testing.T) {
	const path = "examples/mantle-of-time.json"
	played := document.Document{Game: mantleOfTime(t).game}.Encode()
	if *update {
		require.NoError(t, os.WriteFile(path, played, 0o644))
	}
	bundled, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.JSONEq(t, string(played), string(bundled), "run this test with -update")
}

func TestTheExampleGameComesOutAsTheArticleDoes(t *testing.T) {
	tb := mantleOfTime(t)
	type row struct {
		points, pools [2]int
		starter       int
		warnings      int
	}
	for i, want := range []row{
		{[2]int{4, 3}, [2]int{5, 3}, eldar, 0},
		{[2]int{3, 3}, [2]int{5, 3}, eldar, 0},
		{[2]int{4, 3}, [2]int{4, 3}, eldar, 1},
		{[2]int{2, 6}, [2]int{0, 3}, imperials, 2},
	} {
		m, err := tb.game.ReplayTurn(i + 1)
		require.NoError(t, err)
		s := m.State
		got := row{[2]int{recall(s, memoPoints(0)), recall(s, memoPoints(1))}, [2]int{s.Count(0, energy), s.Count(1, energy)}, starter(s), 0}
		for _, line := range m.Lines {
			got.warnings += len(line.Warnings)
		}
		assert.Equal(t, want, got, "turn %d", i+1)
	}

	var fallen []*game.Piece
	for n := range tb.Now().Lines {
		before, after := tb.After(n).State, tb.After(n+1).State
		for _, p := range before.Standing(eldar) {
			if after.Piece(p.ID).Out {
				fallen = append(fallen, p)
			}
		}
	}
	assert.Equal(t, "Cannon Guardian, Fusion Guardian, Powerglove Guardian and X'lea", game.Names(fallen))
	assert.Equal(t, [2]int{2, 3}, tb.counts(leaderEnergy))
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))
}
