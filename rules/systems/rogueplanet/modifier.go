package rogueplanet

import (
	"fmt"
	"strings"

	"muster/rules/game"
)

// modifier is a sum that remembers its terms, so that players can follow it.
type modifier struct {
	value int
	gap   int // between the two skills, in the attacker's favour
	terms []string
}

// contest starts a modifier as one unit's skill minus another's.
func contest(a *game.Piece, aStat string, b *game.Piece, bStat string) modifier {
	mine, haveMine := a.Stat(aStat)
	theirs, haveTheirs := b.Stat(bStat)
	unknown := func(p *game.Piece, stat string) modifier {
		return modifier{terms: []string{fmt.Sprintf("%s of %s is not known (Fix details sets it)", strings.ToUpper(stat), p.Name)}}
	}
	if !haveMine {
		return unknown(a, aStat)
	}
	if !haveTheirs {
		return unknown(b, bStat)
	}
	gap := mine.Value - theirs.Value
	return modifier{gap, gap, []string{fmt.Sprintf("%s %d − %s %d", mine.Name, mine.Value, theirs.Name, theirs.Value)}}
}

func (m *modifier) add(amount int, reason string) {
	m.value += amount
	m.terms = append(m.terms, fmt.Sprintf("%+d %s", amount, reason))
}

// ask proposes the sum, and returns what the players settle on.
func (m modifier) ask(c *game.Call) int {
	value := c.Number("modifier", "Modifier", capped(m.value), -modifierCap, modifierCap)
	if len(m.terms) > 0 {
		c.Hint("%s", strings.Join(m.terms, ", "))
	}
	return value
}
