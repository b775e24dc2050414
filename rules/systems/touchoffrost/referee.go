package touchoffrost

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/game"
	"muster/rules/twosides"
)

// The pack's counters.
const (
	controlPoints = "control_points"
	tdd           = "tdd"
)

// The pack's markers, and the one mark of a side.
var (
	reeling    = game.Mark{ID: "reeling", Name: "Reeling"}
	retreating = game.Mark{ID: "retreating", Name: "Retreating"}
	inZone     = game.Mark{ID: "in-zone", Name: "In the zone"}
	offMap     = game.Mark{ID: "off-map", Name: "Off the map"}
	advantage  = game.Mark{ID: "advantage", Name: "Tactical advantage"}
)

// The kinds of move that the referee itself refers to. A prompt has the kind of the move that settles it.
const (
	kindSetUp      = "set-up"
	kindEndTurn    = "end-turn"
	kindReinforce  = "reinforce"
	kindResolution = "resolution"
)

const (
	memoDefenders game.SideKey     = "defenders" // their side
	memoEnded     game.Key[int]    = "ended"     // the latest turn to have been ended
	memoDie       game.Key[string] = "die"       // for each weapon, the die that the players gave it
	memoUnlogged  game.Key[int]    = "unlogged"  // for each side, how many more it had in the zone than were marked so
)

var referee = game.Referee{
	Due: due,
	Rules: []game.Rule{
		{Kind: kindSetUp, Label: "Set up", When: needsSetUp, Judge: judgeSetUp},
		{Kind: kindEndTurn, Label: "End the turn", When: isUnderWay, Judge: judgeEndTurn},
		{Kind: game.KindTurn, Label: "Next turn", When: isBetweenTurns, Judge: judgeTurn},
		{Kind: "fate", Label: "FATE", When: game.InPlay, Judge: judgeFate},
		{Kind: "spend-tdd", Label: "Spend a TDD", When: hasTDD, Judge: judgeSpend},
		{Kind: kindReinforce, Label: "Reinforcements", When: game.Never, Judge: judgeReinforce},
		{Kind: "enter", Label: "Move on", When: anyOffMap, Judge: judgeEnter},

		{Kind: "arrive", Label: "Move on to the map", Scope: game.ByPiece, When: marked(offMap, true), Judge: judgeArrive},
		{Kind: "move", Label: "Move", Scope: game.ByPiece, When: marked(offMap, false), Judge: judgeMove, Variants: []game.Variant{
			{Label: "into the zone", Key: keyZone, Answer: "true", When: marked(inZone, false)},
			{Label: "out of the zone", Key: keyZone, Answer: "false", When: marked(inZone, true)},
		}},
		{Kind: "attack", Label: "Attack", Scope: game.ByPiece, When: game.InPlay, Judge: judgeAttack, Variants: []game.Variant{
			{Label: "to push back", Key: keyOutcome, Answer: pushes.ID},
			{Label: "and miss", Key: keyOutcome, Answer: misses.ID},
		}},
		{Kind: "recover", Label: "Recover", Scope: game.ByPiece, When: isShaken, Judge: judgeRecover},
		{Kind: kindResolution, Label: "Resolution test", Scope: game.OnPiece, When: marked(offMap, false), Judge: judgeResolution},
	},
}

// marked is the test for a piece in play that has a mark, or that lacks it.
func marked(m game.Mark, has bool) game.Test {
	return func(s *game.State, p *game.Piece) bool { return game.InPlay(s, p) && p.Marks.Has(m.ID) == has }
}

func defenders(s *game.State) int { return max(0, memoDefenders.Get(s)) }
func attackers(s *game.State) int { return twosides.Other(defenders(s)) }

func needsSetUp(s *game.State, _ *game.Piece) bool {
	return s.Turn == 0 && s.Result == nil && !memoDefenders.IsSet(s)
}

func isUnderWay(s *game.State, _ *game.Piece) bool {
	return s.Result == nil && s.Turn > 0 && !s.Summed && memoEnded.Get(s) != s.Turn
}

func isBetweenTurns(s *game.State, _ *game.Piece) bool { return s.Result == nil && !isUnderWay(s, nil) }

func judgeSetUp(c *game.Call) {
	proposal := 0
	for _, p := range c.State.Pieces {
		if slices.Contains([]string{"officer", "trooper"}, p.Template) {
			proposal = p.Side
		} else if p.Template == "skink" {
			proposal = twosides.Other(p.Side)
		}
	}
	side := c.Side("defenders", "Defenders", proposal)
	c.Question("defenders").Hint("The humans")
	c.Do(memoDefenders.Set(side), game.Retire(side, tdd))
	c.Say("%s hold the middle of the map, and %s come from the west.", c.State.SideName(side), c.State.SideName(twosides.Other(side)))
	for _, ruling := range c.Pack.Rulings {
		c.Ruling(ruling.ID)
	}
	if c.State.Rulings["zone"] == attacker {
		side = twosides.Other(side)
	}
	for _, p := range c.State.Standing(side) {
		c.Do(game.MarkPiece(p, inZone))
	}
}

func due(s *game.State) game.Due {
	switch {
	case needsSetUp(s, nil):
		return game.Next("Ready to set up", "Set up", game.Move{Kind: kindSetUp})
	case len(s.Prompts) > 0 && s.Prompts[0].Kind == kindResolution:
		return dueResolution(s.Piece(s.Prompts[0].Piece))
	case len(s.Prompts) > 0:
		side := s.Prompts[0].Side
		return game.Next(s.SideName(side)+" are reinforced", "Reinforcements", game.Move{Kind: kindReinforce}.With("side", strconv.Itoa(side)))
	case !isUnderWay(s, nil):
		return game.Next(fmt.Sprintf("Ready for turn %d", s.Turn+1), "Next turn", game.Move{Kind: game.KindTurn})
	}
	advice := "Log as much or as little as you like."
	if s.Turn >= firstScoring {
		advice += fmt.Sprintf(" %s have %d in the zone, and %s have %d.", s.SideName(0), heldInZone(s, 0), s.SideName(1), heldInZone(s, 1))
	}
	return game.Due{Side: game.NoSide, Advice: advice}
}
