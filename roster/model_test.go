package roster_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
)

var tanks = pack.MustParse([]byte(`format = 1
id = "tanks"
name = "Tanks"
tallies = [{ id = "fuel", name = "Fuel" }]
counters = [{ id = "fuel", name = "Fuel" }]
stats = [
  { id = "hull", name = "Hull", min = 1, max = 9, default = 2 },
  { id = "nerve", name = "Nerve", min = 1, max = 9, default = 1, blank = true },
]
templates = [
  { id = "sniper", name = "Sniper", mark = "assumed", stats = { hull = 3 }, items = [
  "rifle", "scope", "knife", "can"] },
  { id = "scout", name = "Scout", items = ["scope"], loadouts = [["rifle"], ["knife", "carbine"]] },
]
tables = [{ id = "help", name = "Help", dice = "d2", rows = [
  { roll = "1-2", result = "Snipers", units = [{ template = "sniper", count = 2 }] }] }]

[[groups]]
id = "guns"
name = "Guns"
use = "weapon"
slots = ["Left", "Right"]
items = [
  { id = "rifle", name = "Rifle", cost = 5, profile = [{ name = "Dice", value = 2 }] },
  { id = "carbine", name = "Carbine" },
  { id = "own", name = "Own", own = true },
]

[[groups]]
id = "blades"
name = "Blades"
use = "weapon"
items = [{ id = "knife", name = "Knife" }]

[[groups]]
id = "sights"
name = "Sights"
use = "upgrade"
items = [{ id = "scope", name = "Scope", needs = ["guns"] }]

[[groups]]
id = "gear"
name = "Gear"
items = [
  { id = "can", name = "Can", gives = [{ to = "fuel", amount = 2 }], profile = [{ name = "Litres", value = 20 }] },
  { id = "flag", name = "Flag", gives = [{ to = "nerve", amount = 1 }] },
]`))

func warbandOf(units ...roster.Unit) *roster.Roster {
	return &roster.Roster{ID: "w", System: tanks.ID, Units: units}
}

func TestATemplatesUpgradeJoinsAWeaponThatCanTakeIt(t *testing.T) {
	sniper := tree.Sample(tanks, tanks.Template("sniper"))
	assert.Equal(t, []string{"Can", "Rifle + Scope", "Knife (spare)"}, sniper.Model(0).Gear())
	assert.Empty(t, sniper.Warnings())

	scout := roster.FromTemplate(tanks, tanks.Template("scout"))
	scout.TakeLoadout(tanks, tanks.Template("scout"), 1)
	resolved := tree.Resolve(warbandOf(scout), tanks)
	assert.Equal(t, []string{"Knife (spare)", "Carbine + Scope"}, resolved.Model(0).Gear())
	assert.Empty(t, resolved.Warnings())
}

func TestATemplateGivesOneModelHoweverItComesToTheTable(t *testing.T) {
	built := force.Of(tree.Sample(tanks, tanks.Template("sniper")))
	require.Equal(t, "Hull 3*", built.Units[0].Profile())
	require.Equal(t, "Left", built.Units[0].Weapons[0].Slot)
	require.Equal(t, 2, built.Counters[0].Value)

	typed := battle.TypedForce(tanks, "Reds", "3x sniper")
	assert.True(t, typed.Units[0].Alike(built.Units[0]))
	assert.Equal(t, 6, typed.Counters[0].Value)
	card := slices.Collect(statcard.ForceDeck(typed, tanks, false))[0]
	assert.Equal(t, []pack.Figure{{Name: "Fuel", Value: "2"}}, card.Tallies)

	log := battle.Open(battle.New(battle.Stamp{}, tanks, typed, battle.NewForce(tanks, "Blues")),
		tanks, battle.Referee{})
	require.NoError(t,
		log.Play(battle.Move{Kind: "table"}.With("for", "1").WithDice("table", 1), battle.Stamp{ID: "1"}))
	assert.True(t, log.Now().State.Fielded(1)[0].Alike(built.Units[0]))
	assert.Equal(t, 4, log.Now().State.Count(1, "fuel"))
}

func TestABonusToABlankStatIsOnTheCardAndCountsOnceTheStatIsGiven(t *testing.T) {
	u := roster.NewUnit(tanks, "Bearer")
	u.Add(tanks.Item("flag"))
	resolved := tree.Resolve(warbandOf(u), tanks)
	want := []pack.Figure{{Name: "Hull", Value: "2"}, {Name: "Nerve", Value: "__(+1)"}}
	assert.Equal(t, want, statcard.Of(resolved, 0).Stats)
	assert.Equal(t, want, slices.Collect(statcard.ForceDeck(force.Of(resolved), tanks, false))[0].Stats)

	log := battle.Open(battle.New(battle.Stamp{}, tanks, force.Of(resolved), battle.NewForce(tanks, "Blues")),
		tanks, battle.Referee{})
	require.NoError(t, log.Play(battle.Move{Kind: "amend", Actor: "a1"}.With("stat.nerve", "3"), battle.Stamp{ID: "1"}))
	assert.Equal(t, "Hull 2 · Nerve 3(4)", log.Now().State.Pieces[0].Profile())
}

func tankWith(name, dice string) roster.Unit {
	u := roster.NewUnit(tanks, name)
	u.Add(tanks.Item("own"))
	u.Weapons[0].Name = "Cannon"
	u.Weapons[0].SetFigure("Dice", dice)
	return u
}

func TestModelsWhoseWeaponsDifferHaveCardsOfTheirOwn(t *testing.T) {
	fielded := force.Of(tree.Resolve(warbandOf(tankWith("Tank 1", "2"), tankWith("Tank 2", "9")), tanks))
	cards := slices.Collect(statcard.ForceDeck(fielded, tanks, false))
	require.Len(t, cards, 2)
	assert.Equal(t, "Tank 2", cards[1].Name)
	assert.Equal(t, "Dice\u00a09", cards[1].Weapons[0].Text)
}

func TestAWarbandIsNoLongerItsOldForceOnceAnyFigureHasChanged(t *testing.T) {
	r := warbandOf(tankWith("Tank Ace", "2"), roster.FromTemplate(tanks, tanks.Template("sniper")))
	fielded := force.Of(tree.Resolve(r, tanks))
	require.True(t, force.Matches(tree.Resolve(r, tanks), fielded))

	rearmed, renamed := r.Clone(), r.Clone()
	rearmed.Units[0].Weapons[0].SetFigure("Dice", "9")
	renamed.Units[0].Name = "Tank"
	assert.False(t, force.Matches(tree.Resolve(rearmed, tanks), fielded))
	assert.False(t, force.Matches(tree.Resolve(renamed, tanks), fielded))

	for _, id := range []string{"rifle", "can"} {
		edited, err := tanks.Edit(func(p *pack.Pack) error {
			p.Item(id).Profile[0].Value = "99"
			return nil
		})
		require.NoError(t, err)
		assert.False(t, force.Matches(tree.Resolve(r, edited), fielded), id)
		card := slices.Collect(statcard.ForceDeck(fielded, edited, false))[1]
		assert.Equal(t, "Dice\u00a02", card.Weapons[0].Text)
		assert.Equal(t, "Litres\u00a020", card.Items[0].Text)
	}
}
