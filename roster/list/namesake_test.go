package list

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

var twins = pack.MustParse([]byte(`format = 1
id = "twins"
name = "Twins"
currency = "points"
stats = [{ id = "grit", name = "Grit", min = 1, max = 5, default = 1, each = 10 }]
groups = [
  { id = "mounts", name = "Mounts", max = 1, items = [
    { id = "horse", name = "Horse", cost = 9 }, { id = "ram-mount", name = "Ram", cost = 7 }] },
  { id = "guns", name = "Guns", use = "weapon", items = [{ id = "rifle", name = "Rifle", cost = 4 }] },
  { id = "bows", name = "Bows", use = "weapon", items = [
    { id = "bow", name = "Bow", cost = 2 }, { id = "ram-weapon", name = "Ram", cost = 5 }] },
  { id = "extras", name = "Extras", use = "upgrade", items = [
    { id = "gun-sight", name = "Sight", cost = 3, needs = ["guns"] },
    { id = "bow-sight", name = "Pin", aliases = ["Sight"], cost = 1, needs = ["bows"] }] },
  { id = "kit", name = "Kit", items = [
    { id = "barding", name = "Plate", cost = 6, needs = ["horse"] }, { id = "plate", name = "Plate", cost = 8 }] },
]`))

func readTwins(t *testing.T, text string) (*Draft, *tree.Warband) {
	t.Helper()
	d, err := Read(text, games.With(twins), twins.ID)
	require.NoError(t, err, text)
	return d, tree.Resolve(d.Roster, twins)
}

// gearIDs writes a unit's items, and then its weapons.
func gearIDs(u roster.Unit) string {
	var gear []string
	for _, c := range u.Items {
		gear = append(gear, c.ID)
	}
	slices.Sort(gear)
	for _, w := range u.Weapons {
		var parts []string
		for _, c := range w.Parts {
			parts = append(parts, c.ID)
		}
		gear = append(gear, strings.Join(parts, "+"))
	}
	return strings.Join(gear, " ")
}

func TestTheNamesakeThatFitsIsTaken(t *testing.T) {
	for text, want := range map[string]string{
		"Mo: Grit 1, Bow + Sight":                "bow+bow-sight",
		"Mo: Grit 1, Rifle + Sight, Bow (Sight)": "rifle+gun-sight bow+bow-sight",
		"Mo: Grit 1, Bow with Sight":             "bow+bow-sight",
		"Mo: Grit 1, Plate":                      "plate",
		"Mo: Grit 1, Ram, Sight, Horse":          "horse ram-weapon+bow-sight",
		"Mo: Grit 1, Weapons: Ram":               "ram-weapon",
		"Mo: Grit 1, Bows: Ram":                  "ram-weapon",
		"Mo: Grit 1, Ram 5":                      "ram-weapon",
		"Mo: Grit 1, Ram (5 pts)":                "ram-weapon",
		"Mo: Grit 1, Plate, Horse @ 27":          "horse plate",
		"Name,Grit,Mounts,Bows\nMo,1,Ram,Ram":    "ram-mount ram-weapon",
		"Name,Grit,Plate\nMo,1,x":                "plate",
	} {
		d, b := readTwins(t, text)
		assert.Equal(t, want, gearIDs(d.Roster.Units[0]), text)
		assert.Empty(t, append(d.Warnings(b), b.Warnings()...), text)
	}
}

func TestNamesakesThatFitEquallyArePointedOut(t *testing.T) {
	d, b := readTwins(t, "Mo: Grit 1, Ram")
	const want = `Mo: Ram could be Ram (Mounts, at 7) or Ram (Bows, at 5). ` +
		`The first is taken; for the other, write "ram-weapon".`
	assert.Equal(t, []string{want}, d.Warnings(b))

	prices, err := ReadPrices("Item,Price\nRam,6", games.With(twins), twins.ID)
	require.NoError(t, err)
	assert.Len(t, prices.Warnings, 1)
}

func TestNamesakesSurviveTextAndCSV(t *testing.T) {
	for seed := range uint64(100) {
		b := tree.Resolve(dealer{rand.New(rand.NewPCG(seed, 3)), twins}.roster(2), twins)
		for _, text := range []string{Text(b), string(CSV(b))} {
			d, back := readTwins(t, text)
			require.Equal(t, essence(b), essence(back), text)
			require.Empty(t, d.Warnings(back), text)
		}
	}
}
