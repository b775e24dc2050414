package document

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
)

func TestAGameInFormatOneIsReadWithItsSquadsAndStaysInThatFormat(t *testing.T) {
	d, err := Decode([]byte(`{"muster": "game", "format": 1, "id": "g", "system": "brew", "sides": [
		{"name": "Reds", "units": [
			{"id": "a1", "origin": "grunts", "name": "Grunt 1"}, {"id": "a2", "origin": "grunts", "name": "Grunt 2"}]},
		{"name": "Blues", "units": []}]}`))
	require.NoError(t, err)
	reds := d.Battle.Sides[0]
	assert.Equal(t, battle.ModelID("grunts", 2), reds.Units[1].Identity.Model)
	assert.Equal(t, "grunts", reds.Units[1].Identity.Squad)
	assert.Equal(t, "2 × Grunt", reds.Squads()[0].Counted())
	assert.Contains(t, string(d.Encode()), `"format": 1`)
}
