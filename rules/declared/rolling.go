package declared

import (
	"slices"
	"strconv"
	"strings"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/formula"
	"muster/rules/pack"
)

// rolling is a check being rolled at the table. Each of its steps that has dice gets a field of its own.
type rolling struct {
	*judging
	Roll
	reasons map[string][]formula.Term // what each parameter is made up of, by its id

	firstKey string // of the first dice, which carry the luck of the whole check
	rest     func(dice.Source) formula.Results
}

// roll fills in a check from the move, asks for its dice, and returns what it comes to.
func (j *judging) roll(check *pack.Check) (Result, error) {
	r := &rolling{judging: j, reasons: map[string][]formula.Term{}}
	given := Given{}
	for _, p := range check.Params {
		if value, isGiven := r.argument(p); isGiven {
			given[p.ID] = value
		}
	}
	r.Roll = NewRoll(check, given, j.State.Rulings)
	values, results := check.Script.Play(r.Roll.env, r)
	if r.firstKey != "" && results.Err() == nil {
		stake := battle.Stake{Side: j.Actor.Side, Counts: check.Luck, Bad: check.Bad}
		battle.RateOutcome(j.Call, r.firstKey, stake, r.Facets(results)[0])
	}
	return Result{r.Roll, values}, results.Err()
}

// argument returns what the move gives a parameter. Under More, the players can overrule a formula's value.
func (r *rolling) argument(p pack.Param) (value formula.Value, given bool) {
	argument, has := r.move.With[p.ID]
	if !has {
		value, given = r.judging.env.answers[p.ID]
		return value, given
	}
	value = worked(r.judging, argument, r.judging.env)
	if !value.IsWhole() {
		return value, true
	}
	proposal := value.String()
	if p.Kind == pack.YesOrNo {
		proposal = strconv.FormatBool(value.IsYes())
	}
	key := r.prefix + "with." + p.ID
	answer := r.ask(key, p, proposal)
	r.Question(key).Aside(isDescribed(r.Actor) || p.Hidden)
	if answer == value {
		r.reasons[p.ID] = argument.Terms(r.judging.env)
	}
	return answer, true
}

func (r *rolling) keyOf(step int) string { return r.prefix + stepKey(r.check.Steps[step].ID) }

// Dice implements formula.Table.
func (r *rolling) Dice(step int, rest func(dice.Source) formula.Results) dice.Source {
	label := r.check.Steps[step].Name
	if r.move.EachWeapon && r.firstKey == "" {
		label = r.judging.env.weapon.weapon.Name + ": " + strings.ToLower(label)
	}
	r.rest = rest
	return r.Call.Dice(r.keyOf(step), label)
}

// Rolled implements formula.Table.
func (r *rolling) Rolled(step int, how formula.Account) {
	key := r.keyOf(step)
	hasLuck := r.firstKey == "" && r.check.Luck != ""
	if r.firstKey == "" {
		r.firstKey = key
	}
	battle.Reckon(r.Call, key, hasLuck, r.rest, r.Facets)

	working := battle.Working{Struck: how.Struck, Added: how.Added, Needs: how.Needs, Total: how.Value}
	if how.Needs == "" {
		working.Terms = r.written(how.Terms)
	} else {
		working.Terms = r.written(how.Reasons)
		working.Band = strings.Join(r.written(how.Terms), " ")
	}
	if working.Band != "" {
		working.Band = "with " + working.Band
	}
	if how.Needs != "" && len(working.Terms) == 1 {
		working.Terms = nil // it would only repeat the number
		// the first is what the others modify, as in "Nerve 4, +1 cover"
	} else if how.Needs != "" && len(working.Terms) > 1 {
		amount, name, _ := strings.Cut(strings.TrimPrefix(working.Terms[0], "+"), " ")
		working.Terms[0] = strings.TrimSpace(name + " " + amount)
	}
	if working.Needs != "" || working.Added || working.Struck != nil {
		r.Question(key).Explain(working, nil)
	}
}

// written writes terms as modifiers. A parameter gives way to what the move made it up of.
func (r *rolling) written(terms []formula.Term) (modifiers []string) {
	for _, term := range terms {
		at := slices.IndexFunc(r.check.Params, func(p pack.Param) bool { return pack.SameWords(p.ID, term.Text) })
		if at < 0 {
			modifiers = append(modifiers, modifier(term))
			continue
		}
		p := r.check.Params[at]
		parts := r.reasons[p.ID]
		if parts == nil || term.Value != r.Roll.env.given[p.ID] {
			parts = []formula.Term{{Text: p.Name, Value: term.Value}}
		}
		for _, part := range parts {
			modifiers = append(modifiers, modifier(part))
		}
	}
	return modifiers
}

func modifier(term formula.Term) string {
	amount := strings.Replace("+"+term.Value.String(), "+-", "−", 1)
	if strings.Trim(term.Text, "0123456789. ") == "" {
		return amount
	}
	return amount + " " + term.Text
}

// Ask implements formula.Table.
func (r *rolling) Ask(step int, proposal bool) bool {
	answer := r.Toggle(r.keyOf(step), r.check.Steps[step].Name, proposal)
	r.Keep(r.keyOf(step), strconv.FormatBool(answer))
	return answer
}
