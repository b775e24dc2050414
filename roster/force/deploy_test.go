package force_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/force"
	"muster/roster/results"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/rogueplanet"
)

var rules = rogueplanet.System().Pack

func crew(bossID, handsID string) *tree.Warband {
	return tree.Resolve(&roster.Roster{ID: "crew", System: rules.ID, Units: []roster.Unit{
		{ID: bossID, Name: "Boss", Count: 1, Items: []roster.Choice{{ID: "medium"}}},
		{ID: handsID, Name: "Hand", Count: 3, Items: []roster.Choice{{ID: "light"}}},
	}}, rules)
}

func TestAModelAtHomeAddsNothing(t *testing.T) {
	warband := crew("boss", "hands")
	deployed := force.Deploy(warband, map[string]bool{"boss/1": true, "hands/2": true})
	assert.Equal(t, warband.Units[1].Each.Times(2), deployed.Total)

	made := battle.New(battle.Stamp{ID: "g"}, rules, deployed.Force, battle.TypedForce(rules, "Others", "Osk"))
	read, err := document.Decode(document.Document{Battle: made}.Encode())
	require.NoError(t, err)
	g := read.Battle
	assert.Equal(t, 2, g.Replay().State.Count(0, "energy"))
	last := g.Sides[0].Units[1]
	assert.Equal(t, "Hand 3", last.Name)
	assert.Equal(t, "hands/3", last.Identity.Model)

	services := results.Services{}
	services.Add(g, "crew")
	assert.Equal(t, results.Services{"hands": {Games: 1}}, services)

	g.Sides[0].Neutral = true
	services = results.Services{}
	services.Add(g, "crew")
	assert.Empty(t, services, "a neutral side has no record")
	_, counted := read.Summary().Played.OutcomeFor("crew")
	assert.False(t, counted)
}

func TestUnitsWithoutIDsStayAtHomeOneByOne(t *testing.T) {
	warband := crew("", "")
	deployed := force.Deploy(warband, map[string]bool{force.ModelID(warband, 0, 1): true})
	assert.Len(t, deployed.Units, 3)
}

func TestAnImportedModelTakesItsOwnPriceHome(t *testing.T) {
	points := func(amount string) []roster.Price {
		price, err := pack.ReadAmount(amount)
		require.NoError(t, err)
		return []roster.Price{{Kind: "pts", Amount: price}}
	}
	unit := roster.ImportedUnit(roster.Selection{
		Name: "Squad", Type: "unit", Number: 1, Costs: points("5"),
		Children: []roster.Selection{{Name: "Trooper", Type: "model", Number: 2, Costs: points("20")}},
	}, 0)
	r := &roster.Roster{Units: []roster.Unit{unit}, Import: &roster.Import{}}
	r.SystemInfo.Currency = "pts"
	warband := tree.Resolve(r, nil)
	atHome := map[string]bool{force.ModelID(warband, 0, 1): true}
	assert.Equal(t, "15 pts", force.Deploy(warband, atHome).Cost)
	atHome[force.ModelID(warband, 0, 2)] = true
	assert.Equal(t, "0 pts", force.Deploy(warband, atHome).Cost)
}
