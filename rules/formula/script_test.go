package formula

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/dice"
)

// dieByDie hides from a script that it is being reckoned, so that every order of every face is gone through.
type dieByDie struct{ dice.Source }

// players is a Table that rolls from a source and takes each proposal. It goes through a script with no stages.
type players struct {
	source   dice.Source
	accounts []Account
}

func (p *players) Dice(int, func(dice.Source) Results) dice.Source { return p.source }
func (p *players) Rolled(_ int, how Account)                       { p.accounts = append(p.accounts, how) }
func (p *players) Ask(_ int, proposal bool) bool                   { return proposal }

func scriptOf(t *testing.T, steps ...Step) *Script {
	t.Helper()
	script := NewScript(testScope())
	for _, step := range steps {
		require.NoError(t, script.Add(step), step.Formula)
	}
	return script
}

// randomSteps returns a script of a few small rolls that feed each other, using every kind of reading and handling.
func randomSteps(rng *rand.Rand) []Step {
	pick := func(options ...string) string { return options[rng.IntN(len(options))] }
	small := func() string { return pick("1", "2", "3") }
	test := func(against string) string { return pick(">=", "<=", "=", "<>", "<", ">") + " " + against }
	pool := func(count string) string {
		return count + pick("d3", "d4", " Sign die") +
			pick("", "", " reroll "+test(small()), " reroll 1 if Brute", " explode 3 up to "+pick("2", "3")+" dice") +
			pick("", "", " keep highest 1", " keep lowest 2")
	}
	reading := func(of, against string) string {
		return pick("total("+of+")", "highest("+of+")", "lowest("+of+")", "matches("+of+")",
			"count("+of+" "+test(against)+")", "count("+of+" "+test("1.5")+")",
			"(count("+of+" >= 2), at most "+against+")")
	}
	return []Step{
		{Name: "first", Formula: pool(pick("", "2"))},
		{Name: "a", Formula: reading("first", small()), Result: rng.IntN(2) == 0},
		{Name: "again", Asked: "a > 1", Formula: "a < 4"},
		{Name: "b", Formula: "if again then d2 else a / 2"},
		{Name: "c", Formula: reading(pool("(min(a, 2))"), "b")},
		{Name: "d", Formula: reading("first", pick("c", "2")) + " + c", Result: true},
		{Name: "e", Formula: "if d > b then 'high' else 'low'", Result: true},
	}
}

func TestOddsAreThoseOfPlainEnumeration(t *testing.T) {
	rng := rand.New(rand.NewPCG(22, 0))
	chances := func(rule func(dice.Source) Results) map[Results]string {
		odds, err := dice.Reckon(dice.NewReckoner(100_000), rule)
		if err != nil {
			return nil
		}
		written := map[Results]string{}
		for results, chance := range odds.All() {
			require.NoError(t, results.Err())
			written[results] = chance.String()
		}
		return written
	}
	compared := 0
	for range 200 {
		steps := randomSteps(rng)
		script := scriptOf(t, steps...)
		plain := chances(func(source dice.Source) Results {
			_, results := script.Play(warden, &players{source: dieByDie{source}})
			return results
		})
		if plain != nil { // otherwise there were too many orders of the dice to go through
			require.Equal(t, plain, chances(script.Bind(warden)), fmt.Sprint(steps))
			compared++
		}
	}
	assert.Greater(t, compared, 120)
}

func TestATableIsToldWhichDiceCount(t *testing.T) {
	script := scriptOf(t,
		Step{Name: "needs", Formula: "Fight + Brute"},
		Step{Name: "fire", Formula: "3d6 reroll 1"},
		Step{Name: "hits", Formula: "count(fire >= needs)"},
		Step{Name: "nerve", Formula: "3d6 keep lowest 2 + hits - 1", Result: true})
	table := &players{source: dice.NewTyped([]int{1, 3, 4, 5, 2, 6, 3})}
	values, _ := script.Play(warden, table)
	assert.Equal(t, Whole(6), values[3])
	assert.Equal(t, []Account{
		{
			Struck:  []int{0, 1},
			Needs:   "4 or more",
			Reasons: []Term{{"Fight", Whole(3)}, {"Brute", Whole(1)}},
			Value:   "2",
		},
		{Struck: []int{1}, Added: true, Terms: []Term{{"hits", Whole(2)}, {"1", Whole(-1)}}, Value: "6"},
	}, table.accounts)
}

func TestAFailingStepIsNamed(t *testing.T) {
	script := scriptOf(t, Step{Name: "share", Label: "Share", Formula: "6 / (d6 - 1)", Result: true})
	assert.EqualError(t, script.Bind(warden)(dice.NewTyped([]int{1})).Err(), "Share: it divides by zero")
}
