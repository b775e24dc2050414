package dice

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Sum is dice that are added up, such as 2d4 or d6+1, or a plain number.
// A d66 is two d6, read as tens and units, and a d666 is three.
type Sum struct{ Count, Sides, Plus int }

const mostInSum, mostSides = 20, 100

var writtenSum = regexp.MustCompile(`^(?:(\d{0,4})d(\d{1,4})([+-]\d{1,3})?|(\d{1,3}))$`)

// ParseSum reads a Sum as players write it.
func ParseSum(text string) (Sum, error) {
	tidied := strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(strings.ToLower(text))
	match := writtenSum.FindStringSubmatch(tidied)
	if match == nil {
		return Sum{}, fmt.Errorf("%q is not a roll such as d6, 2d6, d8+1 or d66", text)
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // 0 if there are none
		return n
	}
	if match[4] != "" {
		return Sum{Plus: number(match[4])}, nil
	}
	s := Sum{number(cmp.Or(match[1], "1")), number(match[2]), number(match[3])}
	switch {
	case digitsOf(s.Sides) > 0 && (s.Count != 1 || s.Plus != 0):
		return Sum{}, fmt.Errorf("a d%d is rolled by itself, and not as %s", s.Sides, text)
	case digitsOf(s.Sides) > 0:
	case s.Count < 1 || s.Count > mostInSum || s.Sides < 2 || s.Sides > mostSides:
		return Sum{}, fmt.Errorf("%s must be 1 to %d dice, of 2 to %d sides", text, mostInSum, mostSides)
	}
	return s, nil
}

// Roll rolls the dice, if there are any, and returns what they come to.
func (s Sum) Roll(source Source) int {
	if digits := digitsOf(s.Sides); digits > 0 {
		return rollDigits(source, digits)
	}
	return int(Read(source, D(s.Sides), s.Count, Total(s.Plus)))
}

// Results returns all that the dice can come to, from the lowest.
func (s Sum) Results() (results []int) {
	if digits := digitsOf(s.Sides); digits > 0 {
		return digitValues(digits)
	}
	for n := s.Count; n <= s.Count*s.Sides; n++ {
		results = append(results, n+s.Plus)
	}
	return results
}

func (s Sum) String() string {
	if s.Count == 0 {
		return strconv.Itoa(s.Plus)
	}
	text := D(s.Sides).String()
	if s.Count > 1 {
		text = strconv.Itoa(s.Count) + text
	}
	if s.Plus != 0 {
		text += fmt.Sprintf("%+d", s.Plus)
	}
	return text
}

// MarshalText implements encoding.TextMarshaler.
func (s Sum) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Sum) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSum(string(text))
	return err
}
