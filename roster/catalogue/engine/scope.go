package engine

import "muster/roster/catalogue"

// scope returns the node that a query's scope names, as seen from this one. It returns nil if there is none.
func (n *Node) scope(name string) *Node {
	switch name {
	case catalogue.InSelf:
		return n
	case catalogue.InParent:
		return n.Parent
	case catalogue.InForce:
		return n.Force()
	case catalogue.InRoster:
		return n.army.Root
	case catalogue.InRootEntry:
		return n.Unit()
	case catalogue.InUnit, catalogue.InModel, catalogue.InUpgrade:
		return n.enclosing(name, name)
	case catalogue.InModelOrUnit:
		return n.enclosing(catalogue.InModel, catalogue.InUnit)
	case catalogue.InPrimaryCategory:
		return n.roleScope()
	case catalogue.InPrimaryCatalogue:
		return n.catalogueScope()
	case catalogue.InAncestor: // which can only be asked what it is an instance of
		return nil
	}
	return n.scopeWithID(name)
}

// enclosing returns the nearest selection of either type above the node or, failing that, the node if it is one.
func (n *Node) enclosing(one, other string) *Node {
	hasType := func(n *Node) bool { return n.Option != nil && (n.Option.Type == one || n.Option.Type == other) }
	if above := n.Parent.nearest(hasType); above != nil {
		return above
	}
	return n.nearest(hasType)
}

// roleScope returns a stand-in for the units of the force that have the role of this node's unit.
func (n *Node) roleScope() *Node {
	if n.Kind == catalogue.Category {
		return n
	}
	unit := n.Unit()
	if unit == nil || unit.Role() == nil {
		return nil
	}
	role := unit.Role()
	scope := &Node{army: n.army, Kind: catalogue.Category, Option: role, Book: n.Book, Parent: unit.Parent}
	for _, other := range unit.Parent.Children {
		if other.Role() == role {
			scope.Children = append(scope.Children, other)
		}
	}
	return scope
}

// catalogueScope returns a stand-in for the units of every force from this node's catalogue.
func (n *Node) catalogueScope() *Node {
	scope := &Node{army: n.army, Book: n.Book, Number: 1}
	for _, force := range n.army.Forces() {
		if force.Book == n.Book {
			scope.Children = append(scope.Children, force.Children...)
		}
	}
	return scope
}

func (n *Node) scopeWithID(id string) *Node {
	if n.Book == nil {
		return nil
	}
	category, force := n.Book.Category(id), n.Force()
	if category != nil && force != nil {
		return force.standIn(category)
	}
	found := n.nearest(func(n *Node) bool { return n.is(id) })
	if found == nil || found.Option == nil {
		return found
	}
	var named *catalogue.Option // a selection has the ids of its groups too, and the outermost with this id is meant
	for group := found.Option.Group; group != nil && group.Is(id); group = group.Group {
		named = group
	}
	if named != nil {
		return found.Parent.standIn(named)
	}
	return found
}

// isInstance reports whether what a scope names has an id.
func (n *Node) isInstance(scopeName, id string) bool {
	var scope *Node
	switch scopeName {
	case catalogue.InAncestor: // both builders take a selection for one of its own ancestors
		scope = n.nearest(func(n *Node) bool { return n.is(id) })
	case catalogue.InPrimaryCatalogue:
		scope = n.Force()
	default:
		scope = n.scope(scopeName)
	}
	return scope != nil && scope.is(id)
}
