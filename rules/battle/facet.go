package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/rules/dice"
)

// Facet is one aspect of how a roll came out, such as its result or its hits.
// Every outcome of a roll has the same facets, the main one first.
type Facet struct {
	Name  string
	Value int    // which puts the outcomes in order; above 0, something has come of the roll
	Label string // names the value, unless that is a plain number
	// Unordered says that no outcome is more than another, so that "at least" has no meaning.
	Unordered bool
}

// Amount returns a facet that is a number.
func Amount(name string, n int) Facet { return Facet{Name: name, Value: n} }

// Whether returns a facet of yes or no.
func Whether(name string, is bool) Facet {
	if is {
		return Facet{name, 1, "Yes", true}
	}
	return Facet{name, 0, "No", true}
}

// Grade returns a facet that is one of several labels, which are given from the lowest.
func Grade(name string, at int, labels ...string) Facet {
	return Facet{Name: name, Value: at, Label: labels[at]}
}

// Alone returns a function that turns a number into a list of just one facet.
func Alone(name string) func(int) []Facet {
	return func(n int) []Facet { return []Facet{Amount(name, n)} }
}

func (f Facet) String() string { return cmp.Or(f.Label, fmt.Sprint(f.Value)) }

// isWord reports whether the facet is one of several words, and not a number or a yes or no.
func (f Facet) isWord() bool { return f.Label != "" && f.Label != "Yes" && f.Label != "No" }

func (f Facet) happened() bool { return f.Value > 0 }

// Spreads returns the odds of each facet of a roll.
func Spreads[T comparable](odds dice.Odds[T], facets func(T) []Facet) (spreads []dice.Odds[Facet]) {
	for i := range facets(odds.First()) {
		spreads = append(spreads, dice.Sorted(odds, func(t T) Facet { return facets(t)[i] }, func(a, b Facet) int {
			return a.Value - b.Value
		}))
	}
	return spreads
}

// Mean returns the mean of a facet that is a number.
func Mean(spread dice.Odds[Facet]) dice.Fraction {
	return spread.Mean(func(f Facet) int { return f.Value })
}

func percent(chance dice.Fraction) string { return dice.Percent(chance.Float(), 0) }

// inFull writes the chances of a facet on a line.
func inFull(spread dice.Odds[Facet]) string {
	if first := spread.First(); first.Label == "" && spread.Len() > 1 {
		return first.Name + ": " + strings.Join(thresholds(spread), " · ")
	} else if first.Label == "" {
		return fmt.Sprintf("%s: %d, whatever is rolled", first.Name, first.Value)
	}
	const most, longest = 8, 28
	type entry struct {
		label  []rune
		chance float64
	}
	var entries []entry
	for f, chance := range spread.All() {
		entries = append(entries, entry{[]rune(f.Label), chance.Float()})
	}
	rest := ""
	if len(entries) > most {
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(b.chance, a.chance) })
		rest = fmt.Sprintf(" · %d more, none likelier", len(entries)-most/2)
		entries = entries[:most/2]
	}
	parts := make([]string, len(entries))
	for i, e := range entries {
		if len(e.label) > longest {
			e.label = append(e.label[:longest-1], '…')
		}
		parts[i] = string(e.label) + " " + dice.Percent(e.chance, 0)
	}
	return strings.Join(parts, " · ") + rest
}

// thresholds writes the chance of reaching each of a few numbers, and then the mean. It picks numbers that are neither
// certain nor impossible.
func thresholds(spread dice.Odds[Facet]) (parts []string) {
	const most, doubt = 4, 0.02
	atLeast, at := spread.AtLeast(), 0
	for f := range spread.All() {
		chance := atLeast[at].Float()
		if at == 1 || at > 1 && (spread.Len() <= most+1 || doubt < chance && chance < 1-doubt) {
			parts = append(parts, f.String()+" or more "+dice.Percent(chance, 0))
		}
		at++
	}
	if all := parts; len(all) > most {
		parts = nil
		for i := range most {
			parts = append(parts, all[i*(len(all)-1)/(most-1)])
		}
	}
	return append(parts, onAverage(spread))
}

func onAverage(spread dice.Odds[Facet]) string {
	return fmt.Sprintf("%.1f on average", Mean(spread).Float())
}

// inBrief writes the chance that a facet is above its lowest value. It is empty if that cannot happen.
func inBrief(spread dice.Odds[Facet]) string {
	if chance := spread.Of(Facet.happened); chance.Float() > 0 {
		return spread.First().Name + " " + percent(chance)
	}
	return ""
}
