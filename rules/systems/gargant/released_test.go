package gargant

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
)

// storedGame opens a game in format 1, with no ruling on structure. Never write its file again.
func storedGame(t *testing.T) table {
	text, err := os.ReadFile("testdata/game-1.json")
	require.NoError(t, err)
	d, err := document.Decode(text)
	require.NoError(t, err)
	return table{battletest.Table{Log: battle.Open(d.Battle, system.Pack, system.Referee), T: t, Battle: d.Battle}}
}

func TestEachMoveOfAStoredGameIsJudgedAsItWas(t *testing.T) {
	tb := storedGame(t)
	require.Greater(t, len(tb.Now().Lines), 60)
	for i, line := range tb.Now().Lines {
		again := tb.After(i).Judge(line.Move)
		assert.Empty(t, again.Wanted, line.Text)
		assert.Equal(t, line.Text, again.Entry.Text)
		assert.Empty(t, again.Entry.Warnings, line.Text)
		assert.Subset(t, again.Entry.Effects, line.Effects, line.Text)
	}
}

func TestACorrectionBringsNoNewRuleToAStoredGame(t *testing.T) {
	tb := storedGame(t)
	setUp := tb.Now().Lines[0].Move
	revision, err := tb.Correct(0, setUp, tb.Stamp())
	require.NoError(t, err)
	assert.Empty(t, revision.Accepted.Later)
	assert.Empty(t, revision.Accepted.Board)
	assert.False(t, isEngine(tb.Piece("Warlord")))
}

func TestAStoredGargantKeepsItsArmourAndIsNotDestroyed(t *testing.T) {
	tb := sit(t, mob(t, "Mork"), titans())
	delete(tb.Battle.Rulings, rulingStructure)
	tb.Log = battle.Open(tb.Battle, system.Pack, system.Referee)
	tb.begin().set(tb.machine().Damage(Head), 6)
	assert.Contains(t, tb.hit(Head, 9, 3).Text, "holds")
	assert.Contains(t, tb.hit(Head, 16, 1, 1).Warnings[0], "no critical box left")
	assert.False(t, tb.machine().Out)
}
