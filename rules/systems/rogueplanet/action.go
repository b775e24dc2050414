package rogueplanet

import (
	"slices"

	"muster/rules/game"
)

// action makes the rule for something that a unit spends a point on. If items
// are given, it is offered to units with one of them, and to those whose gear
// is not known.
func action(kind, label string, judge func(*game.Call), items ...string) game.Rule {
	return game.Rule{
		Kind: kind, Label: label, Scope: game.ByPiece,
		When: func(s *game.State, p *game.Piece) bool {
			return game.InPlay(s, p) && (len(items) == 0 || p.Origin == "" || slices.ContainsFunc(items, p.Has))
		},
		Judge: func(c *game.Call) {
			judge(c)
			if c.Toggle("free", "A free action: no Action Point") {
				c.Say("It is a free action.")
			} else {
				spend(c, c.Actor.Side)
			}
		},
	}
}

func spend(c *game.Call, side int) {
	if c.State.Count(side, actionPoints) == 0 {
		c.Warn("%s spent an Action Point with none left.", c.State.Sides[side].Name)
	}
	c.Do(game.Add(side, actionPoints, -1))
}

func foes(c *game.Call) []*game.Piece { return c.State.Standing(game.Other(c.Actor.Side)) }

var (
	noCounter  = game.Option{ID: "none", Label: "None"}
	opFire     = game.Option{ID: "op-fire", Label: "Op Fire"}
	intercept  = game.Option{ID: "intercept", Label: "Intercept"}
	returnFire = game.Option{ID: "return-fire", Label: "Return Fire"}
	dodgeShot  = game.Option{ID: "dodge", Label: "Dodge"}
)

// askCounter asks how the enemy answers, and charges them the point for it.
func askCounter(c *game.Call, counters ...game.Option) game.Option {
	if len(counters) == 0 {
		return noCounter
	}
	counters = append([]game.Option{noCounter}, counters...)
	id := c.Choose("counter", "Counter", counters...)
	if id != noCounter.ID {
		spend(c, game.Other(c.Actor.Side))
	}
	return counters[slices.IndexFunc(counters, func(o game.Option) bool { return o.ID == id })]
}

func judgeMove(c *game.Call) {
	answer := askCounter(c, opFire, intercept)
	if answer == noCounter {
		c.Say("%s moves.", c.Actor.Name)
		return
	}
	foe := c.Piece("by", "By", foes(c))
	switch {
	case foe == nil:
	case answer == intercept:
		c.Say("%s moves, and %s intercepts.", c.Actor.Name, foe.Name)
	default:
		result := askSkill(c, 0, counter)
		c.Say("%s moves under Op Fire from %s: a %s.", c.Actor.Name, foe.Name, result.name())
		hitBack(c, result)
	}
}

func judgeThrow(c *game.Call) {
	target := c.Piece("target", "Target", foes(c))
	if target == nil {
		return
	}
	sum := contest(c.Actor, "cq", target, "cq")
	if c.Actor.Has("power-fist") {
		sum.add(1, "Power Fist")
	}
	result := askSkill(c, sum.ask(c), noRogue)
	verb := "throws"
	if result.Band == failure {
		verb = "tries to throw"
	}
	c.Say("%s %s %s: a %s.", c.Actor.Name, verb, target.Name, result.name())
}

func judgeCamouflage(c *game.Call) { c.Say("%s puts on camouflage.", c.Actor.Name) }

func judgeObjective(c *game.Call) {
	c.Say("%s uses the objective: a %s.", c.Actor.Name, askSkill(c, 0, noRogue).name())
}

// judgeCast records the check and no more, as no source gives the spells' rules.
func judgeCast(c *game.Call) {
	c.Say("%s casts: a %s.", c.Actor.Name, askSkill(c, modifier{}.ask(c), noRogue).name())
}

func judgeCheck(c *game.Call) {
	mod := modifier{}.ask(c)
	r := rogue(c.Choose("rogue", "Rogue Die",
		game.Option{ID: string(noRogue), Label: "None"},
		game.Option{ID: string(counter), Label: "Counters"},
		game.Option{ID: string(power), Label: "Powers"}))
	result := askSkill(c, mod, r)
	if r == counter {
		c.Say("%s makes a skill check under fire: a %s.", c.Actor.Name, result.name())
		hitBack(c, result)
	} else {
		c.Say("%s makes a skill check: a %s.", c.Actor.Name, result)
	}
}

// askSkill takes a check from its dice, or from a result given without them.
func askSkill(c *game.Call, modifier int, r rogue) skillResult {
	const byDice = "dice"
	answer := c.Choose("result", "Result",
		game.Option{ID: byDice, Label: "By dice"},
		game.Option{ID: string(failure), Label: "Failure"},
		game.Option{ID: string(partial), Label: "Partial"},
		game.Option{ID: string(total), Label: "Total"})
	if answer == byDice {
		return rollSkill(c.Dice("check", "Dice"), modifier, r)
	}
	result := skillResult{Band: band(answer), Critical: c.Toggle("critical", "Critical")}
	if r == counter && result.Band == failure || r == power && result.Band != failure {
		result.RogueDamage = c.Number("rogue-damage", "Rogue damage", 0, 0, rogueDie.Sides)
	}
	return result
}
