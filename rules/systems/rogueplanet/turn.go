package rogueplanet

import (
	"slices"
	"strconv"

	"muster/rules/game"
)

const (
	kindSetUp = "set-up"

	memoStyle = "style"
	strike    = "strike"
	mission   = "mission"

	levelThreePool = 3 // the only level whose pool is published
	takenPoints    = 4
	maxPool        = 99
)

func needsSetUp(s *game.State, _ *game.Piece) bool { return s.Memo[memoStyle] == "" && s.Turn == 0 }

func judgeSetUp(c *game.Call) {
	style := c.Choose("style", "Game", game.Option{ID: strike, Label: "Strike"}, game.Option{ID: mission, Label: "Mission"})
	c.Do(game.Remember(memoStyle, style))
	if style == mission {
		c.Say("A Mission game: the leaders share their team's Energy.")
	} else {
		pool := c.Number("pool", "Leader Energy", levelThreePool, 0, maxPool)
		c.Hint("Each leader's own pool. It is 3 in a level 3 game.")
		c.Do(game.Set(0, leaderEnergy, pool), game.Set(1, leaderEnergy, pool))
		c.Say("A Strike game: each leader has %d Energy of their own.", pool)
	}

	// A side typed in by name has no units to count a pool from.
	for side, s := range c.State.Sides {
		if c.State.Count(side, energy) == 0 {
			pool := c.Number("energy."+strconv.Itoa(side), "Energy of "+s.Name, 0, 0, maxPool)
			c.Hint("Add up its models: Light 1, Medium 2, and 1 more for a Power Fist.")
			c.Do(game.Set(side, energy, pool))
			c.Say("%s: %d Energy.", s.Name, pool)
		}
	}
}

// The ways to come by a turn's Action Points.
var (
	take      = game.Option{ID: "take", Label: "Take 4"}
	roll      = game.Option{ID: "roll", Label: "Roll"}
	rollBonus = game.Option{ID: "bonus", Label: "Roll +1"}
	given     = game.Option{ID: "given", Label: "No dice"}
)

func judgeTurn(c *game.Call) {
	c.Do(game.NextTurn())
	ways := []game.Option{take, roll, rollBonus, given}
	if c.State.Turn == 1 {
		ways = []game.Option{roll, given}
	}
	var points [2]int
	var chosen [2]string
	for side, s := range c.State.Sides {
		chosen[side] = c.Choose("way."+strconv.Itoa(side), s.Name, ways...)
	}
	c.Hint("How each side gets its Action Points")
	for side := range points {
		points[side] = askPoints(c, side, chosen[side])
		c.Do(game.Set(side, actionPoints, points[side]))
	}
	starter := c.Side("starter", "Starts", slices.Index(points[:], max(points[0], points[1])))

	sides := c.State.Sides
	c.Say("Action Points: %s %d, %s %d.", sides[0].Name, points[0], sides[1].Name, points[1])
	c.Say("%s to start.", sides[starter].Name)
}

func askPoints(c *game.Call, side int, way string) int {
	key, name := "points."+strconv.Itoa(side), c.State.Sides[side].Name
	switch way {
	case take.ID:
		return takenPoints
	case given.ID:
		return c.Number(key, "Points of "+name, takenPoints, 0, maxPoints)
	}
	leaders := 1
	if c.State.Turn > 1 {
		ranked := slices.DeleteFunc(c.State.Standing(side), func(p *game.Piece) bool { return !p.Ranked })
		leaders = max(1, len(ranked))
	}
	return rollPoints(c.Dice(key, name+" rolls"), leaders, way == rollBonus.ID).Points
}
