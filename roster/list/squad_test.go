package list_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/list"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/pack"
)

const hillPack = `format = 2
id = "hill"
name = "Hill"
stats = [
  { id = "move", name = "Move", aliases = ["Mv"], min = 1, max = 9, default = 4 },
  { id = "aim", name = "Aim", signed = true, min = -2, max = 3, default = 0 },
  { id = "blow", name = "Blow", min = 0, max = 2, default = 1, labels = { 0 = "None", 1 = "d6+1", 2 = "2d8" } },
  { id = "pace", name = "Pace", formula = "Move / 2" },
]
factions = [{ id = "north", name = "North" }]

[[groups]]
id = "arms"
name = "Arms"
use = "weapon"
items = [
  { id = "spear", name = "Spear", cost = 1 },
  { id = "sling", name = "Sling", cost = 3, only = "Levy", replaces = ["spear"] },
  { id = "bolt", name = "Bolt thrower", cost = 10, repeats = true },
]

[[groups]]
id = "fittings"
name = "Fittings"
use = "upgrade"
items = [{ id = "mount", name = "Mount", price = "weapon cost", repeats = true, options = ["Fixed", "All round"] }]

[[groups]]
id = "kit"
name = "Kit"
items = [
  { id = "tough", name = "Tough", max_value = 6, price = "value" },
  { id = "shield", name = "Shield", cost = 2, options = ["Front", "Rear"] },
  { id = "horn", name = "Horn", cost = 5, per = "unit" },
]

[[templates]]
id = "band"
name = "Band"
members = [
  { id = "chief", name = "Chief", cost = 9, min = 1, max = 1, items = ["spear"] },
  { id = "levy", name = "Levy", cost = 4, min = 4, max = 12, items = ["spear"] },
  { id = "hound", name = "Hound", cost = 2, min = 0, max = 3 },
]
`

func readHill(t *testing.T, text string) (*tree.Warband, []string) {
	t.Helper()
	p, err := pack.Parse([]byte(hillPack))
	require.NoError(t, err)
	d, err := list.Read(text, rules.Systems{}.With(p), p.ID)
	require.NoError(t, err, text)
	w := tree.Resolve(d.Roster, p)
	return w, d.Warnings(w)
}

// described writes each unit's name, stats and gear.
func described(w *tree.Warband) string {
	var units []string
	for i := range w.Units {
		model := w.Model(i)
		units = append(units, model.Sized()+": "+model.Profile()+": "+strings.Join(model.Gear(), ", "))
	}
	return strings.Join(units, "\n")
}

func TestASquadIsReadAsPeopleTypeIt(t *testing.T) {
	want, _ := readHill(t, "Band, 10 models, 2 with Sling, Horn")
	require.Contains(t, described(want), "Chief (Spear), 7 × Levy (Spear), 2 × Levy with Sling, Horn")
	for _, text := range []string{
		"Band (10 models): 2 with Sling, Horn",
		"Band (10), 2 with slings, Horn",
		"Band 10 models, Horn, 2x Sling",
		"Band: size 10, two with Slings and Horn",
		"Band - 10 men - 2 Slings - Horn",
		"Band: 1 Chief, 9 Levies, 2 w/ Sling, Horn",
		"Band: Chief, 7 Levies and 2 Levies with Sling, Horn",
		"Band: Levy x9, 2 with Sling, Horn",
		"Band, 10 models, 2 Levies with Sling, Horn @ 64 points",
		"Band\n  1 Chief\n  9 Levies\n  2 with Sling\n  Horn",
		"Band\n- 9 Levies\n- 2 with Sling\n- Horn",
		"Name,Models,Options\nBand,10,\"2 with Sling, Horn\"",
		"Items,Template,Count,Name\n\"10 models, 2x Levy with Sling, Horn\",Band,10,Band",
	} {
		got, warnings := readHill(t, text)
		assert.Equal(t, described(want), described(got), text)
		assert.Empty(t, warnings, text)
	}
}

func TestACountBeforeASquadIsOfSquadsUnlessItIsASize(t *testing.T) {
	for text, want := range map[string][]int{
		"2x Band": {5, 5}, "2x Band, 6 models": {6, 6}, "8x Band": {8}, "6x Band, 7 models": {7, 7, 7, 7, 7, 7},
	} {
		w, _ := readHill(t, text)
		var sizes []int
		for _, u := range w.Units {
			sizes = append(sizes, u.Number)
		}
		assert.Equal(t, want, sizes, text)
	}
}

func TestValuesOptionsAndLabelsAreReadAsPeopleTypeThem(t *testing.T) {
	const want = "Cart: Move 5 · Aim +2 · Blow 2d8 · Pace 2.5: Tough (3), Shield (Rear), " +
		"Bolt thrower + Mount (All round), Bolt thrower + Mount (All round)"
	for _, text := range []string{
		"Cart: Move 5, Aim +2, Blow 2d8, Tough (3), Shield (Rear), 2x Bolt thrower + Mount (All round)",
		"Cart: Mv 5, Aim: +2, Blow 2D8, Pace 2.5, Tough 3, Shield: rear, 2x Bolt thrower with Mount all round",
		"Cart 5/+2/2d8 Tough(3), Rear Shield, Bolt thrower with Mount (all round), Bolt thrower + Mount: All round",
		"Name,Mv,Aim,Blow,Gear\nCart,5,+2,2d8,\"Tough (3), Shield (Rear), 2x Bolt thrower + Mount (All round)\"",
	} {
		got, warnings := readHill(t, text)
		assert.Equal(t, want, described(got), text)
		assert.Equal(t, pack.Whole(45), got.Total, text)
		assert.Empty(t, warnings, text)
	}
	got, _ := readHill(t, "Ox: Move 2, Aim -1, Blow None\nAss: Move 2, Aim 0, Blow d6+1")
	assert.Equal(t, "Ox: Move 2 · Aim -1 · Blow None · Pace 1: \nAss: Move 2 · Aim +0 · Blow d6+1 · Pace 1: ",
		described(got))
}

func TestAnySquadComesBackFromItsListAndItsSheet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for range 60 {
		w, _ := readHill(t, "Hillmen\nGame: Hill\nFaction: North\n\nBand")
		r, p := w.Roster, w.Pack
		for range 8 {
			set := random.IntN(len(r.Units[0].Members))
			toSome := func(edit roster.UnitEdit) roster.UnitEdit {
				return roster.EditMembers{Set: set, Count: 1 + random.IntN(3), Edit: edit}
			}
			edits := []roster.UnitEdit{
				roster.SetCount{Count: 3 + random.IntN(12)},
				roster.SetMembers{Member: pick("levy", "hound"), Count: random.IntN(6)},
				roster.ShareKit{Set: set, Count: 1 + random.IntN(3)},
				roster.SetStat{ID: "blow", Value: fmt.Sprint(random.IntN(3))},
				toSome(roster.AddItem{ID: pick("sling", "bolt", "tough", "shield", "spear")}),
				toSome(roster.AddPart{ID: "mount"}),
				toSome(roster.RemoveWeapon{}),
			}
			next, err := roster.Apply(r, p, roster.EditUnit{Edit: edits[random.IntN(len(edits))]})
			if err == nil {
				r = next
			}
		}
		require.NoError(t, r.Validate())
		w = tree.Resolve(r, p)
		for _, written := range []string{list.Text(w), string(list.CSV(w))} {
			again, warnings := readHill(t, written)
			require.Equal(t, w.Total, again.Total, written)
			require.Len(t, again.Units[0].Squad, len(w.Units[0].Squad), written)
			require.Equal(t, "North", again.Faction, written)
			require.Empty(t, warnings, written)
		}
	}
}

func TestAFactionIsExportedWithoutItsPack(t *testing.T) {
	w, _ := readHill(t, "Raiders\nFaction: North\nBand")
	w.Roster.Remember(w.Pack)
	orphan := tree.Resolve(w.Roster, pack.StandIn("hill", "Hill", "points"))
	for _, export := range []func(*tree.Warband) ([]byte, error){list.ExportText, list.ExportCSV} {
		written, err := export(orphan)
		require.NoError(t, err)
		again, _ := readHill(t, string(written))
		assert.Equal(t, "North", again.Faction, string(written))
	}
}
