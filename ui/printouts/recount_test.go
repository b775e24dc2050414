package printouts

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
)

func TestAGameFromBeforeARecountPrintsThePiecesThatItHad(t *testing.T) {
	squad := roster.ImportedUnit(roster.Selection{Name: "10 Wardens", Type: "model", Number: 1}, 0)
	resolved := tree.Resolve(&roster.Roster{
		System: pack.Imported, Import: &roster.Import{Forces: []roster.Detachment{{}}}, Units: []roster.Unit{squad},
	}, nil)
	asPlayed := force.Of(resolved)
	require.Len(t, asPlayed.Units, 10)
	asPlayed.Units = asPlayed.Units[:1]
	g := battle.New(battle.Stamp{}, resolved.Pack, asPlayed, battle.NewForce(resolved.Pack, "Foe"))

	cards := slices.Collect(ForBattle(nil, g, resolved).Sides[0].cards(false))
	require.Len(t, cards, 1)
	assert.Equal(t, 1, cards[0].Count)
}
