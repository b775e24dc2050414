package gargant

import (
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

var matchup = &rules.Matchup{
	Settings: rules.Settings{
		Params: []rules.Param{
			{Name: keyRange, Label: "Range", Default: shortRange.ID, Options: []string{shortRange.ID, longRange.ID}},
			{Name: "target", Label: "Target", Default: shielded, Options: []string{shielded, exposed, battered}},
		},
		Rulings: []string{rulingStructure},
	},
	Means: "Damage is holes of shields while those stand, and then structure. " +
		"A battered target has no shields, and every structure track at its end.",
	Omits:   "Maximal Fire, Shieldbane that drains, scatter and fires; a Gargant has one Krew on each weapon",
	Attacks: attacksBetween,
}

// The states that a match-up's target can be in.
const shielded, exposed, battered = "shielded", "exposed", "battered"

func attacksBetween(p *pack.Pack, args rules.Args, rulings pack.Rulings, by, at *battle.Unit) (all []rules.Attack) {
	rulings, _ = p.Settle(rulings) // they have been checked
	attacker, canAttack := UnusedEngine(*by, rulings)
	target, canBeHit := UnusedEngine(*at, rulings)
	if !canAttack || !canBeHit {
		return nil
	}
	if args.Text("target") == battered {
		target.wearOut()
	}
	for _, mount := range attacker.Mounts() {
		attacker.Dice = []battle.Held{{At: string(mount)}}
		s := attacker.shotFrom(mount)
		s.isLong = args.Text(keyRange) == longRange.ID
		_, hasStrength := s.strength()
		if !hasStrength || s.isLong && (s.has.melee || s.has.firestorm) {
			continue
		}
		where := landing{bypasses: args.Text("target") != shielded}
		if s.has.melee {
			where.picked = Body
		}
		all = append(all, rules.Attack{Weapon: s.weapon.called(mount), Blow: duel{s.assault(target, where)}})
	}
	return all
}

// wearOut puts each structure marker of an unused engine at the end of its track.
func (e Engine) wearOut() {
	for i, t := range e.Tracks {
		for _, area := range e.Hull() {
			if t.ID == e.Damage(area).ID {
				e.Tracks[i].Value = t.Max
			}
		}
	}
}

type duel struct{ assault }

func (d duel) Roll(source dice.Source) rules.Harm {
	t := d.assault.Roll(source)
	return rules.Harm{Damage: t.shields + t.structure, Out: t.destroyed}
}
