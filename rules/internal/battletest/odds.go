package battletest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

// Odds returns those of a check that is written as for Roll, with no faces.
func Odds(t testing.TB, system rules.System, line string) dice.Odds[rules.Outcome] {
	t.Helper()
	check, args, rulings := bind(t, system, line)
	odds, err := check.Odds(args, rulings)
	require.NoError(t, err)
	return odds
}

// Chances returns the chance of each value of one facet of such a check.
func Chances(t testing.TB, system rules.System, line string, facet int) map[string]string {
	t.Helper()
	chances := map[string]string{}
	for f, chance := range battle.Spreads(Odds(t, system, line), rules.Outcome.Facets)[facet].All() {
		chances[f.String()] = chance.String()
	}
	return chances
}

// Chances returns what a dice field says of its roll, or else what each option of a choice says, after its label.
func (tb Table) Chances(m battle.Move, key string) (chances []string) {
	for _, f := range tb.Here().Forecast(m).Fields {
		if f.Key != key {
			continue
		}
		for _, o := range f.Options {
			if o.Chances != "" {
				chances = append(chances, o.Label+": "+o.Chances)
			}
		}
		chances = append(chances, strings.FieldsFunc(f.Chances, func(r rune) bool { return r == '\n' })...)
	}
	return chances
}

// plainly hides from a rule that it is being reckoned, so that it takes no short cut.
type plainly struct{ dice.Source }

// EveryCheck holds the odds of each check, under random settings, to plain enumeration and to a sum of 1.
func EveryCheck(t *testing.T, system rules.System) {
	rng := rand.New(rand.NewPCG(7, 0))
	for _, check := range system.AllChecks() {
		compared := 0
		for range 40 {
			args, rulings := randomly(rng, check.Settings, system.Pack)
			odds, err := check.Odds(args, rulings)
			require.NoError(t, err)
			require.Equal(t, "1/1", odds.Of(func(rules.Outcome) bool { return true }).String(),
				"%s %v", check.Name, args)

			// A ruling that the check does not own up to is left at its default here.
			own := pack.Rulings{}
			for _, id := range check.Rulings {
				own[id] = rulings[id]
			}
			rulings, err = system.Pack.Settle(own)
			require.NoError(t, err)
			plain, err := dice.Reckon(dice.NewReckoner(25_000), func(s dice.Source) rules.Outcome {
				return check.Roll(args, rulings, plainly{s})
			})
			if err == nil {
				require.Equal(t, written(plain), written(odds), "%s %v", check.Name, args)
				compared++
			}
		}
		require.Greater(t, compared, 5, check.Name)
	}
}

func randomly(rng *rand.Rand, settings rules.Settings, p *pack.Pack) (rules.Args, pack.Rulings) {
	args, rulings := rules.Args{}, pack.Rulings{}
	for _, param := range settings.Params {
		switch {
		case param.Options != nil:
			args[param.Name] = param.Options[rng.IntN(len(param.Options))]
		case param.Min < 0:
			args[param.Name] = strconv.Itoa(rng.IntN(17) - 3)
		default:
			args[param.Name] = strconv.Itoa(param.Min + rng.IntN(5))
		}
	}
	for _, r := range p.Rulings {
		rulings[r.ID] = r.Options[rng.IntN(len(r.Options))].ID
	}
	return args, rulings
}

func written(odds dice.Odds[rules.Outcome]) map[rules.Outcome]string {
	chances := map[rules.Outcome]string{}
	for outcome, chance := range odds.All() {
		chances[outcome] = chance.String()
	}
	return chances
}

// Bench times the odds of a check, with nothing kept between runs.
func Bench(b *testing.B, system rules.System, line string) {
	for b.Loop() {
		Odds(b, system, line)
	}
}
