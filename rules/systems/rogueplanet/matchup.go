package rogueplanet

import (
	"muster/rules"
	"muster/rules/battle"
	"muster/rules/dice"
	"muster/rules/pack"
)

var matchup = &rules.Matchup{
	Settings: rules.Settings{Params: []rules.Param{
		{Name: "attack", Label: "Attack", Default: "shoot", Options: []string{"shoot", "melee"}},
		{
			Name:    "counter",
			Label:   "Counter to a shot",
			Default: noReply.id,
			Options: []string{noReply.id, returnFire.id, dodgeShot.id},
		},
		{Name: "energy", Label: "The target's Energy", Default: "spent", Options: []string{"spent", "to-spare"}},
	}},
	Means: "One action, with the best weapon. With its Energy spent, any damage takes the target out; " +
		"with Energy to spare, only an instant kill does.",
	Omits: "position, range, cover, Delta tokens, extra foes, collisions, the Resilient of a Strike leader, spells, " +
		"and any item that the referee leaves to the players",
	Attacks: func(_ *pack.Pack, args rules.Args, _ pack.Rulings, by, at *battle.Unit) (attacks []rules.Attack) {
		k, role := melee, noRogue
		if args.Text("attack") == "shoot" {
			k = shoot
		}
		for _, r := range k.replies {
			if r.id == args.Text("counter") && (!r.fires || canShoot(nil, &battle.Piece{Unit: *at})) {
				role = r.rogue
			}
		}
		for _, w := range k.weaponsOf(by) {
			sum, light := k.aim(by, at, w)
			attacks = append(attacks, rules.Attack{
				Weapon: w.Name,
				Blow:   blow{capped(sum.value), max(1, sum.gap), role, light, args.Text("energy") != "spent"},
			})
		}
		return attacks
	},
}

// weaponsOf returns those that the attack can be made with. Bare hands will do in melee.
func (k attack) weaponsOf(u *battle.Unit) (weapons []battle.Weapon) {
	for _, w := range u.Weapons {
		if k.madeWith(w) {
			weapons = append(weapons, w)
		}
	}
	if weapons == nil && k.isClose() {
		return []battle.Weapon{{}}
	}
	return weapons
}

// blow is an attack with all its figures worked out.
type blow struct {
	modifier, gap int
	role          rogue
	light, paid   bool // the target's armour counts as Light; its side pays for the damage
}

func (b blow) Roll(source dice.Source) rules.Harm {
	r := dice.Play(source, skill{b.modifier, b.role})
	if r.Band == failure {
		return rules.Harm{Back: r.RogueDamage > 0}
	}
	return rules.Harm{Damage: damageOf(r, b.gap), Out: !b.paid || r.Critical && b.light}
}
