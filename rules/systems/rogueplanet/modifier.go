package rogueplanet

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/battle"
)

// modifier is a sum that remembers its terms, so that players can follow it.
type modifier struct {
	value   int
	gap     int // between the two skills, in the attacker's favour
	terms   []string
	unknown string // says which skill could not be counted, if one could not
}

var unmodified = modifier{}

// contest starts a modifier as one unit's skill minus another's.
func contest(a *battle.Unit, aStat string, b *battle.Unit, bStat string) modifier {
	mine, haveMine := a.Stat(aStat)
	theirs, haveTheirs := b.Stat(bStat)
	unknown := func(whose, stat string) modifier {
		return modifier{unknown: fmt.Sprintf("The %s %s is not known (see Fix details)", whose, strings.ToUpper(stat))}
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
		terms: []string{battle.Modifier(mine.Value, mine.Name), battle.Modifier(-theirs.Value, theirs.Name)},
	}
}

func (m *modifier) add(amount int, reason string) {
	if amount != 0 {
		m.value += amount
		m.terms = append(m.terms, battle.Modifier(amount, reason))
	}
}

// working returns the terms of the sum, and the cap if that has cut it.
func (m modifier) working() []string {
	if capped(m.value) == m.value {
		return m.terms
	}
	return append(slices.Clip(m.terms), "capped at "+battle.Signed(capped(m.value)))
}
