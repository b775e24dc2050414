package examplepacks

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

// systemsOf returns a game, and a copy of it under another id, which must behave the same.
func systemsOf(t testing.TB, id string) []rules.System {
	text, _ := Text(id)
	copied, err := pack.Parse([]byte(strings.Replace(string(text), `id = "`+id+`"`, `id = "a-copy"`, 1)))
	require.NoError(t, err)
	return []rules.System{rules.Declared(load(t, id)), rules.Declared(copied)}
}

// chanceOf returns the chance of an outcome whose JSON has all of some fields.
func chanceOf(t *testing.T, system rules.System, line string, fields ...string) string {
	return battletest.Odds(t, system, line).Of(func(o rules.Outcome) bool {
		written, err := json.Marshal(o)
		require.NoError(t, err)
		for _, field := range fields {
			if !strings.Contains(strings.Replace(string(written), "}", ",", 1), field+",") {
				return false
			}
		}
		return true
	}).String()
}

func TestTheChancesOfEachGame(t *testing.T) {
	for _, c := range []struct {
		game, line, want string
		fields           []string
	}{
		{"ash-and-tallow", "activate nerve=4 tries=3", "1/2", []string{`"turnover":true`}},
		{"ash-and-tallow", "duel a=3 b=2", "1/12", []string{`"winner":"a"`, `"effect":"slain"`}},
		{"ash-and-tallow", "duel a=3 b=2", "5/36", []string{`"winner":"none"`, `"effect":"none"`}},
		{"ash-and-tallow", "shoot nerve=5 cover=true far=true", "1/12", []string{`"hit":true`}},
		{"powder-line", "volley shots=1 hit=4 wound=4 save=6", "5/18", []string{`"casualties":1`}},
		{"powder-line", "volley shots=1 hit=4 wound=4 save=6 drilled=true", "35/108", []string{`"casualties":1`}},
		{"powder-line", "morale steady=8 lost=2", "5/12", []string{`"result":"holds"`}},
		{"powder-line", "morale steady=8 lost=2 banner=true", "49/72", []string{`"result":"holds"`}},
		{"rust-run", "handling pool=3", "25/216", []string{`"wipeout":true`}},
		{"rust-run", "ram speed=3 armour=4", "5/6", []string{`"damage":0`, `"location":"none"`}},
	} {
		for _, system := range systemsOf(t, c.game) {
			assert.Equal(t, c.want, chanceOf(t, system, c.line, c.fields...), c.line)
		}
	}
}

func TestEachCheckTakesItsDiceInTheOrderOfItsRules(t *testing.T) {
	for _, c := range []struct {
		game, check string
		args        map[string]string
		faces       []int
		want        string
	}{
		{"ash-and-tallow", "activate", map[string]string{"nerve": "4", "tries": "3"}, []int{4, 1, 3},
			`{"actions":1,"turnover":true}`},
		{"ash-and-tallow", "duel", map[string]string{"a": "1", "b": "2"}, []int{2, 5},
			`{"winner":"b","effect":"wounded"}`},
		{"ash-and-tallow", "shoot", map[string]string{"nerve": "6", "far": "true"}, []int{6, 4}, `{"hit":true}`},
		{"ash-and-tallow", "shoot", map[string]string{"nerve": "6", "far": "true"}, []int{5}, `{"hit":false}`},
		{"powder-line", "volley",
			map[string]string{"shots": "3", "hit": "3", "wound": "4", "save": "5", "drilled": "true"},
			[]int{1, 3, 2, 6, 4, 5, 1}, `{"casualties":1}`},
		{"powder-line", "morale", map[string]string{"steady": "5", "lost": "9"}, []int{1, 1}, `{"result":"holds"}`},
		{"powder-line", "morale", map[string]string{"steady": "7", "lost": "2", "banner": "true"}, []int{6, 3, 4},
			`{"result":"falls-back"}`},
		{
			"rust-run", "handling", map[string]string{"pool": "3"}, []int{5, 4, 1},
			`{"boosts":1,"skids":2,"wipeout":true}`,
		},
		{"rust-run", "ram", map[string]string{"speed": "2", "armour": "1"}, []int{6, 6, 6, 6, 4},
			`{"damage":24,"location":"wheels"}`},
	} {
		check, err := systemsOf(t, c.game)[0].Check(c.check)
		require.NoError(t, err)
		args, err := check.Bind(c.args)
		require.NoError(t, err)
		source := dice.NewTyped(c.faces)
		written, err := json.Marshal(check.Roll(args, nil, source))
		require.NoError(t, err)
		require.NoError(t, source.Err(), c.check)
		assert.Equal(t, c.want, string(written))
	}
}

func TestEveryCheckAgreesWithPlainEnumeration(t *testing.T) {
	for _, id := range ids {
		battletest.EveryCheck(t, systemsOf(t, id)[0])
	}
}

func BenchmarkFortyAttacksThroughThreeStages(b *testing.B) {
	system := systemsOf(b, "powder-line")[0]
	for name, drilled := range map[string]string{"plain": "false", "drilled": "true"} {
		b.Run(name, func(b *testing.B) {
			battletest.Bench(b, system, "volley shots=40 hit=3 wound=4 save=5 drilled="+drilled)
		})
	}
}
