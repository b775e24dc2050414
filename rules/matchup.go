package rules

import (
	"cmp"

	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

// Matchup is a system's way of setting one model against another, away from any table.
type Matchup struct {
	Settings
	Means string // what the figures count
	Omits string // and what they leave out
	// Attacks returns one for each way that a model can attack another.
	Attacks func(p *pack.Pack, args Args, rulings pack.Rulings, by, at *battle.Unit) []Attack
}

// Attack is a blow, and the weapon that it is made with, if any.
type Attack struct {
	Weapon string
	Blow   Blow
}

// Blow is the dice of an attack. It is a comparable value, so that like attacks are worked out once.
type Blow interface{ Roll(dice.Source) Harm }

// Harm is what comes of a Blow.
type Harm struct {
	Damage int
	Out    bool // the target is taken out
	Back   bool // the attacker is hurt
}

// Duel is what is to be expected of a model's best attack on another.
type Duel struct {
	Possible          bool
	Weapon            string
	Damage, Out, Back float64 // the mean, and the two chances
}

// Duels sets each attacker against each target.
// The best weapon is the likeliest to take the target out, and then the most damaging.
func (s System) Duels(args Args, rulings pack.Rulings, attackers, targets []battle.Unit) ([][]Duel, error) {
	reckoner, known := dice.NewReckoner(dice.MostCases/100), map[Blow]Duel{}
	rows := make([][]Duel, len(attackers))
	for i := range attackers {
		rows[i] = make([]Duel, len(targets))
		for j := range targets {
			for _, attack := range s.Matchup.Attacks(s.Pack, args, rulings, &attackers[i], &targets[j]) {
				d, seen := known[attack.Blow]
				if !seen {
					odds, err := dice.Reckon(reckoner, attack.Blow.Roll)
					if err != nil {
						return nil, err
					}
					d = duelOf(odds)
					known[attack.Blow] = d
				}
				best := rows[i][j]
				if !best.Possible || cmp.Or(cmp.Compare(d.Out, best.Out), cmp.Compare(d.Damage, best.Damage)) > 0 {
					d.Weapon = attack.Weapon
					rows[i][j] = d
				}
			}
		}
	}
	return rows, nil
}

func duelOf(odds dice.Odds[Harm]) Duel {
	return Duel{
		Possible: true, Damage: odds.Mean(func(h Harm) int { return h.Damage }).Float(),
		Out:  odds.Of(func(h Harm) bool { return h.Out }).Float(),
		Back: odds.Of(func(h Harm) bool { return h.Back }).Float(),
	}
}
