package sqlite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules/battle"
)

func TestSummariesOfAnyNumberOfSidesReadOneAfterAnother(t *testing.T) {
	const ofVersion1 = "1:g4:game1:N1:s0:20:2026-12-25T19:00:00Z1:T5:A v B4:Won.1:a0:3:won4:lost"
	var two, three document.Summary
	_, err := decodeSummary(ofVersion1, &two)
	require.NoError(t, err)
	assert.Equal(t, []string{"a", ""}, two.Played.Warbands)
	assert.Equal(t, ofVersion1, encodeSummary(two))

	more := two
	more.Played = new(*two.Played)
	more.Played.Warbands = []string{"a", "", "c"}
	more.Played.Outcomes = []battle.Outcome{battle.Won, battle.Lost, battle.Won}
	rest, err := decodeSummary(encodeSummary(more)+ofVersion1, &three)
	require.NoError(t, err)
	assert.Equal(t, more, three)
	assert.Equal(t, ofVersion1, rest)
}
