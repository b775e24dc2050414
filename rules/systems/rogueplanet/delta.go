package rogueplanet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/battle"
)

const tokenModifier = 3

// officers counts a side's active leaders and heroes. A side that has fielded
// none is taken to have a leader that the log was not told of.
func officers(s *battle.State, side int) (n int) {
	if !slices.ContainsFunc(s.Fielded(side), func(p *battle.Piece) bool { return p.Ranked }) {
		return 1
	}
	for _, p := range s.Standing(side) {
		if p.Ranked {
			n++
		}
	}
	return n
}

func gainToken(c *battle.Call, side int) {
	if c.State.Count(side, delta) >= officers(c.State, side) {
		c.Say("%s have no room for another Delta token.", c.State.SideName(side))
		return
	}
	c.Do(battle.Add(side, delta, 1))
	c.Say("%s gain a Delta token.", c.State.SideName(side))
}

func loseToken(c *battle.Call, side int) {
	c.Do(battle.Add(side, delta, -1))
	c.Say("%s lose a Delta token.", c.State.SideName(side))
}

// shedTokens drops the tokens that a side has no one left to hold.
func shedTokens(c *battle.Call, side int) {
	for range min(maxPool, c.State.Count(side, delta)-officers(c.State, side)) {
		loseToken(c, side)
	}
}

// askToken asks whether either side spends a token, and returns that side or NoSide.
func askToken(c *battle.Call, key, label string) int {
	side, _ := askTokenFor(c, key, label, "")
	return side
}

// askTokenFor is askToken with a choice of uses, which are also its labels.
func askTokenFor(c *battle.Call, key, label string, uses ...string) (side int, use string) {
	if !houseRules(c.State) {
		return battle.NoSide, ""
	}
	options, held := []battle.Option{{ID: none.ID, Label: "No"}}, 0
	for side, s := range c.State.Sides {
		tokens := c.State.Count(side, delta)
		held += tokens
		for _, use := range uses {
			option := battle.Option{
				ID: strconv.Itoa(side) + use, Label: use, Note: s.Name, Unusual: tokens == 0, Aside: tokens == 0,
			}
			if use == "" {
				option.Label, option.Note = s.Name, ""
			}
			options = append(options, option)
		}
	}
	id := c.Choose(key, label, options...).ID
	c.Question(key).Aside(held == 0)
	if id == none.ID {
		return battle.NoSide, ""
	}
	side = battle.SideOf(id[:1])
	if c.State.Count(side, delta) == 0 && !c.State.Summed {
		c.Warn("%s spend a Delta token that they do not have.", c.State.SideName(side))
	}
	c.Do(battle.Add(side, delta, -1))
	return side, id[1:]
}

// askSway asks for the tokens spent on a check's modifier, and says who spent them.
func askSway(c *battle.Call, m *modifier) (said []string) {
	up, down := battle.Signed(tokenModifier), battle.Signed(-tokenModifier)
	for n := 1; ; n++ {
		key := fmt.Sprintf("sway.%d", n)
		side, use := askTokenFor(c, key, "Delta token", up, down)
		if houseRules(c.State) {
			showCheckChances(c.Question(key))
		}
		if side == battle.NoSide {
			return said
		}
		if use == up {
			m.add(tokenModifier, "Delta")
		} else {
			m.add(-tokenModifier, "Delta")
		}
		said = append(said, fmt.Sprintf("%s spend a Delta token for %s.", c.State.SideName(side), use))
	}
}

// askAgain offers re-rolls of a thing until none is wanted, and says who paid for them.
// Each gets a roll of its own, so that the log keeps the first dice.
func askAgain(c *battle.Call, thing, aim string, roll func(key, label string)) (said []string) {
	for n := 1; ; n++ {
		tokenKey, key := fmt.Sprintf("again.%d", n), fmt.Sprintf("re-roll.%d", n)
		side := askToken(c, tokenKey, "Delta re-roll")
		if houseRules(c.State) {
			c.Question(tokenKey).ShowChances(key, aim, critical).Hint("A token to roll %s again", thing)
		}
		if side == battle.NoSide {
			return said
		}
		roll(key, "Re-roll")
		said = append(said, fmt.Sprintf("%s spend a Delta token to re-roll %s.", c.State.SideName(side), thing))
	}
}

func sayAll(c *battle.Call, sentences []string) {
	if len(sentences) > 0 {
		c.Say("%s", strings.Join(sentences, " "))
	}
}
