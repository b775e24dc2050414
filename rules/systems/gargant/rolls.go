package gargant

import (
	"fmt"
	"slices"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/pack"
)

const mostHits = 999

var checks = []rules.Check{
	{
		Name: "power-fields", Title: "Power Fields",
		Settings: rules.Settings{
			Params: []rules.Param{
				{Name: "hits", Label: "Hits", Sample: "6", Max: mostHits},
				{Name: "fields", Label: "Fields", Sample: "6", Min: 1, Max: 999},
			},
		},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollSaves(source, args.Int("hits"), args.Int("fields"))
		},
	},
	{
		Name: "fire", Title: "Spreading fire",
		Settings: rules.Settings{
			Params: []rules.Param{{Name: "markers", Label: "Fires in the area", Sample: "2", Min: 1, Max: 999}},
		},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollSpread(source, args.Int("markers"))
		},
	},
	{
		Name: "boiler-failure", Title: "Boiler failure",
		Settings: rules.Settings{
			Params:  []rules.Param{{Name: "zone", Label: "Zone", Sample: orange, Options: []string{orange, red}}},
			Rulings: []string{"boiler-die"},
		},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			return rollFailure(source, args.Text("zone"), rulingsOf(rulings))
		},
	},
	{
		Name: "order", Title: "Order",
		Settings: rules.Settings{Params: []rules.Param{
			{Name: "command", Label: "Command", Default: "4", Min: -999, Max: 999},
			{Name: "krew", Label: "Krew in the Head", Default: "1", Max: 999},
			{Name: "reroll", Label: "Re-roll a failure", Default: "false", Options: rules.YesOrNo},
		}},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollOrder(source, args.Int("command"), args.Int("krew"), args.Bool("reroll"))
		},
	},
}

const fieldSave, onesForFire = 4, 2

type saves struct {
	Lost int  `json:"lost"`
	Fire bool `json:"fire"`
}

// rollSaves rolls a Power Field save for each hit, and returns the fields lost and whether a fire starts. All are
// rolled at once, so a 1 counts towards the fire even after the last field falls.
func rollSaves(source dice.Source, hits, fields int) saves {
	tally := dice.Read(source, d6, hits, saveTally{fields: fields})
	return saves{Lost: tally.lost, Fire: tally.ones == onesForFire}
}

// saveTally counts failed saves and 1s. It stops at the number of fields and at onesForFire, since higher counts change
// nothing.
type saveTally struct{ fields, lost, ones int }

func (t saveTally) With(face int) saveTally {
	if face < fieldSave {
		t.lost = min(t.lost+1, t.fields)
	}
	if face == 1 {
		t.ones = min(t.ones+1, onesForFire)
	}
	return t
}

func (s saves) Facets() []battle.Facet {
	return []battle.Facet{battle.Amount("Fields lost", s.Lost), battle.Whether("Fire", s.Fire)}
}

func (s saves) String() string {
	if s.Fire {
		return english.Counted(s.Lost, "field") + " lost, and a fire starts"
	}
	return english.Counted(s.Lost, "field") + " lost"
}

type spread struct {
	Spreads bool `json:"spreads"`
}

func rollSpread(source dice.Source, fires int) spread {
	face := source.Roll(d6)[0]
	return spread{face != 6 && face <= fires}
}

func (s spread) String() string {
	if s.Spreads {
		return "the fire spreads"
	}
	return "the fire does not spread"
}

func (s spread) Facets() []battle.Facet { return either(s.Spreads, "Contained", "Spreads") }

// either returns the facets of a roll that can go two ways.
func either(second bool, labels ...string) []battle.Facet {
	f := battle.Whether("Result", second)
	f.Label = labels[f.Value]
	return []battle.Facet{f}
}

const pfft, leak, explosion, inferno = "pfft", "leak", "explosion", "inferno"

type failure struct {
	Result string `json:"result"`
	Hits   int    `json:"hits"`
	Fires  int    `json:"fires"`
}

func rollFailure(source dice.Source, zone string, r Rulings) failure {
	die := d6
	if zone == red || r.AlwaysD10 {
		die = d10
	}
	face := source.Roll(die)[0]
	switch {
	case face <= 2:
		return failure{Result: pfft}
	case face <= 5:
		return failure{Result: leak, Hits: 1}
	case face <= 8:
		return failure{Result: explosion, Hits: source.Roll(d3)[0], Fires: 1}
	}
	faces := source.Roll(d3, d3)
	return failure{Result: inferno, Hits: faces[0], Fires: faces[1]}
}

func (f failure) String() string {
	switch f.Result {
	case pfft:
		return "pfft, and the Gargant shuts down"
	case leak:
		return "a leak, for 1 hit"
	}
	return fmt.Sprintf("an %s, for %s and %s", f.Result, english.Counted(f.Hits, "hit"),
		english.Counted(f.Fires, "fire"))
}

func (f failure) Facets() []battle.Facet {
	result := battle.Grade("Result", slices.Index([]string{pfft, leak, explosion, inferno}, f.Result), "Pfft", "Leak",
		"Explosion", "Inferno")
	return []battle.Facet{result, battle.Amount("Hits", f.Hits), battle.Amount("Fires", f.Fires)}
}

type orderResult struct {
	Passed bool `json:"passed"`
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

// rollOrder treats a natural 1 or 10 as any other face, which is assumed.
func rollOrder(source dice.Source, command, krew int, reroll bool) orderResult {
	passes := func() bool { return source.Roll(d10)[0]+orderModifier(krew) >= command }
	if passes() {
		return orderResult{true}
	}
	return orderResult{reroll && passes()}
}

func (o orderResult) String() string {
	if o.Passed {
		return "passed"
	}
	return "failed"
}

func (o orderResult) Facets() []battle.Facet { return either(o.Passed, "Failed", "Passed") }

// passing returns the roll of some d6 that counts those of a number or more.
func passing(n, needs int) func(dice.Source) int {
	return func(source dice.Source) int { return dice.Read(source, d6, n, dice.Passes{Needs: needs}).Count }
}

// single returns the roll of one die.
func single(die dice.Die) func(dice.Source) int {
	return func(source dice.Source) int { return source.Roll(die)[0] }
}

// gains and loses return the stake of a roll that is the Gargant's luck, in something good or something bad.

func (a *act) gains(counts string) battle.Stake { return battle.Stake{Side: a.m.Side, Counts: counts} }
func (a *act) loses(counts string) battle.Stake {
	return battle.Stake{Side: a.m.Side, Counts: counts, Bad: true}
}

// explainPasses shows what each die of a roll needed, and strikes out those that fell short.
func explainPasses(q battle.Question, needs int, reasons []string, total string) {
	working := battle.Working{Needs: fmt.Sprintf("%d or more", needs), Terms: reasons, Total: total}
	q.Explain(working, func(f dice.Face) bool { return f.Value < needs })
}
