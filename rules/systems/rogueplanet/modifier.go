package rogueplanet

import (
	"fmt"
	"strings"

	"muster/rules/battle"
)

// modifier is a sum that remembers its terms, so that players can follow it.
type modifier struct {
	value int
	gap   int // between the two skills, in the attacker's favour
	terms []string
	bare  bool // the rules give this check no modifier
}

var unmodified = modifier{bare: true}

// contest starts a modifier as one unit's skill minus another's.
func contest(a *battle.Unit, aStat string, b *battle.Unit, bStat string) modifier {
	mine, haveMine := a.Stat(aStat)
	theirs, haveTheirs := b.Stat(bStat)
	unknown := func(whose, stat string) modifier {
		return modifier{
			terms: []string{fmt.Sprintf("the %s %s is not known (see Fix details)", whose, strings.ToUpper(stat))},
		}
	}
	if !haveMine {
		return unknown("attacker's", aStat)
	}
	if !haveTheirs {
		return unknown("target's", bStat)
	}
	gap := mine.Value - theirs.Value
	return modifier{
		value: gap,
		gap:   gap,
		terms: []string{fmt.Sprintf("%s %d − %s %d", mine.Name, mine.Value, theirs.Name, theirs.Value)},
	}
}

func (m *modifier) add(amount int, reason string) {
	if amount != 0 {
		m.value += amount
		m.terms = append(m.terms, signed(amount)+" "+reason)
	}
}

func signed(n int) string {
	switch {
	case n > 0:
		return fmt.Sprintf("+%d", n)
	case n < 0:
		return fmt.Sprintf("−%d", -n)
	}
	return "0"
}

func (m modifier) String() string {
	if len(m.terms) == 0 {
		return "Unmodified"
	}
	sum := signed(capped(m.value))
	if capped(m.value) != m.value {
		sum += " (the cap)"
	}
	return "In all " + sum + ": " + strings.Join(m.terms, ", ")
}
