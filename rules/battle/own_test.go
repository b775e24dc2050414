package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

var homeBrew = rules.System{Pack: pack.MustParse([]byte(`format = 1
id = "brew"
name = "Brew"
counters = [{ id = "loot", name = "Loot" }]
unit_counters = [{ id = "wounds", name = "Wounds", stat = "grit" }, { id = "ammo", name = "Ammo", start = 1 }]
stats = [{ id = "grit", name = "Grit", min = 1, max = 5, default = 1 },
{ id = "aim", name = "Aim", kind = "die", min = 4, max = 12, default = 6 }]
groups = [{ id = "gear", name = "Gear", items = [{ id = "sight", name = "Sight", gives = [
{ to = "aim", amount = 1 }] }] }]
templates = [{ id = "ogre", name = "Ogre", stats = { grit = 3 }, items = ["sight"] }]
tables = [{ id = "night", name = "Night", dice = "2d6", rows = [
  { roll = "2-9", result = "Quiet" }, { roll = "10+", result = "Ogres", units = [
  { template = "ogre", count = "d3" }] }] }]
`))}

func brewForces() [2]battle.Force {
	return [2]battle.Force{
		battle.TypedForce(homeBrew.Pack, "Reds", "ogre\nAnn"), battle.TypedForce(homeBrew.Pack, "Blues", "Imp"),
	}
}

func sitToBrew(t *testing.T) battletest.Table {
	forces := brewForces()
	return battletest.Sit(t, homeBrew, "g", forces[0], forces[1])
}

func TestAModelKeepsItsOwnCounters(t *testing.T) {
	tb := sitToBrew(t)
	assert.Equal(t, "Grit 3 · Aim d6(d8)", tb.Piece("Ogre").Profile())
	assert.True(t, tb.Here().Judge(tb.Act("Ogre", "Wounds −1")).Plain(), "it takes one click")
	line := tb.Do("Ogre", "Wounds −1")
	assert.Equal(t, "Ogre: Wounds down by 1. Ogre: Wounds now 2", line.Text+" "+line.Leaves)
	assert.Equal(t, []string{"Wounds can go no further than 3."}, tb.Do("Ogre", "Wounds", "by", "5").Warnings)
	tb.Do("Ann", "Ammo +1")
	assert.Equal(t, "Wounds 1 · Ammo 2", tb.Piece("Ann").Counts().String())
}

func TestRollingOnATable(t *testing.T) {
	tb := sitToBrew(t)
	assert.Equal(t, "Night for Imp, on a 9: Quiet.",
		tb.Enter(tb.Act("Imp", "Roll on a table").WithDice("table", 4, 5)).Text)
	assert.Equal(t, "Night: Quiet.", tb.Do("", "Roll on a table", "row", "2-9").Text)
	line := tb.Enter(tb.Act("", "Roll on a table", "for", "1", "modifier", "2").WithDice("table", 4,
		4).WithDice("count.0", 2))
	assert.Equal(t, "Night for Blues, on a 10 with +2: Ogres. Blues are joined by Ogre 2 and 3.", line.Text)
	assert.Equal(t, "Wounds 3 · Ammo 1", tb.Piece("Ogre 3").Counts().String())
}

func TestNewcomersAreNumberedOnFromTheirNamesakes(t *testing.T) {
	tb := sitToBrew(t)
	assert.Equal(t, "Ogre 2 to 4 join Reds.", tb.Do("", "Add a unit", "count", "3").Text)
	assert.Equal(t, "Ann 2 joins Blues.", tb.Do("", "Add a unit", "side", "1", "name", "Ann").Text)
}

func TestRandomGamesWithNoReferee(t *testing.T) {
	battletest.Random{Games: 300, Longest: 30, Pairs: [][2]battle.Force{brewForces()}}.Play(t, homeBrew)
}

func TestACounterFollowsItsStatWhenTheDetailsAreFixed(t *testing.T) {
	tb := sitToBrew(t)
	tb.Do("Ann", "Fix details", "stat.grit", "5")
	assert.Equal(t, battle.Track{ID: "wounds", Name: "Wounds", Value: 5, Max: 5}, tb.Piece("Ann").Tracks.Get("wounds"))

	tb.Do("Ogre", "Wounds −1")
	tb.Do("Ogre", "Ammo +1")
	tb.Do("Ogre", "Fix details", "stat.grit", "5")
	assert.Equal(t, "Wounds 4 · Ammo 2", tb.Piece("Ogre").Counts().String(), "it has still lost one")
	tb.Do("Ogre", "Fix details", "stat.grit", "2")
	assert.Equal(t, battle.Track{ID: "wounds", Name: "Wounds", Value: 1, Max: 2}, tb.Piece("Ogre").Tracks.Get("wounds"))
}

func TestTakeOutAsksWhoDidIt(t *testing.T) {
	tb := sitToBrew(t)
	assert.False(t, tb.Here().Judge(tb.Act("Imp", "Take out")).Plain())
	assert.Equal(t, "Imp is taken out by Ann.", tb.Do("Imp", "Take out", "by", tb.ID("Ann")).Text)
	assert.Equal(t, "Ann", tb.Battle.Falls(tb.Now().Lines)[0].By.Name)
}

func TestAHeldDieNeedNotBeAD6(t *testing.T) {
	tb := sitToBrew(t)
	deal := battle.Entry{Effects: []battle.Effect{battle.Deal(tb.Piece("Ann"), []int{8})}}
	tb.Battle.Events = append(tb.Battle.Events, battle.Event{Stamp: tb.Stamp(), Entry: &deal})
	assert.NoError(t, tb.Battle.Validate())
}
