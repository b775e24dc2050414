package rogueplanet

import (
	"slices"

	"muster/rules/game"
	"muster/rules/twosides"
)

// memoPoints holds, for each side, the Action Points that it began the turn with.
const memoPoints game.Key[int] = "points"

// starter returns the side that started this turn, or NoSide if that is not known.
func starter(s *game.State) int {
	return slices.IndexFunc(s.Sides, func(side game.Side) bool { return side.Marks.Has(initiative.ID) })
}

// loser returns the side that has lost this turn, or NoSide.
func loser(s *game.State) int {
	if starter(s) == game.NoSide {
		return game.NoSide
	}
	ahead := larger(memoPoints.For(0).Get(s), memoPoints.For(1).Get(s))
	if ahead != game.NoSide {
		return twosides.Other(ahead)
	}
	if s.Rulings["lost-turn"] == "strict" {
		return game.NoSide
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
	return game.NoSide
}

func judgeTurn(c *game.Call) {
	started, lost := starter(c.State), loser(c.State)
	for side := range c.State.Sides {
		if left := c.State.Count(side, actionPoints); left > 0 {
			c.Say("%s lose %s left from turn %d.", c.State.SideName(side), pointsResult{left}, c.State.Turn)
		}
	}
	c.Do(game.NextTurn())
	c.Title("Turn %d: Action Points", c.State.Turn)

	var points [2]int
	if c.State.Turn == 1 {
		points = rollOff(c)
	} else {
		points = declare(c, started, lost)
	}
	for side, n := range points {
		c.Do(game.Set(side, actionPoints, n), memoPoints.For(side).Set(n))
	}
	first := askStarter(c, points, started)
	c.Do(game.MarkSide(first, initiative))
	play{side: first}.save(c)
}

func askStarter(c *game.Call, points [2]int, started int) int {
	chooser, why := larger(points[0], points[1]), "have more points"
	if chooser == game.NoSide && started != game.NoSide {
		chooser, why = twosides.Other(started), "did not start the last turn"
	}
	first := c.Side("starter", "Starts", max(0, chooser))
	switch chooser {
	case game.NoSide:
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
