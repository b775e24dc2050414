package roster_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/impact"
	"muster/roster/tree"
	"muster/rules/pack"
)

func apply(t *testing.T, r *roster.Roster, p *pack.Pack, edit roster.Edit) *roster.Roster {
	t.Helper()
	next, err := roster.Apply(r, p, edit)
	require.NoError(t, err)
	return next
}

func TestAnEditOfWhatIsNotThereIsRefused(t *testing.T) {
	r := band(unit("A", "blade"))
	for _, edit := range []roster.Edit{
		roster.CopyUnit{Unit: 1},
		roster.RemoveUnit{Unit: -1},
		roster.MoveUnit{From: 0, To: 1},
		roster.ReplaceUnknown{With: "nothing"},
		roster.EditUnit{Unit: 1, Edit: roster.SetCount{Count: 2}},
		roster.EditUnit{Edit: roster.AddItem{ID: "nothing"}},
		roster.EditUnit{Edit: roster.RemovePart{Part: 1}},
		roster.EditUnit{Edit: roster.RenameWeapon{Weapon: 1}},
		roster.EditUnit{Edit: roster.TakeLoadout{}},
	} {
		_, err := roster.Apply(r, prices, edit)
		assert.ErrorIs(t, err, roster.ErrStaleEdit, "%#v", edit)
	}
}

func TestACloneSharesNoSelection(t *testing.T) {
	imported := func() *roster.Roster {
		pike := roster.Selection{Name: "Pike", Number: 1, Costs: []roster.Price{{Kind: "pts", Amount: 1}}}
		pike.Profiles = []roster.Profile{{Name: "Pike", Figures: pack.Profile{{Name: "Range", Value: "2"}}}}
		guard := roster.Selection{Name: "Guard", Type: "model", Number: 1, Children: []roster.Selection{pike}}
		return &roster.Roster{
			Import: &roster.Import{Forces: []roster.Detachment{{Name: "Watch"}}},
			Units:  []roster.Unit{roster.ImportedUnit(guard, 0)},
		}
	}
	original := imported()
	clone := original.Clone()
	require.Equal(t, original, clone)

	pike := &clone.Units[0].Selection.Children[0]
	pike.Name, pike.Costs[0].Amount, pike.Profiles[0].Figures[0].Value = "Bow", 2, "24"
	clone.Import.Forces[0].Name = "Host"
	assert.Equal(t, imported(), original)
}

func TestAnIssueHasAPlaceAndACode(t *testing.T) {
	r := band(unit("A", "blade"))
	u := &r.Units[0]
	u.Weapons[0].Parts = append(u.Weapons[0].Parts, roster.Choice{ID: "bell", Name: "Bell"})
	want := tree.Issue{
		Path: tree.Path{
			{Kind: tree.KindUnit, ID: u.ID}, {Kind: tree.KindWeapon, ID: "0"}, {Kind: tree.KindItem, ID: "bell"},
		},
		Code: tree.NotInPack,
		Text: "Bell is not in the price list, and has no price.",
	}
	assert.Equal(t, []tree.Issue{want}, tree.Resolve(r, prices).Units[0].AllIssues())
}

func TestImpactSeesOneIssueTakeThePlaceOfAnother(t *testing.T) {
	needing := func(item, need string) *pack.Pack {
		return edited(t, func(p *pack.Pack) { p.Item(item).Needs = []string{need} })
	}
	before, after := needing("club", "sling"), edited(t, func(p *pack.Pack) { p.Item("club").Group.Min = 9 })
	r := roster.New(brew, "Mob")
	r.Units = append(r.Units, roster.NewUnit(brew, "Ug"))
	r.Units[0].Add(brew.Item("club"))
	require.Len(t, tree.Resolve(r, before).Warnings(), 1)
	require.Len(t, tree.Resolve(r, after).Warnings(), 1)

	assert.Contains(t, impact.Describe(r, before, after), "a warning on 1 unit")
	assert.Empty(t, impact.Describe(r, before, before))
}
