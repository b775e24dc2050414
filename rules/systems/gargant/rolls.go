package gargant

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
)

// check returns one of the pack's checks, under the battle's rulings.
func (a *act) check(id string, given declared.Given) declared.Roll {
	return declared.RollOf(a.Pack, id, given, a.State.Rulings)
}

// either returns the facets of a roll that can go two ways.
func either(second bool, labels ...string) []battle.Facet {
	f := battle.Whether("Result", second)
	f.Label = labels[f.Value]
	return []battle.Facet{f}
}

// fullKrew is how many it takes for an area to do better than usual.
const fullKrew = 3

func orderModifier(krew int) int {
	switch {
	case krew == 0:
		return -1
	case krew >= fullKrew:
		return 1
	}
	return 0
}

// passing returns the roll of some d6 that counts those of a number or more.
func passing(n, needs int) func(dice.Source) int {
	return func(source dice.Source) int { return dice.Read(source, d6, n, dice.Passes{Needs: needs}).Count }
}

// single returns the roll of one die.
func single(die dice.Die) func(dice.Source) int {
	return func(source dice.Source) int { return source.Roll(die)[0] }
}

// explainPasses shows what each die of a roll needed, and strikes out those that fell short.
func explainPasses(q battle.Question, needs int, reasons []string, total string) {
	working := battle.Working{Needs: fmt.Sprintf("%d or more", needs), Terms: reasons, Total: total}
	q.Explain(working, func(f dice.Face) bool { return f.Value < needs })
}
