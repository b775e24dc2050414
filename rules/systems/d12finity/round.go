package d12finity

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/english"
	"muster/rules/game"
	"muster/rules/twosides"
)

const (
	memoSetUp   game.Key[string] = "set-up"
	memoRespawn game.SideKey     = "respawn" // the side whose dead come back
	memoStarter game.SideKey     = "starter"
	memoLast    game.SideKey     = "last" // the side that had the latest go
)

func needsSetUp(s *game.State, _ *game.Piece) bool {
	return s.Turn == 0 && s.Result == nil && !memoSetUp.IsSet(s)
}

func judgeSetUp(c *game.Call) {
	c.Do(memoSetUp.Set("done"))
	c.Say("Both sides deploy within two moves of their own edge.")
	for _, forward := range []struct{ trait, sentence string }{
		{"scout", "Scouting ahead with a double move: %s."}, {"infiltrate", "Infiltrating, out of sight: %s."},
	} {
		if models := only(c.State.Pieces, func(p *game.Piece) bool { return p.Has(forward.trait) }); models != nil {
			c.Say(forward.sentence, game.Names(models))
		}
	}

	proposal := "neither"
	for side := range c.State.Sides {
		if slices.ContainsFunc(c.State.Fielded(side), func(p *game.Piece) bool { return p.Template == "necron-warrior" }) {
			proposal = strconv.Itoa(side)
		}
	}
	answer := c.Propose("respawn", "Respawning", proposal, append(c.SideOptions(), game.Option{ID: "neither", Label: "Neither"})...)
	c.Question("respawn").Hint("Whose dead come back, on their own edge of the table")
	c.Do(memoRespawn.Set(game.SideOf(answer.ID)))
	if game.SideOf(answer.ID) != game.NoSide {
		c.Say("%s respawn.", answer.Label)
	}
	for _, ruling := range c.Pack.Rulings {
		c.Ruling(ruling.ID)
	}
	if c.State.Rulings["pass-tokens"] != "on" {
		c.Do(game.Retire(0, passTokens), game.Retire(1, passTokens))
	}
}

func only(pieces []*game.Piece, test func(*game.Piece) bool) (passed []*game.Piece) {
	for _, p := range pieces {
		if test(p) {
			passed = append(passed, p)
		}
	}
	return passed
}

func onTheirFeet(s *game.State, side int) []*game.Piece {
	return only(s.Standing(side), func(p *game.Piece) bool { return !isDown(p) })
}

// able returns the models of a side that can still do something by themselves.
func able(s *game.State, side int) []*game.Piece {
	return only(s.Standing(side), func(p *game.Piece) bool { return !isDown(p) || p.Has("regenerate") })
}

// ready returns those of them that have yet to act this round.
func ready(s *game.State, side int) []*game.Piece {
	return only(able(s, side), func(p *game.Piece) bool { return !p.Marks.Has(activated.ID) })
}

// refereed reports whether the round's activations are known.
func refereed(s *game.State) bool { return s.Turn > 0 && !s.Summed }

// toAct returns the side whose go it is, or NoSide once every model has acted.
func toAct(s *game.State) int {
	last := max(0, memoLast.Get(s))
	for _, side := range []int{twosides.Other(last), last} {
		if ready(s, side) != nil {
			return side
		}
	}
	return game.NoSide
}

func hadGo(side int) game.Effect { return memoLast.Set(side) }

func judgeRound(c *game.Call) {
	if idle := slices.Concat(ready(c.State, 0), ready(c.State, 1)); refereed(c.State) && idle != nil {
		c.Warn("The last round ended before %s had acted.", game.Names(idle))
	}
	starter := c.Side("starter", "Starts", max(0, memoStarter.Get(c.State)))
	c.Do(game.NextTurn(), game.MarkSide(starter, initiative), memoStarter.Set(starter), hadGo(twosides.Other(starter)))
	endActivation(c)
	for _, p := range c.State.Pieces {
		if p.Marks.Has(activated.ID) {
			c.Do(game.Unmark(p, activated.ID))
		}
	}
	c.Title("Round %d", c.State.Turn)
	c.Say("%s start the round.", c.State.SideName(starter))
	if c.State.Rulings["pass-tokens"] == "on" {
		dealPassTokens(c)
	}
}

func dealPassTokens(c *game.Call) {
	c.Do(game.Set(0, passTokens, 0), game.Set(1, passTokens, 0))
	for side := range c.State.Sides {
		if short := shortBy(c.State, side); short > 0 {
			tokens := c.Number("tokens", "Pass tokens", short, 0, maxTarget)
			c.Question("tokens").Hint("%s are %s short", c.State.SideName(side), english.Counted(short, "model"))
			c.Do(game.Set(side, passTokens, tokens))
			c.Say("Outnumbered, %s take %s.", c.State.SideName(side), english.Counted(tokens, "pass token"))
		}
	}
}

func shortBy(s *game.State, side int) int {
	return len(onTheirFeet(s, twosides.Other(side))) - len(onTheirFeet(s, side))
}

func mayPass(s *game.State, _ *game.Piece) bool {
	side := toAct(s)
	return side != game.NoSide && s.Count(side, passTokens) > 0
}

func judgePass(c *game.Call) {
	side := c.Side("side", "Side", max(0, toAct(c.State)))
	c.Question("side").Aside(mayPass(c.State, nil))
	if c.State.Count(side, passTokens) == 0 {
		c.Warn("%s have no pass token.", c.State.SideName(side))
	}
	c.Do(game.Add(side, passTokens, -1), hadGo(side))
	endActivation(c)
	c.Say("%s spend a pass token.", c.State.SideName(side))
}

func due(s *game.State) game.Due {
	if needsSetUp(s, nil) {
		return game.Next("Ready to set up", "Set up", game.Move{Kind: kindSetUp})
	}
	for side := range s.Sides {
		if len(s.Fielded(side)) > 0 && able(s, side) == nil && respawning(s, side) == nil {
			return game.Next(s.SideName(side)+" have no one left to fight", "End the game", game.Move{Kind: game.KindEnd})
		}
	}
	if s.Turn == 0 {
		return game.Next("Ready to begin", "Next round", game.Move{Kind: game.KindTurn})
	}
	if a := current(s); a.model != nil && !a.acted && !isDown(a.model) {
		return game.Due{Side: a.model.Side, Title: a.model.Name + " has an action left", Advice: "It lapses if another model acts."}
	}
	return dueGo(s)
}

func dueGo(s *game.State) game.Due {
	side := toAct(s)
	d := game.Due{Side: side}
	if side == game.NoSide {
		d = game.Next("Every model has acted", "Next round", game.Move{Kind: game.KindTurn})
	} else if d.Title = s.SideName(side) + " to act"; len(ready(s, side)) > 4 {
		d.Advice = fmt.Sprintf("%d models have yet to act.", len(ready(s, side)))
	} else {
		d.Advice = "Yet to act: " + game.Names(ready(s, side)) + "."
	}
	if a := current(s); a.model != nil && !a.freeSpent && !a.stays && !isDown(a.model) {
		d.Advice += " " + a.model.Name + " may still make its free move."
	}
	if bursting := only(s.Pieces, func(p *game.Piece) bool { return p.Marks.Has(heldBurst.ID) }); bursting != nil {
		d.Advice += " " + game.Names(bursting) + " may Shoot again at any time, with a second burst."
	}
	for side := range s.Sides {
		if waiting := respawning(s, side); waiting != nil {
			d.Advice += " " + game.Names(waiting) + " may respawn."
		}
		if s.Rulings["second-wind"] == "on" && unopposed(s, side) {
			d.Advice += " " + s.SideName(side) + " may try for a second wind."
		}
	}
	return d
}

// unopposed reports whether a side has just had to watch a larger one act, with no model left to answer.
func unopposed(s *game.State, side int) bool {
	return ready(s, side) == nil && ready(s, twosides.Other(side)) != nil && shortBy(s, side) > 0 &&
		memoLast.Get(s) == twosides.Other(side)
}

func isUnopposed(s *game.State, p *game.Piece) bool { return unopposed(s, p.Side) }

func mayTrySecondWind(s *game.State, p *game.Piece) bool {
	return s.Rulings["second-wind"] == "on" && p.Marks.Has(activated.ID)
}

func judgeSecondWind(c *game.Call) {
	p := c.Actor
	if !unopposed(c.State, p.Side) {
		c.Warn("A second wind is one test for the outnumbered side, after the larger side has acted unopposed.")
	}
	endActivation(c)
	if result, told := test(c, p, "will"); result == fail {
		c.Do(hadGo(p.Side))
		c.Say("%s finds no second wind (%s).", p.Name, told)
	} else {
		c.Do(game.Unmark(p, activated.ID))
		c.Say("%s finds a second wind (%s), and may act again.", p.Name, told)
	}
}
