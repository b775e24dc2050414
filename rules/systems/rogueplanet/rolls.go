package rogueplanet

import (
	"fmt"
	"slices"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/game"
	"muster/rules/pack"
)

var checks = []rules.Check{
	{
		Name: "skill",
		Params: []rules.Param{
			{Name: "mod", Default: "0", Min: -999, Max: 999},
			{Name: "rogue", Default: string(noRogue), Options: []string{string(noRogue), string(counter), string(power), string(dodge)}},
		},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollSkill(source, args.Int("mod"), rogue(args["rogue"]))
		},
	},
	{
		Name: "action-points",
		Params: []rules.Param{
			{Name: "leaders", Default: "1", Min: 1, Max: 100},
			{Name: "bonus", Default: "false", Options: []string{"false", "true"}},
		},
		Roll: func(args rules.Args, rulings pack.Rulings, source dice.Source) rules.Outcome {
			if rulings["activation"] == "standard" {
				return rollPoints(source, 1, false)
			}
			return rollPoints(source, args.Int("leaders"), args["bonus"] == "true")
		},
	},
	{
		Name:   "collision",
		Params: []rules.Param{{Name: "a", Options: armours}, {Name: "b", Options: armours}},
		Roll: func(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
			return rollCollision(source, args["a"], args["b"])
		},
	},
}

const maxPoints = 6

type pointsResult struct {
	Points int `json:"points"`
}

func rollPoints(source dice.Source, leaders int, bonus bool) pointsResult {
	best := slices.Max(source.Roll(dice.D(6).Times(leaders)...))
	if bonus {
		best++
	}
	return pointsResult{min(best, maxPoints)}
}

func (r pointsResult) String() string { return game.Counted(r.Points, "Action Point") }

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
