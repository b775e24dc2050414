package list_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/list"
)

func TestAnyWarbandSurvivesMustersOwnFile(t *testing.T) {
	for seed := range uint64(200) {
		b := list.Dealt(seed)
		text := document.Document{Roster: b.Roster}.Encode()
		back, err := document.Decode(text)
		require.NoError(t, err)
		require.Equal(t, string(text), string(back.Encode()), "seed %d", seed)
		require.Equal(t, slices.Collect(b.Cards(true)), slices.Collect(roster.Cost(back.Roster, b.Pack).Cards(true)), "seed %d", seed)
	}
}
