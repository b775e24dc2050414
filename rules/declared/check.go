// Package declared rolls the checks that a pack declares, and referees its moves and its order of play.
// It is what gives a game with no Go of its own all that a bundled one has.
package declared

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/pack"
)

// Given is the values of a check's parameters, by their ids. One that is left out has its default.
type Given map[string]formula.Value

// Roll is a check that is ready to be rolled. It is not safe for concurrent use.
type Roll struct {
	check *pack.Check
	env   checkEnv
	roll  func(dice.Source) formula.Results
}

// NewRoll returns a check with the values of its parameters, under some rulings.
func NewRoll(check *pack.Check, given Given, rulings pack.Rulings) Roll {
	env := checkEnv{given: Given{}, rulings: rulings}
	for _, p := range check.Params {
		value, isGiven := given[p.ID]
		if !isGiven {
			value, _ = p.Read(p.Proposal()) // the pack has been checked
		}
		env.given[p.ID] = value
	}
	return Roll{check, env, check.Script.Bind(env)}
}

// RollOf is NewRoll for a referee in Go, whose pack is known to have a check with that id.
func RollOf(p *pack.Pack, id string, given Given, rulings pack.Rulings) Roll {
	return NewRoll(pack.Find(p.Checks, id), given, rulings)
}

// Make rolls the dice, and returns what every step came to.
func (r Roll) Make(source dice.Source) Result { return Result{r, r.check.Script.Run(r.env, source)} }

// Throw asks a move for the dice of the roll, as battle.Throw does. Its chances show only so many of its facets.
func (r Roll) Throw(c *battle.Call, key, label string, stake battle.Stake, facets int) Result {
	some := func(results formula.Results) []battle.Facet { return r.Facets(results)[:facets] }
	return r.Read(battle.Throw(c, key, label, stake, r.Roll, some))
}

// Roll rolls the dice. Its result is small and comparable, as odds want it: see Read.
func (r Roll) Roll(source dice.Source) formula.Results { return r.roll(source) }

// Read returns the values of a roll's results.
func (r Roll) Read(results formula.Results) Result {
	return Result{r, r.check.Script.Values(results)}
}

// Facets returns those of a roll's results.
func (r Roll) Facets(results formula.Results) []battle.Facet { return r.Read(results).Facets() }

// Result is how a check came out.
type Result struct {
	roll   Roll
	values []formula.Value // of each step
}

// Value returns what the step with an id came to. It is 0 if the check has no such step.
func (r Result) Value(step string) formula.Value {
	at := slices.IndexFunc(r.roll.check.Steps, func(s pack.Step) bool { return s.ID == step })
	if at < 0 {
		return formula.Value{}
	}
	return r.values[at]
}

// Int is Value for a step that gives a whole number.
func (r Result) Int(step string) int { return r.Value(step).Int() }

// Yes is Value for a step that gives yes or no.
func (r Result) Yes(step string) bool { return r.Value(step).IsYes() }

// Word is Value for a step that gives a word.
func (r Result) Word(step string) string { return r.Value(step).Word() }

// Field is one of a check's results.
type Field struct {
	ID    string
	Kind  formula.Kind
	Value formula.Value
}

// Fields returns the check's results, the main one first.
func (r Result) Fields() (fields []Field) {
	check := r.roll.check
	for _, place := range check.ResultSteps() {
		fields = append(fields, Field{check.Steps[place].ID, check.Script.Outline(place).Kind, r.values[place]})
	}
	return fields
}

// Facets returns a facet for each step that the check shows.
func (r Result) Facets() (facets []battle.Facet) {
	for _, place := range r.roll.check.ShownSteps() {
		facets = append(facets, r.facet(place))
	}
	return facets
}

func (r Result) facet(place int) battle.Facet {
	step, outline, value := &r.roll.check.Steps[place], r.roll.check.Script.Outline(place), r.values[place]
	facet, rank := battle.Amount(step.Name, value.Int()), value.Int()
	switch outline.Kind {
	case formula.YesNo:
		facet = battle.Whether(step.Name, value.IsYes())
	case formula.Word:
		rank = max(0, slices.Index(outline.Words, value.Word()))
		facet.Value = rank - max(0, slices.Index(outline.Words, step.Neutral))
		facet.Label = english.Capitalised(cmp.Or(value.Word(), "nothing"))
		facet.Unordered = step.Words == nil || step.Neutral != ""
	}
	if len(step.Labels) > 0 {
		facet.Label = step.Labels[rank]
	}
	return facet
}

// String says the result in the author's words, or else names each of its parts.
func (r Result) String() string {
	if r.roll.check.Say.Sentence != nil {
		return r.roll.check.Say.Write(resultEnv{r.roll.env, r})
	}
	facets := r.Facets()
	if len(facets) == 1 && facets[0].Label != "" && !facets[0].Unordered {
		return strings.ToLower(facets[0].Label)
	}
	parts := make([]string, len(facets))
	for i, facet := range facets {
		parts[i] = strings.ToLower(facet.Name + ": " + facet.String())
	}
	return strings.Join(parts, ", ")
}

// valuesOnly is the part of a formula.Env for a scope that has no things and no groups.
type valuesOnly struct{}

func (valuesOnly) Thing(formula.Ref) formula.Env { return nil }

func (valuesOnly) Members(formula.Ref) iter.Seq2[formula.Env, int] {
	return func(func(formula.Env, int) bool) {}
}

// checkEnv answers for a check's parameters and the rulings.
type checkEnv struct {
	valuesOnly
	given   Given
	rulings pack.Rulings
}

func (e checkEnv) Value(ref formula.Ref) formula.Value {
	if ref.Class == pack.OfRuling {
		return formula.WordOf(e.rulings[ref.ID])
	}
	return e.given[ref.ID]
}

// resultEnv adds the steps of a check to an Env.
type resultEnv struct {
	formula.Env
	result Result
}

func (e resultEnv) Value(ref formula.Ref) formula.Value {
	if ref.Class == pack.OfStep {
		return e.result.Value(ref.ID)
	}
	return e.Env.Value(ref)
}
