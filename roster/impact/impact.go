// Package impact tells a player what a change of rules would do to a warband.
package impact

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/rules/pack"
)

// Describe says how a new version of its pack changes a warband's total, cards and issues.
// It returns "" if none of them changes.
func Describe(r *roster.Roster, before, after *pack.Pack) string {
	was, now := tree.Resolve(r, before), tree.Resolve(r.Outlive(before, after), after)
	var effects []string
	if change := now.Total - was.Total; change != 0 {
		sign := "+"
		if change < 0 {
			sign, change = "−", -change
		}
		effects = append(effects, fmt.Sprintf("%s%s, from %s to %s", sign, now.Price(change), was.Total, now.Total))
		if now.Over() {
			effects = append(effects, fmt.Sprintf("%s over its limit", now.Total-r.Limit))
		}
	}
	cards, warned := 0, 0
	for i := range r.Units {
		if !reflect.DeepEqual(statcard.Of(was, i), statcard.Of(now, i)) {
			cards++
		}
		if hasNewIssue(&was.Units[i], &now.Units[i]) {
			warned++
		}
	}
	if cards > 0 {
		effects = append(effects, english.Counted(cards, "card")+" to print again")
	}
	if warned > 0 {
		effects = append(effects, "a warning on "+english.Counted(warned, "unit"))
	}
	return strings.Join(effects, "; ")
}

// hasNewIssue reports whether a unit has an issue that it did not have before, even if it has lost another.
func hasNewIssue(was, now *tree.Unit) bool {
	old := was.AllIssues()
	return slices.ContainsFunc(now.AllIssues(), func(issue tree.Issue) bool {
		return !slices.ContainsFunc(old, issue.Same)
	})
}
