package tree

import (
	"fmt"
	"slices"

	"muster/roster"
	"muster/rules/pack"
)

// Unit is the node of a unit. Its Number counts its models, and its Cost is for all of them.
type Unit struct {
	Node
	Unit  *roster.Unit // as it is stored
	Force int          // its place among the warband's Forces
	// Option says that it is an option of the army, such as the size of the battle, and has no models.
	Option bool

	// Entry is the only child of a unit that is priced as a whole, and whose models need not be alike.
	// It is nil for a unit of identical models, which has the fields below instead.
	Entry *Node

	// These describe one model. The nodes are the unit's Children, sorted by kind.
	Each    pack.Amount
	Tallies []Tally
	Stats   []Node // the pack's, in its order, and then any that the pack has lost
	Items   []Node // one for each of Unit.Items
	Weapons []Node // one for each of Unit.Weapons; their Children are their parts
}

// Template returns the node of the unit's template. It has no ID if the unit has none.
func (u *Unit) Template() Node {
	if len(u.Children) > 0 && u.Children[0].Kind == KindTemplate {
		return u.Children[0]
	}
	return Node{}
}

func unitNode(u *roster.Unit) Node {
	return Node{Kind: KindUnit, ID: u.ID, Name: u.Title(), Number: u.Count}
}

// Counted returns the unit's name, and how many models it has if that is more than one.
func (u *Unit) Counted() string {
	if u.Number == 1 {
		return u.Name
	}
	return u.CountedAlways()
}

// CountedAlways is Counted for a column of units, in which a lone model among identical ones is "1 × Name".
func (u *Unit) CountedAlways() string {
	switch {
	case u.Entry == nil:
		return fmt.Sprintf("%d × %s", u.Number, u.Name)
	case u.Number == 1:
		return u.Name
	}
	return fmt.Sprintf("%s (%d models)", u.Name, u.Number)
}

// Breakdown returns the amounts that add up to the cost of one model, leaving out any that is 0.
func (u *Unit) Breakdown() []Node {
	terms := []Node{u.Template(), {Name: "Stats", Cost: sum(u.Stats)}}
	var others pack.Amount
	for _, item := range u.Items {
		if item.Item != nil && item.Item.Group.PickOne() {
			terms = append(terms, Node{Name: item.Item.Group.Name, Cost: item.Cost})
		} else {
			others = others.Plus(item.Cost)
		}
	}
	terms = append(terms, Node{Name: "Weapons", Cost: sum(u.Weapons)}, Node{Name: "Traits and gear", Cost: others})
	return slices.DeleteFunc(terms, func(n Node) bool { return n.Cost == 0 })
}

// Ranks returns the names of the unit's ranks, such as Leader.
func (u *Unit) Ranks() (names []string) {
	for _, n := range u.Items {
		if n.Item != nil && n.Item.Group.Use == pack.AsRank {
			names = append(names, n.Name)
		}
	}
	return names
}

// NearMatches returns the unit's unknown items that resemble one in the pack.
func (u *Unit) NearMatches() (unknown []Node) {
	for _, n := range u.All {
		if n.Near != nil {
			unknown = append(unknown, *n)
		}
	}
	return unknown
}

// AcceptNear returns the edit that replaces an unknown item with its Near, throughout the warband.
func (n Node) AcceptNear() roster.ReplaceUnknown {
	return roster.ReplaceUnknown{ID: n.ID, Name: n.Name, With: n.Near.ID}
}
