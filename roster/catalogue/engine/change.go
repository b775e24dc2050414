package engine

import (
	"fmt"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
)

// Limits on an edit, far above any real one.
const (
	maxAdded  = 10_000 // selections, with all that they must have
	maxNumber = roster.MaxCount * roster.MaxCount
)

var (
	errTooManyAdded = fmt.Errorf("the data would add more than %d selections with this one", maxAdded)
	errTooMany      = fmt.Errorf("that would make more than %d of one selection", maxNumber)
)

// sharing returns the nodes that take or lose an option along with this one.
// A collective option goes to all the models of one entry in a unit.
func (n *Node) sharing(o *catalogue.Option) []*Node {
	if o == nil || !o.Collective || n.Kind != catalogue.Selection || n.IsUnit() {
		return []*Node{n}
	}
	return n.Parent.chosen(n.Option)
}

// add gives each of the node some more of an option. They join the last that is there if that is asked, and if the
// node is no force. It returns the selection that has them.
func (n *Node) add(o *catalogue.Option, each int, join bool) (child *Node, err error) {
	chosen := n.chosen(o)
	switch {
	case n.Kind == catalogue.Force:
		for range each {
			child, err = n.create(o, 1)
			if err != nil {
				return nil, err
			}
		}
		return child, nil
	case join && len(chosen) > 0:
		child = chosen[len(chosen)-1]
		return child, child.setEach(child.Each() + each)
	}
	return n.create(o, each*max(1, n.Number))
}

// create adds a selection, with whatever it must have.
func (n *Node) create(o *catalogue.Option, number int) (*Node, error) {
	n.army.added++
	switch {
	case n.army.added > maxAdded:
		return nil, errTooManyAdded
	case number > maxNumber:
		return nil, errTooMany
	}
	child := &Node{army: n.army, Kind: catalogue.Selection, Option: o, Book: n.Book, Parent: n, Number: number}
	child.setCategories(child.linkedCategories())
	child.setCategories(child.modifiedCategories())
	child.noteIDs()
	at := len(n.Children)
	for at > 0 && compareRanks(n.Children[at-1], child) > 0 {
		at--
	}
	n.Children = slices.Insert(n.Children, at, child)
	clear(n.army.counts)
	return child, child.fillIn()
}

// compareRanks orders units by their roles, and options as their author did.
func compareRanks(a, b *Node) int {
	if a.IsUnit() {
		return a.Parent.roleRank(a.Role()) - b.Parent.roleRank(b.Role())
	}
	return slices.Compare(a.Option.Order(), b.Option.Order())
}

// setEach sets how many of the selection each of its parent has, and removes it at 0.
func (n *Node) setEach(each int) error {
	if each <= 0 {
		n.remove()
		return nil
	}
	clear(n.army.counts)
	return n.scale(min(each, maxNumber) * max(1, n.Parent.Number))
}

// scale sets the node's Number, so that each one keeps what it has.
func (n *Node) scale(number int) error {
	if number > maxNumber {
		return errTooMany
	}
	was := max(1, n.Number)
	for _, child := range n.Children {
		if err := child.scale((child.Number*number + was - 1) / was); err != nil {
			return err
		}
	}
	n.Number, n.costs = number, nil
	return nil
}

// siblings returns the list that the node is in.
func (n *Node) siblings() *[]*Node {
	if n.Kind == catalogue.Force {
		return &n.Parent.Forces
	}
	return &n.Parent.Children
}

func (n *Node) remove() {
	siblings := n.siblings()
	*siblings = slices.DeleteFunc(*siblings, func(other *Node) bool { return other == n })
	clear(n.army.counts)
}

// copyAfter puts a copy of the node after it. The copy's units have ids of their own.
func (n *Node) copyAfter() *Node {
	copied := n.clone(n.Parent)
	for each := range copied.All {
		if each.unit != nil {
			each.unit = &roster.Unit{ID: roster.NewID(), Photo: each.unit.Photo}
		}
	}
	siblings := n.siblings()
	*siblings = slices.Insert(*siblings, slices.Index(*siblings, n)+1, copied)
	return copied
}

// splitOff takes one out of a set of several, and returns it. The two have all that the set had.
func (n *Node) splitOff() *Node {
	one := n.copyAfter()
	one.divideWith(n, max(1, n.Parent.Number), n.Number)
	return one
}

// divideWith gives a copy some part of the whole that the original has, and takes that from the original.
// An option that only some of a set had stays with the original.
func (n *Node) divideWith(original *Node, part, whole int) {
	n.Number = original.Number * part / whole
	original.Number -= n.Number
	for i, child := range n.Children {
		child.divideWith(original.Children[i], part, whole)
	}
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool { return child.Number == 0 })
}

func (n *Node) splitAll() {
	for _, child := range slices.Clone(n.Children) {
		for child.Option != nil && child.Option.Varies && child.Each() > 1 && n.army.added < maxAdded {
			n.army.added++
			child.splitOff()
		}
	}
	for _, within := range slices.Concat(n.Children, n.Forces) {
		within.splitAll()
	}
}

// makeRoom takes one of something else out of each full group that an option is in.
func (n *Node) makeRoom(o *catalogue.Option) {
	for group := o.Group; group != nil && n.Kind == catalogue.Selection; group = group.Group {
		if giving := n.standIn(group).givesWayTo(o); giving != nil {
			_ = giving.setEach(giving.Each() - 1) // fewer is never too many
		}
	}
}

// givesWayTo returns the selection of a full group that makes room for an option, or nil if the group is not full or
// none can. In a choice of one, that is the one. In a squad, it is the most numerous model that may be fewer.
func (n *Node) givesWayTo(o *catalogue.Option) (giving *Node) {
	_, most := n.bounds()
	count := eachOf(n.Children)
	if most == NoMost || count < most {
		return nil
	}
	for _, child := range n.Children {
		least, _ := child.bounds()
		canGo := child.Option != o && eachOf(n.Parent.chosen(child.Option)) > least && (most == 1 || child.Each() > 1)
		if canGo && (giving == nil || child.Each() > giving.Each()) {
			giving = child
		}
	}
	return giving
}

func eachOf(nodes []*Node) (total int) {
	for _, n := range nodes {
		total += n.Each()
	}
	return total
}
