// Package impact tells a player what a change of rules would do to a warband.
package impact

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/catalogue/engine"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/rules/pack"
)

// Describe says how a new version of its pack changes a warband's total, cards and issues.
// It returns "" if none of them changes.
func Describe(r *roster.Roster, before, after *pack.Pack) string {
	return Between(tree.Resolve(r, before), tree.Resolve(r.Outlive(before, after), after))
}

// Between is Describe for one warband that has been resolved in two ways.
func Between(was, now *tree.Warband) string {
	var effects []string
	if now.Offers.Entries && !was.Offers.Entries {
		effects = append(effects, "can be edited")
	}
	if change := now.Total - was.Total; change != 0 {
		sign := "+"
		if change < 0 {
			sign, change = "−", -change
		}
		effects = append(effects, fmt.Sprintf("%s%s, from %s to %s", sign, now.Price(change), was.Total, now.Total))
		if now.Over() {
			effects = append(effects, fmt.Sprintf("%s over its limit", now.Total-now.Roster.Limit))
		}
	}
	cards, warned := 0, 0
	places := map[string]int{}
	for i := range was.Units {
		places[was.Units[i].ID] = i
	}
	for i := range now.Units {
		before := i
		if was.Units[i].ID != now.Units[i].ID { // catalogues put units in the order of their forces
			before = places[now.Units[i].ID]
		}
		if !reflect.DeepEqual(statcard.Of(was, before), statcard.Of(now, i)) {
			cards++
		}
		if hasNewIssue(was.Units[before].AllIssues(), now.Units[i].AllIssues()) {
			warned++
		}
	}
	if gone := newlyLost(was, now); gone != nil {
		effects = append(effects, "keeps "+english.Listed(gone)+" at the last price, as the data has no such entry")
	}
	if cards > 0 {
		effects = append(effects, english.Counted(cards, "card")+" to print again")
	}
	if warned > 0 {
		effects = append(effects, "a warning on "+english.Counted(warned, "unit"))
	}
	if now.Offers.Entries && hasNewIssue(ofRules(was.Issues), ofRules(now.Issues)) {
		effects = append(effects, "a warning on the whole warband")
	}
	return strings.Join(effects, "; ")
}

// newlyLost names the choices that the catalogues no longer have.
func newlyLost(was, now *tree.Warband) (names []string) {
	for _, fault := range now.Faults {
		isSame := func(old engine.Fault) bool { return old.Kind == engine.Lost && old.Text == fault.Text }
		isNew := fault.Kind == engine.Lost && !slices.ContainsFunc(was.Faults, isSame)
		if isNew && !slices.Contains(names, fault.At.Name()) {
			names = append(names, fault.At.Name())
		}
	}
	return names
}

// ofRules returns those of a warband's own issues that are about something besides its total.
func ofRules(issues []tree.Issue) []tree.Issue {
	return slices.DeleteFunc(slices.Clone(issues), func(issue tree.Issue) bool { return issue.Rule == "" })
}

// hasNewIssue reports whether there is an issue that there was not before, even if another has gone.
func hasNewIssue(was, now []tree.Issue) bool {
	return slices.ContainsFunc(now, func(issue tree.Issue) bool { return !slices.ContainsFunc(was, issue.Same) })
}
