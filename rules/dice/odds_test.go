package dice

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func written[T comparable](o Odds[T]) map[T]string {
	chances := map[T]string{}
	for result, chance := range o.All() {
		chances[result] = chance.String()
	}
	return chances
}

// plainly hides from a rule that it is being reckoned, so that it rolls each die by itself.
type plainly struct{ Source }

func enumerated[T comparable](t *testing.T, rule func(Source) T) map[T]string {
	odds, err := Reckon(NewReckoner(MostCases), func(s Source) T { return rule(plainly{s}) })
	require.NoError(t, err)
	return written(odds)
}

func oddsOf(t testing.TB, text string) Odds[int] {
	e, err := ParseExpression(text, nil)
	require.NoError(t, err)
	odds, err := e.Odds()
	require.NoError(t, err, text)
	return odds
}

func TestARuleIsFollowedDownEveryPath(t *testing.T) {
	// A d4, and on a 4 a d3 more; on a 1, a coin for nothing.
	assert.Equal(t, map[int]string{0: "1/8", 1: "1/8", 2: "1/4", 3: "1/4", 5: "1/12", 6: "1/12", 7: "1/12"},
		enumerated(t, func(s Source) int {
			face := s.Roll(D(4))[0]
			switch face {
			case 1:
				return s.Roll(D(2))[0] - 1
			case 4:
				return face + s.Roll(D(3))[0]
			default:
				return face
			}
		}))
	assert.Equal(t, map[string]string{"sure": "1/1"}, enumerated(t, func(Source) string { return "sure" }))
}

type thenSave struct{ dice, needs int }

func (r thenSave) Roll(s Source) int { return Read(s, D(4), r.dice, Passes{Needs: r.needs}).Count }

func TestPoolsAndStagesAgreeWithPlainEnumeration(t *testing.T) {
	rng, shared := rand.New(rand.NewPCG(1, 2)), NewReckoner(MostCases)
	for range 100 {
		die, n, needs := D(1+rng.IntN(5)), rng.IntN(3), rng.IntN(7)
		rule := func(s Source) [3]int {
			hits := Read(s, die, n, Passes{Needs: needs}).Count
			return [3]int{
				Play(s, thenSave{hits, needs}), int(Read(s, die, 2-n, Total(hits))), int(Read(s, D(2), n, Highest(0))),
			}
		}
		odds, err := Reckon(shared, rule)
		require.NoError(t, err)
		require.Equal(t, enumerated(t, rule), written(odds))
	}
}

func randomExpression(rng *rand.Rand) string {
	var text strings.Builder
	pick := func(among ...string) string { return among[rng.IntN(len(among))] }
	for cases := 1; ; {
		count, sides := 1+rng.IntN(5), 1+rng.IntN(6)
		cases *= int(power(sides, count).Int64())
		if cases > 8000 || text.Len() > 30 {
			return text.String() + pick("+2", "-7", "+0")
		}
		keep, target := fmt.Sprint(1+rng.IntN(count)), fmt.Sprint(rng.IntN(sides+2))
		fmt.Fprintf(&text, "%s%dd%d%s%s", pick("+", "+", "-"), count, sides, pick("", "kh"+keep, "kl"+keep),
			pick("", "", "", ">="+target, "<="+target, ">"+target, "<"+target))
	}
}

func TestEveryFastPathAgreesWithPlainEnumeration(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 600 {
		text := randomExpression(rng)
		e, err := ParseExpression(text, nil)
		require.NoError(t, err)
		require.Equal(t, enumerated(t, e.Roll), written(oddsOf(t, text)), text)
	}
}

func TestDigitDiceAndTestsOfTotalsAgreeWithPlainEnumeration(t *testing.T) {
	for _, text := range []string{
		"d66", "d666", "2d66", "2d66kh", "2d66kl", "3d66kh2", "d666-d66", "d66+d66+1", "2d66>=41",
		"2d66<20", "2d66kh<=33",
		"2d66kl>66", "-d66>=0", "(2d6)>=6", "(d8-d6+1)<0", "(3d6>=4)>1", "(d66)>=99", "(2d6)",
	} {
		assert.Equal(t, enumerated(t, parsed(t, text).Roll), written(oddsOf(t, text)), text)
	}
	assert.Len(t, written(oddsOf(t, "d66")), 36)
	assert.Equal(t, "1/216", written(oddsOf(t, "d666"))[111])
}

func TestLargeSumsAgreeWithCountingDieByDie(t *testing.T) {
	counted, err := Reckon(NewReckoner(MostCases), func(s Source) int {
		return int(Read(s, D(6), 60, Total(0)) - Read(s, D(8), 30, Total(0)))
	})
	require.NoError(t, err)
	assert.Equal(t, written(counted), written(oddsOf(t, "60d6-30d8")))
}

func TestKnownOdds(t *testing.T) {
	value := func(n int) int { return n }
	assert.Equal(t, "15869/1296", oddsOf(t, "4d6kh3").Mean(value).String())
	assert.Equal(t, "553/40", oddsOf(t, " 2D20 KH ").Mean(value).String())
	assert.Equal(t, "20/1", oddsOf(t, "40d6≥4").Mean(value).String())
	assert.Equal(t, "99/2", oddsOf(t, "d% − 1").Mean(value).String())
	assert.Equal(t, "9/16", oddsOf(t, "d8-d6").Of(func(n int) bool { return n > 0 }).String())
	assert.Equal(t, "[1/1 7/12 1/6]",
		fmt.Sprint(Sorted(oddsOf(t, "2d6"), func(n int) int { return max(0, (n-4)/3) }, cmp.Compare).AtLeast()))
}

func TestLargeOddsAddUpToOne(t *testing.T) {
	for _, text := range []string{
		"1000d6", "d1000", "1000d1000kh1", "100d20kl10", "1000d10>=8", "50d20+50d12-100d4kh30",
	} {
		assert.Equal(t, big.NewRat(1, 1), oddsOf(t, text).Of(func(int) bool { return true }).rat(), text)
	}
}

func TestTooMuchIsRefusedBeforeItIsBegun(t *testing.T) {
	for text, want := range map[string]string{
		"1000d1000":     "999001 distinct results, and the limit is 100000",
		"1000d100":      "the limit on work",
		"500d100kh400":  "the limit on work",
		"500d90+500d91": "the limit on work",
	} {
		e, err := ParseExpression(text, nil)
		require.NoError(t, err)
		_, err = e.Odds()
		assert.ErrorContains(t, err, want, text)
	}
	runs := 0
	_, err := Reckon(NewReckoner(MostCases), func(s Source) int { runs++; return len(s.Roll(D(6).Times(100)...)) })
	assert.ErrorIs(t, err, errTooMuchWork)
	assert.Equal(t, 1, runs)

	r := NewReckoner(1000)
	_, err = Reckon(r, func(s Source) Total { return Read(s, D(6), 100, Total(0)) })
	assert.ErrorIs(t, err, errTooMuchWork)
	_, err = Reckon(r, func(s Source) Total { return Read(s, D(6), 2, Total(0)) })
	assert.NoError(t, err, "a refusal spoils no later roll")
}

func TestAFaultIsPointedAt(t *testing.T) {
	for marked, want := range map[string]string{
		"‸":      "must come here",
		"2d6+‸":  "must come here",
		"2d‸":    "number of sides",
		"2d‸x":   "number of sides",
		"(2d6‸":  "not closed",
		"2d6 ‸3": `"3" is not understood`, "2d6‸*2": `"*" is not understood`, "d6−‸é": "must come here",
		"‸0d6": "1 die or more", "d‸0": "1 side or more", "4d6kh‸5": "from 1 to 4, and not 5", "4d6kl‸0": "and not 0",
		"4d6>=‸": "face to test", "2d6+1‸>=7": "put that in brackets", "‸1001d6": "1001 dice, and the limit is 1000",
		"600d6+‸401d4":                   "1001 dice",
		"d‸1001":                         "1001 sides, and the limit is 1000",
		"d6+‸99999999999999999999":       "past the limit",
		strings.Repeat("1+", 500) + "‸1": "1000 characters",
	} {
		before, after, _ := strings.Cut(marked, "‸")
		_, err := ParseExpression(before+after, nil)
		var fault *NotationError
		require.ErrorAs(t, err, &fault, marked)
		assert.Contains(t, fault.Reason, want, marked)
		assert.Equal(t, len([]rune(before)), fault.At, marked)
	}
	_, err := ParseExpression("2d6+q", nil)
	assert.EqualError(t, err, "dice such as 2d6, or a number, must come here\n  2d6+q\n      ^")
}

func TestAnXStandsForAnyNumber(t *testing.T) {
	e, err := ParseExpression("xd6khx>=X-x", new(3))
	require.NoError(t, err)
	odds, err := e.Odds()
	require.NoError(t, err)
	assert.Equal(t, written(oddsOf(t, "3d6>=3-3")), written(odds))
}

func TestPercentNeverRoundsToACertainty(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "0%", 1e-9: "<0.1%", 0.0625: "6.3%", 5.0 / 12: "41.7%", 0.99999: ">99.9%", 1: "100%",
	} {
		assert.Equal(t, want, Percent(chance, 1))
	}
	chances := oddsOf(t, "1000d6").AtLeast()
	assert.Equal(t, ">99%", Percent(chances[1].Float(), 0))
	assert.Equal(t, "<1%", Percent(chances[len(chances)-1].Float(), 0))
}

func FuzzExpression(f *testing.F) {
	for _, text := range []string{"2d6+1", "d8 − d6", "10d10kh3", "40d6>=4", "4d%kl2<30-7"} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		e, err := ParseExpression(text, nil)
		if err != nil {
			require.Contains(t, err.Error(), "^")
		} else if odds, err := e.Odds(); err == nil {
			rolled := e.Roll(NewRandom(seed))
			require.Positive(t, odds.Of(func(n int) bool { return n == rolled }).Float())
			require.Equal(t, "1/1", odds.Of(func(int) bool { return true }).String())
		}
	})
}

func FuzzSum(f *testing.F) {
	for _, text := range []string{"2d6+1", "D66", "d8 − 1", "3"} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		if s, err := ParseSum(text); err == nil {
			again, err := ParseSum(s.String())
			require.NoError(t, err)
			require.Equal(t, s, again)
			require.Contains(t, s.Results(), s.Roll(NewRandom(seed)))
		}
	})
}

// BenchmarkExpression goes from the text to the integer weights. Nothing is kept between runs.
func BenchmarkExpression(b *testing.B) {
	for _, text := range []string{"100d6", "10d10kh3", "40d6>=4", "1000d6", "1000d30", "100d100kh50", "90d50+90d49"} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				e, _ := ParseExpression(text, nil)
				if _, err := e.Odds(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
