package engine

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster/catalogue"
	"muster/rules/english"
)

// Fault is something wrong with an army.
type Fault struct {
	Kind FaultKind
	Text string // says what is wrong, and how to mend it
	At   *Node  // where the player mends it: a selection, a force or the army

	Option     *catalogue.Option     // the entry, the group, the category or the kind of force concerned, if any
	Constraint *catalogue.Constraint // of TooFew and TooMany
	Scope      *Node                 // where that constraint counts
	CostType   *catalogue.CostType   // of OverLimit

	// Advisory says that BattleScribe does not check this, and so would call the roster legal.
	Advisory bool
}

// FaultKind says what kind of fault it is, whatever the words.
type FaultKind string

// The kinds of fault.
const (
	TooFew     FaultKind = "too-few"
	TooMany    FaultKind = "too-many"
	OverLimit  FaultKind = "over-limit"
	NotOffered FaultKind = "not-offered"   // it is hidden, or its force has no place for it
	Lost       FaultKind = "not-in-data"   // the data has no such entry, force or catalogue
	Incomplete FaultKind = "incomplete"    // a catalogue that the force's own links to is missing
	Message    FaultKind = "message"       // one that the data's author wrote
	Unknown    FaultKind = "unknown"       // its entry has something that Muster does not understand
	Circular   FaultKind = "circular-cost" // some costs depend on each other
)

// checker collects an army's faults.
type checker struct {
	faults []Fault
	listed map[brokenLimit]int // the place of each among the faults
}

// brokenLimit tells apart the faults of constraints, which several selections may each find.
type brokenLimit struct {
	constraint   *catalogue.Constraint
	scope, force *Node
	path         string // of the option, unless the constraint is shared
}

// Faults returns all that is wrong with the army.
func (a *Army) Faults() []Fault {
	c := checker{listed: map[brokenLimit]int{}}
	c.checkCosts(a)
	for n := range a.Root.All {
		switch {
		case n.IsLost():
			c.reportLost(n)
		case n.Kind != 0:
			c.checkEntry(n)
		}
		if n.Kind == catalogue.Force && n.Book != nil {
			c.checkForce(n)
		}
		c.checkOptions(n, n.options())
		c.checkAbsentForces(n)
	}
	return c.faults
}

func (c *checker) add(f Fault) { c.faults = append(c.faults, f) }

func (c *checker) checkCosts(a *Army) {
	for _, costType := range a.costTypes {
		total := a.Root.Total(costType)
		if limit, isSet := a.Limit(costType); isSet && total > limit {
			const over = "The warband is %s %s over its limit of %s."
			text := fmt.Sprintf(over, (total - limit).Grouped(), costType.Name, limit.Grouped())
			c.add(Fault{Kind: OverLimit, Text: text, At: a.Root, CostType: costType})
		}
	}
	var circular []string
	for n := range a.Root.All {
		isCircular := slices.ContainsFunc(n.costs, func(state costState) bool { return state.circular })
		if isCircular && !slices.Contains(circular, n.Name()) {
			circular = append(circular, n.Name())
		}
	}
	if len(circular) > 0 {
		const depends = "The costs of %s depend on each other, so Muster uses their list prices."
		c.add(Fault{Kind: Circular, Text: fmt.Sprintf(depends, english.Listed(circular)), At: a.Root})
	}
}

// reportLost names something that the data lacks, unless it lacks what that is in.
func (c *checker) reportLost(n *Node) {
	var text string
	switch {
	case n.Kind == catalogue.Force && n.Book == nil:
		const noCatalogue = "The catalogue %s is missing, so %s keeps its last prices. Import that catalogue."
		text = fmt.Sprintf(noCatalogue, n.detachment.Catalogue, n.Title())
	case n.Kind == catalogue.Force:
		text = fmt.Sprintf("%s is no kind of force in %s, so its own limits are not checked.", n.Title(), n.Book.Name)
	case n.Parent.offering() == nil:
		return
	default:
		const noEntry = "%s is not in %s, and keeps its last price. Remove it, or choose something in its place."
		text = fmt.Sprintf(noEntry, n.Name(), n.Book.Name)
	}
	c.add(Fault{Kind: Lost, Text: text, At: n})
}

// checkEntry reports what a force's or a selection's own entry says is wrong, and what of it is not understood.
func (c *checker) checkEntry(n *Node) {
	c.reportMessages(n, n)
	c.reportUnknown(n, n.Option)
	for _, category := range n.Categories() {
		if len(category.Constraints) > 0 && !n.IsUnit() {
			c.checkCategoryWithin(n, category)
		}
	}
}

func (c *checker) reportMessages(subject, at *Node) {
	for _, field := range []string{catalogue.ErrorField, catalogue.WarningField} {
		for m := range subject.modifiers(field) {
			text := strings.NewReplacer("{this}", subject.Name(), "{self}", subject.Name()).Replace(m.Value)
			c.add(Fault{Kind: Message, Text: english.FullStop(catalogue.Plain(text)), At: at, Option: subject.Option})
		}
	}
}

func (c *checker) reportUnknown(at *Node, o *catalogue.Option) {
	if unknown := o.NotUnderstood(); len(unknown) > 0 {
		const doubt = "%s uses %s, which Muster does not understand. Check its cost and its limits against the rules."
		text := fmt.Sprintf(doubt, o.Name, english.Listed(unknown))
		c.add(Fault{Kind: Unknown, Text: text, At: at, Option: o, Advisory: true})
	}
}

// report adds a limit if it is broken. One that several selections break is shown at the last of them.
func (c *checker) report(l limit, at *Node, advisory bool) {
	if !l.isBroken() {
		return
	}
	key := brokenLimit{constraint: l.Constraint, scope: l.scope, force: l.subject.Force()}
	if l.scope.Kind == catalogue.Group || l.scope.Kind == catalogue.Category { // a stand-in is new each time
		key.scope = l.scope.Parent
	}
	if !l.Shared {
		key.path = l.subject.Option.Path
	}
	fault := Fault{
		Kind: TooFew, Text: l.complaint(), At: at, Option: l.subject.Option, Constraint: l.Constraint, Scope: l.scope,
		Advisory: advisory || l.widened && l.IsMax,
	}
	if l.IsMax {
		fault.Kind = TooMany
	}
	place, isListed := c.listed[key]
	switch {
	case !isListed:
		c.listed[key] = len(c.faults)
		c.add(fault)
	case l.IsMax && l.subject.Number > 0:
		c.faults[place] = fault
	}
}
