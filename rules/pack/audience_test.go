package pack

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const boatsAndCarts = `
format = 2
id = "fens"
name = "Fens"
keywords = [{ id = "boat", name = "Boat" }]
stats = [
  { id = "draught", name = "Draught", min = 1, max = 6, default = 2, for = "boat" },
  { id = "wheels", name = "Wheels", min = 2, max = 6, default = 4, not_for = "boat" },
]
groups = [
  { id = "rigging", name = "Rigging", for = "boat", items = [{ id = "line", name = "Rope" }] },
  { id = "tack", name = "Tack", not_for = "boat", items = [{ id = "rein", name = "Rope" }] },
]
templates = [{ id = "punt", name = "Punt", keywords = ["boat"], stats = { draught = 1 }, assumed = ["draught"] }]
tables = [{ id = "leaks", name = "Leaks", dice = "d6", refereed = true, rows = [] }]
`

func fensAfter(t *testing.T, change func(*Pack)) (original, edited *Pack) {
	original = MustParse([]byte(boatsAndCarts))
	edited, err := original.Edit(func(p *Pack) error {
		change(p)
		return nil
	})
	require.NoError(t, err)
	return original, edited
}

func TestAnAudienceMustNameAKeyword(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{`2, for = "boat"`, `2, for = "bot"`, `Draught: "bot" is no keyword`},
		{`"Tack", not_for = "boat"`, `"Tack", not_for = "ship"`, `Tack: "ship" is no keyword`},
		{`"Rigging", for = "boat"`, `"Rigging", for = "boat", not_for = "boat"`, "cannot be both"},
		{`assumed = ["draught"]`, `assumed = ["beam"]`, `Punt: "beam" is no stat`},
	} {
		_, err := Parse([]byte(strings.Replace(boatsAndCarts, c.old, c.now, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestKindsOfUnitAreNoListRulesAndMakeNoNamesakes(t *testing.T) {
	original, edited := fensAfter(t, func(p *Pack) { p.DeleteKeyword("boat") })
	assert.False(t, original.HasListRules())
	assert.Empty(t, original.Namesakes(nil))

	assert.True(t, edited.Stat("draught").IsEveryone())
	assert.True(t, edited.Group("tack").IsEveryone())
	assert.Len(t, edited.Namesakes(nil), 1)
}

func TestADeletedStatIsNoLongerAssumed(t *testing.T) {
	_, edited := fensAfter(t, func(p *Pack) { p.DeleteStat("draught") })
	assert.Empty(t, edited.Template("punt").Assumed)
}

func TestChangesHoldAFilledTableAndAFigureThatWasAssumed(t *testing.T) {
	original, edited := fensAfter(t, func(p *Pack) {
		p.Tables[0].Dice.Sides = 8
		require.NoError(t, p.Tables[0].ReadRows("1-4: Damp\n5+: Sunk"))
		p.Template("punt").SetStat("draught", 3)
	})
	changes, err := ParseChanges(Diff(original, edited).Encode())
	require.NoError(t, err)
	assert.Equal(t, 2, changes.Format)
	assert.Equal(t, 2, changes.Count())
	assert.True(t, changes.Holds(original, edited))

	applied, _, err := changes.Apply(original)
	require.NoError(t, err)
	assert.Equal(t, "Sunk", applied.Tables[0].Row(8).Result)
	assert.False(t, applied.Template("punt").Assumes(applied.Stat("draught")))
}
