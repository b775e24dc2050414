package rulebook

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// showOdds keeps the odds of a check in view under its form. They are worked out in the background.
func (f *form) showOdds(id string) {
	heading, chances := widgets.Heading("Odds").Clipped(), widgets.NewText("Working them out…").Wrapped()
	f.pinned.Objects = append(f.pinned.Objects, widgets.Well(widgets.Column(2, heading, chances)))
	var reckoned *pack.Pack
	f.shows = append(f.shows, func() {
		p := f.pack
		if p == reckoned {
			return
		}
		reckoned = p
		f.oddsJob.Start(func(context.Context) func() {
			given, lines := oddsOf(p, pack.Find(p.Checks, id))
			return func() {
				heading.Set(strings.ToUpper(strings.TrimSuffix("Odds, with "+given, ", with ")))
				chances.Set(shell.Abridged(lines, 3))
				widgets.Relayout(f.view)
			}
		})
	})
}

// oddsOf returns the values that a check is tried with, and a line for each of its results.
func oddsOf(p *pack.Pack, declared *pack.Check) (given string, lines []string) {
	check, args := rules.DeclaredCheck(declared), rules.Args{}
	var values []string
	for _, param := range check.Params {
		args[param.Name] = param.Sample
		switch param.Sample {
		case "false":
		case "true":
			values = append(values, param.Label)
		default:
			values = append(values, param.Label+" "+param.Sample)
		}
	}
	given = strings.Join(values, ", ")
	rulings, _ := p.Settle(nil) // the defaults cannot be refused
	odds, err := check.Odds(args, rulings)
	if err != nil {
		return given, []string{"They cannot be worked out. " + shell.Sentence(err)}
	}
	for i := range odds.First().Facets() {
		facet := func(o rules.Outcome) battle.Facet { return o.Facets()[i] }
		lines = append(lines, chancesLine(dice.Sorted(odds, facet, func(a, b battle.Facet) int {
			return a.Value - b.Value
		})))
	}
	return given, lines
}

// chancesLine writes the chance of each value of a result. Of many numbers, it leaves out the least likely.
func chancesLine(odds dice.Odds[battle.Facet]) string {
	const mostShown, rare = 8, 0.02
	var parts []string
	for facet, chance := range odds.All() {
		if odds.Len() <= mostShown || chance.Float() >= rare && len(parts) < mostShown {
			value := cmp.Or(facet.Label, fmt.Sprint(facet.Value))
			parts = append(parts, fmt.Sprintf("%s:\u00a0%.1f%%", value, 100*chance.Float()))
		}
	}
	if len(parts) < odds.Len() {
		parts = append(parts, "…")
	}
	name := odds.First().Name
	if odds.First().Label == "" {
		mean := odds.Mean(func(f battle.Facet) int { return f.Value })
		name += fmt.Sprintf(", %.2f on average", mean.Float())
	}
	return name + " — " + strings.Join(parts, " · ")
}
