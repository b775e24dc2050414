package rogueplanet

import "muster/rules/game"

const maxDamage = 99

func judgeDamage(c *game.Call) { harm(c, c.Actor, 1) }

// hitBack deals the acting unit whatever Op Fire or Return Fire did to it.
func hitBack(c *game.Call, r skillResult) {
	if r.RogueDamage > 0 {
		harm(c, c.Actor, r.RogueDamage)
	}
}

// harm damages a piece, which is out unless its pool pays for all of it.
func harm(c *game.Call, p *game.Piece, proposal int) {
	damage := c.Number("damage", "Damage", proposal, 0, maxDamage)
	pool, poolName, note := energy, "Energy", ""
	if c.State.Memo[memoStyle] == strike && p.Has("leader") {
		pool, poolName = leaderEnergy, "Leader Energy"
		if damage > 0 {
			c.Hint("Resilient takes 1 off this")
			damage, note = damage-1, " after Resilient"
		}
	}
	if damage == 0 {
		c.Say("%s takes no damage%s.", p.Name, note)
		return
	}

	pay, fall := game.Option{ID: "pay", Label: "Pay " + poolName}, game.Option{ID: "fall", Label: "Taken out"}
	held, options := c.State.Count(p.Side, pool), []game.Option{pay, fall}
	if held < damage {
		options = []game.Option{fall, pay}
	}
	fate := c.Choose("fate", p.Name, options...)
	c.Hint("%d %s in the pool", held, poolName)
	if fate == fall.ID {
		c.Do(game.TakeOut(p))
		c.Say("%s takes %d damage%s, and is out.", p.Name, damage, note)
		return
	}
	if held < damage {
		c.Warn("%s paid %d %s from a pool of %d.", c.State.Sides[p.Side].Name, damage, poolName, held)
	}
	c.Do(game.Add(p.Side, pool, -damage))
	c.Say("%s takes %d damage%s, paid from %s (%d left).", p.Name, damage, note, poolName, c.State.Count(p.Side, pool))
}
