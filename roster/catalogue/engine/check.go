package engine

import (
	"fmt"
	"slices"

	"muster/roster/catalogue"
	"muster/rules/english"
)

// checkOptions holds what a force or a selection has chosen from some options to their limits.
func (c *checker) checkOptions(parent *Node, options []*catalogue.Option) {
	for _, o := range options {
		chosen := parent.chosen(o)
		switch {
		case len(chosen) == 0 && !o.Demands:
		case o.Kind == catalogue.Group:
			c.checkGroup(parent.standIn(o))
		case len(chosen) == 0:
			c.checkUnchosen(parent.standIn(o))
		default:
			c.checkChosen(chosen)
		}
	}
}

func (c *checker) checkGroup(group *Node) {
	if group.isItselfHidden() {
		for _, child := range group.Children {
			c.reportHidden(child)
		}
		return
	}
	for _, l := range group.limits() {
		if !l.IsMax || len(group.Children) > 0 {
			c.report(l, group.Parent, false)
		}
	}
	if len(group.Children) > 0 {
		c.reportMessages(group, group.Parent)
		c.reportUnknown(group.Parent, group.Option)
	}
	c.checkOptions(group.Parent, group.Option.Options())
}

func (c *checker) checkUnchosen(standIn *Node) {
	if standIn.isItselfHidden() {
		return
	}
	if standIn.IsUnit() {
		standIn.categories = standIn.modifiedCategories()
	}
	if standIn.isMisplaced() {
		return
	}
	for _, constraint := range standIn.Option.Constraints {
		if constraint.IsMax {
			continue
		}
		if l, binds := standIn.limit(constraint); binds {
			c.report(l, standIn.Parent, standIn.escapes(l))
		}
	}
}

// checkChosen checks the selections of one option in one parent.
func (c *checker) checkChosen(chosen []*Node) {
	last := chosen[len(chosen)-1]
	if last.isItselfHidden() {
		c.reportHidden(last)
		return
	}
	for _, n := range chosen {
		for _, l := range n.limits() {
			at := n.Parent
			if l.scope == n || l.IsMax && n.IsUnit() {
				at = n
			}
			c.report(l, at, n.escapes(l))
		}
	}
}

// isMisplaced reports whether it is a unit whose force has no place for its role.
func (n *Node) isMisplaced() bool { return n.IsUnit() && n.Parent.roleRank(n.Role()) < 0 }

// isUnlisted reports whether it is a unit that is under none of its force's roles.
// BattleScribe checks a force role by role, and so never sees such a unit.
func (n *Node) isUnlisted() bool { return n.IsUnit() && n.Parent.roleRank(n.Role()) <= 0 }

// escapes reports whether BattleScribe would leave one of the node's limits unchecked.
func (n *Node) escapes(l limit) bool { return l.Scope == catalogue.InParent && n.isUnlisted() }

func (c *checker) reportHidden(n *Node) {
	at := n.Parent
	if n.IsUnit() {
		at = n
	}
	text := fmt.Sprintf("%s is hidden: it is not on offer with the warband's other choices. Remove it.", n.Name())
	c.add(Fault{Kind: NotOffered, Text: text, At: at, Option: n.Option, Advisory: n.isUnlisted()})
}

func (c *checker) checkForce(force *Node) {
	if missing := force.Book.Missing; len(missing) > 0 {
		const lacks = "%s draws on catalogues that are missing, so some choices are not on offer. Import %s."
		text := fmt.Sprintf(lacks, force.Book.Name, english.Listed(missing))
		c.add(Fault{Kind: Incomplete, Text: text, At: force, Advisory: true})
	}
	var roles []*catalogue.Option
	if !force.IsLost() {
		roles = force.Option.Roles()
		c.checkForceLimits(force)
	}
	for _, role := range roles {
		c.checkRole(force.standIn(role))
	}
	for _, category := range force.Book.Limited {
		isRole := slices.ContainsFunc(roles, func(role *catalogue.Option) bool { return role.ID == category.ID })
		if !isRole && (category.Demands || force.army.seen[category.ID]) {
			c.checkCategory(force.standIn(category))
		}
	}
	for _, unit := range force.Children {
		if unit.isMisplaced() {
			const noPlace = "%s has no place for %s. Remove this unit, and add it to a force that has."
			text := fmt.Sprintf(noPlace, force.Title(), unit.Role().Name)
			c.add(Fault{Kind: NotOffered, Text: text, At: unit, Option: unit.Option, Advisory: true})
		}
	}
}

func (c *checker) checkForceLimits(force *Node) {
	if force.isItselfHidden() && len(force.Forces) == 0 {
		text := fmt.Sprintf("%s is not on offer with the warband's other choices. Remove that force.", force.Title())
		c.add(Fault{Kind: NotOffered, Text: text, At: force, Option: force.Option, Advisory: true})
		return
	}
	for _, l := range force.limits() {
		c.report(l, force, false)
	}
}

func (c *checker) checkRole(role *Node) {
	c.checkCategory(role)
	c.reportMessages(role, role.Parent)
	at := slices.IndexFunc(role.Children, func(unit *Node) bool {
		return unit.Role() != nil && unit.Role().ID == role.Option.ID
	})
	if at >= 0 && role.isItselfHidden() {
		text := fmt.Sprintf("The role %s is hidden in %s. Remove this unit.", role.Name(), role.Parent.Title())
		c.add(Fault{Kind: NotOffered, Text: text, At: role.Children[at], Option: role.Option})
	}
}

// checkCategory checks a category in a force.
// Authors hide those that are only there to be counted, so a most still holds.
func (c *checker) checkCategory(category *Node) {
	for _, l := range category.limits() {
		switch {
		case !l.isBroken():
		case l.IsMax:
			c.report(l, category.lastBearer(), false)
		case !category.isItselfHidden():
			c.report(l, category.Parent, false)
		}
	}
}

// lastBearer returns the last unit of a force that has a category or holds something that has, or else the force.
func (n *Node) lastBearer() *Node {
	bearer := n.Parent
	for _, unit := range n.Parent.Children {
		for each := range unit.All {
			if each.is(n.Option.ID) {
				bearer = unit
			}
		}
	}
	return bearer
}

// checkCategoryWithin checks the limits that a category puts on the unit that one of its options is in.
func (c *checker) checkCategoryWithin(bearer *Node, category *catalogue.Option) {
	for _, l := range bearer.Parent.standIn(category).limits() {
		if l.IsMax && l.scope.Kind == catalogue.Selection {
			c.report(l, bearer.Parent, true)
		}
	}
}

// checkAbsentForces reports a kind of force that the army or a force must have, and has none of.
func (c *checker) checkAbsentForces(parent *Node) {
	if parent.Kind == catalogue.Selection || parent.Book == nil {
		return
	}
	for _, o := range parent.forceOptions(parent.Book) {
		isPresent := slices.ContainsFunc(parent.Forces, func(force *Node) bool { return force.is(o.ID) })
		if isPresent || !o.Demands {
			continue
		}
		standIn := parent.standIn(o)
		for _, l := range standIn.limits() {
			if l.Field == catalogue.Forces && !l.IsMax && !standIn.isItselfHidden() {
				c.report(l, parent, true)
			}
		}
	}
}
