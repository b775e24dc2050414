package rogueplanet

import (
	"cmp"
	"fmt"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/pack"
)

var checks = []rules.Check{
	{
		Name: "skill", Title: "Skill check",
		Settings: rules.Settings{Params: []rules.Param{
			{Name: "mod", Label: "Modifier", Default: "0", Min: -999, Max: 999},
			{
				Name:    "rogue",
				Label:   "Rogue Die",
				Default: string(noRogue),
				Options: []string{string(noRogue), string(counter), string(power), string(dodge)},
			},
		}},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return skill{args.Int("mod"), rogue(args.Text("rogue"))}.Roll(source)
		},
	},
	{
		Name: "action-points", Title: "Action Points",
		Settings: rules.Settings{Params: []rules.Param{
			{Name: "leaders", Label: "Leaders and heroes", Default: "1", Min: 1, Max: 100},
			{Name: "bonus", Label: "Lost the last turn", Default: "false", Options: rules.YesOrNo},
		}, Rulings: []string{"activation"}},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			if rulings["activation"] == "standard" {
				return rollPoints(source, 1, false)
			}
			return rollPoints(source, args.Int("leaders"), args.Bool("bonus"))
		},
	},
	{
		Name: "collision", Title: "Collision",
		Settings: rules.Settings{
			Params: []rules.Param{
				{Name: "a", Label: "Armour of A", Sample: "light", Options: armours},
				{Name: "b", Label: "Armour of B", Sample: "heavy", Options: armours},
			},
		},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollCollision(source, args.Text("a"), args.Text("b"))
		},
	},
}

const maxPoints = 6

type pointsResult struct {
	Points int `json:"points"`
}

func rollPoints(source dice.Source, leaders int, bonus bool) pointsResult {
	best := int(dice.Read(source, dice.D(6), leaders, dice.Highest(0)))
	if bonus {
		best++
	}
	return pointsResult{min(best, maxPoints)}
}

func (r pointsResult) String() string { return english.Counted(r.Points, "Action Point") }

func (r pointsResult) Facets() []battle.Facet {
	return []battle.Facet{battle.Amount("Action Points", r.Points)}
}

var (
	armours = []string{"light", "medium", "heavy"}
	// The dice of Light and Heavy are published; Medium's is assumed.
	collisionDie = map[string]dice.Die{"light": dice.D(4), "medium": dice.D(6), "heavy": dice.D(8)}
)

type collisionResult struct {
	DamageA int `json:"damage_a"`
	DamageB int `json:"damage_b"`
}

func rollCollision(source dice.Source, a, b string) collisionResult {
	faces := source.Roll(collisionDie[a], collisionDie[b])
	return collisionResult{DamageA: max(0, faces[1]-faces[0]), DamageB: max(0, faces[0]-faces[1])}
}

func (r collisionResult) String() string {
	switch {
	case r.DamageA > 0:
		return fmt.Sprintf("a takes %d damage", r.DamageA)
	case r.DamageB > 0:
		return fmt.Sprintf("b takes %d damage", r.DamageB)
	}
	return "no damage"
}

func (r collisionResult) Facets() []battle.Facet {
	return []battle.Facet{
		r.between("A", "B"), battle.Amount("Damage to A", r.DamageA), battle.Amount("Damage to B", r.DamageB),
	}
}

// between says who is hurt, from the worst for a.
func (r collisionResult) between(a, b string) battle.Facet {
	won := cmp.Compare(r.DamageB, r.DamageA)
	return battle.Facet{
		Name:      "Who is hurt",
		Value:     won,
		Label:     [...]string{a + " hurt", "No one hurt", b + " hurt"}[won+1],
		Unordered: true,
	}
}
