package touchoffrost

import (
	"fmt"
	"slices"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/twosides"
)

const (
	firstScoring = 3 // turn
	firstEnding  = 5
	majorPoints  = 7
	maxModels    = 999
)

func judgeTurn(c *battle.Call) {
	if isUnderWay(c.State, nil) {
		c.Warn("Turn %d was not ended, so it has no scoring and no reinforcements.", c.State.Turn)
	}
	for _, p := range c.State.Prompts {
		c.Warn("%s", p.Unmet)
	}
	c.Do(battle.NextTurn())
	c.Title("Turn %d: tactical advantage", c.State.Turn)
	answer := c.Choose("winner", "Goes to",
		append([]battle.Option{{ID: "dice", Label: "By the dice"}}, c.SideOptions()...)...)
	c.Question("winner").Aside(true)
	side, ties := battle.SideOf(answer.ID), 0
	roll := declared.RollOf(c.Pack, "advantage", nil, nil)
	for side == battle.NoSide && !c.Waiting() {
		label := "Roll-off"
		if ties > 0 {
			label = "Again"
		}
		holding, storming := c.State.SideName(defenders(c.State)), c.State.SideName(attackers(c.State))
		stake := battle.Stake{Side: defenders(c.State), Counts: "Roll-offs won"}
		result := roll.Read(battle.Throw(c, fmt.Sprint("advantage.", ties), label, stake, roll.Roll,
			func(results formula.Results) []battle.Facet {
				winner := roll.Facets(results)[0]
				winner.Label = []string{storming, "Tie", holding}[winner.Value+1]
				return []battle.Facet{winner}
			}))
		c.Question(fmt.Sprint("advantage.", ties)).Hint("The d8 of %s, and the d6 of %s", holding, storming)
		switch result.Word("winner") {
		case defender:
			side = defenders(c.State)
		case attacker:
			side = attackers(c.State)
		default:
			ties++
		}
	}
	if !c.Waiting() {
		c.Do(battle.MarkSide(side, advantage))
		c.Say("%s have the tactical advantage.", c.State.SideName(side))
	}
}

func onTheTable(s *battle.State, side int) []*battle.Piece {
	return slices.DeleteFunc(s.Standing(side), func(p *battle.Piece) bool { return p.Marks.Has(offMap.ID) })
}

func markedInZone(s *battle.State, side int) int {
	return len(slices.DeleteFunc(onTheTable(s, side), func(p *battle.Piece) bool { return !p.Marks.Has(inZone.ID) }))
}

// heldInZone goes by the markers, and by how far out they were when the players last counted.
func heldInZone(s *battle.State, side int) int {
	unlogged := memoUnlogged.For(side).Get(s)
	return max(0, markedInZone(s, side)+unlogged)
}

func judgeEndTurn(c *battle.Call) {
	s := c.State
	c.Title("End turn %d", s.Turn)
	if !isUnderWay(s, nil) {
		c.Warn("No turn is under way.")
	}
	for _, p := range s.Prompts {
		c.Warn("%s", p.Unmet)
	}
	c.Do(battle.Await(), memoEnded.Set(s.Turn))
	c.Say("Turn %d ends.", s.Turn)
	if s.Turn >= firstScoring {
		score(c)
	}
	if winMajor(c) {
		return
	}
	if s.Turn >= firstEnding && gameEnds(c) {
		c.WinBy(ahead(s), "Minor victory")
		return
	}
	c.Do(battle.Await(reinforcements(s, attackers(s)), reinforcements(s, defenders(s))))
}

func score(c *battle.Call) {
	var counts [2]int
	for side := range counts {
		held := heldInZone(c.State, side)
		counts[side] = c.Number(fmt.Sprint("zone.", side), c.State.SideName(side), held, 0, maxModels)
		c.Question(fmt.Sprint("zone.", side)).Hint("in the zone, reeling ones too")
		if counts[side] != held {
			c.Do(memoUnlogged.For(side).Set(counts[side] - markedInZone(c.State, side)))
		}
		if there := len(onTheTable(c.State, side)); counts[side] > there && len(c.State.Fielded(side)) > 0 {
			c.Warn("%s have only %s on the table.", c.State.SideName(side), english.Counted(there, "model"))
		}
	}
	more := 0
	if counts[1] > counts[0] {
		more = 1
	}
	points := counts[more] - counts[twosides.Other(more)]
	if points == 0 {
		c.Say("Each side has %d in the zone, and neither scores.", counts[0])
		return
	}
	c.Do(battle.Add(more, controlPoints, points))
	c.Say("With %d against %d in the zone, %s score %s.", counts[more], counts[twosides.Other(more)],
		c.State.SideName(more), english.Counted(points, "Control Point"))
}

// ahead returns the side with more Control Points, or NoSide.
func ahead(s *battle.State) int {
	for side := range s.Sides {
		if s.Count(side, controlPoints) > s.Count(twosides.Other(side), controlPoints) {
			return side
		}
	}
	return battle.NoSide
}

// negated reports whether all that a side has on the table is destroyed, retreating or reeling.
func negated(s *battle.State, side int) bool {
	return len(s.Fielded(side)) > 0 &&
		!slices.ContainsFunc(onTheTable(s, side), func(p *battle.Piece) bool { return !isShaken(s, p) })
}

// winMajor ends the game if a side has a major victory, and reports whether one has.
func winMajor(c *battle.Call) bool {
	var winners []int
	var reasons []string
	for side := range c.State.Sides {
		points := c.State.Count(side, controlPoints)
		switch {
		case points >= majorPoints:
			reasons = append(reasons, fmt.Sprintf("%s reach %d in all", c.State.SideName(side), points))
		case negated(c.State, twosides.Other(side)):
			reasons = append(reasons, c.State.SideName(twosides.Other(side))+" have no one on the table who can fight")
		default:
			continue
		}
		winners = append(winners, side)
	}
	if winners == nil || !c.Toggle("major", "That is a major victory", true) {
		return false
	}
	c.Say("%s.", english.Listed(reasons))
	if len(winners) > 1 {
		winners[0] = ahead(c.State)
	}
	c.WinBy(winners[0], "Major victory")
	return true
}

func gameEnds(c *battle.Call) bool {
	ends := battle.Option{ID: "ends", Label: "The game ends"}
	answer := c.Propose("game-end", "Game end", "", battle.Option{ID: "on", Label: "Play on"}, ends)
	c.Question("game-end").Hint("Roll for it as the rulebook says")
	c.Require(answer.ID != "", "Say whether the game ends.")
	if answer == ends {
		c.Say("The roll for game end stops the fighting.")
	} else {
		c.Say("The roll for game end lets it go on.")
	}
	return answer == ends
}
