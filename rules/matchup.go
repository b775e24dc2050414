package rules

import (
	"cmp"

	"muster/rules/battle"
	"muster/rules/declared"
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

// declaredMatchup returns the match-ups of a pack's own moves, or nil if it declares no attack.
func declaredMatchup(p *pack.Pack) *Matchup {
	moves := declared.AttackMoves(p)
	if moves == nil {
		return nil
	}
	var questions []pack.Param
	m := &Matchup{
		Means: "Damage is what the target loses of its counters and its models.",
		Omits: "markers, and whether the attacker may act just then",
	}
	for _, move := range moves {
		for _, question := range move.Asks {
			if pack.Find(questions, question.ID) == nil {
				questions = append(questions, question)
				m.Params = append(m.Params, paramOf(question))
			}
		}
	}
	for _, ruling := range p.Rulings {
		m.Rulings = append(m.Rulings, ruling.ID)
	}
	m.Attacks = func(p *pack.Pack, args Args, rulings pack.Rulings, by, at *battle.Unit) (attacks []Attack) {
		for _, attack := range declared.Attacks(p, args.given(questions), rulings, *by, *at) {
			attacks = append(attacks, Attack{attack.Name, declaredBlow{attack}})
		}
		return attacks
	}
	return m
}

type declaredBlow struct{ *declared.Attack }

func (b declaredBlow) Roll(source dice.Source) Harm { return Harm(b.Attack.Roll(source)) }
