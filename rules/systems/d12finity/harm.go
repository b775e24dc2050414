package d12finity

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/english"
)

func judgeHits(c *battle.Call) {
	hits := c.Number("hits", "Hits", 1, 1, maxDice)
	damage := c.Number("damage", "Damage", 0, -maxTarget, maxTarget)
	c.Question("damage").Hint("Most guns are −2")
	c.Say("%s takes %s.", c.Actor.Name, english.Counted(hits, "hit"))
	c.Do(battle.Blame(c.Actor, ""))
	save(c, c.Actor, "save", hits, damage, askNoDice(c))
}

func askNoDice(c *battle.Call) bool {
	given := c.Toggle("no-dice", "Give the result without dice", false)
	c.Question("no-dice").Aside(true)
	return given
}

// save has a model save against the hits of one attack, and suffer what gets through.
func save(c *battle.Call, p *battle.Piece, key string, hits, damage int, noDice bool) {
	if noDice {
		suffer(c, p, c.Number(key+".failed", "Saves failed by "+p.Name, hits, 0, hits), p.Name)
		return
	}
	defence, source := statOf(c, p, "defence")
	target := c.Number(key+".needs", "Saves on", defence+damage, -maxTarget, maxTarget)
	c.Question(key+".needs").Aside(described(p)).Hint("%s, %s damage", source, battle.Signed(damage))
	result := battle.Throw(c, key, "Saves", battle.Stake{Side: p.Side, Counts: "Saves failed", Bad: true},
		saving{target, hits}.Roll, saved.facets)
	failed := result.failed
	reasons := []string{source, battle.Modifier(damage, "damage")}
	if target != defence+damage {
		reasons = []string{"as you say"}
	}
	explain(c.Question(key), target, reasons, fmt.Sprintf("%d through", failed), result.stopped)
	switch {
	case result.stopped:
		suffer(c, p, 0, fmt.Sprintf("%s stops everything with a critical save (needing %d), and", p.Name, target))
	case failed == 0:
		suffer(c, p, 0, fmt.Sprintf("%s saves (needing %d), and", p.Name, target))
	default:
		suffer(c, p, failed,
			fmt.Sprintf("%s fails %s (needing %d), and", p.Name, english.Counted(failed, "save"), target))
	}
}

// suffer applies failed saves, and ends a sentence with what they did.
func suffer(c *battle.Call, p *battle.Piece, failed int, opening string) {
	tough := p.Has("tough")
	if !described(p) && failed == 1 && !p.Marks.Has(wounded.ID) && !isDown(p) {
		tough = c.Toggle("tough."+p.ID, p.Name+" is Tough", false)
	}
	switch {
	case isDown(p) && failed == 0:
		c.Say("%s is still down.", opening)
	case isDown(p):
		takeOut(c, p, dead)
		c.Say("%s is dead.", opening)
	case failed == 0:
		c.Do(battle.MarkPiece(p, suppressed))
		c.Say("%s is suppressed.", opening)
	case !fells(failed, tough && !p.Marks.Has(wounded.ID)):
		c.Do(battle.MarkPiece(p, wounded), battle.MarkPiece(p, suppressed))
		c.Say("%s is wounded and suppressed.", opening)
	default:
		unmark(c, p, suppressed, hidden, heldMove, heldShot, heldBurst)
		dropMarks(c, p)
		c.Do(battle.MarkPiece(p, downed))
		if tough {
			c.Do(battle.MarkPiece(p, wounded))
		}
		c.Say("%s goes down.", opening)
	}
}

func takeOut(c *battle.Call, p *battle.Piece, fate string) {
	dropMarks(c, p)
	if fate == evacuated {
		c.Do(battle.Withdraw(p, fate))
	} else {
		c.Do(battle.TakeOutAs(p, fate))
	}
}

// askDown asks for a model that is down.
func askDown(c *battle.Call, label string, among []*battle.Piece) *battle.Piece {
	p, _ := c.Piece(battle.KeyTarget, label, among, func(p *battle.Piece) string {
		if isDown(p) {
			return ""
		}
		return "not down"
	})
	if p != nil && !c.Caused(isDown(p)) {
		c.Warn("%s is not down.", p.Name)
	}
	return p
}

func isMedic(s *battle.State, p *battle.Piece) bool {
	return s.Rulings["medics"] != "medics-only" || mayHave("medic")(s, p)
}

func mayRevive(s *battle.State, p *battle.Piece) bool { return hasAction(s, p) && isMedic(s, p) }

func judgeRevive(c *battle.Call) {
	act(c)
	if !isMedic(c.State, c.Actor) {
		c.Warn("%s is no medic.", c.Actor.Name)
	}
	patient := askDown(c, "Revives", only(allies(c.State, c.Actor), func(p *battle.Piece) bool { return p != c.Actor }))
	if patient != nil {
		rise(c, patient, c.Actor.Name+" tries to revive "+patient.Name)
	}
}

func mayRegenerate(s *battle.State, p *battle.Piece) bool {
	return battle.InPlay(s, p) && isDown(p) && mayHave("regenerate")(s, p)
}

func judgeRegenerate(c *battle.Call) {
	if !c.Caused(isDown(c.Actor)) {
		c.Warn("%s is not down.", c.Actor.Name)
	}
	a := act(c)
	a.freeSpent = true
	a.keep(c)
	rise(c, c.Actor, c.Actor.Name+" tries to regenerate")
}

// rise has a model that is down test its Physique.
func rise(c *battle.Call, p *battle.Piece, opening string) {
	result, told := test(c, p, "physique")
	switch result {
	case fail:
		takeOut(c, p, dead)
		c.Say("%s (%s). %s is dead.", opening, told, p.Name)
	case pass:
		c.Do(battle.Unmark(p, downed.ID), battle.MarkPiece(p, suppressed))
		c.Say("%s (%s). %s is up, and suppressed.", opening, told, p.Name)
	default:
		unmark(c, p, downed, activated)
		c.Say("%s (%s). %s is up, and free to act.", opening, told, p.Name)
	}
}

func judgeFinish(c *battle.Call) {
	act(c)
	if target := askDown(c, "Target", enemies(c.State, c.Actor)); target != nil {
		c.Do(battle.Blame(target, c.Actor.ID))
		takeOut(c, target, dead)
		c.Say("%s finishes off %s.", c.Actor.Name, target.Name)
	}
}

func isDead(s *battle.State, p *battle.Piece) bool {
	return s.Result == nil && p.Out && p.Fate != evacuated
}

func respawns(s *battle.State, p *battle.Piece) bool { return memoRespawn.Get(s) == p.Side }

// respawning returns the dead of a side that may come back.
func respawning(s *battle.State, side int) []*battle.Piece {
	return only(s.Fielded(side), func(p *battle.Piece) bool { return isDead(s, p) && respawns(s, p) })
}

func judgeRespawn(c *battle.Call) {
	p := c.Actor
	switch {
	case !c.Caused(p.Out):
		c.Warn("%s is not dead.", p.Name)
	case !respawns(c.State, p):
		c.Warn("%s do not respawn in this game.", c.State.SideName(p.Side))
	}
	c.Do(battle.BringBack(c.Actor))
	c.Say("%s respawns on its own edge of the table.", c.Actor.Name)
}
