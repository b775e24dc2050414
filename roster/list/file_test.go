package list_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/roster/list"
	"muster/roster/statcard"
	"muster/roster/tree"
)

func TestAnyWarbandSurvivesMustersOwnFile(t *testing.T) {
	for seed := range uint64(200) {
		b := list.Dealt(seed)
		text := document.Document{Roster: b.Roster}.Encode()
		back, err := document.Decode(text)
		require.NoError(t, err)
		require.Equal(t, string(text), string(back.Encode()), "seed %d", seed)
		require.Equal(t, slices.Collect(statcard.Deck(b, true)),
			slices.Collect(statcard.Deck(tree.Resolve(back.Roster, b.Pack), true)), "seed %d", seed)
	}
}
