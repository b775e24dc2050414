package paper

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/game"
	"muster/rules/pack"
)

func TestAGameFromBeforeARecountPrintsThePiecesThatItHad(t *testing.T) {
	squad := roster.ImportedUnit(roster.Selection{Name: "10 Wardens", Type: "model", Number: 1}, 0)
	bill := tree.Resolve(&roster.Roster{
		System: pack.Imported, Import: &roster.Import{Forces: []roster.Detachment{{}}}, Units: []roster.Unit{squad},
	}, nil)
	asPlayed := force.Of(bill)
	require.Len(t, asPlayed.Units, 10)
	asPlayed.Units = asPlayed.Units[:1]
	g := game.New(game.Stamp{}, bill.Pack, asPlayed, game.NewForce(bill.Pack, "Foe"))

	cards := slices.Collect(ForGame(nil, g, bill).Sides[0].cards(false))
	require.Len(t, cards, 1)
	assert.Equal(t, 1, cards[0].Count)
}
