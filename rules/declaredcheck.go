package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/formula"
	"muster/rules/pack"
)

// usualDice are offered for a parameter that takes written dice.
var usualDice = []string{"1", "2", "d3", "d4", "d6", "d8", "d10", "d12", "2d6"}

// DeclaredCheck returns a check that a pack declares.
func DeclaredCheck(c *pack.Check) Check {
	check := Check{Name: c.ID, Title: c.Name}
	for _, p := range c.Params {
		if !p.Hidden {
			check.Params = append(check.Params, paramOf(p))
		}
	}
	for ref := range c.Script.Mentions {
		if ref.Class == pack.OfRuling && !slices.Contains(check.Rulings, ref.ID) {
			check.Rulings = append(check.Rulings, ref.ID)
		}
	}
	check.Roll = func(args Args, rulings pack.Rulings, source dice.Source) Outcome {
		roll := declared.NewRoll(c, args.given(c.Params), rulings)
		return outcomeOf(roll, roll.Roll(source))
	}
	check.odds = func(args Args, rulings pack.Rulings) (dice.Odds[Outcome], error) {
		return declaredOdds(declared.NewRoll(c, args.given(c.Params), rulings))
	}
	return check
}

func paramOf(p pack.Param) Param {
	param := Param{Name: p.ID, Label: p.Name, Options: p.Options, Sample: p.Proposal()}
	if !p.Required() {
		param.Default = p.Proposal()
	}
	switch {
	case p.Kind == pack.YesOrNo:
		param.Options = YesOrNo
	case p.Kind == pack.WrittenDice:
		param.Options, param.Dice = usualDice, true
	case p.Options == nil:
		param.Min, param.Max = p.Range()
	}
	if p.Sample != "" {
		param.Sample = string(p.Sample)
	}
	return param
}

// given returns the values of those of some parameters that have an argument.
func (a Args) given(params []pack.Param) declared.Given {
	given := declared.Given{}
	for _, p := range params {
		if value, fits := p.Read(a[p.ID]); fits {
			given[p.ID] = value
		}
	}
	return given
}

func declaredOdds(roll declared.Roll) (dice.Odds[Outcome], error) {
	odds, err := dice.Reckon(dice.NewReckoner(dice.MostCases), roll.Roll)
	if err != nil {
		return dice.Odds[Outcome]{}, err
	}
	for results := range odds.All() {
		if err := results.Err(); err != nil {
			return dice.Odds[Outcome]{}, err
		}
	}
	asOutcome := func(results formula.Results) Outcome { return outcomeOf(roll, results) }
	return dice.Sorted(odds, asOutcome, func(_, _ Outcome) int { return 0 }), nil
}

// mostFacets is how many of a declared check's results are charted. All are in its JSON.
const mostFacets = 8

// declaredOutcome is the Outcome of a declared check, with everything written out so that it is comparable.
type declaredOutcome struct {
	words, fields, fault string
	facets               [mostFacets]battle.Facet
	facetCount           int
}

func outcomeOf(roll declared.Roll, results formula.Results) declaredOutcome {
	if err := results.Err(); err != nil {
		return declaredOutcome{fault: err.Error()}
	}
	result := roll.Read(results)
	o := declaredOutcome{words: result.String()}
	o.facetCount = copy(o.facets[:], result.Facets())
	var fields []string
	for _, field := range result.Fields() {
		fields = append(fields, fmt.Sprintf("%q:%s", field.ID, jsonOf(field)))
	}
	o.fields = "{" + strings.Join(fields, ",") + "}"
	return o
}

// jsonOf writes a result. A fraction that has no short decimal is text, such as "1/3".
func jsonOf(field declared.Field) []byte {
	var value any = json.Number(field.Value.String())
	switch {
	case field.Kind == formula.YesNo:
		value = field.Value.IsYes()
	case field.Kind == formula.Word:
		value = field.Value.Word()
	case strings.Contains(field.Value.String(), "/"):
		value = field.Value.String()
	}
	text, _ := json.Marshal(value) // none of those can fail
	return text
}

func (o declaredOutcome) String() string         { return o.words }
func (o declaredOutcome) Facets() []battle.Facet { return o.facets[:o.facetCount] }

// MarshalJSON implements json.Marshaler.
func (o declaredOutcome) MarshalJSON() ([]byte, error) { return []byte(o.fields), nil }

// Fault returns why an outcome is none, as when a check's formula divides by zero. It is nil for any real outcome.
func Fault(o Outcome) error {
	declared, is := o.(declaredOutcome)
	if !is || declared.fault == "" {
		return nil
	}
	return errors.New(declared.fault)
}
