package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/roster"
	"muster/rules/pack"
)

// This file makes the node of each of a unit's choices from a pack.

func templateNode(u *roster.Unit, p *pack.Pack) Node {
	t := p.Template(u.Template.ID)
	if t == nil {
		return lostNode(KindTemplate, u.Template, p)
	}
	n := choiceNode(KindTemplate, u.Template, t.Name, t.Cost)
	if len(t.Loadouts) > 0 && u.Loadout(t) < 0 {
		n.warn(WrongLoadout, fmt.Sprintf("%s takes one of: %s.", t.Name, strings.Join(p.Loadouts(t), "; ")))
	}
	return n
}

// appendStats adds a node for each of the pack's stats, and then for each of the unit's that the pack has lost.
// The node of a stat that is not for the unit has no value.
func appendStats(nodes []Node, u *roster.Unit, p *pack.Pack) []Node {
	t := u.Kind(p)
	for i := range p.Stats {
		s := &p.Stats[i]
		c, byDefault := u.Stat(s, t)
		if !s.IsFor(t) {
			nodes = append(nodes, choiceNode(KindStat, c, s.FullName(), 0))
			continue
		}
		price, allowed := s.Price(c.Value)
		if !allowed {
			n := choiceNode(KindStat, c, s.FullName(), c.LastCost())
			n.warn(InvalidStat, fmt.Sprintf("%s must be %s, not %q.", s.FullName(), s.Range(), c.Value))
			nodes = append(nodes, n)
			continue
		}
		n := choiceNode(KindStat, c, s.FullName(), price)
		n.Assumed = c.Value != "" && (byDefault || c.Follows && t != nil) && t.Assumes(s)
		if s.Above != "" && !s.Formula.IsSet() && !p.Stat(s.Above).Formula.IsSet() && p.Stat(s.Above).IsFor(t) {
			lower := slices.IndexFunc(nodes, func(n Node) bool { return n.Kind == KindStat && n.ID == s.Above })
			n.warnUnlessAbove(&nodes[lower])
		}
		nodes = append(nodes, n)
	}
	for _, c := range u.Stats {
		if p.Stat(c.ID) == nil {
			nodes = append(nodes, lostNode(KindStat, c, p))
		}
	}
	return nodes
}

// warnUnlessAbove warns unless a stat is higher than another. A value that is no number counts as 0.
func (n *Node) warnUnlessAbove(lower *Node) {
	value, _ := strconv.Atoi(n.Value)
	floor, _ := strconv.Atoi(lower.Value)
	if value <= floor {
		n.warn(StatTooLow, fmt.Sprintf("%s should be higher than %s.", n.Name, lower.Name))
	}
}

// appendItems adds a node for each choice. What an item needs must be among the choices in the scopes.
func appendItems(nodes []Node, choices []roster.Choice, p *pack.Pack, scopes ...[]roster.Choice) []Node {
	for _, c := range choices {
		item := p.Item(c.ID)
		if item == nil {
			nodes = append(nodes, lostNode(KindItem, c, p))
			continue
		}
		n := choiceNode(KindItem, c, item.Name, c.Price(item))
		n.Item, n.Assumed = item, item.Provenance == pack.Assumed && !item.Own
		n.Reminder, n.Profile, n.gives = item.Reminder, item.Profile, item.Gives
		n.Value = item.Chosen(c.Value)
		missing := roster.Unmet(item, p, scopes...)
		if missing != "" {
			n.warn(UnmetNeed, item.Name+" needs "+missing+".")
		}
		nodes = append(nodes, n)
	}
	return nodes
}

func choiceNode(kind Kind, c roster.Choice, name string, cost pack.Amount) Node {
	n := Node{Kind: kind, ID: c.ID, Name: name, Number: 1, Value: c.Value, Cost: cost, lastCost: cost}
	n.Shown = c.Value
	if c.Cost != nil {
		n.lastCost, n.remembered = *c.Cost, true
	}
	return n
}

// lostNode resolves a choice that the pack lacks, from what the choice remembers.
// If the whole pack is missing, the node has no issue, because the warband has one.
func lostNode(kind Kind, c roster.Choice, p *pack.Pack) Node {
	n := choiceNode(kind, c, cmp.Or(c.Name, c.ID), c.LastCost())
	n.Reminder, n.Profile, n.gives, n.lastText = c.Reminder, c.Profile, c.Gives, cmp.Or(c.Text, c.Value)
	switch {
	case p.Missing():
	case n.Cost == 0:
		text := n.Name + " is not in the price list, and has no price."
		n.Near = p.Item(c.Near)
		if n.Near != nil {
			text += " The nearest is " + n.Near.Name + "."
		}
		n.warn(NotInPack, text)
	default:
		n.warn(NotInPack, fmt.Sprintf("%s is not in the price list, and keeps its last price of %s.", n.Name, n.Cost))
	}
	return n
}

// warnOfMisfits gives an issue to each of the unit's items and parts whose group is not for it.
func (u *Unit) warnOfMisfits() {
	for _, n := range u.All {
		if n.Item != nil && !u.IsIn(n.Item.Group.Audience) {
			n.warn(NotForUnit, fmt.Sprintf("%s is from %s, which this unit cannot take.", n.Name, n.Item.Group.Name))
		}
	}
}

// groupIssues returns an issue for each group of which the gear has too few items or too many, sorted by text.
func groupIssues(gear [][]roster.Choice, p *pack.Pack, kind *pack.Template) (issues []Issue) {
	counts := map[string]int{} // by group
	for _, choices := range gear {
		for i := range choices {
			item := p.Item(choices[i].ID)
			if item != nil && item.Group.Min+item.Group.Max > 0 {
				counts[item.Group.ID]++
			}
		}
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		count := counts[g.ID]
		var code Code
		var want string
		switch {
		case !g.IsFor(kind):
			continue
		case count < g.Min:
			code, want = TooFew, fmt.Sprintf("at least %d", g.Min)
		case g.Max > 0 && count > g.Max:
			code, want = TooMany, fmt.Sprintf("at most %d", g.Max)
		default:
			continue
		}
		if g.Min == g.Max {
			want = fmt.Sprintf("exactly %d", g.Min)
		}
		text := fmt.Sprintf("%s: takes %s, and has %d.", g.Name, want, count)
		issues = append(issues, Issue{Path: Path{{KindGroup, g.ID}}, Code: code, Text: text})
	}
	slices.SortFunc(issues, func(a, b Issue) int { return strings.Compare(a.Text, b.Text) })
	return issues
}
