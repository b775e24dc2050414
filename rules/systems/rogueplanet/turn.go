package rogueplanet

import (
	"slices"

	"muster/rules/battle"
	"muster/rules/twosides"
)

// memoPoints holds, for each side, the Action Points that it began the turn with.
const memoPoints battle.Key[int] = "points"

// starter returns the side that started this turn, or NoSide if that is not known.
func starter(s *battle.State) int {
	return slices.IndexFunc(s.Sides, func(side battle.Side) bool { return side.Marks.Has(initiative.ID) })
}

// loser returns the side that has lost this turn, or NoSide.
func loser(s *battle.State) int {
	if starter(s) == battle.NoSide {
		return battle.NoSide
	}
	ahead := larger(memoPoints.For(0).Get(s), memoPoints.For(1).Get(s))
	if ahead != battle.NoSide {
		return twosides.Other(ahead)
	}
	if s.Rulings["lost-turn"] == "strict" {
		return battle.NoSide
	}
	return twosides.Other(starter(s))
}

func larger(first, second int) int {
	switch {
	case first > second:
		return 0
	case second > first:
		return 1
	}
	return battle.NoSide
}

func judgeTurn(c *battle.Call) {
	started, lost := starter(c.State), loser(c.State)
	for side := range c.State.Sides {
		if left := c.State.Count(side, actionPoints); left > 0 {
			c.Say("%s lose %s left from turn %d.", c.State.SideName(side), pointsText(left), c.State.Turn)
		}
	}
	c.Do(battle.NextTurn())
	c.Title("Turn %d: Action Points", c.State.Turn)

	var points [2]int
	if c.State.Turn == 1 {
		points = rollOff(c)
	} else {
		points = declare(c, started, lost)
	}
	for side, n := range points {
		c.Do(battle.Set(side, actionPoints, n), memoPoints.For(side).Set(n))
	}
	first := askStarter(c, points, started)
	c.Do(battle.MarkSide(first, initiative))
	play{side: first}.save(c)
}

func askStarter(c *battle.Call, points [2]int, started int) int {
	chooser, why := larger(points[0], points[1]), "have more points"
	if chooser == battle.NoSide && started != battle.NoSide {
		chooser, why = twosides.Other(started), "did not start the last turn"
	}
	first := c.Side("starter", "Starts", max(0, chooser))
	switch chooser {
	case battle.NoSide:
		c.Question("starter").Hint("The side that did not start the last turn chooses")
		c.Say("%s start.", c.State.SideName(first))
		return first
	case first:
		c.Say("%s choose to start.", c.State.SideName(first))
	default:
		c.Say("%s make %s start.", c.State.SideName(chooser), c.State.SideName(first))
	}
	c.Question("starter").Hint("%s %s, and choose", c.State.SideName(chooser), why)
	return first
}
