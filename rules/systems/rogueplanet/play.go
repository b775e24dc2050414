package rogueplanet

import (
	"fmt"

	"muster/rules/battle"
	"muster/rules/twosides"
)

// How many actions a unit may take in a row.
const unitRun, leaderRun = 2, 3

// play is whose go it is. It is kept in the state's memo.
type play struct {
	side   int
	handed int    // how often play has changed hands this turn
	spent  int    // the points that side has spent on actions since it did
	actor  string // the piece that acted last
	run    int    // and how many times in a row
}

const memoPlay battle.Key[play] = "play"

// Fields lists what is stored of a play.
func (p *play) Fields() []any { return []any{&p.side, &p.handed, &p.spent, &p.run, &p.actor} }

func (p play) save(c *battle.Call) { c.Do(memoPlay.Set(p)) }

// tracked reports whether the referee has followed this turn, and so can count its points.
func tracked(s *battle.State) bool { return !s.Summed && starter(s) != battle.NoSide }

// current returns the play as it stands, and whether the turn goes on. It is
// worked out from the points each time, since a Failure or a hand on the
// counter can give one to a side that had run out.
func current(s *battle.State) (p play, on bool) {
	p = memoPlay.Get(s)
	if p.side != 0 {
		p.side = 1 // whatever a file says
	}
	if s.Count(p.side, actionPoints) == 0 && p.handed == 0 {
		p = p.handOver()
	}
	return p, tracked(s) && s.Count(p.side, actionPoints) > 0
}

func (p play) handOver() play { return play{side: twosides.Other(p.side), handed: p.handed + 1} }

// spend takes an Action Point, and reports whether there was one.
func spend(c *battle.Call, side int) bool {
	had := c.State.Count(side, actionPoints) > 0
	if !had && tracked(c.State) {
		c.Warn("%s spend an Action Point that they do not have.", c.State.SideName(side))
	}
	c.Do(battle.Add(side, actionPoints, -1))
	return had
}

// takeGo charges an action to the side whose unit takes it. One out of turn is
// warned of once: the play then follows the table.
func takeGo(c *battle.Call) {
	p, on := current(c.State)
	side := c.Actor.Side
	if !spend(c, side) || !tracked(c.State) {
		return
	}
	if side != p.side {
		if on {
			c.Warn("%s act out of turn: %s have not passed.", c.State.SideName(side), c.State.SideName(p.side))
		} else {
			c.Warn("The turn was over, and %s had lost their saved points.", c.State.SideName(side))
		}
		p = p.handOver()
	}
	if p.actor != c.Actor.ID {
		p.actor, p.run = c.Actor.ID, 0
	}
	p.spent, p.run = p.spent+1, p.run+1
	p.save(c)
	if limit := runLimit(c.Actor); p.run > limit {
		c.Warn("%s takes %d actions in a row, and the limit is %d.", c.Actor.Name, p.run, limit)
	}
}

func runLimit(p *battle.Piece) int {
	if isLeader(p) {
		return leaderRun
	}
	return unitRun
}

func isSomeonesGo(s *battle.State, _ *battle.Piece) bool {
	_, on := current(s)
	return on && s.Result == nil
}

// passBar says why the side whose go it is may not pass, if it may not.
func passBar(s *battle.State) string {
	p, _ := current(s)
	switch {
	case p.handed > 0 && !houseRules(s):
		return "There is no passing back under the standard rules."
	case p.spent == 0:
		return "A side must spend an Action Point before it passes."
	}
	return ""
}

func mayPass(s *battle.State, _ *battle.Piece) bool { return passBar(s) == "" }

func judgePass(c *battle.Call) {
	p, on := current(c.State)
	if !on {
		c.Say("Play is passed.")
		c.Warn("It is no one's go, so the pass changes nothing.")
		return
	}
	if bar := passBar(c.State); bar != "" {
		c.Warn("%s", bar)
	}
	passOver(c, c.State.Prompts)
	verb := "pass"
	if p.handed > 0 {
		verb = "pass back"
	}
	c.Say("%s %s, saving %s.", c.State.SideName(p.side), verb, pointsText(c.State.Count(p.side, actionPoints)))
	c.Do(battle.Await())
	p.handOver().save(c)
}

func dueGo(s *battle.State) battle.Due {
	p, on := current(s)
	saved := s.Count(twosides.Other(p.side), actionPoints)
	name, other := s.SideName(p.side), s.SideName(twosides.Other(p.side))
	if !on {
		due := battle.Next(fmt.Sprintf("Turn %d is over", s.Turn), "Next turn", battle.Move{Kind: battle.KindTurn})
		if s.Turn == 0 {
			due.Title = "Ready to begin"
		} else if saved > 0 {
			due.Advice = fmt.Sprintf("%s have run out, so %s lose %s.", name, other, pointsText(saved))
		}
		return due
	}
	advice := fmt.Sprintf("%s have no points left to counter with.", other)
	if saved > 0 {
		advice = fmt.Sprintf("%s have %s to counter with.", other, pointsText(saved))
	}
	if actor := s.Piece(p.actor); actor != nil && !actor.Out && p.run >= runLimit(actor) {
		advice += fmt.Sprintf(" %s has acted %d times in a row, so it is time for another unit.", actor.Name, p.run)
	}
	return battle.Due{Side: p.side, Title: name + " to act", Advice: advice}
}
