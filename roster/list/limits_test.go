package list

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

func TestAListThatWouldNotReadBackIsNotWritten(t *testing.T) {
	unknown := func(count int, name string) []roster.Choice {
		return slices.Repeat([]roster.Choice{{ID: "gone", Name: name}}, count)
	}
	for name, c := range map[string]struct {
		unit      roster.Unit
		text, csv string // why it is refused, if it is
	}{
		"a long note":     {roster.Unit{Notes: strings.Repeat("word ", 10_000)}, "", ""},
		"a huge note":     {roster.Unit{Notes: strings.Repeat("word ", 900_000)}, "4 MB", "4 MB"},
		"many lines":      {roster.Unit{Notes: strings.Repeat("a\n", 100_010)}, "100000 lines", "100000 lines"},
		"long gear":       {roster.Unit{Items: unknown(900, strings.Repeat("z", 30))}, "20000 char", "20000 char"},
		"many words":      {roster.Unit{Items: unknown(900, "zo zo zo")}, "3000 words", "3000 words"},
		"plenty of items": {roster.Unit{Items: unknown(900, "zo")}, "", ""},
	} {
		c.unit.Name, c.unit.Count = "Mo", 1
		r := &roster.Roster{System: walkers.ID, Units: []roster.Unit{c.unit}}
		require.NoError(t, r.Validate(), name)
		b := tree.Resolve(r, walkers)
		check := func(why string, export func(*tree.Warband) ([]byte, error)) {
			content, err := export(b)
			if why != "" {
				assert.ErrorContains(t, err, why, name)
				assert.ErrorContains(t, err, "export it as a .muster file", name)
				return
			}
			require.NoError(t, err, name)
			_, back := readWalkers(t, string(content))
			assert.Equal(t, essence(b), essence(back), name)
		}
		check(c.text, ExportText)
		check(c.csv, ExportCSV)
	}
}

func TestAnOrdinaryWarbandIsAlwaysExported(t *testing.T) {
	for seed := range uint64(50) {
		b := Dealt(seed)
		withoutRules := tree.Resolve(b.Roster, pack.StandIn(b.Pack.ID, "", ""))
		empty := tree.Resolve(roster.New(b.Pack, "Mob"), b.Pack)
		for _, resolved := range []*tree.Warband{b, withoutRules, empty} {
			_, err := ExportText(resolved)
			require.NoError(t, err, Text(resolved))
			_, err = ExportCSV(resolved)
			require.NoError(t, err, Text(resolved))
		}
	}
}

func TestAPriceListThatWouldNotReadBackIsNotWritten(t *testing.T) {
	text := []byte("format = 1\nid = \"wide\"\nname = \"Wide\"\n")
	for n := range 11 {
		const stat = "[[stats]]\nid = \"s%d\"\nname = \"Stat %c\"\nmin = 1\nmax = 2000\ndefault = 1\nprices = [%s]\n"
		text = fmt.Appendf(text, stat, n, 'A'+n, strings.Repeat("1,", 2000))
	}
	_, err := ExportPrices(pack.MustParse(text))
	require.ErrorContains(t, err, "no more than 20000 rows); export the game as a .toml file")

	bare, err := pack.New("bare", "Bare")
	require.NoError(t, err)
	for _, s := range games.With(bare) {
		content, err := ExportPrices(s.Pack)
		require.NoError(t, err)
		assert.Equal(t, PricesCSV(s.Pack), content)
	}
}

func TestAListBeyondTheLimitsIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Mo 3/3/3\n" + strings.Repeat("  50x Axe, 50x Scope\n", 5_000):                   "1000 stats and items",
		"Name,CQ" + strings.Repeat(",", 10_000) + "\n" + strings.Repeat("Mo,3\n", 1_000): "5000000 cells",
	} {
		_, err := Read(text, games, "")
		assert.ErrorContains(t, err, want)
	}
}

func TestNewItemsInAnotherAlphabetGetIDsOfTheirOwn(t *testing.T) {
	prices, err := ReadPrices("Item,Price\nМеч,1\nX 2,2\nЩит,3", games.With(walkers), walkers.ID)
	require.NoError(t, err)
	for id, name := range map[string]string{"x": "Меч", "x-2": "X 2", "x-3": "Щит"} {
		assert.Equal(t, name, prices.After.Item(id).Name)
	}
}
