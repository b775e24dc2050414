package costing

import (
	"fmt"
	"slices"

	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/pack"
)

// checkBudget checks the pack's currency at a position, for the force or for each model.
func (r *reviewer) checkBudget(currency int) {
	c := &r.Pack.Currencies[currency]
	if !c.Budget.IsSet() {
		return
	}
	for place := range r.placesAt(c.Per) {
		names := r.namesOf(place)
		budget, err := c.Budget.Eval(names)
		if err != nil {
			r.failed(err, place, c.Entry)
			continue
		}
		spent := names.Value(formula.Ref{Class: pack.OfCurrency, ID: c.ID})
		g := Gauge{
			Place: place, Code: OverBudget, Rule: c.ID, Name: english.Capitalised(c.Name), Count: spent, Bound: budget,
		}
		culprit := place
		if spent.Compare(budget) > 0 {
			const format = "%s: %s may have at most %s, and has %s."
			g.Warning = fmt.Sprintf(format, g.Name, place.subject(), Written(budget), Written(spent))
			culprit = r.overspender(place, currency, budget)
		}
		r.record(g, culprit)
	}
}

// overspender returns the unit of a force, or the gear of a model, that takes it past a budget.
// It returns the place itself if that is over the budget without any.
func (r *reviewer) overspender(place Place, currency int, budget formula.Value) Place {
	fits := func(spent pack.Amount) bool { return spent.Value().Compare(budget) <= 0 }
	if place.Model == nil {
		spent := r.result.Spent[currency]
		for _, u := range slices.Backward(r.Units) {
			spent = spent.Plus(-u.Spent[currency])
			if fits(spent) {
				return Place{Unit: u}
			}
		}
		return place
	}
	spent := place.Model.Spent[currency]
	for i, g := range slices.Backward(place.Model.Gear) {
		if g.spent == nil || g.Once || g.spent[currency] == 0 {
			continue
		}
		spent = spent.Plus(-g.spent[currency])
		if fits(spent) {
			place.Gear = &place.Model.Gear[i]
			break
		}
	}
	return place
}
