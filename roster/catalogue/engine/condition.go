package engine

import (
	"math"

	"muster/roster/catalogue"
)

// tolerance is how far apart two amounts can be and still be equal, since fractions are not exact in a float.
const tolerance = 1e-7

// times returns how many times a modifier applies, as judged from this node.
func (n *Node) times(when *catalogue.When) float64 {
	times := 1.0
	for ; when != nil && times > 0; when = when.Within {
		if when.Unknown || !n.allHold(when.Conditions) {
			return 0
		}
		if len(when.Repeats) > 0 {
			times *= n.repetitions(when.Repeats)
		}
	}
	return times
}

func (n *Node) repetitions(repeats []catalogue.Repeat) (total float64) {
	for i := range repeats {
		repeat := &repeats[i]
		amount, step := n.measure(&repeat.Query)
		if step <= 0 || repeat.Child == "" {
			continue
		}
		steps := math.Floor(amount/step + tolerance)
		if repeat.RoundUp {
			steps = math.Ceil(amount/step - tolerance)
		}
		total += max(0, steps) * repeat.Times
	}
	return total
}

func (n *Node) allHold(conditions []catalogue.Condition) bool {
	for i := range conditions {
		if !n.holds(&conditions[i]) {
			return false
		}
	}
	return true
}

func (n *Node) anyHolds(conditions []catalogue.Condition) bool {
	for i := range conditions {
		if n.holds(&conditions[i]) {
			return true
		}
	}
	return false
}

func (n *Node) holds(c *catalogue.Condition) bool {
	switch c.Test {
	case catalogue.And:
		return n.allHold(c.Conditions)
	case catalogue.Or:
		return len(c.Conditions) == 0 || n.anyHolds(c.Conditions)
	case catalogue.Not:
		return !n.anyHolds(c.Conditions)
	case catalogue.Always:
		return true
	case catalogue.Never:
		return false
	case catalogue.InstanceOf:
		return c.Child != "" && n.isInstance(c.Scope, c.Child)
	case catalogue.NotInstanceOf:
		return c.Child != "" && !n.isInstance(c.Scope, c.Child)
	}
	if c.Child == "" || c.Scope == catalogue.InAncestor { // BattleScribe has no count for either
		return false
	}
	amount, value := n.measure(&c.Query)
	return compares(c.Test, amount-value)
}

// compares reports whether an amount passes a test, given by how much it is above the value.
func compares(test catalogue.Test, excess float64) bool {
	above, below := excess > tolerance, excess < -tolerance
	switch test {
	case catalogue.AtLeast:
		return !below
	case catalogue.AtMost:
		return !above
	case catalogue.EqualTo:
		return !above && !below
	case catalogue.NotEqualTo:
		return above || below
	case catalogue.GreaterThan:
		return above
	}
	return below
}
