package tree

import (
	"fmt"
	"strings"

	"muster/roster"
	"muster/rules/pack"
)

// Kind says what a node, or a step of a Path, stands for.
type Kind uint8

// The kinds of node.
const (
	KindForce Kind = iota + 1
	KindUnit
	KindTemplate
	KindStat
	KindItem // gear, a trait, or a part of a weapon
	KindWeapon
	KindModel  // an entry that its source calls a model
	KindOption // any other entry
	KindMember // those models of a squad that are alike
	KindGroup  // a group of the pack's items, which occurs only in a Path
)

// Node is one row of a resolved warband, with the rows beneath it.
type Node struct {
	Kind    Kind
	Assumed bool // no rulebook gives its figure or price, so that is printed with a *
	Member  bool // it is one of the Members of a formation, and has a card of its own

	Once     bool // the unit pays for this item, and not each model
	Replaced bool // another item has taken the place of this item or weapon, which is neither paid for nor printed
	// remembered says that lastCost is what the warband stored, and not a stand-in for that.
	remembered bool

	ID       string
	Name     string
	Number   int         // how many there are
	Value    string      // of a stat as it was chosen, or an item's value or option
	Shown    string      // of a stat in play: as it was chosen, as an item sets it, or as it is derived
	Uses     int         // of an item in a game; 0 if they are not counted
	Slot     string      // of a weapon; empty if the system has none, or none is free
	Cost     pack.Amount // in the system's main currency, with all that is beneath it
	Issues   []Issue     // its own, without those of its Children
	Children []Node

	Item *pack.Item // nil unless it is an item that the pack has
	Near *pack.Item // the item that an unknown name may have meant

	// What an item or a weapon does. If the pack has lost the item, this is what the pack last said.
	Reminder string
	Profile  pack.Profile
	gives    []pack.Bonus

	lastText string            // a lost stat, as it was last written
	lastCost pack.Amount       // the price that the player last saw
	written  *roster.Selection // what Details reads, if the node has any
}

// Details is the text and the itemised costs that a node carries itself, where no pack supplies them.
type Details struct {
	Original   string         // its name in its system, whatever the player has called it
	Costs      []roster.Price // of every kind, for the whole Number, without the Children
	Categories []string       // the primary one first
	roster.Text
}

// Details returns the node's details, which may all be empty.
func (n *Node) Details() Details {
	if n.written == nil {
		return Details{}
	}
	s := n.written
	return Details{Original: s.Name, Costs: s.Costs, Categories: s.Categories, Text: s.Text}
}

// Label writes the node's number and its names, such as "2 × Old Tom (Veteran)".
func (n *Node) Label() string {
	label := n.Titled()
	original := n.Details().Original
	if label != roster.NameOr(original, label) {
		label += " (" + original + ")"
	}
	if n.Number != 1 {
		label = fmt.Sprintf("%d × %s", n.Number, label)
	}
	return label
}

// Titled writes the name of an item with its value or its option, as in "Tough (3)", and any other name as it is.
func (n Node) Titled() string {
	if n.Kind != KindItem {
		return n.Name
	}
	return pack.WithValue(n.Name, n.Value)
}

// Contents lists everything beneath the node on one line, with any notes in square brackets.
func (n *Node) Contents() string {
	labels := make([]string, len(n.Children))
	for i := range n.Children {
		child := &n.Children[i]
		labels[i] = child.Label()
		notes := child.Details().Notes
		if notes != "" {
			labels[i] += " [" + notes + "]"
		}
		if len(child.Children) > 0 {
			labels[i] += " (" + child.Contents() + ")"
		}
	}
	return strings.Join(labels, ", ")
}

// All yields the node, at depth 0, and then everything beneath it, parents before their children.
func (n *Node) All(yield func(depth int, n *Node) bool) { n.walk(0, yield) }

func (n *Node) walk(depth int, yield func(int, *Node) bool) bool {
	if !yield(depth, n) {
		return false
	}
	for i := range n.Children {
		if !n.Children[i].walk(depth+1, yield) {
			return false
		}
	}
	return true
}

// Any reports whether the node, or any beneath it, passes a test.
func (n *Node) Any(test func(*Node) bool) bool {
	return !n.walk(0, func(_ int, each *Node) bool { return !test(each) })
}

// Price writes the node's cost, with a * if that is assumed.
func (n Node) Price() string { return n.Cost.Grouped() + Star(n.Assumed) }

// Own reports whether the node is a weapon whose price and profile the player has written.
func (n Node) Own() bool {
	return len(n.Children) > 0 && n.Children[0].Item != nil && n.Children[0].Item.Own
}

// Star returns the * that follows an assumed figure, or nothing for any other.
func Star(assumed bool) string {
	if assumed {
		return "*"
	}
	return ""
}

func sum(nodes []Node) (total pack.Amount) {
	for i := range nodes {
		total = total.Plus(nodes[i].Cost)
	}
	return total
}
