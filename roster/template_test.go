package roster_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/impact"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
)

var brew = pack.MustParse([]byte(`format = 1
id = "brew"
name = "Brew"
currency = "beans"
unit_counters = [{ id = "wounds", name = "Wounds", stat = "grit" }]
stats = [
  { id = "grit", name = "Grit", min = 1, max = 5, default = 1, each = 2 },
  { id = "aim", name = "Aim", kind = "die", min = 4, max = 8, default = 6, prices = [0, 1, 3] },
  { id = "luck", name = "Luck", kind = "target", min = 2, max = 6, blank = true },
]
templates = [{ id = "ogre", name = "Ogre", cost = 10, stats = { grit = 3 }, items = ["hide"], loadouts = [
["club"], ["sling"]] }]
groups = [
  { id = "arms", name = "Arms", use = "weapon", items = [
    { id = "club", name = "Club", cost = 4, reminder = "Thumps.", profile = [{ name = "Hits", value = "2" }] },
    { id = "sling", name = "Sling", cost = 1, profile = [{ name = "Range", value = "" }] }] },
  { id = "gear", name = "Gear", items = [{ id = "hide", name = "Hide", cost = 5, reminder = "Thick.", gives = [
  { to = "grit", amount = 1 }] }] },
]
`))

func ogres() *roster.Roster {
	r := roster.New(brew, "Ogres")
	r.Units = []roster.Unit{
		roster.FromTemplate(brew, brew.Template("ogre")), roster.FromTemplate(brew, brew.Template("ogre")),
	}
	r.Units[1].SetStat("grit", "5")
	r.Remember(brew)
	return r
}

func edited(t *testing.T, change func(*pack.Pack)) *pack.Pack {
	p, err := brew.Edit(func(p *pack.Pack) error { change(p); return nil })
	require.NoError(t, err)
	return p
}

func TestAUnitFollowsItsTemplateWhereThePlayerHasNotSetIt(t *testing.T) {
	r := ogres()
	assert.Equal(t, "56 beans", tree.Resolve(r, brew).Standing())
	weaker := edited(t, func(p *pack.Pack) { p.Template("ogre").SetStat("grit", 2) })
	resolved := tree.Resolve(r, weaker)
	assert.Equal(t, [2]string{"Grit 2(3) · Aim d6", "Grit 5(6) · Aim d6"}, [2]string{
		resolved.Model(0).Profile(), resolved.Model(1).Profile(),
	})
	assert.Equal(t, "−2 beans, from 56 to 54; 1 card to print again", impact.Describe(r, brew, weaker))
	assert.Empty(t, impact.Describe(r, brew, edited(t, func(p *pack.Pack) { p.Item("sling").Cost = pack.Whole(9) })))
}

func TestLoadoutsAndBlanks(t *testing.T) {
	r, ogre := ogres(), brew.Template("ogre")
	u := &r.Units[0]
	u.Add(brew.Item("sling"))
	assert.Equal(t, []string{"Ogre: Ogre takes one of: Club; Sling."}, tree.Resolve(r, brew).Warnings())
	u.TakeLoadout(brew, ogre, 1)
	card := statcard.Of(tree.Resolve(r, brew), 0)
	assert.Equal(t, []statcard.Line{{Name: "Sling", Cost: "1", Text: "Range\u00a0_____"}}, card.Weapons)
	assert.Equal(t, pack.Figure{Name: "Luck"}, card.Stats[2])
	assert.Equal(t, []statcard.Boxes{{Label: "Wounds", Count: 4}}, card.Boxes)

	u.Weapons[0].SetFigure("range", `8"`)
	u.SetStat("luck", "4")
	card = statcard.Of(tree.Resolve(r, brew), 0)
	assert.Equal(t, [2]string{"Range\u00a08\"", "4+"}, [2]string{card.Weapons[0].Text, card.Stats[2].Value})
}

func TestDeletingFromAPackLosesNothingFromAWarband(t *testing.T) {
	r := ogres()
	whole := tree.Resolve(r, brew)
	for what, change := range map[string]func(*pack.Pack){
		"a weapon":   func(p *pack.Pack) { p.DeleteItem("club") },
		"a group":    func(p *pack.Pack) { p.DeleteGroup("gear") },
		"a template": func(p *pack.Pack) { p.DeleteTemplate("ogre") },
		"a stat":     func(p *pack.Pack) { p.DeleteStat("aim") },
	} {
		p, kept := edited(t, change), r.Clone()
		kept.Remember(p) // as an edit would
		resolved := tree.Resolve(kept, p)
		assert.Equal(t, whole.Total, resolved.Total, what)
		assert.NotEmpty(t, resolved.Warnings(), what)
		want, got := statcard.Of(whole, 0), statcard.Of(resolved, 0)
		assert.ElementsMatch(t, want.Stats, got.Stats, what)
		want.Stats, got.Stats = nil, nil
		assert.Equal(t, want, got, what)
	}

	orphan := tree.Resolve(r, &pack.Pack{ID: "brew"})
	assert.Equal(t, whole.Total, orphan.Total)
	assert.Equal(t, "Grit 3(+1) · Aim d6", orphan.Model(0).Profile())
	assert.Equal(t, statcard.Of(whole, 0).Weapons, statcard.Of(orphan, 0).Weapons)
}

func TestAUnitsOptionsAreTheItemsThatItLacks(t *testing.T) {
	warband := ogres()
	resolved := tree.Resolve(warband, brew)

	options := resolved.Options(&resolved.Units[0], -1)
	require.Len(t, options, 2, "it has the hide already")
	assert.Equal(t, "Sling", options[1].Item.Name)
	assert.Equal(t, roster.AddItem{ID: "sling"}, options[1].Edit)

	parts := resolved.Options(&resolved.Units[0], 0)
	assert.Equal(t, roster.AddPart{Weapon: 0, ID: "sling"}, parts[len(parts)-1].Edit)
}
