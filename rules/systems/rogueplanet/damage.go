package rogueplanet

import (
	"fmt"

	"muster/rules/battle"
)

const maxDamage = 99

func judgeDamage(c *battle.Call) {
	harm(c, c.Actor, "", 1)
	c.Question("damage").Aside(false)
}

// harm damages a piece, which is out unless its pool pays for all of it. The foe is the id of who did it.
func harm(c *battle.Call, p *battle.Piece, foe string, proposal int) {
	c.Do(battle.Blame(p, foe))
	damage := c.Number("damage", "Damage", proposal, 0, maxDamage)
	c.Question("damage").Aside(true)
	pool, poolName, note := energy, "Energy", ""
	if inStrike(c.State) && isLeader(p) {
		pool, poolName = leaderEnergy, "Leader Energy"
		if damage > 0 {
			c.Question("damage").Hint("Resilient takes 1 off this")
			damage, note = damage-1, " after Resilient"
		}
	}
	if damage == 0 {
		c.Say("%s takes no damage%s.", p.Name, note)
		return
	}

	held := c.State.Count(p.Side, pool)
	pay := battle.Option{
		ID: "pay", Label: "Pay " + poolName, Note: fmt.Sprintf("%d of %d", damage, held), Unusual: held < damage,
	}
	fall := battle.Option{ID: "fall", Label: "Taken out"}
	if c.Choose("fate", p.Name, pay, fall) == fall {
		c.Do(battle.TakeOut(p))
		c.Say("%s takes %d damage%s, and is out.", p.Name, damage, note)
		return
	}
	if held < damage {
		c.Warn("%s pay %d %s from a pool of %d.", c.State.SideName(p.Side), damage, poolName, held)
	}
	c.Do(battle.Add(p.Side, pool, -damage))
	c.Say("%s takes %d damage%s, paid from %s.", p.Name, damage, note, poolName)
}
