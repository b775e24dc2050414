package pack

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const exactlyTyped = `format = 1
id = "40"
name = "1914"
stats = [{ id = "aim", name = "Aim", min = 1, max = 6, default = 3, blank = true }]
templates = [{ id = "t", name = "T", stats = { aim = 4 }, items = ["gun"] }]

[[groups]]
id = "guns"
name = "Guns"

[[groups.items]]
id = "gun"
name = "Gun"
aliases = ["88", "Flak"]
profile = [{ name = "Dice", value = "3" }, { name = "AP", value = "+1.5" }, { name = "Slow", value = "true" }]
`

func TestAValueOfAnotherTypeIsReadIfItsMeaningIsPlain(t *testing.T) {
	loosely := strings.NewReplacer(
		`format = 1`, `format = "1"`, `"40"`, `40`, `"1914"`, `1914`, `min = 1`, `min = "1"`,
		`default = 3`, `default = 3.0`,
		`blank = true`, `blank = "TRUE"`, `aim = 4`, `aim = '4'`, `["gun"]`, `"gun"`, `"88"`, `88`,
		`"3"`, `3`, `"+1.5"`, `+1.5`, `"true"`, `true`).Replace(exactlyTyped)
	p, err := Parse([]byte(loosely))
	require.NoError(t, err)
	assert.Equal(t, string(MustParse([]byte(exactlyTyped)).Encode()), string(p.Encode()))

	changes, err := ParseChanges([]byte(`format = 1
changes = "x"
items = [{ id = "gun", reminder = 7, profile = [{ name = "Dice", value = 4 }] }]`))
	require.NoError(t, err)
	assert.Equal(t, "4", changes.Items[0].Profile.Get("Dice"))
}

func TestAValueOfTheWrongTypeNamesItsKeyAndWhatThatTakes(t *testing.T) {
	for _, c := range [][3]string{
		{`max = 6`, `max = 6.5`, `line 4: "max" takes a whole number, such as 3, and not 6.5`},
		{`blank = true`, `blank = "yes"`, `line 4: "blank" takes true or false, and not "yes"`},
		{`["gun"]`, `"gun, axe"`, `line 5: "items" takes a list, such as ["rope", "hook"], and not "gun, axe"`},
		{`{ aim = 4 }`, `4`, `line 5: "stats" takes keys in braces, { }, and not 4`},
		{`name = "Gun"`, `name = ["Gun"]`, `line 13: "name" takes words in quotes, such as "Sword", and not a list`},
		{`name = "Gun"`, `cost = [1, 2]`, `line 13: "cost" takes a single value, such as 3, and not a list`},
	} {
		_, err := Parse([]byte(strings.Replace(exactlyTyped, c[0], c[1], 1)))
		assert.EqualError(t, err, c[2])
	}
}

func TestItemsThatShareANameArePointedOut(t *testing.T) {
	original := MustParse([]byte(exactlyTyped))
	assert.Empty(t, original.Namesakes(nil))
	p := MustParse([]byte(exactlyTyped + "[[groups.items]]\nid = 'other'\nname = 'FLAK'"))
	want := "2 items are called Flak: gun in Guns, other in Guns. A list gets the one that fits, or else a warning."
	assert.Equal(t, []string{want}, p.Namesakes(original))
	assert.Empty(t, p.Namesakes(p))
}
