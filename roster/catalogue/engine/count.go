package engine

import (
	"strings"

	"muster/roster/catalogue"
)

// tally says what to add up in a scope.
type tally struct {
	field       string // catalogue.Selections, catalogue.Forces, or the id of a type of cost
	id          string // that of what counts
	deep        bool   // selections within selections count too
	childForces bool

	// If unshared is set, an entry counts only where it was reached through these links, or through the first of them.
	unshared bool
	links    string
}

type countKey struct {
	scope *Node
	tally
}

func tallyOf(q *catalogue.Query, id string) tally {
	field := strings.TrimPrefix(q.Field, catalogue.LimitOf)
	return tally{field: field, id: id, deep: q.ChildSelections, childForces: q.ChildForces}
}

// everything returns the tally of all that is in the same scope.
func (t tally) everything() tally {
	t.id, t.unshared, t.links = catalogue.Any, false, ""
	return t
}

func (t tally) isCost() bool { return t.field != catalogue.Selections && t.field != catalogue.Forces }

func (t tally) matches(n *Node) bool {
	if !n.is(t.id) {
		return false
	}
	if !t.unshared || n.Option == nil {
		return true
	}
	for o := n.Option; o != nil; o = o.Group {
		if o.ID == t.id {
			return strings.HasPrefix(t.links, o.Links)
		}
	}
	return true
}

// count adds up what is in a scope, which may be nil. In a set of alike models, it is for one of them.
func (n *Node) count(t tally) float64 {
	switch {
	case n == nil:
		return 0
	case t.field == catalogue.Forces:
		return n.countForces(t)
	case t.id != catalogue.Any && !n.army.seen[t.id]:
		return 0
	case n.Kind == catalogue.Selection:
		return n.countInSelection(t)
	case n.Kind == catalogue.Group:
		return n.sum(t) / float64(max(1, n.Number))
	}
	// A cost that is asked for while another is being worked out may leave that one out.
	isLasting := n == n.army.Root || n.Kind == catalogue.Force
	if !isLasting || t.isCost() && len(n.army.costing) > 0 {
		return n.sum(t)
	}
	key := countKey{n, t}
	total, known := n.army.counts[key]
	if !known {
		total = n.sum(t)
		n.army.counts[key] = total
	}
	return total
}

// countInSelection counts what is in the selection. Its own cost counts too, though it does not count itself.
func (n *Node) countInSelection(t tally) float64 {
	models := float64(max(1, n.Number))
	if t.isCost() && t.matches(n) {
		if t.deep {
			t = t.everything()
		}
		return (n.costOf(t.field) + n.sum(t)) / models
	}
	return n.sum(t) / models
}

// sum adds up what the node holds. All that is in a force counts as that kind of force.
func (n *Node) sum(t tally) (total float64) {
	if n.Kind == catalogue.Force && n.Option != nil && n.Option.Is(t.id) {
		t = t.everything()
	}
	if n.Kind == catalogue.Force && t.isCost() && t.id == catalogue.Any {
		total = n.costOf(t.field)
	}
	for _, child := range n.Children {
		total += child.contribution(t)
	}
	if n.Kind == 0 || t.childForces {
		for _, force := range n.Forces {
			total += force.sum(t)
		}
	}
	return total
}

// contribution is what a selection adds to a tally. The cost of one that counts includes that of its options.
func (n *Node) contribution(t tally) (total float64) {
	switch {
	case !t.matches(n):
	case t.isCost():
		total, t = n.costOf(t.field), t.everything()
	default:
		total = float64(n.Number)
	}
	if t.deep {
		total += n.sum(t)
	}
	return total
}

func (n *Node) countForces(t tally) (total float64) {
	for _, force := range n.Forces {
		if force.is(t.id) {
			total++
		}
		if t.childForces {
			total += force.countForces(t)
		}
	}
	return total
}

// measure returns what a condition or a repeat counts from this node, and the value that it holds that against.
func (n *Node) measure(q *catalogue.Query) (amount, value float64) {
	t := tallyOf(q, q.Child)
	if !q.Shared && n.Option != nil {
		t.unshared, t.links = true, n.Option.Links
	}
	if isOfLimit(q) && !q.Percent {
		return n.army.limitOf(t.field), q.Value
	}
	scope := n.scope(q.Scope)
	return scope.count(t), n.army.absolute(q.Value, q, scope)
}

func isOfLimit(q *catalogue.Query) bool { return strings.HasPrefix(q.Field, catalogue.LimitOf) }

// absolute returns a query's value as a plain amount, even if it is a percentage.
func (a *Army) absolute(value float64, q *catalogue.Query, scope *Node) float64 {
	t := tallyOf(q, catalogue.Any)
	switch {
	case !q.Percent:
		return value
	case isOfLimit(q):
		return value * a.limitOf(t.field) / 100
	}
	return value * scope.count(t) / 100
}
