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
`

func TestParse(t *testing.T) {
	p, err := Parse([]byte(tiny))
	require.NoError(t, err)
	assert.Equal(t, Whole(4), p.Item("hook").Cost)
	assert.Equal(t, Whole(1), p.Item("rope").Cost.Times(10), "prices are exact")
	assert.Equal(t, Published, p.Item("rope").Mark, "from its group")
	assert.Equal(t, Derived, p.Item("hook").Mark)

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
		{"format = 1", "format = 2\nnovelty = true", "from a newer Muster"},
		{"min = 1", `min = "1"`, "line 8: this key does not take a TOML string"},
		{"format = 1", "", "not a Muster pack"},
		{"[1, 2.5, 7]", "[1, 7]", "2 prices for the 3 values"},
		{"cost = 4", `cost = "four"`, "is not a number"},
		{`id = "hook"`, `id = "rope"`, `"rope" is used twice`},
		{`needs = ["rope"]`, `needs = ["cord"]`, `line 20: Hook: it needs "cord", which is no item or group`},
		{`mark = "published"`, `mark = "printed"`, `line 17: Gear: a mark is published, derived, assumed or house, and not "printed"`},
		{"default = 2", "default = 9", "line 10: Might: its default must be from 1 to 3, and is 9"},
	} {
		_, err := Parse([]byte(strings.Replace(tiny, c.from, c.to, 1)))
		assert.ErrorContains(t, err, c.want)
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

func TestAmounts(t *testing.T) {
	for text, want := range map[string]string{"250": "250", "0.50": "0.5", "-1.125": "-1.125", "0": "0", "+100": "100", "010": "10", "4.25E+01": "42.5"} {
		a, err := ParseAmount(text)
		require.NoError(t, err)
		assert.Equal(t, want, a.String())
	}
	for _, text := range []string{"", "1,5", "1e999999999", "0.0001", "1000001", "1/2"} {
		_, err := ParseAmount(text)
		assert.Error(t, err, text)
	}
}
