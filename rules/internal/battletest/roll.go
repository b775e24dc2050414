package battletest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/pack"
)

// Roll makes a check that is written as "name key=value : faces : ruling=option". It must use just those faces.
func Roll(t testing.TB, system rules.System, line string) rules.Outcome {
	t.Helper()
	check, args, rulings := bind(t, system, line)
	var faces []int
	for word := range strings.FieldsSeq(strings.Split(line+":", ":")[1]) {
		face, err := strconv.Atoi(word)
		require.NoError(t, err)
		faces = append(faces, face)
	}
	source := dice.NewTyped(faces)
	outcome := check.Roll(args, rulings, source)
	require.NoError(t, source.Err(), line)
	return outcome
}

func bind(t testing.TB, system rules.System, line string) (rules.Check, rules.Args, pack.Rulings) {
	t.Helper()
	parts := strings.Split(line+"::", ":")
	words := strings.Fields(parts[0])
	check, err := system.Check(words[0])
	require.NoError(t, err)
	args, err := check.Bind(pairs(words[1:]))
	require.NoError(t, err)
	rulings, err := system.Pack.Settle(pairs(strings.Fields(parts[2])))
	require.NoError(t, err)
	return check, args, rulings
}

func pairs(words []string) map[string]string {
	all := map[string]string{}
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		all[key] = value
	}
	return all
}
