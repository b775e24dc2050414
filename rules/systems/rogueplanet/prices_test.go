package rogueplanet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

func TestTheExamplesCostWhatTheArticleSays(t *testing.T) {
	for name, want := range map[string]struct {
		costs  []string
		energy int
	}{
		"tylo":   {[]string{"81", "43", "59", "44"}, 6},
		"namreb": {[]string{"60", "36", "38", "51", "42"}, 5},
	} {
		bill := example(t, name)
		var costs []string
		for _, u := range bill.Units {
			costs = append(costs, u.Cost.String())
		}
		assert.Equal(t, want.costs, costs)
		assert.Equal(t, pack.Whole(227), bill.Total)
		assert.Equal(t, []tree.Tally{{ID: "energy", Name: "Energy", Value: want.energy}}, bill.Tallies)
		assert.Empty(t, bill.Warnings())
	}
}

func TestTheFireDragonCosts57(t *testing.T) {
	dragon := roster.NewUnit(system.Pack, "Fire Dragon")
	dragon.SetStat("rat", "5")
	dragon.SetStat("def", "4")
	for _, id := range []string{"flamer", "shield", "grenades"} {
		dragon.Add(system.Pack.Item(id))
	}
	assert.Equal(t, pack.Whole(57), tree.Resolve(&roster.Roster{Units: []roster.Unit{dragon}}, system.Pack).Total)
}

func TestEveryPriceHasASource(t *testing.T) {
	for _, g := range system.Pack.Groups {
		for _, item := range g.Items {
			assert.Equal(t, pack.Published, item.Provenance, item.ID)
			assert.NotEmpty(t, item.Source, item.ID)
		}
	}
}
