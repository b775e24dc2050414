package tree

import (
	"fmt"
	"slices"

	"muster/roster"
	"muster/rules/costing"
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

	// These describe one model, or the whole of a squad. The nodes are the unit's Children, sorted by kind.
	Each    pack.Amount
	Tallies []Tally
	Stats   []Node // the pack's, in its order, and then any that the pack has lost
	Items   []Node // one for each of Unit.Items
	Weapons []Node // one for each of Unit.Weapons; their Children are their parts
	Squad   []Unit // one for each of Unit.Members; the rest of the Children are their nodes

	kind   *pack.Template // as roster.Unit.Kind returns it
	was    pack.Amount    // its cost at the prices that the player last saw
	costed *costing.Unit  // nil if its list prices are all that there is to it
	model  *costing.Model // its own part of that
}

// IsIn reports whether a stat or a group with an audience is for the unit.
func (u *Unit) IsIn(a pack.Audience) bool { return a.IsFor(u.kind) }

// Pieces returns how many pieces the unit is in a battle: one for each model, or one for a whole squad.
func (u *Unit) Pieces() int {
	if u.Unit.IsSquad() {
		return 1
	}
	return u.Number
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
	case u.Entry == nil && !u.Unit.IsSquad():
		return fmt.Sprintf("%d × %s", u.Number, u.Name)
	case u.Number == 1:
		return u.Name
	}
	return fmt.Sprintf("%s (%d models)", u.Name, u.Number)
}

// Breakdown returns the amounts that add up to the cost of one model or of a whole squad, leaving out any that is 0.
func (u *Unit) Breakdown() []Node {
	terms := []Node{u.Template()}
	if u.Unit.IsSquad() {
		for i := range u.Squad {
			terms = append(terms, Node{Name: u.Squad[i].Counted(), Cost: u.Squad[i].Cost})
		}
		return withCosts(append(terms, u.paidOnce()...))
	}
	profile := Node{Name: "Stats", Cost: sum(u.Stats)}
	if u.model != nil && (u.model.Adjustment != 0 || u.costed.Pack.ModelPrice.IsSet()) {
		profile = Node{Name: "Profile", Cost: profile.Cost.Plus(u.model.Adjustment)}
	}
	var kinds []Node
	weapons, others := Node{Name: "Weapons"}, Node{Name: "Traits and gear"}
	if profile.Name == "Profile" {
		others.Name = "Gear"
	}
	for i, n := range u.gearNodes() {
		switch {
		case n.Once:
		case u.model != nil && u.model.Covers(&u.model.Gear[i]):
			profile.Cost = profile.Cost.Plus(n.Cost)
		case i >= len(u.Items):
			weapons.Cost = weapons.Cost.Plus(n.Cost)
		case n.Item != nil && n.Item.Group.PickOne():
			kinds = append(kinds, Node{Name: n.Item.Group.Name, Cost: n.Cost})
		default:
			others.Cost = others.Cost.Plus(n.Cost)
		}
	}
	return withCosts(slices.Concat(terms, []Node{profile}, kinds, []Node{weapons, others}))
}

// Extras returns what a unit of identical models pays once, on top of them, leaving out any amount that is 0.
func (u *Unit) Extras() []Node {
	if u.Unit.IsSquad() {
		return nil
	}
	return withCosts(u.paidOnce())
}

func (u *Unit) paidOnce() (terms []Node) {
	for _, n := range u.Items {
		if n.Once {
			terms = append(terms, Node{Name: n.Titled(), Cost: n.Cost})
		}
	}
	if u.costed != nil {
		terms = append(terms, Node{Name: "Priced as a whole", Cost: u.costed.Adjustment})
	}
	return terms
}

func withCosts(terms []Node) []Node {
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
