package engine

import (
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
)

// Node is a force, a selection, or the army as a whole. Its exported fields are for reading.
//
// A stand-in is a Node that knows its Parent, and that its parent does not know. It is the subject of the modifiers
// and the constraints of a group, of a category, or of an entry that has not been chosen.
type Node struct {
	Kind   catalogue.Kind    // 0 for the army
	Option *catalogue.Option // nil for the army, and for something that the data no longer has
	Book   *catalogue.Book   // that of its force; nil if the game lacks that catalogue
	Parent *Node
	Number int // in all: 10 for a rifle that each of 10 models has

	Children []*Node // selections
	Forces   []*Node

	CustomName, Notes string
	RoleNotes         []roster.RoleNote // of a force

	army *Army
	// What it was opened from, if it was. Something that the data no longer has takes its name and its price from it.
	unit       *roster.Unit
	selection  *roster.Selection
	detachment *roster.Detachment

	categories categories
	reaching   []reaching // the modifiers whose reach starts here
	costs      []costState
}

// Place leads to a node in an army.
type Place struct {
	Force int   // its place among the army's Forces, or -1 for the army itself
	Path  []int // its place among that force's Children, then among those of that child, and so on
}

// Whole is the place of the army itself.
var Whole = Place{Force: -1}

// Place returns where the node is.
func (n *Node) Place() Place {
	var path []int
	for ; n.Kind == catalogue.Selection; n = n.Parent {
		path = append(path, slices.Index(n.Parent.Children, n))
	}
	slices.Reverse(path)
	return Place{Force: slices.Index(n.army.Forces(), n), Path: path}
}

// At returns the node at a place, or nil.
func (a *Army) At(place Place) *Node {
	n, forces := a.Root, a.Forces()
	if place.Force >= len(forces) {
		return nil
	}
	if place.Force >= 0 {
		n = forces[place.Force]
	}
	for _, i := range place.Path {
		if i < 0 || i >= len(n.Children) {
			return nil
		}
		n = n.Children[i]
	}
	return n
}

// All yields the node and everything in it, parents first.
func (n *Node) All(yield func(*Node) bool) { n.walk(yield) }

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	for _, force := range n.Forces {
		if !force.walk(yield) {
			return false
		}
	}
	return true
}

// IsLost reports whether it is a force or a selection that the data does not have.
func (n *Node) IsLost() bool { return n.Kind != 0 && n.Option == nil }

// IsUnit reports whether it is a selection at the top of a force.
func (n *Node) IsUnit() bool {
	return n.Kind == catalogue.Selection && n.Parent.Kind == catalogue.Force
}

// Unit returns the selection at the top of a force that the node is or is in, or nil.
func (n *Node) Unit() *Node { return n.nearest((*Node).IsUnit) }

// Force returns the force that the node is or is directly in, or nil.
func (n *Node) Force() *Node {
	return n.nearest(func(n *Node) bool { return n.Kind == catalogue.Force })
}

// IsWithin reports whether the node is another, or is in it at any depth.
func (n *Node) IsWithin(other *Node) bool {
	return n.nearest(func(above *Node) bool { return above == other }) != nil
}

// nearest returns the first node that passes a test, from this one upwards, or nil.
func (n *Node) nearest(test func(*Node) bool) *Node {
	for n != nil && !test(n) {
		n = n.Parent
	}
	return n
}

// Each returns how many of it one of its parent has.
func (n *Node) Each() int {
	parents := max(1, n.Parent.Number)
	return (n.Number + parents - 1) / parents
}

// offering returns the option whose Options can be chosen in the node, or nil.
func (n *Node) offering() *catalogue.Option {
	if n.Kind == catalogue.Force && n.Book != nil {
		return n.Book.Top
	}
	return n.Option
}

// options returns the selections and the groups that the node directly offers.
func (n *Node) options() []*catalogue.Option {
	if offering := n.offering(); offering != nil {
		return offering.Options()
	}
	return nil
}

// chosen returns the children that are of an option, or from a group.
func (n *Node) chosen(o *catalogue.Option) (chosen []*Node) {
	for _, child := range n.Children {
		if child.Option.IsIn(o) {
			chosen = append(chosen, child)
		}
	}
	return chosen
}

// subject returns the node that an option's modifiers are judged from: its first selection here, or else a stand-in.
func (n *Node) subject(o *catalogue.Option) *Node {
	for _, child := range n.Children {
		if child.Option == o {
			return child
		}
	}
	return n.standIn(o)
}

func (n *Node) standIn(o *catalogue.Option) *Node {
	standIn := &Node{army: n.army, Kind: o.Kind, Option: o, Book: n.Book, Parent: n}
	switch o.Kind {
	case catalogue.Selection:
		standIn.categories = standIn.linkedCategories()
	case catalogue.Group:
		standIn.Number, standIn.Children = n.Number, n.chosen(o)
	case catalogue.Category:
		for _, child := range n.Children {
			if child.is(o.ID) {
				standIn.Children = append(standIn.Children, child)
			}
		}
	}
	return standIn
}

// is reports whether the node has an id: as its entry, its link, its type, a group, a category or its catalogue.
func (n *Node) is(id string) bool {
	switch {
	case id == catalogue.Any:
		return true
	case n.Kind == 0:
		return id == catalogue.InRoster
	case n.Kind == catalogue.Force && n.Book != nil && n.Book.ID == id:
		return true
	}
	return n.Option != nil && n.Option.Is(id) || n.categories.has(id)
}

// clone copies the node and everything in it, for a parent.
func (n *Node) clone(parent *Node) *Node {
	c := *n
	c.Parent, c.costs, c.reaching = parent, nil, nil
	c.Children, c.Forces = nil, nil
	for _, child := range n.Children {
		c.Children = append(c.Children, child.clone(&c))
	}
	for _, force := range n.Forces {
		c.Forces = append(c.Forces, force.clone(&c))
	}
	return &c
}
