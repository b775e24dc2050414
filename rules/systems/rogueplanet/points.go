package rogueplanet

import (
	"fmt"
	"strconv"

	"muster/rules/battle"
	"muster/rules/declared"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/twosides"
)

// What a side may take in place of a roll.
const housePoints, standardPoints = 4, 3

const maxPoints = 6

// bid is how a side comes by its Action Points.
type bid struct {
	dice   int // 0 if it does not roll
	bonus  bool
	par    int // what it could have taken instead, if anything
	points int
	verb   string
}

// rollOff is the first turn's d6 each. That a tie is rolled again is assumed.
func rollOff(c *battle.Call) (points [2]int) {
	if c.Choose("way", "Roll-off", byDice, noDice) == noDice {
		points = [2]int{askPoints(c, 0), askPoints(c, 1)}
	}
	for round := 0; points == [2]int{} && !c.Waiting(); round++ {
		for side := range points {
			points[side] = bid{dice: 1}.roll(c, side, round)
		}
		if points[0] == points[1] {
			c.Say("A tie on %d is rolled again.", points[0])
			points = [2]int{}
		}
	}
	c.Say("%s roll %s, and %s %d.", c.State.SideName(0), pointsText(points[0]), c.State.SideName(1), points[1])
	return points
}

// roll asks for a side's dice, and returns its points. Every round after 0 is a re-roll.
func (b bid) roll(c *battle.Call, side, round int) int {
	label := c.State.SideName(side) + " roll"
	if round > 0 {
		label = c.State.SideName(side) + " re-roll"
	}
	given := declared.Given{"leaders": formula.Whole(b.dice), "bonus": formula.YesIf(b.bonus)}
	check := declared.RollOf(c.Pack, "action-points", given, c.State.Rulings)
	roll := func(source dice.Source) int { return check.Make(source).Int("points") }
	facets := func(points int) []battle.Facet {
		facets := []battle.Facet{battle.Amount("Action Points", points)}
		if b.par == 0 {
			return facets
		}
		above := battle.Whether(fmt.Sprint(b.par+1, " or more"), points > b.par)
		below := battle.Whether(fmt.Sprint(b.par-1, " or fewer"), points < b.par)
		return append(facets, above, below)
	}
	stake := battle.Stake{Side: side, Counts: "Action Points"}
	return battle.Throw(c, keyPoints(side, round), label, stake, roll, facets)
}

func pointsText(points int) string { return english.Counted(points, "Action Point") }

func keyPoints(side, round int) string { return fmt.Sprintf("roll.%d.%d", side, round) }

func askPoints(c *battle.Call, side int) int {
	return c.Number(keyGivenPoints(side), "Points of "+c.State.SideName(side), housePoints, 1, maxPoints)
}

// declare has each side take its points or roll for them, the last turn's starter first.
func declare(c *battle.Call, started, lost int) (points [2]int) {
	if houseRules(c.State) {
		neither := battle.Option{ID: strconv.Itoa(battle.NoSide), Label: "Neither"}
		loser := c.Propose("lost", "Lost the last turn", strconv.Itoa(lost), append(c.SideOptions(), neither)...)
		lost = battle.SideOf(loser.ID)
		c.Question("lost").Aside(started != battle.NoSide)
	}
	first := max(0, started)
	order, bids := []int{first, twosides.Other(first)}, [2]bid{}
	for _, side := range order {
		var key string
		bids[side], key = askBid(c, side, side == lost)
		if side == started {
			c.Question(key).Hint("Started the last turn, and so declares first")
		}
	}
	var rolling []int
	for _, side := range order {
		if b := &bids[side]; b.dice > 0 {
			b.points = b.roll(c, side, 0)
			rolling = append(rolling, side)
		}
		c.Say("%s %s.", c.State.SideName(side), bids[side])
	}
	for round := 1; len(rolling) > 0; round++ {
		tokenKey := fmt.Sprintf("again.%d", round)
		spender, side := askToken(c, tokenKey, "Delta re-roll"), rolling[0]
		if len(rolling) == 1 && houseRules(c.State) {
			c.Question(tokenKey).ShowChances(keyPoints(side, round), "points")
		}
		if spender == battle.NoSide {
			break
		}
		if len(rolling) > 1 {
			side = c.Side(fmt.Sprintf("whose.%d", round), "Whose dice", spender)
		}
		b := &bids[side]
		b.points = b.roll(c, side, round)
		c.Say("%s spend a Delta token on a re-roll: %s now have %d.", c.State.SideName(spender),
			c.State.SideName(side), b.points)
	}
	return [2]int{bids[0].points, bids[1].points}
}

// askBid asks how a side gets its points. It also returns the key of the question that settled that.
func askBid(c *battle.Call, side int, lost bool) (bid, string) {
	taken, rolled := bid{points: standardPoints, verb: "take"}, bid{dice: 1, verb: "roll"}
	if houseRules(c.State) {
		taken.points, rolled.dice, rolled.bonus = housePoints, max(1, officers(c.State, side)), lost
	}
	rolled.par = taken.points
	take := battle.Option{
		ID: "take", Label: fmt.Sprintf("Take %d", taken.points), Chances: fmt.Sprintf("%d for certain", taken.points),
	}
	roll := battle.Option{ID: "roll", Label: "Roll", Note: "d6"}
	if rolled.dice > 1 {
		roll.Note = fmt.Sprintf("best of %d", rolled.dice)
	}
	if rolled.bonus {
		roll.Note += " +1"
	}
	way := c.Choose(keyWay(side), c.State.SideName(side), take, roll, noDice)
	c.Question(keyWay(side)).ShowChances(keyPoints(side, 0), "points")
	switch way {
	case take:
		return taken, keyWay(side)
	case roll:
		return rolled, keyWay(side)
	}
	return bid{points: askPoints(c, side), verb: "get"}, keyGivenPoints(side)
}

func (b bid) String() string {
	text := fmt.Sprintf("%s %s", b.verb, pointsText(b.points))
	if b.bonus {
		text += ", counting +1 for losing the last turn"
	}
	return text
}

// keyWay is the key of the question whether a side takes its points or rolls for them.
func keyWay(side int) string { return "way." + strconv.Itoa(side) }

// keyGivenPoints is the key of the question that takes a side's points without dice.
func keyGivenPoints(side int) string { return "points." + strconv.Itoa(side) }
