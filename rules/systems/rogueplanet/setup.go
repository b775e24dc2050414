package rogueplanet

import (
	"slices"
	"strconv"

	"muster/rules/battle"
)

const (
	memoStyle battle.Key[string] = "style"

	levelThreePool = 3 // the only level whose pool is published
	maxPool        = 99
)

var (
	strike  = battle.Option{ID: "strike", Label: "Strike"}
	mission = battle.Option{ID: "mission", Label: "Mission"}
	mantle  = battle.Option{ID: "mantle-of-time", Label: "The Mantle of Time"}
	none    = battle.Option{ID: "none", Label: "None"}
)

func needsSetUp(s *battle.State, _ *battle.Piece) bool { return !memoStyle.IsSet(s) && s.Result == nil }
func inStrike(s *battle.State) bool                    { return memoStyle.Get(s) == strike.ID }
func inMantle(s *battle.State, _ *battle.Piece) bool   { return battle.MemoScenario.Get(s) == mantle.ID }
func isLeader(p *battle.Piece) bool                    { return p.Has("leader") }

func judgeSetUp(c *battle.Call) {
	style := c.Choose("style", "Game", strike, mission)
	c.Do(memoStyle.Set(style.ID))
	if style == mission {
		c.Question("style").Hint("The leaders use their team's Energy, and may take Pawns.")
		c.Do(battle.Retire(0, leaderEnergy), battle.Retire(1, leaderEnergy))
		c.Say("A Mission game: the leaders share their team's Energy.")
	} else {
		c.Question("style").Hint("Leaders are Resilient and have their own Energy. Lose yours, and you lose.")
		pool := c.Number("pool", "Leader Energy", levelThreePool, 0, maxPool)
		c.Question("pool").Hint("3 in a level 3 game")
		c.Do(battle.Set(0, leaderEnergy, pool), battle.Set(1, leaderEnergy, pool))
		c.Say("A Strike game: each leader has %d Energy of their own.", pool)
		warnOfPawns(c)
	}
	for side := range c.State.Sides {
		askUnknowns(c, side)
	}

	scenario := c.Choose("scenario", "Scenario", none, mantle)
	c.Do(battle.MemoScenario.Set(scenario.ID))
	if scenario == mantle {
		c.Question("scenario").Hint("Whoever holds the artefact alone can turn it on the enemy.")
		c.Say("The scenario is The Mantle of Time.")
	}
	c.Ruling("activation")
	if houseRules(c.State) {
		c.Ruling("lost-turn")
		c.Ruling("delta-loss")
	} else {
		c.Do(battle.Retire(0, delta), battle.Retire(1, delta))
	}
}

func warnOfPawns(c *battle.Call) {
	for _, p := range c.State.Pieces {
		if slices.ContainsFunc(p.Items, func(i battle.Item) bool { return i.Group == "pawns" }) {
			c.Warn("%s has Pawns, which are for Mission games.", p.Name)
		}
	}
}

// askUnknowns asks for what a side of names has no units to work out from.
func askUnknowns(c *battle.Call, side int) {
	name, pieces, n := c.State.SideName(side), c.State.Standing(side), strconv.Itoa(side)
	if !slices.ContainsFunc(pieces, gearKnown) {
		pool := c.Number("energy."+n, "Energy of "+name, c.State.Count(side, energy), 0, maxPool)
		c.Question("energy." + n).Hint("Light 1 a model, Medium 2, and 1 more for a Power Fist")
		c.Do(battle.Set(side, energy, pool))
		c.Say("%s have %d Energy.", name, pool)
	}
	if len(pieces) == 0 || slices.ContainsFunc(pieces, isLeader) {
		return
	}
	if p, _ := c.Piece("leader."+n, "Leader of "+name, pieces, nil, none); p != nil {
		leader := p.Unit
		leader.Ranked = true
		leader.Items = append(slices.Clip(p.Items), battle.Item{ID: "leader", Name: "Leader", Group: "rank"})
		c.Do(battle.Amend(leader))
		c.Say("%s leads %s.", p.Name, name)
	} else if inStrike(c.State) {
		c.Warn("A Strike game needs a leader, and %s have none.", name)
	}
}
