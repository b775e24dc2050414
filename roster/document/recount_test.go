package document

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/tree"
)

func storedSquad(count int) []byte {
	return fmt.Appendf(nil, `{"muster": "roster", "format": 1, "system": "imported",
		"import": {"forces": [{"name": "A"}]},
		"units": [{"name": "Reeds", "notes": "Mine", "count": %d, "selection": {"name": "Wardens", "type": "unit",
			"number": 1, "children": [{"name": "10 Wardens", "type": "model", "number": 1}]}}]}`, count)
}

func TestASquadThatWasStoredAsOneModelIsRecounted(t *testing.T) {
	d, err := Decode(storedSquad(1))
	require.NoError(t, err)
	require.NoError(t, d.Roster.Validate())
	assert.Equal(t, "Reeds (10 models)", tree.Resolve(d.Roster, nil).Units[0].Counted())
	assert.Equal(t, "Mine", d.Roster.Units[0].Notes)
	assert.Contains(t, string(d.Encode()), `"count": 10`)
}

func TestACountThatWasTypedOverIsStillRefused(t *testing.T) {
	d, err := Decode(storedSquad(7))
	require.NoError(t, err)
	assert.EqualError(t, d.Roster.Validate(), "the count of Reeds is 7, and its selection has 10 models")
}
