package pack

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const tiny = `format = 1
id = "tiny"
name = "Tiny"

[[stats]]
id = "might"
name = "Might"
min = 1
max = 3
default = 2
prices = [1, 2.5, 7]
mark = "assumed"

[[groups]]
id = "gear"
name = "Gear"
mark = "published"
items = [
  { id = "rope", name = "Rope", cost = 0.1 },
  { id = "hook", name = "Hook", cost = 4, mark = "derived", needs = ["rope"] },
]

[[rulings]]
id = "ties"
name = "Ties"
options = [{ id = "again" }, { id = "both" }]

[[templates]]
id = "porter"
name = "Porter"
stats = { might = 3 }
items = ["rope"]

[[tables]]
id = "road"
name = "Road"
dice = "d6"

[[tables.rows]]
roll = "1-3"
result = "Nothing"

[[tables.rows]]
roll = "4-6"
result = "Help"
units = [{ template = "porter", count = "d2" }]
`

func TestParse(t *testing.T) {
	p, err := Parse([]byte(tiny))
	require.NoError(t, err)
	assert.Equal(t, Whole(4), p.Item("hook").Cost)
	assert.Equal(t, Whole(1), p.Item("rope").Cost.Times(10), "prices are exact")
	assert.Equal(t, Published, p.Item("rope").Provenance, "from its group")
	assert.Equal(t, Derived, p.Item("hook").Provenance)

	price, ok := p.Stat("might").Price("2")
	assert.True(t, ok)
	assert.Equal(t, "2.5", price.String())
	_, ok = p.Stat("might").Price("4")
	assert.False(t, ok)
}

func TestAMistakeInAPackIsNamed(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"default = 2", "defualt = 2", `line 10: packs have no key "stats.defualt"`},
		{"min = 1", "min = = 1", "line 8: "},
		{"format = 1", "format = 3\nnovelty = true", "from a newer Muster"},
		{"min = 1", `min = "one"`, `line 8: "min" takes a whole number, such as 3, and not "one"`},
		{`"Might"`, "“Might”", "line 7: it has curly quotes"},
		{`"Might"`, `"Might`, "line 7: a quote is missing"},
		{"min = 1", "min =\u00a01", "line 8: it has a no-break space"},
		{`"Might"`, "Might", "line 7: words go in quotes"},
		{"min = 1", "each = 7,5\nmin = 1", "line 8: write the number with a point"},
		{"[[tables.rows]]\nroll = \"4-6\"", `roll = "4-6"`, "is a heading such as [[groups.items]] missing"},
		{
			"[[groups]]", "[[stats]]\nid = 'm'\nname = 'MIGHT'\n[[groups]]",
			"line 16: MIGHT: there is another stat of that name",
		},
		{"format = 1", "", "not a Muster pack"},
		{"[1, 2.5, 7]", "[1, 7]", "line 11: Might: it has 2 prices for the 3 values"},
		{"cost = 4", `cost = "four"`, `line 20: "four" is not a number`},
		{"[1, 2.5, 7]", "[1, 2.5555, 7]", "line 11: 2.5555 has more than three decimal places"},
		{
			"min = 1", "kind = 'die'\nmin = 1",
			"line 9: Might: a die has 2, 3, 4, 6, 8, 10, 12, 20 or 100 sides, and not 1",
		},
		{`id = "hook", `, "", "line 20: Hook: it needs an id"},
		{"might = 3", "might = 4", "line 31: Porter: its Might is 4, and must be from 1 to 3"},
		{"might = 3", "mihgt = 3", `line 31: Porter: it has a number for "mihgt"`},
		{`items = ["rope"]`, `items = ["cord"]`, `line 32: Porter: it has "cord", which is no item`},
		{`"d6"`, `"6d"`, `line 37: "6d" is not a roll`},
		{`"4-6"`, `"3-6"`, "line 43: Road: the rows 1-3 and 3-6 overlap: both have 3"},
		{`"4-6"`, `"5-6"`, "line 43: Road: there is a gap: no row has 4"},
		{`"4-6"`, `"four"`, `line 44: "four" is not a roll`},
		{`template = "porter"`, `template = "potter"`, `line 46: Road: it brings in "potter", which is no template`},
		{`name = "Tiny"`, `name = "` + strings.Repeat("x", 5<<20) + `"`, "no larger than 4 MB"},
		{`id = "hook"`, `id = "rope"`, `line 20: Hook: the id "rope" is used twice`},
		{`needs = ["rope"]`, `needs = ["cord"]`, `line 20: Hook: it needs "cord", which is no item or group`},
		{
			`mark = "published"`, `mark = "printed"`,
			`line 17: Gear: a mark is published, derived, assumed or house, and not "printed"`,
		},
		{"default = 2", "default = 9", "line 10: Might: its default must be from 1 to 3, and is 9"},
	} {
		_, err := Parse([]byte(strings.Replace(tiny, c.from, c.to, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAPackReadsTheSameHoweverItIsTyped(t *testing.T) {
	want := string(MustParse([]byte(tiny)).Encode())
	for _, text := range []string{
		want,
		strings.ReplaceAll(tiny, "\n", "\r\n"),
		strings.NewReplacer("name =", "Name =", `"published"`, `"Published"`, `"d6"`, `"1D6"`, `"1-3"`, `"1 – 3"`,
			"cost = 4", `cost = "4.0"`).Replace(tiny),
	} {
		p, err := Parse([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, want, string(p.Encode()))
	}
}

func TestAPlayersTextSurvivesTheFile(t *testing.T) {
	const text = "\n'''a\"\"\"\\n\\\n[[x]] = \t\x00\x7f\r\né"
	p, err := MustParse([]byte(tiny)).Edit(func(p *Pack) error {
		p.Name, p.Item("rope").Reminder, p.Reference = text, text, []Topic{{Entry: Entry{"t", text}, Text: text}}
		return nil
	})
	require.NoError(t, err)
	p = MustParse(p.Encode())
	assert.Equal(t, []string{text, text, text}, []string{p.Name, p.Item("rope").Reminder, p.Reference[0].Text})
}

func TestPricesAreInPointsOnceThereAreAny(t *testing.T) {
	p, err := New("bare", "Bare")
	require.NoError(t, err)
	assert.Empty(t, p.Money())
	assert.Equal(t, "points", MustParse([]byte(tiny)).Money())
}

func TestAStatKeepsItsPricesWhenItIsReshaped(t *testing.T) {
	s := *MustParse([]byte(tiny)).Stat("might")
	s.Reshape(Die, 3, 8)
	assert.Equal(t, []int{3, 4, 6, 8}, s.Values())
	assert.Equal(t, []Amount{Whole(7), Whole(7), Whole(7), Whole(7)}, s.Prices)
	assert.Equal(t, "d3", s.Show(s.Initial()))
	assert.Equal(t, [2]int{10, 2}, [2]int{s.Raised(6, 2), s.Raised(3, -5)})
	for _, text := range []string{"8", "d8", " 1D8 "} {
		n, _ := s.Read(text)
		assert.Equal(t, 8, n, text)
	}
	_, ok := s.Read("2d8")
	assert.False(t, ok)
}

func TestPricesWrittenOnATextStatAreDroppedWithItsKind(t *testing.T) {
	s := Stat{Kind: Text, Prices: []Amount{Whole(1)}}
	s.Reshape(Target, 2, 6)
	assert.Empty(t, s.Prices)
}

func TestALowerTargetNumberCostsMore(t *testing.T) {
	save := Stat{Kind: Target, Min: 2, Max: 6, Each: Whole(5)}
	assert.Equal(t, [2]Amount{Whole(15), 0}, [2]Amount{save.PriceOf(3), save.PriceOf(6)})
}

func TestIDs(t *testing.T) {
	p := MustParse([]byte(tiny))
	for name, want := range map[string]string{"Žofia's Axe!": "zofia-s-axe", "ROPE": "rope-2", "Меч": "x"} {
		assert.Equal(t, want, IDFor(name, p.Uses))
	}
}

func TestSettle(t *testing.T) {
	p := MustParse([]byte(tiny))
	settled, err := p.Settle(nil)
	require.NoError(t, err)
	assert.Equal(t, Rulings{"ties": "again"}, settled)

	_, err = p.Settle(Rulings{"ties": "never"})
	assert.EqualError(t, err, `the ruling ties is again or both, not "never"`)
	_, err = p.Settle(Rulings{"tie": "both"})
	assert.EqualError(t, err, `Tiny has no ruling "tie"; it has: ties`)
}
