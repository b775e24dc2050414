package list

import (
	"fmt"
	"strings"

	"muster/roster/tree"
	"muster/rules/pack"
)

// claim is a figure that a list states, which Muster works out for itself.
type claim struct {
	tally  string // empty for the cost
	amount pack.Amount

	copies   int  // of the squad that it is about, if more than one
	isBare   bool // whether it is only a number, which might be a squad's size
	ofItem   bool // whether it is also the price of the entry before it
	replaced bool // whether the unit has a later one of its kind
}

func always[T any]([]T, int) bool { return true }

// claimAt reads a stated cost or tally: @ 81, 81 credits, Cost: 81, [81], 2 Energy Points or Energy 2.
func (v *vocabulary) claimAt(t tokens) (c claim, size int) {
	tally, lead := v.tallies.opening(t, always)
	if tally != nil {
		c.tally = tally[0]
	} else if t.at(0).is("@", "=", "cost", "total", "points", "price") {
		lead = 1
	}
	if lead > 0 && t.at(lead).is(":", "=") {
		lead++
	}
	begins := lead > 0 && tally == nil || lead == 0 && !t.at(0).afterWord
	amount, n, money := v.numberAt(t[lead:], begins)
	c.amount, size = amount, lead+n
	if n == 0 {
		return c, 0
	}
	if tally, name := v.tallies.opening(t[size:], always); lead == 0 && !money && tally != nil {
		return claim{tally: tally[0], amount: amount}, size + name
	}
	if t.at(size).is("each", "ea", "apiece", "total") {
		return c, size + 1
	} else if lead == 0 && !money {
		return c, 0
	}
	return c, size
}

// actual returns what a claim should have said, and its unit.
func (c claim) actual(b *tree.Warband, cost pack.Amount, tallies []tree.Tally) (_ pack.Amount, unit string) {
	for _, t := range tallies {
		if t.ID == c.tally {
			return pack.Whole(t.Value), t.Name
		}
	}
	return cost, b.Pack.Money()
}

// excess returns by how much a claim about a unit is over. It may be for one model or for all.
func (c claim) excess(b *tree.Warband, u *tree.Unit) pack.Amount {
	each, _ := c.actual(b, u.Each, u.Tallies)
	whole, _ := c.ofWhole(b, u)
	if c.amount == each {
		return 0
	}
	return c.amount - whole
}

// ofWhole is actual for all that a line describes.
func (c claim) ofWhole(b *tree.Warband, u *tree.Unit) (_ pack.Amount, unit string) {
	each, unit := c.actual(b, u.Each, u.Tallies)
	whole := each.Times(u.Pieces())
	for _, extra := range u.Extras() {
		if c.tally == "" {
			whole = whole.Plus(extra.Cost)
		}
	}
	return whole.Times(max(1, c.copies)), unit
}

func (c claim) mismatch(actual pack.Amount, unit string) string {
	return fmt.Sprintf("The list states %s, and it adds up to %s.",
		strings.TrimSpace(c.amount.String()+" "+unit), actual)
}
