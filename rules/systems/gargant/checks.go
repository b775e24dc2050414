package gargant

import (
	"slices"

	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/pack"
)

const mostInCheck = 999

func number(name, label, sample string, least int) rules.Param {
	return rules.Param{Name: name, Label: label, Sample: sample, Min: least, Max: mostInCheck}
}

func trait(name, label string) rules.Param {
	return rules.Param{Name: name, Label: label, Default: "false", Options: rules.YesOrNo}
}

var modifierParam = rules.Param{Name: "mod", Label: "Modifier", Default: "0", Min: -mostInCheck, Max: mostInCheck}

// checks are the three steps of an attack. The rest are in the pack.
var checks = []rules.Check{
	{
		Name: "to-hit", Title: "To hit", Roll: rollHitCheck,
		Settings: rules.Settings{Params: []rules.Param{
			number("shots", "Dice", "6", 0), number("skill", "Skill", "3", 1), modifierParam, trait("rapid", "Rapid"),
		}},
	},
	{
		Name: "void-shields", Title: "Void shields", Roll: rollShieldCheck,
		Settings: rules.Settings{Params: []rules.Param{
			number("hits", "Hits", "6", 0), number("save", "Save", "3", 1), number("holes", "Holes left", "4", 1),
			trait("shieldbane", "Shieldbane"),
		}},
	},
	{
		Name: "armour", Title: "Armour", Roll: rollArmourCheck,
		Settings: rules.Settings{Params: []rules.Param{
			number("strength", "Strength", "10", 0), number("direct", "Direct", "10", 0),
			number("devastating", "Devastating", "13", 0), number("critical", "Critical", "15", 0), modifierParam,
			trait("ordnance", "Ordnance"), trait("rending", "Rending"), trait("fusion", "Fusion"),
		}},
	},
}

type hitOutcome struct {
	Hits int `json:"hits"`
}

func rollHitCheck(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
	v := volley{dice: args.Int("shots"), needs: args.Int("skill") - args.Int("mod"), rapid: args.Bool("rapid")}
	return hitOutcome{v.Roll(source).hits}
}

func (o hitOutcome) String() string         { return english.Counted(o.Hits, "hit") }
func (o hitOutcome) Facets() []battle.Facet { return []battle.Facet{battle.Amount("Hits", o.Hits)} }

type shieldOutcome struct {
	Lost      int  `json:"lost"`
	Collapsed bool `json:"collapsed"`
}

func rollShieldCheck(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
	s := shields{holes: args.Int("holes"), save: args.Int("save")}.against(args.Bool("shieldbane"))
	lost := s.lost(source, args.Int("hits"))
	return shieldOutcome{lost, lost == s.holes}
}

func (o shieldOutcome) String() string {
	if o.Collapsed {
		return english.Counted(o.Lost, "hole") + " lost, and the shields collapse"
	}
	return english.Counted(o.Lost, "hole") + " lost"
}

func (o shieldOutcome) Facets() []battle.Facet {
	return []battle.Facet{battle.Amount("Holes lost", o.Lost), battle.Whether("Collapse", o.Collapsed)}
}

type armourOutcome struct {
	Result string `json:"result"`
}

func rollArmourCheck(args rules.Args, _ pack.Rulings, source dice.Source) rules.Outcome {
	roll := armour{hits: 1, counts: true}
	roll.strength, roll.modifier = args.Int("strength"), args.Int("mod")
	roll.ordnance, roll.rending, roll.fusion = args.Bool("ordnance"), args.Bool("rending"), args.Bool("fusion")
	for b := direct; b <= critical; b++ {
		roll.bands[b] = args.Int(blowNames[b])
	}
	blows := roll.Roll(source).blows
	return armourOutcome{blowNames[slices.Index(blows[:], 1)]}
}

func (o armourOutcome) String() string { return "a " + o.Result + " hit" }

func (o armourOutcome) Facets() []battle.Facet {
	return []battle.Facet{
		{Name: "Result", Value: slices.Index(blowNames[:], o.Result), Label: english.Capitalised(o.Result)},
	}
}
