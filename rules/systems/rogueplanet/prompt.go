package rogueplanet

import (
	"fmt"
	"slices"

	"muster/rules/game"
)

// What a check can give the opponent. One that is "sure" cannot be countered.
// The other prompts have the kind of the move that settles them.
const (
	freeMove   = "free-move"
	sureMove   = "sure-move"
	freeAction = "free-action"
	sureAction = "sure-action"
)

func gift(s *game.State, kind string, side int) game.Prompt {
	name := "the free Move"
	if isAction(kind) {
		name = "the free action"
	}
	return game.Prompt{Kind: kind, Side: side, Name: name + " of " + sideName(s, side)}
}

func isAction(kind string) bool { return kind == freeAction || kind == sureAction }
func isSure(kind string) bool   { return kind == sureMove || kind == sureAction }

func upon(kind string, p *game.Piece) game.Prompt {
	name := map[string]string{kindStagger: "the stagger of ", kindFlight: "the FX range of ", kindCollision: "any collision of "}[kind]
	return game.Prompt{Kind: kind, Side: game.Other(p.Side), Piece: p.ID, Name: name + p.Name}
}

// giftFor finds the prompt that would make a side's action free. It returns the
// prompt's kind, or "", and the prompts that come after it.
func giftFor(s *game.State, side int, action string) (kind string, rest []game.Prompt) {
	for i, p := range s.Prompts {
		if p.Side == side && (isAction(p.Kind) || action == kindMove && (p.Kind == freeMove || p.Kind == sureMove)) {
			return p.Kind, s.Prompts[i+1:]
		}
	}
	return "", nil
}

// settle ends the actor's prompt of a kind, if there is one, and puts others first.
func settle(c *game.Call, kind string, next ...game.Prompt) {
	rest := slices.DeleteFunc(slices.Clone(c.State.Prompts), func(p game.Prompt) bool { return p.Kind == kind && p.Piece == c.Actor.ID })
	c.Do(game.Await(append(next, rest...)...))
}

func duePrompt(s *game.State) game.Due {
	p := s.Prompts[0]
	name := sideName(s, p.Side)
	if piece := s.Piece(p.Piece); piece != nil {
		step := map[string][2]string{
			kindStagger:   {" is staggered", "Stagger"},
			kindFlight:    {" is thrown", "FX range"},
			kindCollision: {" may hit something", "Collision"},
		}[p.Kind]
		return game.Next(piece.Name+step[0], step[1], game.Move{Kind: p.Kind, Actor: p.Piece})
	}
	due := game.Due{Side: p.Side, Title: "A free Move for " + name, Advice: "Choose the unit, and then Move."}
	if isAction(p.Kind) {
		due.Title, due.Advice = "A free action for "+name, "Choose a unit and its action now, or keep a point for later."
		due.Offers = []game.Offer{{
			Label: "Add an Action Point", Move: game.Move{Kind: kindBank}, Unusual: s.Count(p.Side, actionPoints) >= maxPoints,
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
func judgeBank(c *game.Call) {
	at := slices.IndexFunc(c.State.Prompts, func(p game.Prompt) bool { return isAction(p.Kind) })
	if at < 0 {
		c.Say("No Action Point is added, as no Failure gives one.")
		return
	}
	side := c.State.Prompts[at].Side
	c.Do(game.Await(c.State.Prompts[at+1:]...))
	if c.State.Count(side, actionPoints) >= maxPoints {
		c.Say("%s give up the free action, but already have %s.", sideName(c.State, side), pointsResult{maxPoints})
		return
	}
	c.Do(game.Add(side, actionPoints, 1))
	c.Say("%s add an Action Point in place of the free action.", sideName(c.State, side))
}
