package tree_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/pack"
)

const marshPack = `format = 2
id = "marsh"
name = "Marsh"
model_price = "2 * Grit + 3 * Skills cost"
stats = [
  { id = "grit", name = "Grit", min = 0, max = 9, default = 2 },
  { id = "reach", name = "Reach", formula = "Grit + 1" },
]
unit_counters = [{ id = "tired", name = "Tired", off_card = true }]
currencies = [{ id = "favour", name = "favour", budget = "2" }]
factions = [
  { id = "reed", name = "Reedfolk", prices = { net = 1, raft = 7 }, bans = ["charm"] },
  { id = "eel", name = "Eel Clan", within = "reed", prices = { raft = 5 } },
]
limits = [{ id = "nets", name = "Nets", adds = "Net", max = 2 }]

[[groups]]
id = "skills"
name = "Skills"
items = [{ id = "sly", name = "Sly", cost = 2 }]

[[groups]]
id = "kit"
name = "Kit"
items = [
  { id = "net", name = "Net", cost = 4, uses = 2 },
  { id = "charm", name = "Charm", price = "12 / Grit", costs = { favour = 1 } },
  { id = "drum", name = "Drum", price = "models", per = "unit" },
  { id = "stick", name = "Stick", cost = 1 },
  { id = "pike", name = "Pike", cost = 3, only = "Stick", replaces = ["stick"], sets = { grit = 5 } },
  { id = "trap", name = "Trap", cost = 2, factions = ["reed"] },
]

[[templates]]
id = "raft"
name = "Raft"
cost = 10

[[templates]]
id = "mob"
name = "Mob"
price = "models cost - models"
members = [
  { id = "boss", name = "Boss", cost = 6, min = 1, max = 1, stats = { grit = 4 } },
  { id = "lout", name = "Lout", min = 2, max = 14, items = ["stick"] },
]
`

func parsed(t testing.TB, text string) *pack.Pack {
	p, err := pack.Parse([]byte(text))
	require.NoError(t, err)
	return p
}

// warbandOf returns a warband of one unit, of a template or of none, after some edits.
func warbandOf(t testing.TB, p *pack.Pack, faction, template string, edits ...roster.UnitEdit) *tree.Warband {
	u := roster.NewUnit(p, "Wader")
	if template != "" {
		u = roster.FromTemplate(p, p.Template(template))
	}
	all := []roster.Edit{roster.SetFaction{ID: faction}, roster.AddUnits{Units: []roster.Unit{u}}}
	for _, edit := range edits {
		all = append(all, roster.EditUnit{Edit: edit})
	}
	r := roster.New(p, "Waders")
	for _, edit := range all {
		var err error
		r, err = roster.Apply(r, p, edit)
		require.NoError(t, err)
	}
	require.NoError(t, r.Validate())
	return tree.Resolve(r, p)
}

func add(id string) roster.UnitEdit { return roster.AddItem{ID: id} }

func TestPricesAreWorkedOutAndOutliveTheirPack(t *testing.T) {
	p := parsed(t, marshPack)
	pikeForOne := roster.EditMembers{Set: 1, Count: 1, Edit: add("pike")}
	for name, c := range map[string]struct {
		warband *tree.Warband
		total   int
	}{
		"a named group is not added again": {warbandOf(t, p, "", "", add("sly"), add("net")), 4 + 6 + 4},
		"a faction inherits prices":        {warbandOf(t, p, "eel", "raft", add("net"), add("trap")), 4 + 5 + 1 + 2},
		"an item per unit is paid once":    {warbandOf(t, p, "", "", roster.SetCount{Count: 3}, add("drum")), 12 + 3},
		"an item replaces and sets":        {warbandOf(t, p, "", "", add("stick"), add("pike")), 10 + 3},
		"a squad is priced as a whole":     {warbandOf(t, p, "", "mob", pikeForOne, add("drum")), 14 + 5 + 13 + 3 - 3},
	} {
		w := c.warband
		assert.Equal(t, pack.Whole(c.total), w.Total, name)
		assert.Empty(t, w.Warnings(), name)

		var stored roster.Roster
		text, err := json.Marshal(w.Roster)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &stored))
		missing := pack.StandIn(p.ID, "", "")
		edited, err := roster.Apply(&stored, missing, roster.Rename{Name: "Lost"})
		require.NoError(t, err)
		without := tree.Resolve(edited, missing)
		assert.Equal(t, w.Total, without.Total, name)
		assert.Equal(t, w.Total, without.Was, name)
		assert.Equal(t, w.Model(0).Profile(), without.Model(0).Profile(), name)
		assert.Equal(t, w.Model(0).Gear(), without.Model(0).Gear(), name)
		assert.Len(t, without.Warnings(), 1, name)
	}
}

func TestAChangedFormulaTellsTheTotalThatThePlayerLastSaw(t *testing.T) {
	w := warbandOf(t, parsed(t, marshPack), "", "mob")
	now := tree.Resolve(w.Roster, parsed(t, strings.Replace(marshPack, "2 * Grit", "3 * Grit", 1)))
	assert.Equal(t, w.Total+pack.Whole(8), now.Total)
	assert.Equal(t, []string{"Prices have changed: the total was 21."}, now.Warnings())
}

func TestALostMemberKeepsItsPrice(t *testing.T) {
	w := warbandOf(t, parsed(t, marshPack), "", "mob")
	now := tree.Resolve(w.Roster, parsed(t, strings.Replace(marshPack, `"boss", name = "Boss", cost = 6, min = 1`,
		`"elder", name = "Elder", min = 0`, 1)))
	assert.Equal(t, w.Total, now.Total)
	assert.Equal(t, []string{"Mob: Boss is not in the price list, and keeps its last price of 6."}, now.Warnings())
}

func TestAWarningStandsAtTheItemThatCausesIt(t *testing.T) {
	p := parsed(t, marshPack)
	for want, w := range map[string]*tree.Warband{
		"The price of Charm cannot be worked out, and counts as 0: it divides by zero.": warbandOf(t, p, "", "",
			roster.SetStat{ID: "grit", Value: "0"}, add("charm")),
		"Charm is not allowed to Eel Clan.": warbandOf(t, p, "eel", "", add("charm")),
		"Trap is only for Reedfolk.":        warbandOf(t, p, "", "", add("trap")),
		"Pike is only for: Stick.":          warbandOf(t, p, "", "", add("pike")),
		"Nets: the warband may have at most 2, and has 3.": warbandOf(t, p, "", "",
			roster.SetCount{Count: 3}, add("net")),
	} {
		assert.Equal(t, want, w.Units[0].Items[0].Warning())
		assert.Len(t, w.Warnings(), 1)
	}
}

func TestAnOutlookGivesThePriceAndTheRulesBeforeAnEdit(t *testing.T) {
	p := parsed(t, marshPack)
	w := warbandOf(t, p, "", "", roster.SetCount{Count: 2})
	assert.Equal(t, tree.Outlook{Price: pack.Whole(12)}, w.OutlookOf(0, add("sly")))
	assert.Equal(t, tree.Outlook{Price: pack.Whole(8), Counts: []string{"Nets 2 of 2"}}, w.OutlookOf(0, add("net")))

	w = warbandOf(t, p, "", "", roster.SetCount{Count: 2}, add("charm"))
	assert.Equal(t, "Favour: the warband may have at most 2, and has 4.", w.OutlookOfNew(w.Roster.Units[0]).String())
	var offered []string
	for _, option := range w.Options(&w.Units[0], -1) {
		offered = append(offered, option.Item.ID)
	}
	assert.Equal(t, []string{"sly", "net", "drum", "stick"}, offered)
}

func TestASquadHasOneCardWithBoxesForItsMembers(t *testing.T) {
	w := warbandOf(t, parsed(t, marshPack), "eel", "mob", roster.SetCount{Count: 15},
		roster.EditMembers{Set: 1, Count: 2, Edit: add("net")})
	cards := slices.Collect(statcard.Deck(w, true))
	require.Len(t, cards, 1)
	assert.Equal(t, "Waders · Eel Clan", cards[0].Warband)
	assert.Equal(t, []statcard.Line{
		{Name: "Boss", Cost: "14", Text: "Grit\u00a04 · Reach\u00a05"},
		{Name: "12 × Lout", Cost: "60", Text: "Stick"},
		{Name: "2 × Lout with Net", Cost: "12", Text: "Stick"},
	}, cards[0].Members)
	assert.Equal(t, []statcard.Boxes{
		{Label: "Boss", Count: 1, Apart: true}, {Label: "Lout", Count: 12, Apart: true},
		{Label: "Lout with Net", Count: 2, Apart: true}, {Label: "Net", Count: 4},
	}, cards[0].Boxes)
}

func TestAWarbandIsInFormat2OnlyIfItNeedsThat(t *testing.T) {
	p := parsed(t, strings.Replace(marshPack, "model_price =", "#", 1))
	assert.Equal(t, 1, warbandOf(t, p, "", "raft", add("charm")).Roster.Format())
	assert.Equal(t, 2, warbandOf(t, p, "reed", "raft").Roster.Format())
	assert.Equal(t, 2, warbandOf(t, p, "", "mob").Roster.Format())
}

func BenchmarkEditAmongSquads(b *testing.B) {
	p := parsed(b, marshPack)
	squad := warbandOf(b, p, "eel", "mob", roster.EditMembers{Set: 1, Count: 1, Edit: add("pike")}, add("drum"))
	for _, units := range []int{100, 1000} {
		r := squad.Roster.Clone()
		r.Units = slices.Repeat(r.Units, units)
		b.Run(fmt.Sprint(units, " units"), func(b *testing.B) {
			for b.Loop() {
				edited, err := roster.Apply(r, p, roster.EditUnit{Edit: roster.SetCount{Count: 9}})
				require.NoError(b, err)
				tree.Resolve(edited, p)
			}
		})
	}
}

func TestAPackThatDeclaresOnlyItsPlayAllowsAnItemTwiceAsBefore(t *testing.T) {
	const items = `format = 2
id = "plain"
name = "Plain"
charts = [{ id = "bands", name = "Bands", rows = [{ from = 0, gives = 1 }] }]
groups = [{ id = "kit", name = "Kit", items = [{ id = "net", name = "Net", cost = 4 }] }]
`
	assert.Empty(t, warbandOf(t, parsed(t, items), "", "", add("net"), add("net")).Warnings())
	withRules := parsed(t, items+`model_price = "1"`)
	assert.Equal(t, []string{"Wader: Net can be taken only once."},
		warbandOf(t, withRules, "", "", add("net"), add("net")).Warnings())
}
