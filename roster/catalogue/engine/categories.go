package engine

import (
	"slices"

	"muster/roster/catalogue"
)

// categories are those that a selection has.
type categories struct {
	all  []*catalogue.Option
	role *catalogue.Option // the primary one, or nil
}

func (c categories) has(id string) bool {
	for _, category := range c.all {
		if category.ID == id {
			return true
		}
	}
	return false
}

// with and without leave the list that they start from as it was.
func (c categories) with(category *catalogue.Option, primary bool) categories {
	if !slices.Contains(c.all, category) {
		c.all = append(slices.Clip(c.all), category)
	}
	if primary {
		c.role = category
	}
	return c
}

func (c categories) without(category *catalogue.Option) categories {
	c.all = slices.DeleteFunc(slices.Clone(c.all), func(other *catalogue.Option) bool { return other == category })
	return c.withoutRole(category)
}

func (c categories) withoutRole(category *catalogue.Option) categories {
	if c.role == category {
		c.role = nil
	}
	return c
}

// Categories returns those that a selection has, after its modifiers.
func (n *Node) Categories() []*catalogue.Option { return n.categories.all }

// Role returns a selection's primary category, or nil.
func (n *Node) Role() *catalogue.Option { return n.categories.role }

// linkedCategories returns those that a selection's entry and its groups link to.
func (n *Node) linkedCategories() (linked categories) {
	if n.Kind != catalogue.Selection {
		return linked
	}
	for o := n.Option; o != nil; o = o.Group {
		for _, link := range o.Categories {
			if category := n.Book.Category(link.Target); category != nil {
				isRole := link.Primary && (o == n.Option || linked.role == nil)
				linked = linked.with(category, isRole)
			}
		}
	}
	return linked
}

func (n *Node) modifiedCategories() categories {
	c := n.linkedCategories()
	if n.Kind != catalogue.Selection || n.IsLost() {
		return c
	}
	for m := range n.modifiers(catalogue.CategoryField) {
		category := n.Book.Category(m.Value)
		switch {
		case category == nil:
		case m.Operation == catalogue.Add || m.Operation == catalogue.SetPrimary:
			c = c.with(category, m.Operation == catalogue.SetPrimary)
		case m.Operation == catalogue.Remove:
			c = c.without(category)
		case m.Operation == catalogue.UnsetPrimary:
			c = c.withoutRole(category)
		}
	}
	return c
}

// setCategories also notes their ids as seen. It reports whether the categories are other than they were.
func (n *Node) setCategories(c categories) (changed bool) {
	changed = c.role != n.categories.role || !slices.Equal(c.all, n.categories.all)
	n.categories = c
	for _, category := range c.all {
		n.army.seen[category.ID] = true
	}
	return changed
}

// noteIDs adds the ids of the node's entry to those that the army has seen.
func (n *Node) noteIDs() {
	if n.Option != nil {
		for _, id := range n.Option.IDs {
			n.army.seen[id] = true
		}
	}
}

// roleRank returns the place of a unit's role among those of a force. One with no role comes first.
// It is -1 if the force lists some roles, and not that one.
func (n *Node) roleRank(role *catalogue.Option) int {
	if role == nil || n.Option == nil || len(n.Option.Roles()) == 0 {
		return 0
	}
	at := slices.IndexFunc(n.Option.Roles(), func(listed *catalogue.Option) bool { return listed.ID == role.ID })
	if at < 0 {
		return -1
	}
	return at + 1
}
