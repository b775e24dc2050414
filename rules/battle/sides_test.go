package battle_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
	"muster/rules/internal/battletest"
)

func TestAGameOfThreeSidesPlaysAndReplays(t *testing.T) {
	p := homeBrew.Pack
	tb := battletest.Sit(t, homeBrew, "g",
		battle.TypedForce(p, "Reds", "Ann"), battle.TypedForce(p, "Blues", "Bo"), battle.TypedForce(p, "Reds", "Cy"))
	assert.Equal(t, "Reds v Blues v Reds II", tb.Battle.Heading())

	tb.Do("", "Next turn")
	tb.Enter(battle.Adjust(2, "loot").With("value", "4"))
	assert.Equal(t, "Ann is taken out by Cy.", tb.Do("Ann", "Take out", "by", "c1").Text)
	_, over := battle.WipedOut(tb.State())
	assert.False(t, over, "two sides still stand")

	tb.Do("", "Add a unit", "side", "2", "template", "ogre")
	tb.Do("Bo", "Take out")
	due, over := battle.WipedOut(tb.State())
	require.True(t, over)
	assert.Equal(t, "Victory for Reds II.", tb.Enter(due.Offers[0].Move).Text)

	text, err := json.Marshal(tb.Battle)
	require.NoError(t, err)
	var read battle.Battle
	require.NoError(t, json.Unmarshal(text, &read))
	require.NoError(t, read.Validate())
	read.Identify()
	s := read.Replay().State
	assert.Equal(t, tb.State(), s)
	assert.Equal(t, 4, s.Count(2, "loot"))
	assert.Equal(t, 2, s.CountStanding(2))
	outcomes := []battle.Outcome{s.Outcome(0), s.Outcome(1), s.Outcome(2)}
	assert.Equal(t, []battle.Outcome{battle.Lost, battle.Lost, battle.Won}, outcomes)
}

func TestAlliesAreNotEnemies(t *testing.T) {
	p := homeBrew.Pack
	reds, blues := battle.TypedForce(p, "Reds", "Ann"), battle.TypedForce(p, "Blues", "Bo")
	reds.Team, blues.Team = "North", "North"
	tb := battletest.Sit(t, homeBrew, "g",
		reds, blues, battle.TypedForce(p, "Greens", "Cy"), battle.TypedForce(p, "Greys", "Di"))
	s := tb.State()
	assert.Equal(t, "Cy and Di", battle.Names(s.Enemies(0)))
	assert.Equal(t, "Ann, Bo and Di", battle.Names(s.Enemies(2)), "sides with no team are not allies")
	assert.Equal(t, 2, tb.Battle.Format())
}
