package engine

import (
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
)

// fillIn gives a new force or selection what it must have, and what its author has it start with.
func (n *Node) fillIn() error { return n.fillInFrom(n.options()) }

func (n *Node) fillInFrom(options []*catalogue.Option) error {
	for _, o := range options {
		if !o.Demands {
			continue
		}
		fill := n.fillInSelection
		if o.Kind == catalogue.Group {
			fill = n.fillInGroup
		}
		if err := fill(o); err != nil {
			return err
		}
	}
	return nil
}

// fillInSelection takes an entry that is always hidden as BattleScribe does, since the player could not.
func (n *Node) fillInSelection(o *catalogue.Option) error {
	subject := n.subject(o)
	subject.categories = subject.modifiedCategories()
	canBeShown := slices.ContainsFunc(o.Modifiers, func(m *catalogue.Modifier) bool {
		return m.Field == catalogue.HiddenField
	})
	if canBeShown && subject.isItselfHidden() || subject.isMisplaced() {
		return nil
	}
	wanted := modifiedNumber(float64(o.DefaultAmount), subject.modifiers(catalogue.DefaultAmountField))
	return n.addUpTo(o, max(subject.shortfall(), int(min(wanted, roster.MaxCount))))
}

func (n *Node) fillInGroup(o *catalogue.Option) error {
	if n.standIn(o).isItselfHidden() {
		return nil
	}
	if err := n.fillInFrom(o.Options()); err != nil {
		return err
	}
	group := n.standIn(o)
	return group.addDefault(group.shortfall())
}

// addDefault adds some of a group's default entry, if it has one that is on offer, as far as that entry allows.
func (n *Node) addDefault(count int) error {
	if count <= 0 {
		return nil
	}
	id := modifiedText(n.Option.Default, n.modifiers(catalogue.DefaultField))
	selections := n.Option.Selections()
	at := slices.IndexFunc(selections, func(o *catalogue.Option) bool {
		return o.ID == id || o.Link != nil && o.Link.ID == id
	})
	if at < 0 {
		return nil
	}
	o := selections[at]
	subject := n.Parent.subject(o)
	if subject.IsHidden() {
		return nil
	}
	if _, most := subject.bounds(); most != NoMost {
		count = min(count, most-eachOf(n.Parent.chosen(o)))
	}
	return n.Parent.addUpTo(o, count)
}

func (n *Node) addUpTo(o *catalogue.Option, count int) error {
	if count <= 0 {
		return nil
	}
	_, err := n.add(o, min(count, roster.MaxCount), true)
	return err
}

// shortfall returns how many more of the subject its constraints call for.
func (n *Node) shortfall() (more int) {
	for _, c := range n.Option.Constraints {
		if c.IsMax {
			continue
		}
		if l, binds := n.limit(c); binds && l.isPlainCount() {
			more = max(more, l.steps())
		}
	}
	return more
}

// keepAutomatic adds and removes choices within a node until its automatic constraints are met.
// One change can call for another, so that takes some rounds.
func (a *Army) keepAutomatic(top *Node) error {
	const mostRounds = 4
	for range mostRounds {
		k := keeper{}
		for _, n := range slices.Collect(top.All) {
			k.keepAmong(n, n.options())
		}
		if k.err != nil || !k.changed {
			return k.err
		}
		a.settle(top)
	}
	return nil
}

// keeper makes one round of the changes that automatic constraints call for.
type keeper struct {
	changed bool
	err     error
}

func (k *keeper) keepAmong(parent *Node, options []*catalogue.Option) {
	for _, o := range options {
		if !o.Adjusts || k.err != nil {
			continue
		}
		if slices.ContainsFunc(o.Constraints, func(c *catalogue.Constraint) bool { return c.Automatic }) {
			k.keep(parent.subject(o))
		}
		if o.Kind == catalogue.Group && !parent.standIn(o).isItselfHidden() {
			k.keepAmong(parent, o.Options())
		}
	}
}

func (k *keeper) keep(subject *Node) {
	parent := subject.Parent
	before := eachOf(parent.chosen(subject.Option))
	for _, l := range subject.limits() {
		switch {
		case !l.Automatic || !l.isPlainCount() || !l.isBroken() || k.err != nil:
		case l.IsMax:
			parent.takeAway(subject.Option, l.steps())
		case subject.IsHidden():
		case subject.Kind == catalogue.Group:
			k.err = subject.addDefault(l.steps())
		default:
			k.err = parent.addUpTo(subject.Option, l.steps())
		}
	}
	k.changed = k.changed || before != eachOf(parent.chosen(subject.Option))
}

// takeAway removes some of an option, or from a group, the latest first.
func (n *Node) takeAway(o *catalogue.Option, count int) {
	for _, child := range slices.Backward(n.chosen(o)) {
		fewer := min(count, child.Each())
		count -= fewer
		_ = child.setEach(child.Each() - fewer) // fewer is never too many
	}
}
