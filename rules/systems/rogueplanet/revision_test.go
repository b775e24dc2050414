package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/game"
)

// Places in the log of the example game.
const opensTurnThree, yanasRun, kekarsAttack, tylosThrow = 20, 26, 29, 35

func TestEveryEntryOfTheExampleCanBeStruckOutAndRestored(t *testing.T) {
	tb := mantleOfTime(t)
	end := tb.State()
	for at, line := range tb.Now().Lines {
		tb.Take(tb.Strike(at, 1, tb.Stamp()).Accepted)
		restore, err := tb.Correct(at, line.Move, tb.Stamp())
		require.NoError(t, err)
		tb.Take(restore.Accepted)
		require.Equal(t, end, tb.State(), line.Words())
	}
}

func TestACorrectionIsAcceptedOrKept(t *testing.T) {
	tb := mantleOfTime(t)
	line := tb.Now().Lines[kekarsAttack]
	require.Contains(t, line.Text, "Kekar Kanj attacks")
	revision, err := tb.Correct(kekarsAttack, line.Move.With("damage", "3"), tb.Stamp())
	require.NoError(t, err)

	assert.Contains(t, revision.Accepted.Later[0].Now.Text, "X'lea takes 3 damage, and is out.")
	assert.Empty(t, revision.Kept.Later)
	tb.Take(revision.Kept)
	assert.Contains(t, tb.Now().Lines[kekarsAttack].Leaves, "Eldar: Energy now 2")
	assert.Contains(t, tb.Now().Lines[kekarsAttack+9].Text, "X'lea takes 3 damage, paid from Energy.")
}

func TestWhatFollowedFromAThrowGoesWhenItFails(t *testing.T) {
	tb := mantleOfTime(t)
	revision, err := tb.Correct(tylosThrow, tb.Now().Lines[tylosThrow].Move.WithDice("check", 1, 2), tb.Stamp())
	require.NoError(t, err)
	tb.Take(revision.Accepted)
	for _, line := range tb.Now().Lines[tylosThrow+1:][:4] {
		assert.True(t, line.Struck, line.Text)
	}
	assert.False(t, tb.Piece("Fusion").Out)
	assert.Equal(t, [2]int{0, 1}, tb.counts(delta), "the re-roll of the range is not paid for")
}

func TestPlayAfterAnInsertedEndIsWarnedOfOnce(t *testing.T) {
	tb := mantleOfTime(t)
	revision, err := tb.Insert(yanasRun, game.Move{Kind: "out", Actor: tb.ID("Eilrah'c")}, tb.Stamp())
	require.NoError(t, err)
	later := revision.Accepted.Later
	assert.Equal(t, []string{"The game had ended, and is played on."}, later[0].Now.Warnings)
	for _, change := range later[1:] {
		assert.NotContains(t, change.Now.Warnings, later[0].Now.Warnings[0])
	}
}

func TestAWholeTurnIsStruckOut(t *testing.T) {
	tb := mantleOfTime(t)
	tb.Take(tb.Strike(opensTurnThree, 11, tb.Stamp()).Accepted)
	assert.Equal(t, 3, tb.State().Turn)
	assert.Len(t, tb.Game.Events, 46, "as one event")
}
