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

// The example game is made up, and is played here with the moves that the screen offers.
func TestTheExampleGameIsWhatItsMovesGive(t *testing.T) {
	tb := sitWithExamples(t)
	tb.game.Name = "First Contact"
	turn := game.Move{Kind: game.KindTurn}

	tb.play(game.Move{Kind: kindSetUp})
	tb.play(game.Note("A short, made-up game to try the log on. The two patrols meet across a ruined pumping station."))

	tb.play(turn.WithDice("points.0", 3).WithDice("points.1", 2))
	tb.play(tb.act("Eilrah'c", "camouflage"))
	tb.play(tb.act("X'lea", "move"))
	tb.play(tb.act("Petrusch", "move"))
	tb.play(tb.act("Kekar", "move").With("counter", "op-fire").With("by", tb.piece("X'lea").ID).WithDice("check", 2, 5, 2))
	tb.play(tb.act("Cannon", "move").With("free", "true"))

	tb.play(turn.With("way.1", "bonus").WithDice("points.1", 4))
	tb.play(tb.attack("Petrusch", "shoot", "X'lea", 4, 5))
	tb.play(tb.attack("Yana", "shoot", "Cannon", 5, 5, 1).With("counter", "return-fire"))
	tb.play(game.Adjust(imperials, "delta").With("value", "1"))
	tb.play(tb.attack("Tylo", "charge", "X'lea", 4, 5, 5).With("power", "true"))
	tb.play(game.Note("With two of the five down, the Eldar slip back into the pipes."))
	tb.play(game.Move{Kind: "end"}.With("winner", "1").With("how", "The Eldar withdraw"))

	const path = "examples/first-contact.json"
	played := document.Document{Game: tb.game}.Encode()
	if *update {
		require.NoError(t, os.WriteFile(path, played, 0o644))
	}
	bundled, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.JSONEq(t, string(played), string(bundled), "run this test with -update")
	for _, line := range tb.Now().Lines {
		assert.Empty(t, line.Warnings, line.Text)
	}
}
