package engine_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
)

type expectedErrors struct {
	Errors        *[]expectedError
	ErrorsContain *[]expectedError `yaml:"errorsContain"`
	ErrorCount    *int             `yaml:"errorCount"`
}

type expectedError struct {
	On              string // a kind of element, and perhaps the id of its entry
	From            string // the id of an entry, and after a slash that of its constraint
	MessageContains string `yaml:"messageContains"`
}

// correct puts other sources in the place of some.
func (want *expectedErrors) correct(from map[string]string) {
	if want.Errors == nil {
		return
	}
	for i, e := range *want.Errors {
		(*want.Errors)[i].From = cmp.Or(from[e.From], e.From)
	}
}

// compareErrors leaves out the advisory faults, which are those that BattleScribe does not look for.
func (want *expectedErrors) compareErrors(c comparison) {
	faults := slices.DeleteFunc(c.army.Faults(), func(f engine.Fault) bool { return f.Advisory })
	same(c, "errorCount", want.ErrorCount, len(faults))
	for _, e := range *cmp.Or(want.Errors, want.ErrorsContain, &[]expectedError{}) {
		at := slices.IndexFunc(faults, e.matches)
		if at < 0 {
			c.differs(fmt.Sprintf("there is no error on %s from %s", e.On, e.From))
			continue
		}
		faults = slices.Delete(faults, at, at+1)
	}
	if want.Errors == nil && (want.ErrorsContain != nil || want.ErrorCount != nil) {
		return
	}
	for _, f := range faults {
		c.differs(fmt.Sprintf("there is an error on %s from %s: %s", ownerOf(f), sourceOf(f), f.Text))
	}
}

func (e expectedError) matches(f engine.Fault) bool {
	owner := ownerOf(f)
	kind, _, _ := strings.Cut(owner, " ")
	says := strings.Contains(strings.ToLower(f.Text), strings.ToLower(e.MessageContains))
	return (e.On == owner || e.On == kind) && e.From == sourceOf(f) && says
}

func sourceOf(f engine.Fault) string {
	switch {
	case f.Constraint != nil:
		return f.Constraint.Owner + "/" + f.Constraint.ID
	case f.Kind == engine.OverLimit:
		return "costLimits/" + f.CostType.ID
	case f.Kind == engine.NotOffered:
		return f.Option.ID + "/hidden"
	}
	return string(f.Kind)
}

// ownerOf names the element that the suite puts an error on. That is the one that did the counting,
// except that too many of an entry in a force or a roster is put on that entry.
func ownerOf(f engine.Fault) string {
	isOfEntry := f.Option != nil && (f.Option.Kind == catalogue.Selection || f.Option.Kind == catalogue.Group)
	switch {
	case f.Kind == engine.NotOffered && !isOfEntry:
		return nameOf(f.At.Force())
	case f.Constraint == nil:
		return nameOf(f.At)
	case f.Scope.Kind == catalogue.Selection:
		return nameOf(f.Scope)
	case f.Scope.Kind == catalogue.Group || f.Scope.Kind == catalogue.Category:
		return nameOf(f.Scope.Parent)
	case isOfEntry && f.Kind == engine.TooMany && f.Constraint.Field != catalogue.Forces:
		return "selection " + f.Option.ID
	case isOfEntry && f.Constraint.Scope == catalogue.InParent:
		return "category " + roleOf(f.Option)
	}
	return nameOf(f.Scope)
}

func nameOf(n *engine.Node) string {
	switch {
	case n.Kind == 0:
		return "roster"
	case n.IsLost():
		return "lost " + n.EntryID()
	case n.Kind == catalogue.Force:
		return "force " + n.Option.ID
	}
	return "selection " + n.Option.ID
}

func roleOf(o *catalogue.Option) (id string) {
	for _, link := range o.Categories {
		if link.Primary {
			id = link.Target
		}
	}
	return id
}
