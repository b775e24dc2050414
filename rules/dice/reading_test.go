package dice

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parsed(t *testing.T, text string) Expression {
	e, err := ParseExpression(text, nil)
	require.NoError(t, err, text)
	return e
}

func TestAnExpressionSaysHowItWasRead(t *testing.T) {
	for text, want := range map[string]string{
		"2d6+1":      "the total of 2d6, plus 1",
		"d8-d6-2":    "one d8, minus one d6, minus 2",
		"4d6kh3":     "the total of the highest 3 of 4d6",
		"2d20kl":     "the lowest of 2d20",
		"10d6>4":     "how many dice among 10d6 show 5 or more",
		"2d6>=6":     "how many dice among 2d6 show 6 or more",
		"d20<11":     "1 if one d20 shows 10 or less",
		"(2d6+1)>=8": "whether the total of 2d6, plus 1 comes to 8 or more (1), or not (0)",
		"d66":        "one d66 (two d6, as tens and units)",
		"7":          "the number 7",
	} {
		assert.Equal(t, "Read as: "+want+".", parsed(t, text).Reading())
	}
}

func TestTheReadingsOfOtherProgramsAreOffered(t *testing.T) {
	for text, want := range map[string][]string{
		"10d6>4":        {"10d6>=4", "(10d6)>4"},
		"2d6 >= 6":      {"(2d6)>= 6"},
		"d8+d6<=3":      {"(d8+d6)<=3"},
		"2d6<3 + 2d8>5": {"2d6<=3 + 2d8>=5"},
		"(2d6)>=6":      {"2d6>=6"},
		"d20>=11":       nil,
		"2d6":           nil,
	} {
		var offered []string
		for _, other := range parsed(t, text).OtherReadings() {
			parsed(t, other.Text)
			offered = append(offered, other.Text)
		}
		assert.Equal(t, want, offered, text)
	}
}
