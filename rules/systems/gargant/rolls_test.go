package gargant

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/formula"
	"muster/rules/pack"
)

func TestTheChecks(t *testing.T) {
	for _, c := range []struct {
		check string
		faces []int
		want  string
	}{
		{"power-fields hits=4 fields=8", []int{4, 3, 6, 2}, `{"lost": 2, "fire": false}`},
		{"power-fields hits=2 fields=8", []int{1, 4}, `{"lost": 1, "fire": false}`},
		{"power-fields hits=2 fields=8", []int{1, 1}, `{"lost": 2, "fire": true}`},
		{"power-fields hits=3 fields=1", []int{2, 1, 1}, `{"lost": 1, "fire": true}`},
		{"power-fields hits=0 fields=1", nil, `{"lost": 0, "fire": false}`},

		{"fire markers=1", []int{1}, `{"spreads": true}`},
		{"fire markers=1", []int{2}, `{"spreads": false}`},
		{"fire markers=3", []int{3}, `{"spreads": true}`},
		{"fire markers=9", []int{5}, `{"spreads": true}`},
		{"fire markers=9", []int{6}, `{"spreads": false}`},

		{"boiler-failure zone=orange", []int{2}, `{"result": "pfft", "hits": 0, "fires": 0}`},
		{"boiler-failure zone=orange", []int{3}, `{"result": "leak", "hits": 1, "fires": 0}`},
		{"boiler-failure zone=orange", []int{5}, `{"result": "leak", "hits": 1, "fires": 0}`},
		{"boiler-failure zone=orange", []int{6, 2}, `{"result": "explosion", "hits": 2, "fires": 1}`},
		{"boiler-failure zone=red", []int{8, 3}, `{"result": "explosion", "hits": 3, "fires": 1}`},
		{"boiler-failure zone=red", []int{9, 1, 3}, `{"result": "inferno", "hits": 1, "fires": 3}`},
		{"boiler-failure zone=orange boiler-die=d10", []int{10, 2, 2}, `{"result": "inferno", "hits": 2, "fires": 2}`},

		{"order", []int{4}, `{"passed": true}`},
		{"order", []int{3}, `{"passed": false}`},
		{"order krew=0", []int{4}, `{"passed": false}`},
		{"order krew=2", []int{3}, `{"passed": false}`},
		{"order krew=3", []int{3}, `{"passed": true}`},
		{"order reroll=true", []int{4}, `{"passed": true}`},
		{"order reroll=true", []int{3, 4}, `{"passed": true}`},
		{"order reroll=true krew=0", []int{4, 4}, `{"passed": false}`},
		{"order command=2 krew=3", []int{1}, `{"passed": true}`},
		{"order command=10 krew=0", []int{10}, `{"passed": false}`},
	} {
		t.Run(c.check, func(t *testing.T) {
			words := strings.Fields(c.check)
			check, err := system.Check(words[0])
			require.NoError(t, err)
			given, rulings := map[string]string{}, pack.Rulings{}
			for _, word := range words[1:] {
				if key, value, _ := strings.Cut(word, "="); key == "boiler-die" {
					rulings[key] = value
				} else {
					given[key] = value
				}
			}
			args, err := check.Bind(given)
			require.NoError(t, err)
			source := dice.NewTyped(c.faces)
			got, err := json.Marshal(check.Roll(args, rulings, source))
			require.NoError(t, err)
			require.NoError(t, source.Err())
			assert.JSONEq(t, c.want, string(got))
		})
	}
}

func TestOrangeRollsAD6(t *testing.T) {
	source := dice.NewTyped([]int{7})
	declared.RollOf(builtIn(), "boiler-failure", declared.Given{"zone": formula.WordOf(orange)}, nil).Roll(source)
	assert.ErrorContains(t, source.Err(), "is a d6 and cannot show 7")
}
