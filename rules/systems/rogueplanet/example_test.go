package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
	"muster/rules/systems/internal/exampletest"
)

// mantleOfTime plays the battle of the article, with nothing but moves that the screen offers.
func mantleOfTime(t testing.TB) table {
	tb := setUp(t, "scenario", mantle.ID)
	tb.Battle.Name = "The Mantle of Time"
	note := func(text string) { tb.Do("", "Note", "text", text) }
	note(
		"Two patrols close on a shard of the Mantle of Time, from opposite corners of a small grove of dormant " +
			"Banksia. " +
			"The battle and its dice are from the Southern Berman blog.")

	tb.Enter(tb.Act("", "Next turn").WithDice("roll.0.0", 4).WithDice("roll.1.0", 3))
	tb.Do("X'lea", "Move")
	tb.Do("X'lea", "Move")
	tb.Do("Eilrah'c", "Camouflage")
	note("X'lea's flamer now covers the one open lane through the trees.")
	tb.Do("", "Pass")
	tb.Do("Petrusch", "Move")
	tb.Do("Kekar", "Move")
	tb.Enter(tb.Act("Kekar", "Move under Op Fire", "by", tb.ID("X'lea"), keyEnds,
		onArtefact.ID).WithDice("check", 3, 6, 3))
	tb.Do("", "Stagger")
	tb.Do("X'lea", "Move to the artefact")

	tb.Enter(tb.Act("", "Next turn", "way.0", "roll", "way.1", "roll", "starter", "0").WithDice("roll.0.0",
		3).WithDice("roll.1.0", 2))
	tb.Do("Fusion", "Move")
	tb.Do("Fusion", "Move intercepted", "by", tb.ID("Kekar"))
	tb.Do("Powerglove", "Move into contact", "with", tb.ID("Kekar"))
	tb.Do("Petrusch", "Move to the artefact")
	tb.Do("Yana", "Move")
	note("With a hand from each side on the shard, neither can use it.")

	tb.Enter(tb.Act("", "Next turn", "way.1", "roll").WithDice("roll.1.0", 2))
	for range 3 {
		tb.Do("Eilrah'c", "Move")
	}
	note("The Ranger crosses right in front of Yana, who cannot fire on what she cannot see.")
	tb.Do("", "Pass")
	tb.Enter(tb.Act("Yana", "Move under Op Fire", "by", tb.ID("X'lea")).WithDice("check", 6, 6, 5))
	tb.Do("Tylo", "Move")
	tb.Do("Tylo", "Move to the artefact")
	tb.Enter(tb.attack("Kekar", "Melee", "Powerglove", 3, 6))
	tb.Do("Cannon", "Move")

	// Both sides roll here, but the article gives only what they came to.
	tb.Do("", "Next turn", "way.0", "given", "points.0", "2", "way.1", "given", "points.1", "6")
	tb.Enter(tb.attack("Yana", "Shoot into Return Fire", "Cannon", 5, 5, 3))
	tb.Do("Tylo", "Move")
	tb.Do("Tylo", "Charge intercepted", "target", tb.ID("X'lea"), "by", tb.ID("Eilrah'c"))
	tb.Enter(tb.attack("Tylo", "Throw", "Eilrah'c", 2, 3))
	tb.Enter(tb.Act("", "FX range", "again.1", "1").WithDice("fx", 3, 5).WithDice("re-roll.1", 1, 1))
	tb.Enter(tb.Act("", "Collision", "hits", tb.ID("X'lea")).WithDice("collision", 2, 4))
	tb.Enter(tb.Act("", "Collision", "hits", tb.ID("Fusion")).WithDice("collision", 1, 4))
	tb.Enter(tb.Act("", "Collision", "hits", "obstacle").WithDice("collision", 2, 6))
	note("One throw has cleared the shard of Eldar, and left a Guardian broken against a Banksia.")
	tb.Do("Petrusch", "Use the artefact", "result", "total", "removed", tb.ID("Powerglove"))
	tb.Do("Petrusch", "Use the artefact", "result", "partial")
	tb.Do("X'lea", "Move under Op Fire", "by", tb.ID("Kekar"), keyEnds, onArtefact.ID, "result", "failure",
		"rogue-damage", "3")
	tb.Do("", "End the game", "winner", "1", "how", "Alone against four, Eilrah'c withdraws")
	return tb
}

func TestTheExampleGameIsWhatItsMovesGive(t *testing.T) {
	exampletest.IsBundled(t, "mantle-of-time", mantleOfTime(t).Battle)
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
		m, err := tb.Battle.ReplayTurn(i + 1)
		require.NoError(t, err)
		s := m.State
		got := row{
			[2]int{memoPoints.For(0).Get(s), memoPoints.For(1).Get(s)},
			[2]int{s.Count(0, energy), s.Count(1, energy)}, starter(s), 0,
		}
		for _, line := range m.Lines {
			got.warnings += len(line.Warnings)
		}
		assert.Equal(t, want, got, "turn %d", i+1)
	}

	var fallen []*battle.Piece
	for n := range tb.Now().Lines {
		before, after := tb.After(n).State, tb.After(n+1).State
		for _, p := range before.Standing(eldar) {
			if after.Piece(p.ID).Out {
				fallen = append(fallen, p)
			}
		}
	}
	assert.Equal(t, "Cannon Guardian, Fusion Guardian, Powerglove Guardian and X'lea", battle.Names(fallen))
	assert.Equal(t, [2]int{2, 3}, tb.counts(leaderEnergy))
	assert.Equal(t, [2]int{0, 0}, tb.counts(delta))
}
