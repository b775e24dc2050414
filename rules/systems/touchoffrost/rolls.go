package touchoffrost

import (
	"slices"
	"strconv"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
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
		Name: "advantage", Title: "Tactical advantage",
		Roll: func(_ rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome { return rollAdvantage(source) },
	},
	{
		Name: "penetrate", Title: "Penetration",
		Settings: rules.Settings{Params: []rules.Param{
			{Name: "die", Label: "Sides of the die", Default: "6", Options: ladder},
			{Name: "armour", Label: "Armour", Sample: "5", Min: 1, Max: maxArmour},
			{Name: "push", Label: "Push-back", Default: "false", Options: rules.YesOrNo},
		}, Rulings: []string{"push-distance"}},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			return hit{
				die: args.Text("die"), count: 1, armour: args.Int("armour"), push: args.Bool("push"),
			}.roll(source, rulings)
		},
	},
	{
		Name: "reinforce", Title: "Reinforcements",
		Settings: rules.Settings{
			Params: []rules.Param{
				{Name: "side", Label: "Side", Sample: lizardmen, Options: []string{lizardmen, humans}},
			},
			Rulings: []string{"lizard-table"},
		},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			var r reinforceResult
			table := tableOf(builtIn(), args.Text("side"), rulings)
			for _, a := range table.Row(table.Dice.Roll(source)).Units {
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
	faces := source.Roll(dice.D(8), dice.D(6))
	switch {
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

func (r advantageResult) Facets() []battle.Facet { return r.between("Attacker", "Defender") }

func (r advantageResult) between(attackers, defenders string) []battle.Facet {
	at := slices.Index([]string{attacker, tie, defender}, r.Winner)
	return []battle.Facet{
		{Name: "Winner", Value: at - 1, Label: [...]string{attackers, "Tie", defenders}[at], Unordered: true},
	}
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
	case int(dice.Read(source, h.rolls(), h.count, dice.Highest(0))) < h.armour:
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

func (r penetrateResult) Facets() []battle.Facet {
	result := battle.Grade("Result", slices.Index([]string{unharmed, pushed, destroyed}, r.Result), "Armour holds",
		"Pushed back", "Destroyed")
	return []battle.Facet{result, battle.Amount("Inches pushed", r.Inches)}
}

type reinforceResult struct {
	Models int `json:"models"`
}

func (r reinforceResult) String() string { return english.Counted(r.Models, "model") }

func (r reinforceResult) Facets() []battle.Facet {
	return []battle.Facet{battle.Amount("Models", r.Models)}
}

// tableOf returns the reinforcements of the humans or the lizardmen.
func tableOf(p *pack.Pack, people string, rulings pack.Rulings) *pack.Table {
	if people == lizardmen {
		people += "-" + p.Ruling("lizard-table").Chosen(rulings).ID
	}
	return pack.Find(p.Tables, people)
}
