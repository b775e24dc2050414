package gargant

import (
	"fmt"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/game"
	"muster/rules/pack"
)

const mostHits = 999

var checks = []rules.Check{
	{
		Name:   "power-fields",
		Params: []rules.Param{{Name: "hits", Max: mostHits}, {Name: "fields", Min: 1, Max: 999}},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollSaves(source, args.Int("hits"), args.Int("fields"))
		},
	},
	{
		Name:   "fire",
		Params: []rules.Param{{Name: "markers", Min: 1, Max: 999}},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollSpread(source, args.Int("markers"))
		},
	},
	{
		Name:   "boiler-failure",
		Params: []rules.Param{{Name: "zone", Options: []string{orange, red}}},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			return rollFailure(source, args["zone"], rulingsOf(rulings))
		},
	},
	{
		Name: "order",
		Params: []rules.Param{
			{Name: "command", Default: "4", Min: -999, Max: 999},
			{Name: "krew", Default: "1", Max: 999},
			{Name: "reroll", Default: "false", Options: []string{"false", "true"}},
		},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollOrder(source, args.Int("command"), args.Int("krew"), args["reroll"] == "true")
		},
	},
}

const fieldSave = 4

type saves struct {
	Lost int  `json:"lost"`
	Fire bool `json:"fire"`
}

// rollSaves rolls them all together, so 1s past the last hole still count for the fire.
func rollSaves(source dice.Source, hits, fields int) saves {
	failed, ones := 0, 0
	for _, face := range source.Roll(d6.Times(hits)...) {
		if face < fieldSave {
			failed++
		}
		if face == 1 {
			ones++
		}
	}
	return saves{Lost: min(failed, fields), Fire: ones > 1}
}

func (s saves) String() string {
	if s.Fire {
		return game.Counted(s.Lost, "field") + " lost, and a fire starts"
	}
	return game.Counted(s.Lost, "field") + " lost"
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
	switch face := source.Roll(die)[0]; {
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
	return fmt.Sprintf("an %s, for %s and %s", f.Result, game.Counted(f.Hits, "hit"), game.Counted(f.Fires, "fire"))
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
