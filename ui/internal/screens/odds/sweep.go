package odds

import (
	"context"
	"fmt"
	"math"
	"slices"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/ui/internal/chart"
)

const mostSteps, mostColumns = 41, 24

// step is a row of a sweep. It keeps no exact odds, as those of many dice are large.
type step struct {
	name            string
	facets          []battle.Facet
	chance, atLeast []float64
	mean            float64
}

func stepOf(s chart.Series) step {
	row, atLeast := step{name: s.Name, mean: battle.Mean(s.Odds).Float()}, s.Odds.AtLeast()
	for facet, chance := range s.Odds.All() {
		row.atLeast = append(row.atLeast, atLeast[len(row.facets)].Float())
		row.facets, row.chance = append(row.facets, facet), append(row.chance, chance.Float())
	}
	return row
}

// sweep returns a table with a row for each setting of one thing: the chance of each result or, for numbers, of at
// least each.
func sweep(
	ctx context.Context, heading chart.Heading, what string, settings []string, at func(string) (chart.Series, error),
) (figure, error) {
	if len(settings) > mostSteps {
		return nil, fmt.Errorf("a sweep can have %d rows at most", mostSteps)
	}
	steps := make([]step, len(settings))
	for i, setting := range settings {
		s, err := at(setting)
		if err != nil {
			return nil, err
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		steps[i] = stepOf(s)
	}
	g := &chart.Grid{Heading: heading, Corner: what, Lines: make([]chart.GridLine, len(steps))}
	column := func(name string, cell func(step) chart.Cell) {
		g.Columns = append(g.Columns, name)
		for i, s := range steps {
			c := cell(s)
			c.Details = fmt.Sprintf("%s %s — %s: %s", what, s.name, name, c.Details)
			g.Lines[i].Name, g.Lines[i].Cells = s.name, append(g.Lines[i].Cells, c)
		}
	}
	name := steps[0].facets[0].Name
	if steps[0].facets[0].Label == "" {
		g.Foot = name + ": the mean, and the chance of at least each number."
		column("Mean", func(s step) chart.Cell {
			return chart.Cell{Value: s.mean, Text: fmt.Sprintf("%.2f", s.mean), Details: fmt.Sprintf("%.4f", s.mean)}
		})
		for _, value := range thresholds(steps) {
			column(fmt.Sprint("≥ ", value), func(s step) chart.Cell {
				return chanceAt(s.atLeast,
					slices.IndexFunc(s.facets, func(f battle.Facet) bool { return f.Value >= value }))
			})
		}
	} else {
		g.Foot = name + ": the chance of each."
		for _, facet := range results(steps) {
			column(facet.Label, func(s step) chart.Cell { return chanceAt(s.chance, slices.Index(s.facets, facet)) })
		}
	}
	return g, nil
}

func chanceAt(chances []float64, at int) chart.Cell {
	chance := 0.0
	if at >= 0 {
		chance = chances[at]
	}
	return chart.Cell{Value: chance, Heat: chance, Text: dice.Percent(chance, 0), Details: dice.Percent(chance, 3)}
}

func results(steps []step) (facets []battle.Facet) {
	for _, s := range steps {
		for _, f := range s.facets {
			if !slices.Contains(facets, f) {
				facets = append(facets, f)
			}
		}
	}
	slices.SortStableFunc(facets, func(a, b battle.Facet) int { return a.Value - b.Value })
	return facets
}

// thresholds returns the columns of a sweep: the numbers that are neither certain nor impossible to reach. If there are
// many, it keeps an evenly spaced few.
func thresholds(steps []step) (values []int) {
	const doubt = 0.001
	low, high := math.MaxInt, math.MinInt
	for _, s := range steps {
		for i, f := range s.facets {
			if s.atLeast[i] >= 1-doubt && (i+1 == len(s.facets) || s.atLeast[i+1] < 1-doubt) {
				low = min(low, f.Value+1)
			}
			if s.atLeast[i] >= doubt {
				high = max(high, f.Value)
			}
		}
	}
	for value := low; value <= high; value += 1 + (high-low)/mostColumns {
		values = append(values, value)
	}
	return values
}
