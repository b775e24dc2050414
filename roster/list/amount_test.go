package list

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/tree"
	"muster/rules/pack"
)

// walkers is a game with prices in the millions. A Strider with Grit 3 and a Lance costs 1,350,000.
var walkers = pack.MustParse([]byte(`format = 1
id = "walkers"
name = "Walkers"
currency = "C-bills"
stats = [{ id = "grit", name = "Grit", min = 1, max = 6, default = 3 }]
groups = [{ id = "arms", name = "Arms", use = "weapon", items = [
  { id = "lance", name = "Lance", cost = 1350000 }, { id = "claw", name = "Claw", cost = 850000 },
  { id = "moon", name = "Moon Gun", cost = 1000000000000 }, { id = "own", name = "Own weapon", own = true }] }]`))

func readWalkers(t *testing.T, text string) (*Draft, *tree.Warband) {
	t.Helper()
	d, err := Read(text, games.With(walkers), walkers.ID)
	require.NoError(t, err, text)
	return d, tree.Resolve(d.Roster, d.Pack)
}

var millions = []string{"1,350,000", "1 350 000", "1.350.000", "1'350'000", "1\u202f350\u202f000", "1,350,000.00",
	"1.350.000,00", "1 350 000,00", "1350000"}

func TestATextListTakesMillions(t *testing.T) {
	for _, list := range []string{
		"Mob (N C-bills)\nStrider #7: Grit 3, Lance @ N\nTotal: N",
		"Mob [N]\nStrider #7: Grit 3, Lance, N C-bills\nTotal N C-bills",
		"Mob - N / N C-bills\nStrider #7 [N]: Grit 3, Lance (N)",
		"Mob\nLimit: N\nStrider #7: Grit 3, Lance N, Cost: N",
		"Mob N C-bills\nStrider #7: Grit 3, Pike {Cost: N} - N",
		"Mob (N)  N C-bills\nStrider #7: Pike {Cost: N C-bills}\n  Grit 3\n  N C-bills",
		"Limit: N\nName,Grit,Items,Cost\nStrider #7,3,Lance,\"N\"\nTotal,,,\"N C-bills\"",
		"Name;Grit;Items;Cost;Limit\nStrider #7;3;Pike {Cost: N};N;N",
	} {
		for _, number := range millions {
			if strings.HasPrefix(list, "Limit") && strings.HasSuffix(number, ",00") {
				continue // that comma parts two cells
			}
			text := strings.NewReplacer("Name", "Name", "N", number).Replace(list)
			d, b := readWalkers(t, text)
			require.Len(t, b.Units, 1, text)
			assert.Equal(t, "Strider #7", b.Units[0].Unit.Name, text)
			assert.Equal(t, "1,350,000 / 1,350,000 C-bills", b.Standing(), text)
			assert.Empty(t, append(warningsOf(d), b.Warnings()...), text)
		}
	}
}

func TestAWrongCostInTheMillionsIsPointedOut(t *testing.T) {
	for _, number := range millions {
		d, _ := readWalkers(t, "Strider: Grit 3, Claw @ "+number)
		want := "Strider: The list states 1350000 C-bills, and it adds up to 850000."
		assert.Equal(t, []string{want}, warningsOf(d), number)
	}
}

func TestThousandsInText(t *testing.T) {
	for _, text := range []string{
		"Strider: Grit 3, Claw @ 850,000",
		"Strider: Grit 3, Claw @ 850 000",
		"Strider: Grit 3, Claw 850 000 C-bills",
		"Mob (2.000.000 C-bills)\nStrider: Grit 3, Claw @ 850.000",
		"Limit: 2.000.000\nStrider: Grit 3, Pike {Cost: 850.000}",
	} {
		d, b := readWalkers(t, text)
		assert.Equal(t, pack.Whole(850_000), b.Total, text)
		assert.Empty(t, append(warningsOf(d), b.Warnings()...), text)
	}
	_, b := readWalkers(t, "Strider: Grit 3, Pike {Cost: 1.125}\nNote: It sold for 1.350.000 C-bills.")
	assert.Equal(t, "1.125", b.Total.String(), "a note settles nothing")
}

func TestACostInAnotherUnitIsAFigure(t *testing.T) {
	_, b := readWalkers(t, "Strider: Grit 3, Pike {Cost: 2 actions}")
	assert.Zero(t, b.Total)
	assert.Equal(t, "2 actions", b.Units[0].Weapons[0].Profile.Get("Cost"))
}

func TestNumbersSideBySideStayApart(t *testing.T) {
	for text, name := range map[string]string{
		"Mo 3/3/3, 120 pts":         "Mo",
		"Mo 3/3/3,120 pts":          "Mo",
		"Mo 3/3/3 120 pts":          "Mo",
		"Mo: CQ 3,120 pts":          "Mo",
		"- Squad 2 120 pts\n  CQ 3": "Squad 2",
	} {
		d, b := read(t, text, "")
		assert.Equal(t, name, b.Units[0].Unit.Name, text)
		assert.Equal(t, []claim{{amount: pack.Whole(120)}}, d.Lines[0].claims, text)
	}
}

func TestASheetSettlesItsOwnNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"Item\tPrice\nPike\t850,000\nLance\t1,350,000": "850000",
		"Item\tPrice\nPike\t850.125\nLance\t1.350.000": "850125",
		"Item\tPrice\nPike\t850,000\nLance\t12.5":      "850000",
		"Item\tPrice\nPike\t850,000\nLance\t12,5":      "850",
		"Item,Price\nPike,\"850,000 C-bills\"":         "850000",
		"Item;Price\nPike;850.000":                     "850000",
		"Item;Price\nPike;12.345\nLance;850.000":       "12345",
		"Item;Price\nPike;1.125":                       "1.125",
		"Item,Price\nPike,\"1,250\"\nLance,\"12,5\"":   "1.25",
	} {
		prices, err := ReadPrices(text, games.With(walkers), walkers.ID)
		require.NoError(t, err, text)
		assert.Equal(t, want, prices.After.Item("pike").Cost.String(), text)
	}
	for text, want := range map[string]string{
		"Item\tPrice\nPike\t850,000":                       "could be 850000",
		"Item;Price\nPike;850,000":                         "could be 850000",
		"Item,Price\nPike,850.000":                         "could be 850000",
		"Item;Price\nPike;850.000\nLance;1,5\nClaw;2.5":    "could be 850000",
		"Item,Price,Reminder\nPike,1,350,000,Long":         "put quotes around",
		"Item,Price\nPike,\"1,000,000,000,001\"":           "beyond the limit",
		"Item\tPrice\nPike\t850,000\nLance\t1,35,0,0 lots": "could be 850000",
	} {
		_, err := ReadPrices(text, games.With(walkers), walkers.ID)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestAnImportedRosterTakesMillions(t *testing.T) {
	for _, number := range millions {
		_, b := read(t, "Game: Elsewhere (battlescribe)\n• 1x Strider: Lance @ "+number+" C-bills", "")
		assert.Equal(t, "1,350,000 C-bills", b.Standing(), number)
	}
}

func TestMillionsSurviveTextAndCSV(t *testing.T) {
	_, b := readWalkers(t, "Warband: \"Mob 1.350.000 C-bills\"\nLimit: 1,000,000,000,000\n"+
		"3x Strider: Grit 3, Lance, Pike {Cost: 2,500,000.25}, Pin {Cost: 1.125}\n999x Titan: Grit 6, Moon Gun")
	require.Equal(t, "999000011550004.125", b.Total.String())
	for _, text := range []string{Text(b), string(CSV(b))} {
		d, back := readWalkers(t, text)
		assert.Equal(t, essence(b), essence(back), text)
		assert.Empty(t, warningsOf(d), text)
	}
}
