package force_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/examplepacks"
	"muster/rules/pack"
)

func examplePack(t *testing.T, id string) *pack.Pack {
	text, err := examplepacks.Files.ReadFile(id + ".toml")
	require.NoError(t, err)
	p, err := pack.Parse(text)
	require.NoError(t, err)
	return p
}

// pieceOf returns the one piece of a unit after some edits.
func pieceOf(t *testing.T, p *pack.Pack, u roster.Unit, edits ...roster.UnitEdit) battle.Unit {
	r := &roster.Roster{System: p.ID, Units: []roster.Unit{u}}
	for _, edit := range edits {
		var err error
		r, err = roster.Apply(r, p, roster.EditUnit{Edit: edit})
		require.NoError(t, err)
	}
	require.NoError(t, r.Validate())
	pieces := force.Of(tree.Resolve(r, p)).Units
	require.Len(t, pieces, 1)
	return pieces[0]
}

func TestASquadIsOnePieceWithACounterForEachSetOfAlikeModels(t *testing.T) {
	p := examplePack(t, "powder-line")
	squad := pieceOf(t, p, roster.FromTemplate(p, p.Template("line-company")),
		roster.SetCount{Count: 10}, roster.AddItem{ID: "veterans"},
		roster.EditMembers{Set: 1, Count: 2, Edit: roster.AddItem{ID: "blunderbuss"}})

	assert.Equal(t, "Line Company (10 models)", squad.Sized())
	assert.Equal(t, pack.Whole(12+9*7+2*4+20), squad.Cost)
	assert.Equal(t, "Hit 3+ · Save 6+ · Steady 7", squad.Profile())
	assert.Empty(t, squad.Weapons)
	assert.Equal(t, []string{
		"Sergeant (Musket)", "7 × Fusilier (Musket)", "2 × Fusilier with Blunderbuss", "Veterans",
	}, squad.Gear())
	assert.Equal(t, "Hit 3+ · Save 6+ · Steady 8", squad.Members[0].Profile())
	gunners := squad.Members[2]
	assert.Equal(t, "fusilier", gunners.Template)
	assert.False(t, gunners.Has("musket"))
	assert.Equal(t, battle.Track{ID: gunners.Track, Name: gunners.Name, Value: 2, Max: 2},
		squad.Counters.Get(gunners.Track))
}

func TestASquadTypedAtSetUpIsTheSameAsOneFromAWarband(t *testing.T) {
	p := examplePack(t, "powder-line")
	built := pieceOf(t, p, roster.FromTemplate(p, p.Template("grenadiers")), roster.SetCount{Count: 7})
	built.Origin = ""
	assert.Equal(t, []string{"drilled"}, built.Keywords)
	for _, line := range []string{"Grenadiers, 7 models", "Grenadiers (7)", built.Sized()} {
		assert.Equal(t, []battle.Unit{built}, battle.TypedForce(p, "Guard", line).Units, line)
	}
}

func TestAMemberCannotHaveMembers(t *testing.T) {
	p := examplePack(t, "powder-line")
	side := battle.TypedForce(p, "Guard", "Grenadiers")
	require.NoError(t, battle.New(battle.Stamp{ID: "g"}, p, side, side).Validate())
	side.Units[0].Members[0].Members = []battle.Member{{}}
	assert.ErrorContains(t, battle.New(battle.Stamp{ID: "g"}, p, side, side).Validate(), "members of its own")
}

func TestEachCopyOfAnItemWithUsesHasItsOwnTrack(t *testing.T) {
	p := examplePack(t, "rust-run")
	rig := pieceOf(t, p, roster.NewUnit(p, "Rig"), roster.SetStat{ID: "tons", Value: "55"},
		roster.AddItem{ID: "harpoon"}, roster.AddItem{ID: "nitro"}, roster.AddItem{ID: "nitro"})

	assert.Equal(t, 14, rig.Counters.Get("hull").Max, "a quarter of 55, rounded up")
	shots := rig.Counters.Get(rig.Weapons[0].Parts[0].Track)
	assert.Equal(t, battle.Track{ID: shots.ID, Name: "Harpoon shots", Value: 3, Max: 3}, shots)
	assert.Equal(t, "Nitro (1)", rig.Counters.Get(rig.Items[0].Track).Name)
	assert.Equal(t, "Nitro (2)", rig.Counters.Get(rig.Items[1].Track).Name)
}

func TestAnItemsValueGivesItsUsesAndAKeyword(t *testing.T) {
	p := examplePack(t, "ash-and-tallow")
	model := pieceOf(t, p, roster.NewUnit(p, "Seer"),
		roster.AddItem{ID: "warded"}, roster.SetValue{Weapon: -1, Value: "2"})

	assert.Equal(t, 2, model.Items[0].Value)
	assert.Equal(t, 2, model.Counters.Get(model.Items[0].Track).Value)
	assert.Equal(t, []string{"notable"}, model.Keywords)
	assert.Equal(t, pack.Whole(23), model.Cost, "(6 + 5 + 4) × 3 ÷ 2, rounded up")
}
