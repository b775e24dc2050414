package rogueplanet

import (
	"slices"
	"strconv"

	"muster/rules/game"
)

const (
	memoStyle game.Key[string] = "style"

	levelThreePool = 3 // the only level whose pool is published
	maxPool        = 99
)

var (
	strike  = game.Option{ID: "strike", Label: "Strike"}
	mission = game.Option{ID: "mission", Label: "Mission"}
	mantle  = game.Option{ID: "mantle-of-time", Label: "The Mantle of Time"}
	none    = game.Option{ID: "none", Label: "None"}
)

func needsSetUp(s *game.State, _ *game.Piece) bool { return !memoStyle.IsSet(s) && s.Result == nil }
func inStrike(s *game.State) bool                  { return memoStyle.Get(s) == strike.ID }
func inMantle(s *game.State, _ *game.Piece) bool   { return game.MemoScenario.Get(s) == mantle.ID }
func isLeader(p *game.Piece) bool                  { return p.Has("leader") }

func judgeSetUp(c *game.Call) {
	style := c.Choose("style", "Game", strike, mission)
	c.Do(memoStyle.Set(style.ID))
	if style == mission {
		c.Question("style").Hint("The leaders use their team's Energy, and may take Pawns.")
		c.Do(game.Retire(0, leaderEnergy), game.Retire(1, leaderEnergy))
		c.Say("A Mission game: the leaders share their team's Energy.")
	} else {
		c.Question("style").Hint("Leaders are Resilient and have their own Energy. Lose yours, and you lose.")
		pool := c.Number("pool", "Leader Energy", levelThreePool, 0, maxPool)
		c.Question("pool").Hint("3 in a level 3 game")
		c.Do(game.Set(0, leaderEnergy, pool), game.Set(1, leaderEnergy, pool))
		c.Say("A Strike game: each leader has %d Energy of their own.", pool)
		warnOfPawns(c)
	}
	for side := range c.State.Sides {
		askUnknowns(c, side)
	}

	scenario := c.Choose("scenario", "Scenario", none, mantle)
	c.Do(game.MemoScenario.Set(scenario.ID))
	if scenario == mantle {
		c.Question("scenario").Hint("Whoever holds the artefact alone can turn it on the enemy.")
		c.Say("The scenario is The Mantle of Time.")
	}
	if c.Ruling("activation"); houseRules(c.State) {
		c.Ruling("lost-turn")
		c.Ruling("delta-loss")
	} else {
		c.Do(game.Retire(0, delta), game.Retire(1, delta))
	}
}

func warnOfPawns(c *game.Call) {
	for _, p := range c.State.Pieces {
		if slices.ContainsFunc(p.Items, func(i game.Item) bool { return i.Group == "pawns" }) {
			c.Warn("%s has Pawns, which are for Mission games.", p.Name)
		}
	}
}

// askUnknowns asks for what a side of names has no units to work out from.
func askUnknowns(c *game.Call, side int) {
	name, pieces, n := c.State.SideName(side), c.State.Standing(side), strconv.Itoa(side)
	if !slices.ContainsFunc(pieces, gearKnown) {
		pool := c.Number("energy."+n, "Energy of "+name, c.State.Count(side, energy), 0, maxPool)
		c.Question("energy." + n).Hint("Light 1 a model, Medium 2, and 1 more for a Power Fist")
		c.Do(game.Set(side, energy, pool))
		c.Say("%s have %d Energy.", name, pool)
	}
	if len(pieces) == 0 || slices.ContainsFunc(pieces, isLeader) {
		return
	}
	if p, _ := c.Piece("leader."+n, "Leader of "+name, pieces, nil, none); p != nil {
		leader := p.Unit
		leader.Ranked, leader.Items = true, append(slices.Clip(p.Items), game.Item{ID: "leader", Name: "Leader", Group: "rank"})
		c.Do(game.Amend(leader))
		c.Say("%s leads %s.", p.Name, name)
	} else if inStrike(c.State) {
		c.Warn("A Strike game needs a leader, and %s have none.", name)
	}
}
