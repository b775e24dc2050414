package engine

import (
	"fmt"
	"math"

	"muster/roster/catalogue"
)

// limit is a constraint as it stands for one subject.
type limit struct {
	*catalogue.Constraint
	subject, scope *Node
	bound, count   float64
	// widened says that the constraint, as it is written, does not look deep enough to see its own subject.
	// BattleScribe then counts nothing. Muster counts what the author must have meant.
	widened bool
}

// limits returns those of the node's constraints that bind it.
func (n *Node) limits() (limits []limit) {
	for _, c := range n.Option.Constraints {
		if l, binds := n.limit(c); binds {
			limits = append(limits, l)
		}
	}
	return limits
}

func (n *Node) limit(c *catalogue.Constraint) (_ limit, binds bool) {
	const none = -1
	l := limit{Constraint: c, subject: n, scope: n.scopeOf(c)}
	bound := modifiedNumber(c.Value, n.modifiers(c.ID))
	t := tallyOf(&c.Query, n.Option.ID)
	isOfNoLimit := isOfLimit(&c.Query) && n.army.limitOf(t.field) < 0
	isOfUnchosen := l.scope == n && n.Kind == catalogue.Selection && n.Number == 0
	if l.scope == nil || bound == none && !c.Negative || isOfNoLimit || isOfUnchosen {
		return l, false
	}
	if !c.Shared {
		t.id = n.Option.Path
	}
	wide := n.widen(t, l.scope)
	l.widened = wide != t
	l.bound, l.count = n.army.absolute(bound, &c.Query, l.scope), l.scope.count(wide)
	if l.scope == n && n.Kind == catalogue.Selection && c.Field == catalogue.Selections {
		l.count = float64(n.Each())
	}
	return l, true
}

// scopeOf returns where a constraint counts. A force counts its like in its parent, and all else in itself.
func (n *Node) scopeOf(c *catalogue.Constraint) *Node {
	isNear := c.Scope == catalogue.InSelf || c.Scope == catalogue.InForce || c.Scope == catalogue.InParent
	switch {
	case n.Kind != catalogue.Force || !isNear:
		return n.scope(c.Scope)
	case c.Field == catalogue.Forces:
		return n.Parent
	}
	return n
}

// widen has a tally go as deep in a scope as this node is.
func (n *Node) widen(t tally, scope *Node) tally {
	if scope == n || scope == n.Parent || n.Kind == catalogue.Category {
		return t
	}
	t.deep = t.deep || n.Parent.Kind == catalogue.Selection
	force := n.Force()
	isNested := force != scope && force.Parent.Kind == catalogue.Force
	t.childForces = t.childForces || isNested && (scope.Kind == 0 || scope.Kind == catalogue.Force)
	return t
}

// excess returns by how much the limit is broken. It is 0 or less if it is not.
func (l limit) excess() float64 {
	if l.IsMax {
		return l.count - l.bound
	}
	return l.bound - l.count
}

func (l limit) isBroken() bool { return l.excess() > tolerance }

// isPlainCount reports whether it is a number of selections.
func (l limit) isPlainCount() bool { return l.Field == catalogue.Selections && !l.Percent }

// isLocal reports whether it is on how many its subject's parent has.
func (l limit) isLocal() bool {
	isOwnGroup := l.scope == l.subject && l.subject.Kind == catalogue.Group
	return l.isPlainCount() && (l.scope == l.subject.Parent || isOwnGroup)
}

// room returns how many more a most leaves room for.
func (l limit) room() int { return int(math.Floor(min(-l.excess()+tolerance, math.MaxInt32))) }

// steps returns how many would have to be added or removed to mend it.
func (l limit) steps() int { return int(math.Ceil(min(l.excess()-tolerance, math.MaxInt32))) }

// place names where the limit counts, as the end of a phrase.
func (l limit) place() string {
	switch {
	case l.scope == l.subject || l.scope.IsUnit() && l.scope == l.subject.Parent:
		return ""
	case l.scope.Kind == 0:
		return " in the warband"
	case l.scope.Kind == catalogue.Selection:
		return " for " + l.scope.Title()
	}
	return " in " + l.scope.Title()
}

// written writes an amount of what the limit counts.
func (l limit) written(amount float64) string {
	text := amountOf(amount).Grouped()
	if at := l.subject.army.costIndex(tallyOf(&l.Query, "").field); at >= 0 {
		text += " " + l.subject.army.costTypes[at].Name
	}
	return text
}

// boundInWords writes the bound, as in "maximum 2 each".
func (l limit) boundInWords() string {
	words := "minimum " + l.written(l.bound)
	if l.IsMax {
		words = "maximum " + l.written(l.bound)
	}
	if l.Percent {
		words += fmt.Sprintf(", which is %s%%", amountOf(modifiedNumber(l.Value, l.subject.modifiers(l.ID))))
	}
	if l.scope.Kind == catalogue.Selection && l.scope.Number > 1 {
		words += " each"
	}
	return words
}

// complaint says how the limit is broken, and how to mend that.
func (l limit) complaint() string {
	what := l.subject.Name() + l.place() + " (" + l.boundInWords() + ")"
	isCost := tallyOf(&l.Query, "").isCost()
	preposition, verb := "of", "Add"
	switch {
	case l.Field == catalogue.Forces:
		preposition = "forces of"
	case l.subject.Kind == catalogue.Force:
		preposition = "in"
	case l.subject.Kind == catalogue.Group:
		preposition, verb = "from", "Choose"
	}
	switch {
	case isCost && l.IsMax:
		return fmt.Sprintf("Too much is spent on %s. Save %s.", what, l.written(l.excess()))
	case isCost:
		return fmt.Sprintf("Too little is spent on %s. Spend %s more.", what, l.written(l.excess()))
	case l.IsMax:
		return fmt.Sprintf("Too many %s %s. Remove %d.", preposition, what, l.steps())
	}
	return fmt.Sprintf("Too few %s %s. %s %d more.", preposition, what, verb, l.steps())
}
