package declared

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/formula"
)

// isBeaten reports whether a side has no one left, or meets the pack's rule for losing.
func (g game) isBeaten(side int) bool {
	loses := g.pack.Play.Loses
	wipedOut := g.CountStanding(side) == 0 && len(g.Fielded(side)) > 0
	return wipedOut || loses.IsSet() && loses.Holds(sideEnv{g, side})
}

// contenders returns the camps that can win. The neutral side is one only in solo play.
func (g game) contenders() []battle.Camp {
	camps := g.Camps()
	players := slices.DeleteFunc(slices.Clone(camps), func(c battle.Camp) bool { return g.Sides[c.Sides[0]].Neutral })
	if len(players) > 1 {
		return players
	}
	return camps
}

// campsWhere returns the contenders of which some side passes a test.
func (g game) campsWhere(test func(side int) bool) []battle.Camp {
	return slices.DeleteFunc(g.contenders(), func(c battle.Camp) bool { return !slices.ContainsFunc(c.Sides, test) })
}

// decision returns the winner, which is NoSide for a draw, and whether the battle is decided at all.
func (g game) decision() (winner int, decided bool) {
	wins := g.pack.Play.Wins
	camps := g.campsWhere(func(side int) bool { return wins.IsSet() && wins.Holds(sideEnv{g, side}) })
	if len(camps) == 0 {
		camps = g.campsWhere(func(side int) bool { return !g.isBeaten(side) })
		if len(camps) > 1 {
			return battle.NoSide, false
		}
	}
	if len(camps) == 1 {
		return camps[0].Sides[0], true
	}
	return battle.NoSide, true
}

// judgeVictory ends the battle if this move has decided it. One that was decided before is being played on.
func judgeVictory(c *battle.Call, before game) {
	winner, decided := game{c.State, c.Pack}.decision()
	if !decided || c.State.Result != nil {
		return
	}
	if _, already := before.decision(); !already {
		c.Win(winner)
	}
}

// dueEnding offers to end the battle on its scores. With no rule for those, it is a draw.
func (g game) dueEnding() battle.Due {
	winner, how := battle.NoSide, "The last "+g.Term.String()+" is over"
	if g.pack.Play.Score.IsSet() {
		var scores string
		winner, scores = g.bestScore()
		how = "The score is " + scores
	}
	due := battle.Next("The last "+g.Term.String()+" is over", "End the game", battle.End(winner).With("how", how))
	if g.pack.Play.Score.IsSet() {
		due.Advice = english.FullStop(how)
	}
	return due
}

// bestScore returns the side with the highest score, or NoSide if camps tie for it. It also writes every score out.
func (g game) bestScore() (winner int, written string) {
	var best formula.Value
	var scores []string
	winner = battle.NoSide
	for i, camp := range g.campsWhere(func(side int) bool { return !g.isBeaten(side) }) {
		side, score := g.scoreOf(camp)
		scores = append(scores, fmt.Sprintf("%s for %s", score, g.CampName(side)))
		switch {
		case i == 0 || score.Compare(best) > 0:
			winner, best = side, score
		case score == best:
			winner = battle.NoSide
		}
	}
	return winner, english.Listed(scores)
}

// scoreOf returns a camp's best side and its score.
func (g game) scoreOf(camp battle.Camp) (side int, best formula.Value) {
	for i, each := range camp.Sides {
		score, _ := g.pack.Play.Score.Eval(sideEnv{g, each}) // 0 if it cannot be worked out
		if i == 0 || score.Compare(best) > 0 {
			side, best = each, score
		}
	}
	return side, best
}
