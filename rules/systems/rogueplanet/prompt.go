package rogueplanet

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/twosides"
)

// What a check can give the opponent. One that is "sure" cannot be countered.
// The other prompts have the kind of the move that settles them.
const (
	freeMove   = "free-move"
	sureMove   = "sure-move"
	freeAction = "free-action"
	sureAction = "sure-action"
)

func gift(s *battle.State, kind string, side int) battle.Prompt {
	what := "Move"
	if isAction(kind) {
		what = "action"
	}
	return battle.Prompt{Kind: kind, Side: side, Unmet: fmt.Sprintf("%s let their free %s go.", s.SideName(side), what)}
}

func isAction(kind string) bool { return kind == freeAction || kind == sureAction }
func isSure(kind string) bool   { return kind == sureMove || kind == sureAction }

// steps describes the prompts that are about a piece.
var steps = map[string]struct{ state, label, unmet string }{
	kindStagger:   {"is staggered", "Stagger", "is staggered"},
	kindFlight:    {"is thrown", "FX range", "is thrown clear"},
	kindCollision: {"may hit something", "Collision", "hits nothing more"},
}

func upon(kind string, p *battle.Piece) battle.Prompt {
	return battle.Prompt{
		Kind: kind, Side: twosides.Other(p.Side), Piece: p.ID, Unmet: p.Name + " " + steps[kind].unmet + ".",
	}
}

// giftFor finds the prompt that would make a side's action free. It returns its place and its kind, or -1 and "".
func giftFor(s *battle.State, side int, action string) (at int, kind string) {
	for i, p := range s.Prompts {
		if p.Side == side && (isAction(p.Kind) || action == kindMove && (p.Kind == freeMove || p.Kind == sureMove)) {
			return i, p.Kind
		}
	}
	return -1, ""
}

// passOver tells of the free Moves and actions among prompts that play has gone past.
func passOver(c *battle.Call, prompts []battle.Prompt) {
	for _, p := range slices.Compact(slices.Clone(prompts)) {
		if p.Piece == "" {
			c.Say("%s", p.Unmet)
		}
	}
}

// settle ends the actor's prompt of a kind, if there is one.
func settle(c *battle.Call, kind string) {
	c.Settle(func(p battle.Prompt) bool { return p.Kind == kind && p.Piece == c.Actor.ID })
}

// knockOn asks next whether a piece hits anything.
func knockOn(c *battle.Call, p *battle.Piece) {
	c.Do(battle.Await(append([]battle.Prompt{upon(kindCollision, p)}, c.State.Prompts...)...))
}

func duePrompt(s *battle.State) battle.Due {
	p := s.Prompts[0]
	name := s.SideName(p.Side)
	if piece := s.Piece(p.Piece); piece != nil {
		return battle.Next(piece.Name+" "+steps[p.Kind].state, steps[p.Kind].label,
			battle.Move{Kind: p.Kind, Actor: p.Piece})
	}
	due := battle.Due{Side: p.Side, Title: "A free Move for " + name, Advice: "Choose the unit, and then Move."}
	if isAction(p.Kind) {
		due.Title = "A free action for " + name
		due.Advice = "Choose a unit and its action now, or keep a point for later."
		due.Offers = []battle.Offer{{
			Label:   "Add an Action Point",
			Move:    battle.Move{Kind: kindBank},
			Unusual: s.Count(p.Side, actionPoints) >= maxPoints,
		}}
	}
	if isSure(p.Kind) {
		due.Advice += " It cannot be countered."
	}
	if len(s.Prompts) > 1 && s.Prompts[1] == p {
		due.Title = fmt.Sprintf("Two free Moves for %s", name)
	}
	return due
}

// judgeBank takes an Action Point in place of the free action after a Failure.
func judgeBank(c *battle.Call) {
	prompt, ok := c.Settle(func(p battle.Prompt) bool { return isAction(p.Kind) })
	if !ok {
		c.Say("No Action Point is added, as no Failure gives one.")
		return
	}
	side := prompt.Side
	if c.State.Count(side, actionPoints) >= maxPoints {
		c.Say("%s give up the free action, but already have %s.", c.State.SideName(side), pointsText(maxPoints))
		return
	}
	c.Do(battle.Add(side, actionPoints, 1))
	c.Say("%s add an Action Point in place of the free action.", c.State.SideName(side))
}
