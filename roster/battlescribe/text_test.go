package battlescribe

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
)

func TestOnlyMarkupIsStripped(t *testing.T) {
	for marked, want := range map[value]string{
		"a **^^Hero^^** or ^^**Beast**^^": "a HERO or BEAST",
		"^^**Hero^^** and **^^Beast**^^":  "HERO and BEAST",
		"non-**^^Hero^^** units":          "non-HERO units",
		"***Effect:*** add **+1**.":       "Effect: add +1.",
		"**Declare: ** pick one":          "Declare:  pick one",
		"**Fly*** is lost":                "Fly* is lost",
		"5**, or **Slow**":                "5**, or Slow",
	} {
		assert.Equal(t, want, marked.plain())
	}
	for _, footnoted := range []value{
		"5**", "5**/6**", `3+**(4+**)`, `6"**-12"**`, "Move**, Save**", "**Once only. **Twice", "5^^ or 6^^", "2*3*4",
	} {
		assert.Equal(t, string(footnoted), footnoted.plain())
	}
}

func TestWhatIsHiddenIsLeftOut(t *testing.T) {
	fromXML, _, err := ReadXML([]byte(`<roster><forces><force><selections><selection name="Seer" type="model">
		<rules><rule name="Secret" hidden="true"/><rule name="Wade" hidden="false"/></rules>
		<profiles><profile name="Secret" hidden="1"/><profile name="Staff"/></profiles>
	</selection></selections></force></forces></roster>`))
	require.NoError(t, err)
	fromJSON, _, err := ReadJSON([]byte(`{"roster": {"forces": [{"selections": [{"name": "Seer", "type": "model",
		"rules": [{"name": "Secret", "hidden": true}, {"name": "Wade", "hidden": false}],
		"profiles": [{"name": "Secret", "hidden": "true"}, {"name": "Staff"}]}]}]}}`))
	require.NoError(t, err)

	want := roster.Text{Profiles: []roster.Profile{{Name: "Staff"}}, Rules: []roster.Rule{{Name: "Wade"}}}
	assert.Equal(t, want, fromXML.Units[0].Selection.Text)
	assert.Equal(t, want, fromJSON.Units[0].Selection.Text)
}
