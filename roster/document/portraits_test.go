package document

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
)

// gameWithPortraits returns a game between warbands of so many units, each with two models and its own photo.
func gameWithPortraits(first, second int) *battle.Battle {
	prices := pack.StandIn("any", "Any", "")
	var forces [2]battle.Force
	for side, units := range []int{first, second} {
		r := &roster.Roster{}
		for i := range units {
			r.Units = append(r.Units, roster.Unit{Count: 2, Photo: fmt.Sprint(side, "-", i)})
		}
		forces[side] = force.Of(tree.Resolve(r, prices))
	}
	return battle.New(battle.Stamp{}, prices, forces[0], forces[1])
}

func TestAGameTakesEveryPortraitThatFits(t *testing.T) {
	g := gameWithPortraits(99, 21)
	assert.Empty(t, FitPortraits(g))
	assert.Len(t, Document{Battle: g}.PhotoIDs(), 120)
}

func TestTheSidesShareTheRoomForPortraits(t *testing.T) {
	g := gameWithPortraits(100, 30)
	assert.Contains(t, FitPortraits(g), "without the last 10 portraits")
	ids := Document{Battle: g}.PhotoIDs()
	assert.Len(t, ids, 120)
	assert.Subset(t, ids, []string{"0-89", "1-29"})
	assert.NotContains(t, ids, "0-90")
}
