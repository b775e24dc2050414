package touchoffrost

import (
	"slices"
	"strconv"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/game"
	"muster/rules/pack"
)

const (
	maxArmour = 99

	humans, lizardmen = "humans", "lizardmen"
)

// ladder is the sizes of die, in the order that a push-back steps through them.
var ladder = []string{"4", "6", "8", "10", "12", "20"}

var checks = []rules.Check{
	{
		Name: "advantage",
		Roll: func(_ rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome { return rollAdvantage(source) },
	},
	{
		Name: "penetrate",
		Params: []rules.Param{
			{Name: "die", Default: "6", Options: ladder},
			{Name: "armour", Min: 1, Max: maxArmour},
			{Name: "push", Default: "false", Options: []string{"false", "true"}},
		},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			return hit{die: args["die"], count: 1, armour: args.Int("armour"), push: args["push"] == "true"}.roll(source, rulings)
		},
	},
	{
		Name:   "reinforce",
		Params: []rules.Param{{Name: "side", Options: []string{lizardmen, humans}}},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			var r reinforceResult
			_, row := tableOf(builtIn(), args["side"], rulings).Roll(source, 0)
			for _, a := range row.Units {
				r.Models += a.Count.Roll(source)
			}
			return r
		},
	},
}

const defender, attacker, tie = "defender", "attacker", "tie"

type advantageResult struct {
	Winner string `json:"winner"`
}

func rollAdvantage(source dice.Source) advantageResult {
	switch faces := source.Roll(dice.D(8), dice.D(6)); {
	case faces[0] > faces[1]:
		return advantageResult{defender}
	case faces[0] < faces[1]:
		return advantageResult{attacker}
	}
	return advantageResult{tie}
}

func (r advantageResult) String() string {
	if r.Winner == tie {
		return "a tie"
	}
	return "the " + r.Winner + " has the advantage"
}

// hit is an attack that has hit, and has yet to get through the armour.
type hit struct {
	die           string // one of the ladder
	count, armour int
	push          bool
}

// rolls returns the die that is rolled: for a push-back, a step up.
func (h hit) rolls() dice.Die {
	step := slices.Index(ladder, h.die)
	if h.push {
		step = min(step+1, len(ladder)-1)
	}
	sides, _ := strconv.Atoi(ladder[step])
	return dice.D(sides)
}

const unharmed, destroyed, pushed = "none", "destroyed", "pushed"

type penetrateResult struct {
	Result string `json:"result"`
	Inches int    `json:"inches"`
}

func (h hit) roll(source dice.Source, rulings pack.Rulings) penetrateResult {
	switch {
	case slices.Max(source.Roll(h.rolls().Times(h.count)...)) < h.armour:
		return penetrateResult{Result: unharmed}
	case !h.push:
		return penetrateResult{Result: destroyed}
	}
	distance := dice.D(6)
	if rulings["push-distance"] == "d4" {
		distance = dice.D(4)
	}
	distance.Name = "distance"
	return penetrateResult{pushed, source.Roll(distance)[0]}
}

func (r penetrateResult) String() string {
	switch r.Result {
	case unharmed:
		return "the armour holds"
	case pushed:
		return "pushed back " + strconv.Itoa(r.Inches) + `"`
	}
	return r.Result
}

type reinforceResult struct {
	Models int `json:"models"`
}

func (r reinforceResult) String() string { return game.Counted(r.Models, "model") }

// tableOf returns the reinforcements of the humans or the lizardmen.
func tableOf(p *pack.Pack, people string, rulings pack.Rulings) *pack.Table {
	if people == lizardmen {
		people += "-" + rulings["lizard-table"]
	}
	return pack.Find(p.Tables, people)
}
