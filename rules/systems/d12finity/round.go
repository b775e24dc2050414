package d12finity

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/twosides"
)

const (
	memoSetUp   battle.Key[string] = "set-up"
	memoRespawn battle.SideKey     = "respawn" // the side whose dead come back
	memoStarter battle.SideKey     = "starter"
	memoLast    battle.SideKey     = "last" // the side that had the latest go
)

func needsSetUp(s *battle.State, _ *battle.Piece) bool {
	return s.Turn == 0 && s.Result == nil && !memoSetUp.IsSet(s)
}

func judgeSetUp(c *battle.Call) {
	c.Do(memoSetUp.Set("done"))
	c.Say("Both sides deploy within two moves of their own edge.")
	for _, forward := range []struct{ trait, sentence string }{
		{"scout", "Scouting ahead with a double move: %s."}, {"infiltrate", "Infiltrating, out of sight: %s."},
	} {
		if models := only(c.State.Pieces, func(p *battle.Piece) bool { return p.Has(forward.trait) }); models != nil {
			c.Say(forward.sentence, battle.Names(models))
		}
	}

	proposal := "neither"
	for side := range c.State.Sides {
		if slices.ContainsFunc(c.State.Fielded(side),
			func(p *battle.Piece) bool { return p.Template == "necron-warrior" }) {
			proposal = strconv.Itoa(side)
		}
	}
	answer := c.Propose("respawn", "Respawning", proposal,
		append(c.SideOptions(), battle.Option{ID: "neither", Label: "Neither"})...)
	c.Question("respawn").Hint("Whose dead come back, on their own edge of the table")
	c.Do(memoRespawn.Set(battle.SideOf(answer.ID)))
	if battle.SideOf(answer.ID) != battle.NoSide {
		c.Say("%s respawn.", answer.Label)
	}
	for _, ruling := range c.Pack.Rulings {
		c.Ruling(ruling.ID)
	}
	if c.State.Rulings["pass-tokens"] != "on" {
		c.Do(battle.Retire(0, passTokens), battle.Retire(1, passTokens))
	}
}

func only(pieces []*battle.Piece, test func(*battle.Piece) bool) (passed []*battle.Piece) {
	for _, p := range pieces {
		if test(p) {
			passed = append(passed, p)
		}
	}
	return passed
}

func onTheirFeet(s *battle.State, side int) []*battle.Piece {
	return only(s.Standing(side), func(p *battle.Piece) bool { return !isDown(p) })
}

// able returns the models of a side that can still do something by themselves.
func able(s *battle.State, side int) []*battle.Piece {
	return only(s.Standing(side), func(p *battle.Piece) bool { return !isDown(p) || p.Has("regenerate") })
}

// ready returns those of them that have yet to act this round.
func ready(s *battle.State, side int) []*battle.Piece {
	return only(able(s, side), func(p *battle.Piece) bool { return !p.Marks.Has(activated.ID) })
}

// refereed reports whether the round's activations are known.
func refereed(s *battle.State) bool { return s.Turn > 0 && !s.Summed }

// toAct returns the side whose go it is, or NoSide once every model has acted.
func toAct(s *battle.State) int {
	last := max(0, memoLast.Get(s))
	for _, side := range []int{twosides.Other(last), last} {
		if ready(s, side) != nil {
			return side
		}
	}
	return battle.NoSide
}

func hadGo(side int) battle.Effect { return memoLast.Set(side) }

func judgeRound(c *battle.Call) {
	if idle := slices.Concat(ready(c.State, 0), ready(c.State, 1)); refereed(c.State) && idle != nil {
		c.Warn("The last round ended before %s had acted.", battle.Names(idle))
	}
	starter := c.Side("starter", "Starts", max(0, memoStarter.Get(c.State)))
	c.Do(battle.NextTurn(), battle.MarkSide(starter, initiative), memoStarter.Set(starter),
		hadGo(twosides.Other(starter)))
	endActivation(c)
	for _, p := range c.State.Pieces {
		if p.Marks.Has(activated.ID) {
			c.Do(battle.Unmark(p, activated.ID))
		}
	}
	c.Title("Round %d", c.State.Turn)
	c.Say("%s start the round.", c.State.SideName(starter))
	if c.State.Rulings["pass-tokens"] == "on" {
		dealPassTokens(c)
	}
}

func dealPassTokens(c *battle.Call) {
	c.Do(battle.Set(0, passTokens, 0), battle.Set(1, passTokens, 0))
	for side := range c.State.Sides {
		if short := shortBy(c.State, side); short > 0 {
			tokens := c.Number("tokens", "Pass tokens", short, 0, maxTarget)
			c.Question("tokens").Hint("%s are %s short", c.State.SideName(side), english.Counted(short, "model"))
			c.Do(battle.Set(side, passTokens, tokens))
			c.Say("Outnumbered, %s take %s.", c.State.SideName(side), english.Counted(tokens, "pass token"))
		}
	}
}

func shortBy(s *battle.State, side int) int {
	return len(onTheirFeet(s, twosides.Other(side))) - len(onTheirFeet(s, side))
}

func mayPass(s *battle.State, _ *battle.Piece) bool {
	side := toAct(s)
	return side != battle.NoSide && s.Count(side, passTokens) > 0
}

func judgePass(c *battle.Call) {
	side := c.Side("side", "Side", max(0, toAct(c.State)))
	c.Question("side").Aside(mayPass(c.State, nil))
	if c.State.Count(side, passTokens) == 0 {
		c.Warn("%s have no pass token.", c.State.SideName(side))
	}
	c.Do(battle.Add(side, passTokens, -1), hadGo(side))
	endActivation(c)
	c.Say("%s spend a pass token.", c.State.SideName(side))
}

func due(s *battle.State) battle.Due {
	if needsSetUp(s, nil) {
		return battle.Next("Ready to set up", "Set up", battle.Move{Kind: kindSetUp})
	}
	for side := range s.Sides {
		if len(s.Fielded(side)) > 0 && able(s, side) == nil && respawning(s, side) == nil {
			return battle.Next(s.SideName(side)+" have no one left to fight", "End the game",
				battle.Move{Kind: battle.KindEnd})
		}
	}
	if s.Turn == 0 {
		return battle.Next("Ready to begin", "Next round", battle.Move{Kind: battle.KindTurn})
	}
	if a := current(s); a.model != nil && !a.acted && !isDown(a.model) {
		return battle.Due{
			Side: a.model.Side, Title: a.model.Name + " has an action left", Advice: "It lapses if another model acts.",
		}
	}
	return dueGo(s)
}

func dueGo(s *battle.State) battle.Due {
	side := toAct(s)
	d := battle.Due{Side: side}
	if side == battle.NoSide {
		d = battle.Next("Every model has acted", "Next round", battle.Move{Kind: battle.KindTurn})
	} else {
		d.Title = s.SideName(side) + " to act"
		d.Advice = yetToAct(ready(s, side))
	}
	if a := current(s); a.model != nil && !a.freeSpent && !a.stays && !isDown(a.model) {
		d.Advice += " " + a.model.Name + " may still make its free move."
	}
	if bursting := only(s.Pieces, func(p *battle.Piece) bool { return p.Marks.Has(heldBurst.ID) }); bursting != nil {
		d.Advice += " " + battle.Names(bursting) + " may Shoot again at any time, with a second burst."
	}
	for side := range s.Sides {
		if waiting := respawning(s, side); waiting != nil {
			d.Advice += " " + battle.Names(waiting) + " may respawn."
		}
		if s.Rulings["second-wind"] == "on" && unopposed(s, side) {
			d.Advice += " " + s.SideName(side) + " may try for a second wind."
		}
	}
	return d
}

// unopposed reports whether a side has just had to watch a larger one act, with no model left to answer.
func unopposed(s *battle.State, side int) bool {
	return ready(s, side) == nil && ready(s, twosides.Other(side)) != nil && shortBy(s, side) > 0 &&
		memoLast.Get(s) == twosides.Other(side)
}

func isUnopposed(s *battle.State, p *battle.Piece) bool { return unopposed(s, p.Side) }

func mayTrySecondWind(s *battle.State, p *battle.Piece) bool {
	return s.Rulings["second-wind"] == "on" && p.Marks.Has(activated.ID)
}

func judgeSecondWind(c *battle.Call) {
	p := c.Actor
	if !unopposed(c.State, p.Side) {
		c.Warn("A second wind is one test for the outnumbered side, after the larger side has acted unopposed.")
	}
	endActivation(c)
	if result, told := test(c, p, "will"); result == fail {
		c.Do(hadGo(p.Side))
		c.Say("%s finds no second wind (%s).", p.Name, told)
	} else {
		c.Do(battle.Unmark(p, activated.ID))
		c.Say("%s finds a second wind (%s), and may act again.", p.Name, told)
	}
}

// yetToAct names the models that have yet to act, or counts them if they are many.
func yetToAct(models []*battle.Piece) string {
	const mostNamed = 4
	if len(models) > mostNamed {
		return fmt.Sprintf("%d models have yet to act.", len(models))
	}
	return "Yet to act: " + battle.Names(models) + "."
}
