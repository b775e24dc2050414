package costing

import (
	"cmp"
	"iter"
	"slices"

	"muster/rules/formula"
	"muster/rules/pack"
)

// Force is units that have been worked out, with what their warband says of them all.
type Force struct {
	Pack    *pack.Pack
	Faction string
	Limit   pack.Amount // 0 for none
	Units   []*Unit
	Lifted  []string // the ids of the force rules that do not apply to it
	Focus   *Unit    // if set, rules that are per unit or per model are checked for this unit alone
}

// Review is how a force stands against its limits and its budgets.
type Review struct {
	Total    pack.Amount
	Spent    []pack.Amount // in each of the pack's other currencies
	Gauges   []Gauge
	Findings []Finding // without those that its units have themselves
}

// Gauge is a count that has a maximum, or that is short of its minimum.
type Gauge struct {
	Place      // the force, a unit or a model
	Code  Code // BrokenLimit for a limit, and OverBudget for a budget, whether it is kept or not
	Rule  string
	Name  string

	Count, Bound formula.Value
	Short        bool   // the bound is a minimum
	Warning      string // empty while the rule is kept
}

// String writes the gauge, as in "Brutes 1 of 2". A limit on whole numbers is written as the whole number within it.
func (g Gauge) String() string {
	bound := g.Bound
	if g.Code == BrokenLimit && g.Count.IsWhole() && !g.Short {
		bound = formula.Whole(bound.Int())
	}
	return g.Name + " " + Written(g.Count) + " of " + Written(bound)
}

// Review checks the force. The time that it takes is in proportion to the units.
func (f Force) Review() Review {
	r := &reviewer{Force: f}
	r.result.Spent = make([]pack.Amount, len(f.Pack.Currencies))
	for _, u := range f.Units {
		r.result.Total = r.result.Total.Plus(u.Cost)
		addEach(r.result.Spent, u.Spent, 1)
	}
	r.Limit = cmp.Or(f.Limit, r.result.Total)
	for i := range f.Pack.Limits {
		if !slices.Contains(f.Lifted, f.Pack.Limits[i].ID) {
			r.checkLimit(&f.Pack.Limits[i])
		}
	}
	for i := range f.Pack.Currencies {
		r.checkBudget(i)
	}
	return r.result
}

// reviewer is a force while it is being reviewed. It is also the Env of the force.
type reviewer struct {
	Force
	result Review
	flat
}

func (r *reviewer) Value(ref formula.Ref) formula.Value {
	switch {
	case ref == pack.TheLimit:
		return r.Limit.Value()
	case ref == pack.TheTotal:
		return r.result.Total.Value()
	case ref == pack.TheSize:
		return r.count((*Unit).Size)
	case ref.Class == pack.OfTally:
		return r.count(func(u *Unit) int { return u.Tally(ref.ID) })
	case ref.Class == pack.OfCurrency:
		return r.result.Spent[placeOf(r.Pack.Currencies, ref.ID)].Value()
	}
	return gameValue(r.Pack, r.Faction, ref)
}

func (r *reviewer) count(each func(*Unit) int) formula.Value {
	sum := 0
	for _, u := range r.Units {
		sum += each(u)
	}
	return formula.Whole(sum)
}

func (r *reviewer) Members(ref formula.Ref) iter.Seq2[formula.Env, int] {
	return func(yield func(formula.Env, int) bool) {
		for place, count := range r.within(Place{}, ref == pack.TheUnits) {
			if !yield(r.namesOf(place), count) {
				return
			}
		}
	}
}

// within yields the units or the models in a place, with how many there are of each.
func (r *reviewer) within(place Place, units bool) iter.Seq2[Place, int] {
	return func(yield func(Place, int) bool) {
		if place.Model != nil {
			yield(place, 1)
			return
		}
		all := r.Units
		if place.Unit != nil {
			all = []*Unit{place.Unit}
		}
		for _, u := range all {
			if units && !yield(Place{Unit: u}, 1) {
				return
			}
			for _, m := range u.Models() {
				if !units && !yield(Place{Unit: u, Model: m}, m.Count) {
					return
				}
			}
		}
	}
}

// placesAt yields the force itself, each unit, or each set of alike models.
func (r *reviewer) placesAt(level pack.Level) iter.Seq2[Place, int] {
	if level == pack.PerUnit || level == pack.PerModel {
		return r.within(Place{Unit: r.Focus}, level == pack.PerUnit)
	}
	return func(yield func(Place, int) bool) { yield(Place{}, 1) }
}

func (r *reviewer) namesOf(place Place) formula.Env {
	switch {
	case place.Model != nil:
		return modelNames{Model: place.Model, limit: r.Limit}
	case place.Unit != nil:
		return unitNames{Unit: place.Unit, limit: r.Limit}
	}
	return r
}

// record keeps a gauge and, if its rule is broken, a finding at the place that breaks it.
func (r *reviewer) record(g Gauge, culprit Place) {
	r.result.Gauges = append(r.result.Gauges, g)
	if g.Warning != "" {
		r.result.Findings = append(r.result.Findings, Finding{culprit, g.Code, g.Rule, g.Warning})
	}
}

func (r *reviewer) failed(err error, at Place, rule pack.Entry) {
	text := rule.Name + ": the rule cannot be checked, as " + err.Error() + "."
	r.result.Findings = append(r.result.Findings, Finding{at, FormulaFailed, rule.ID, text})
}

// subject is what a warning calls a place.
func (p Place) subject() string {
	switch {
	case p.Model != nil && p.Model.Member != nil:
		return "the " + p.Model.Member.Name
	case p.Model != nil:
		return "the model"
	case p.Unit != nil:
		return "the unit"
	}
	return "the warband"
}
