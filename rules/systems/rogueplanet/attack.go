package rogueplanet

import (
	"slices"
	"strconv"

	"muster/rules/game"
)

// attack is one of the actions that do damage.
type attack struct {
	verb     string
	skill    string
	groups   []string // of the weapons that it is made with
	counters []game.Option
}

var (
	meleeGroups = []string{"melee", "powered-melee"}

	shoot  = attack{"shoots at", "rat", []string{"ranged"}, []game.Option{returnFire, dodgeShot}}
	melee  = attack{"attacks", "cq", meleeGroups, nil}
	charge = attack{"charges", "cq", meleeGroups, []game.Option{intercept}}
)

func (a attack) judge(c *game.Call) {
	target := c.Piece("target", "Target", foes(c))
	if target == nil {
		return
	}
	weapon := a.askWeapon(c)
	opening := c.Actor.Name + " " + a.verb + " " + target.Name
	if weapon.Name != "" {
		opening += " with the " + weapon.Name
	}

	r := noRogue
	switch askCounter(c, a.counters...) {
	case intercept:
		if foe := c.Piece("by", "By", foes(c)); foe != nil {
			c.Say("%s, but %s intercepts.", opening, foe.Name)
		}
		return
	case returnFire:
		r, opening = counter, opening+", and draws Return Fire"
	case dodgeShot:
		r, opening = dodge, opening+", against a Dodge"
	default:
		if c.Toggle("power", "Powered by the Rogue Die") {
			r = power
		}
	}

	sum := contest(c.Actor, a.skill, target, "def")
	for _, part := range weapon.Parts {
		if (part.ID == "carbine" || part.ID == "blade") && target.Has("light") && a.uses(c, part) {
			sum.add(1, part.Name)
		}
	}
	result := askSkill(c, sum.ask(c), r)
	c.Say("%s: a %s.", opening, result.name())

	switch {
	case result.Band == failure:
		hitBack(c, result)
	case result.Critical && countsAsLight(target, weapon) && !c.Toggle("spared", "No instant kill"):
		c.Do(game.TakeOut(target))
		c.Say("%s is killed outright.", target.Name)
	default:
		harm(c, target, damageOf(result, sum.gap))
	}
}

func (a attack) uses(c *game.Call, part game.Item) bool {
	item := c.Pack.Item(part.ID)
	return item != nil && slices.Contains(a.groups, item.Group.ID)
}

// askWeapon returns the weapon of the attack: the zero Weapon if there is none.
func (a attack) askWeapon(c *game.Call) game.Weapon {
	var options []game.Option
	for i, w := range c.Actor.Weapons {
		if slices.ContainsFunc(w.Parts, func(part game.Item) bool { return a.uses(c, part) }) {
			options = append(options, game.Option{ID: strconv.Itoa(i), Label: w.Name})
		}
	}
	if len(options) == 0 {
		return game.Weapon{}
	}
	id := options[0].ID
	if len(options) > 1 {
		id = c.Choose("weapon", "Weapon", options...)
	}
	i, _ := strconv.Atoi(id)
	return c.Actor.Weapons[i]
}

func countsAsLight(target *game.Piece, w game.Weapon) bool {
	return target.Has("light") || target.Has("medium") && (w.Has("armour-piercing") || w.Has("blunt"))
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
