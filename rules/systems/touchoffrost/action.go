package touchoffrost

import (
	"strings"

	"muster/rules/battle"
)

const (
	keyZone   = "zone"
	keyResult = "result"
)

func judgeMove(c *battle.Call) {
	p, was := c.Actor, c.Actor.Marks.Has(inZone.ID)
	warnIfOffMap(c, p)
	now := c.Toggle(keyZone, "Ends in the zone", was)
	c.Question(keyZone).Aside(true)
	switch {
	case now && !was:
		c.Do(battle.MarkPiece(p, inZone))
		c.Say("%s moves into the zone.", p.Name)
	case was && !now:
		c.Do(battle.Unmark(p, inZone.ID))
		c.Say("%s moves out of the zone.", p.Name)
	default:
		c.Say("%s moves.", p.Name)
	}
}

func warnIfOffMap(c *battle.Call, p *battle.Piece) {
	if p.Marks.Has(offMap.ID) {
		c.Warn("%s has not moved on to the map yet.", p.Name)
	}
}

func isShaken(s *battle.State, p *battle.Piece) bool {
	return battle.InPlay(s, p) && (p.Marks.Has(reeling.ID) || p.Marks.Has(retreating.ID))
}

func judgeRecover(c *battle.Call) {
	c.Do(battle.Unmark(c.Actor, reeling.ID), battle.Unmark(c.Actor, retreating.ID))
	c.Say("%s recovers.", c.Actor.Name)
}

// What a Resolution test can come to. The base rulebook says how.
var resolutions = []battle.Option{
	{ID: "holds", Label: "Holds"}, {ID: reeling.ID, Label: reeling.Name}, {ID: retreating.ID, Label: retreating.Name},
}

func resolutionTest(p *battle.Piece) battle.Prompt {
	return battle.Prompt{Kind: kindResolution, Side: p.Side, Piece: p.ID, Unmet: p.Name + " skips its Resolution test."}
}

func dueResolution(p *battle.Piece) battle.Due {
	d := battle.Due{
		Side: p.Side, Title: "Resolution test for " + p.Name, Advice: "Roll it as the rulebook says. How does it go?",
	}
	if die, known := p.Stat("resolution"); known {
		d.Advice = "Roll its " + die.Text + " as the rulebook says. How does it go?"
	}
	for _, o := range resolutions {
		d.Offers = append(d.Offers, battle.Offer{
			Label: o.Label, Move: battle.Move{Kind: kindResolution, Actor: p.ID}.With(keyResult, o.ID),
		})
	}
	return d
}

func judgeResolution(c *battle.Call) {
	p, given := c.Actor, c.Answered(keyResult)
	_, owed := c.Settle(func(prompt battle.Prompt) bool { return prompt == resolutionTest(p) })
	answer := c.Choose(keyResult, "Result", resolutions...)
	c.Question(keyResult).Aside(given && owed)
	for _, m := range []battle.Mark{reeling, retreating} {
		if m.ID == answer.ID {
			c.Do(battle.MarkPiece(p, m))
			c.Say("%s fails its Resolution test, and is %s.", p.Name, strings.ToLower(m.Name))
			return
		}
	}
	c.Say("%s holds its nerve.", p.Name)
}

func judgeFate(c *battle.Call) {
	side := attackers(c.State)
	c.Do(battle.Add(side, tdd, 1))
	c.Say("A FATE gives %s a TDD token.", c.State.SideName(side))
}

func hasTDD(s *battle.State, _ *battle.Piece) bool {
	return s.Result == nil && s.Count(attackers(s), tdd) > 0
}

func judgeSpend(c *battle.Call) {
	side := attackers(c.State)
	if !hasTDD(c.State, nil) {
		c.Warn("%s have no TDD token.", c.State.SideName(side))
	}
	c.Do(battle.Add(side, tdd, -1))
	c.Say("%s spend a TDD token.", c.State.SideName(side))
}
