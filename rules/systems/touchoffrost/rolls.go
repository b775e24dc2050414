package touchoffrost

import (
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

// ladder is the sizes that a weapon's die can have.
var ladder = []string{"4", "6", "8", "10", "12", "20"}

// checks has the reinforcements, which a pack cannot declare: they add up the models that a table brings.
var checks = []rules.Check{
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

const defender, attacker = "defender", "attacker"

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
