package rogueplanet

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/battle"
)

// attack is one of the actions that do damage.
type attack struct {
	verb    string
	skill   string
	groups  []string // of the weapons that it is made with
	keen    string   // the part that gives +1 against Light
	pierces string   // the part that makes armour count one step lighter
	replies []reply
}

var (
	meleeGroups = []string{"melee", "powered-melee"}

	shoot = attack{
		"shoots at", "rat", []string{"ranged"}, "carbine", "armour-piercing", []reply{returnFire, dodgeShot},
	}
	melee  = attack{"attacks", "cq", meleeGroups, "blade", "blunt", nil}
	charge = attack{"charges", "cq", meleeGroups, "blade", "blunt", []reply{intercept}}
)

func (k attack) isClose() bool { return k.skill == "cq" }

func (k attack) judge(a *action) {
	target := a.askTarget(k.isClose() && k.replies == nil)
	if target == nil {
		return
	}
	weapon := k.askWeapon(a)
	opening, r := a.Actor.Name+" "+k.verb+" "+target.Name, noReply
	switch {
	case !k.isClose():
		r, _ = a.askReply(target, k.replies...)
	case k.replies != nil:
		a.Do(battle.Unmark(a.Actor, atArtefact.ID))
		if r, by := a.askReply(nil, k.replies...); r == intercept {
			a.intercepted(opening, by)
			return
		}
	}
	if weapon.Name != "" {
		opening += " with the " + weapon.Name
	}
	role := r.rogue
	if r != noReply {
		opening += ", " + r.phrase
	} else if a.askPower() {
		role, opening = power, opening+", powered by the Rogue Die"
	}

	sum, light := k.aim(&a.Actor.Unit, &target.Unit, weapon)
	if k.isClose() {
		a.closeWith(target, &sum)
	}

	result := a.check(opening, sum, role)
	switch {
	case result.Band == failure:
		a.hitBack(result)
	case result.Critical && a.killsOutright(target, light):
		a.Do(battle.Blame(target, a.Actor.ID), battle.TakeOut(target))
		a.Say("%s is killed outright.", target.Name)
	default:
		harm(a.Call, target, a.Actor.ID, damageOf(result, sum.gap))
	}
}

func (a *action) askPower() bool {
	powered := a.Toggle("power", "Powered by the Rogue Die", false)
	a.Question("power").Aside(true)
	return powered
}

// aim returns the attack's modifier, and whether the target's armour counts as Light.
func (k attack) aim(by, at *battle.Unit, weapon battle.Weapon) (sum modifier, light bool) {
	sum, light = contest(by, k.skill, at, "def"), at.Has("light") || at.Has("medium") && weapon.Has(k.pierces)
	if i := slices.IndexFunc(weapon.Parts, func(p battle.Item) bool { return p.ID == k.keen }); i >= 0 && light {
		sum.add(1, weapon.Parts[i].Name)
	}
	return sum, light
}

// closeWith engages a target in melee, and counts the other foes in it.
func (a *action) closeWith(target *battle.Piece, sum *modifier) {
	a.Do(battle.Pair(a.Actor, target, engaged))
	if extra := len(a.State.Partners(a.Actor, engaged.ID)) - 1; extra == 1 {
		sum.add(-1, "extra foe")
	} else if extra > 1 {
		sum.add(-extra, fmt.Sprintf("for %d extra foes", extra))
	}
}

// killsOutright asks whether a critical success kills the target at once, and proposes light as the answer. The
// question is under More unless the target's armour is unknown.
func (a *action) killsOutright(target *battle.Piece, light bool) bool {
	kills := a.Toggle("kill", "Instant kill: the armour counts as Light", light)
	a.Question("kill").Aside(armourOf(target) != "" || target.Has("group"))
	return kills
}

// askWeapon returns the weapon of the attack: the zero Weapon if there is none.
func (k attack) askWeapon(a *action) battle.Weapon {
	var options []battle.Option
	for i, w := range a.Actor.Weapons {
		if k.madeWith(w) {
			options = append(options, battle.Option{ID: strconv.Itoa(i), Label: w.Name})
		}
	}
	if len(options) == 0 {
		return battle.Weapon{}
	}
	chosen := options[0]
	if len(options) > 1 {
		chosen = a.Choose("weapon", "Weapon", options...)
		showCheckChances(a.Question("weapon"))
	}
	i, _ := strconv.Atoi(chosen.ID)
	return a.Actor.Weapons[i]
}

func (k attack) madeWith(w battle.Weapon) bool {
	return slices.ContainsFunc(w.Parts, func(part battle.Item) bool { return slices.Contains(k.groups, part.Group) })
}

func canShoot(_ *battle.State, p *battle.Piece) bool {
	return !gearKnown(p) || slices.ContainsFunc(p.Weapons, shoot.madeWith)
}

// damageOf is the damage of a success, given how far the attacker's skill is
// above the target's.
func damageOf(r skillResult, gap int) int {
	switch {
	case r.RogueDamage > 0:
		return r.RogueDamage
	case r.Band == total:
		return max(1, gap)
	}
	return 1
}
