package battle_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
)

func modelIDs(f battle.Force) map[string]string {
	ids := map[string]string{}
	for _, u := range f.Units {
		ids[u.Name] = u.Identity.Model
	}
	return ids
}

func TestAModelKeepsItsIDWhenItsUnitIsRenamedMovedOrCopied(t *testing.T) {
	field := func(units ...battle.Unit) map[string]string {
		g := battle.New(battle.Stamp{}, homeBrew.Pack, battle.Force{Name: "Reds", Units: units},
			battle.Force{Name: "Blues"})
		return modelIDs(g.Sides[0])
	}
	boss, grunt := battle.Unit{Origin: "b", Name: "Boss"}, battle.Unit{Origin: "g", Name: "Grunt"}
	assert.Equal(t, map[string]string{"Boss": "b/1", "Grunt 1": "g/1", "Grunt 2": "g/2"}, field(boss, grunt, grunt))

	grunt.Name = "Veteran"
	copied := battle.Unit{Origin: "copy", Name: "Veteran"}
	assert.Equal(t, map[string]string{"Veteran 1": "copy/1", "Veteran 2": "g/1", "Veteran 3": "g/2", "Boss": "b/1"},
		field(copied, grunt, grunt, boss))
}

func TestAStoredGameGetsItsModelsAndSquads(t *testing.T) {
	var g battle.Battle
	require.NoError(t, json.Unmarshal([]byte(`{"sides": [
		{"units": [{"id": "a1", "origin": "g", "name": "Grunt 1"}, {"id": "a2", "origin": "g", "name": "Grunt 2"}]},
		{"units": [{"id": "b1", "name": "Imp 1"}, {"id": "b2", "name": "Ann"}, {"id": "b3", "name": "Imp 2"}]}
	]}`), &g))
	g.Identify()
	var got []string
	for _, p := range g.Replay().State.Pieces {
		got = append(got, p.Identity.Model+" of "+p.Identity.Squad)
	}
	assert.Equal(t, []string{"g/1 of g", "g/2 of g", "b1 of b1", "b2 of b2", "b3 of b1"}, got)
	assert.Equal(t, "2 × Imp", g.Sides[1].Squads()[0].Counted())
	assert.Equal(t, 1, g.Format())
}

func TestAPieceKeepsItsIdentityWhenItIsRenamed(t *testing.T) {
	tb := sitToBrew(t)
	tb.Do("", "Add a unit", "template", "ogre", "count", "2")
	before := tb.Piece("Ogre 2").Identity
	assert.Equal(t, before.Squad, tb.Piece("Ogre 3").Identity.Squad)
	assert.NotEqual(t, before.Squad, tb.Piece("Ogre").Identity.Squad)
	assert.NotEqual(t, before.Model, tb.Piece("Ogre 3").Identity.Model)
	tb.Do("Ogre 2", "Fix details", "name", "Grom")
	assert.Equal(t, before, tb.Piece("Grom").Identity)
}
