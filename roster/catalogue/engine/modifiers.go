package engine

import (
	"iter"
	"slices"

	"muster/roster/catalogue"
	"muster/rules/pack"
)

// applying yields the modifiers that apply to some field, in order, each with how many times it does.
type applying = iter.Seq2[*catalogue.Modifier, float64]

// reaching is a modifier that changes other nodes than its own.
type reaching struct {
	*catalogue.Modifier
	from *Node // whose conditions it has
}

// modifiers yields those that apply to one of the node's own fields.
func (n *Node) modifiers(field string) applying {
	if n.Option == nil {
		return n.modifiersAmong(nil, nil, field)
	}
	return n.modifiersAmong(n.Option.Modifiers, nil, field)
}

// modifiersAmong yields those that apply to a field of the node, or of one of its infos if that is not nil.
// They are the given ones, and then any that reach it from elsewhere.
func (n *Node) modifiersAmong(own []*catalogue.Modifier, info *catalogue.Info, field string) applying {
	return func(yield func(*catalogue.Modifier, float64) bool) {
		offer := func(m *catalogue.Modifier, from *Node) (goOn bool) {
			times := from.times(&m.When)
			return times <= 0 || yield(m, times)
		}
		for _, m := range own {
			if m.Field == field && m.Reach == nil && !offer(m, n) {
				return
			}
		}
		for start := n; start != nil; start = start.Parent {
			for _, r := range start.reaching {
				if r.Field == field && reaches(r.Reach, start, n, info) && !offer(r.Modifier, r.from) {
					return
				}
			}
		}
	}
}

// sendModifiers leaves each of the node's modifiers that reach others at the node where that reach starts.
// It does the same for the groups that it is the first choice from. It passes over any start that is outside top.
func (n *Node) sendModifiers(top *Node) {
	for o := n.Option; o != nil; o = o.Group {
		reachesOthers := slices.ContainsFunc(o.Modifiers, func(m *catalogue.Modifier) bool { return m.Reach != nil })
		switch {
		case !reachesOthers:
		case o == n.Option:
			n.send(top)
		case n.Parent.chosen(o)[0] == n:
			n.Parent.standIn(o).send(top)
		}
	}
}

func (n *Node) send(top *Node) {
	for _, m := range n.Option.Modifiers {
		if m.Reach == nil {
			continue
		}
		start := n.scope(m.Reach.Scope)
		if start.IsWithin(top) {
			start.reaching = append(start.reaching, reaching{m, n})
		}
	}
}

// reaches reports whether a reach that starts at one node takes in another beneath it, or an info of that.
func reaches(reach *catalogue.Reach, start, n *Node, info *catalogue.Info) bool {
	if !reachesInfo(reach, info) || reach.Only != "" && !n.is(reach.Only) {
		return false
	}
	isNear := n.Parent == start || reach.Recursive
	switch {
	case n == start:
		return reach.Self
	case n.Kind == catalogue.Force:
		return reach.Forces && isNear
	case n.Kind != catalogue.Selection:
		return false
	case start.Kind == catalogue.Force && n.Force() != start:
		return reach.Children && reach.Forces && reach.Recursive
	}
	return reach.Children && isNear
}

func reachesInfo(reach *catalogue.Reach, info *catalogue.Info) bool {
	if info == nil {
		return reach.Info == 0
	}
	return reach.Info == info.Kind && (reach.TypeName == "" || pack.SameWords(reach.TypeName, info.TypeName))
}

// IsHidden reports whether the node, or a group that it is in, is not on offer as the army stands.
func (n *Node) IsHidden() bool {
	if n.Option == nil {
		return false
	}
	group := n.Option.Group
	return n.isItselfHidden() || group != nil && n.Parent.standIn(group).IsHidden()
}

func (n *Node) isItselfHidden() bool {
	return modifiedFlag(n.Option.Hidden, n.modifiers(catalogue.HiddenField))
}
