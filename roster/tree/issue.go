package tree

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/pack"
)

// Issue is something wrong with a warband. It is shown as a warning, and never blocks an edit or a battle.
type Issue struct {
	Path Path
	Code Code
	Rule string // tells apart the issues of one code in one place, as the id of a limit does
	Text string // a sentence for the player
}

// Path leads from the warband to the place of an issue. It is empty for the warband as a whole.
type Path []Step

// Step names a node among its parent's children. A weapon's ID is its position, from 0.
type Step struct {
	Kind Kind
	ID   string
}

// Code says what kind of issue it is, whatever the words.
type Code string

// The codes of issues. Each costing.Code and each engine.FaultKind is one too.
const (
	RulesMissing  Code = "rules-missing"   // the system's pack is not installed
	TotalTooLarge Code = "total-too-large" // the total cannot be added up
	OverLimit     Code = "over-limit"      // the total is above the warband's limit
	PricesChanged Code = "prices-changed"  // the total is not what the player last saw
	WrongFaction  Code = "wrong-faction"   // the pack has no such faction, or needs one
	NotInPack     Code = "not-in-pack"     // the pack has no such template, stat or item
	WrongLoadout  Code = "wrong-loadout"   // the gear is none of the template's loadouts
	InvalidStat   Code = "invalid-stat"    // the pack does not allow the value
	StatTooLow    Code = "stat-too-low"    // the stat must be higher than another
	UnmetNeed     Code = "unmet-need"      // the item needs another
	NotForUnit    Code = "not-for-unit"    // the item's group is for another kind of unit
	WrongSlot     Code = "wrong-slot"      // the weapon's slot is unknown or taken
	TooFew        Code = "too-few"         // of a group's items
	TooMany       Code = "too-many"        // of a group's items
)

// Same reports whether two issues are the same fault in the same place, even if their words differ.
func (i Issue) Same(other Issue) bool {
	return i.Code == other.Code && i.Rule == other.Rule && slices.Equal(i.Path, other.Path)
}

// Warning returns the text of the node's own issues, or "" if it has none.
func (n Node) Warning() string { return strings.Join(texts(n.Issues), " ") }

// AllIssues returns the issues of the node and of everything beneath it.
func (n *Node) AllIssues() (issues []Issue) {
	for _, each := range n.All {
		issues = append(issues, each.Issues...)
	}
	return issues
}

// Warnings returns the text of each of AllIssues.
func (n *Node) Warnings() []string { return texts(n.AllIssues()) }

// GroupWarning says whether the unit has too few or too many of a group's items. It is "" if not.
func (u *Unit) GroupWarning(group string) string {
	for _, issue := range u.Issues {
		if slices.Contains(issue.Path, Step{KindGroup, group}) {
			return issue.Text
		}
	}
	return ""
}

// HasIssue reports whether the warband as a whole has an issue with the code.
func (w *Warband) HasIssue(code Code) bool {
	return slices.ContainsFunc(w.Issues, func(issue Issue) bool { return issue.Code == code })
}

// Warnings returns the text of every issue: the warband's, and then each unit's after its name. It is never nil.
func (w *Warband) Warnings() []string {
	warnings := append([]string{}, texts(w.Issues)...)
	for i := range w.Units {
		for _, text := range w.Units[i].Warnings() {
			warnings = append(warnings, w.Units[i].Name+": "+text)
		}
	}
	return warnings
}

func texts(issues []Issue) (all []string) {
	for _, issue := range issues {
		all = append(all, issue.Text)
	}
	return all
}

// warn gives the node an issue, in place of any that it had. The path is filled in later, by placeIssues.
func (n *Node) warn(code Code, text string) { n.Issues = []Issue{{Code: code, Text: text}} }

// placeIssues puts the way to each node in front of the paths of its issues. Above is the path of n's parent.
func (n *Node) placeIssues(above Path) {
	if !n.Any(func(each *Node) bool { return len(each.Issues) > 0 }) {
		return
	}
	here := slices.Concat(above, Path{{n.Kind, n.ID}})
	for i := range n.Issues {
		n.Issues[i].Path = slices.Concat(here, n.Issues[i].Path)
	}
	for i := range n.Children {
		n.Children[i].placeIssues(here)
	}
}

func (w *Warband) warn(code Code, text string) {
	w.Issues = append(w.Issues, Issue{Code: code, Text: text})
}

func (w *Warband) warnOfRule(code Code, rule, text string) {
	w.Issues = append(w.Issues, Issue{Code: code, Rule: rule, Text: text})
}

// warnOfTotal adds the issues that a warband of any source can have.
func (w *Warband) warnOfTotal() {
	if w.Total == pack.Overflow {
		w.warn(TotalTooLarge, "The total is more than Muster can add up, so the figure that it shows is too low.")
	} else if w.Over() {
		excess, limit := (w.Total - w.Roster.Limit).Grouped(), w.Roster.Limit.Grouped()
		w.warn(OverLimit, fmt.Sprintf("The warband is %s over its limit of %s.", excess, limit))
	}
	if w.Was != w.Total {
		w.warn(PricesChanged, fmt.Sprintf("Prices have changed: the total was %s.", w.Was))
	}
}
