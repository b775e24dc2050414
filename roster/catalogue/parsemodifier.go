package catalogue

import (
	"cmp"
	"slices"
	"strings"
)

// knownAttributes are those of a modifier, a condition, a repeat or a constraint that are understood, or are only
// for show. Any other may be meant to change a cost.
var knownAttributes = []string{
	"type", "value", "field", "scope", "childId", "shared", "includeChildSelections", "includeChildForces",
	"percentValue", "id", "repeats", "roundUp", "affects", "join", "arg", "position", "automatic", "negative",
	"childName", "message", "name", "comment",
}

// doubtAttributes notes any attribute that is not known.
func doubtAttributes(entry *Entry, e element) {
	for _, attribute := range e.attributes {
		if !slices.Contains(knownAttributes, attribute.Name.Local) {
			entry.doubt("the attribute %q", attribute.Name.Local)
		}
	}
}

// queryOf reads a query, and reports whether it is understood.
func queryOf(entry *Entry, e element) (_ Query, understood bool) {
	doubtAttributes(entry, e)
	value, isNumber := number(cmp.Or(e.get("value"), "0"))
	if !isNumber {
		entry.doubt("the number %q", e.get("value"))
	}
	return Query{
		Field:           cmp.Or(e.get("field"), Selections),
		Scope:           cmp.Or(e.get("scope"), InParent),
		Child:           e.get("childId"),
		Value:           value,
		Percent:         e.is("percentValue"),
		Shared:          e.isUnlessDenied("shared"),
		ChildSelections: e.is("includeChildSelections"),
		ChildForces:     e.is("includeChildForces"),
	}, isNumber
}

// addConstraint takes New Recruit's "exactly" as a least and a most.
func addConstraint(entry *Entry, e element) {
	query, understood := queryOf(entry, e)
	if !understood {
		return
	}
	least := Constraint{
		Query: query, ID: e.get("id"), Owner: entry.ID, Automatic: e.is("automatic"), Negative: e.is("negative"),
	}
	most := least
	most.IsMax = true
	switch strings.ToLower(e.get("type")) {
	case "min":
		entry.Constraints = append(entry.Constraints, &least)
	case "max":
		entry.Constraints = append(entry.Constraints, &most)
	case "exactly":
		entry.Constraints = append(entry.Constraints, &least, &most)
	default:
		entry.doubt("the constraint %q", e.get("type"))
	}
}

func (p *parser) addModifier(entry *Entry, e element, within *When) {
	doubtAttributes(entry, e)
	m := &Modifier{Field: e.get("field"), Position: whole(e.get("position")), Join: " ", Reach: reachOf(e)}
	m.Value, _ = e.lookUp("value")
	m.Old, _ = e.lookUp("arg")
	m.Number, m.IsNumber = number(strings.TrimSpace(m.Value))
	m.Within = within
	if join, isGiven := e.lookUp("join"); isGiven {
		m.Join = join
	}
	m.Operation = spelt(operations, e.get("type"))
	if m.Operation == "" {
		entry.doubt("the modifier %q", e.get("type"))
		m.Unknown = true
	}
	p.when(entry, &m.When)
	entry.Modifiers = append(entry.Modifiers, m)
}

// spelt returns the one of some words that a text is, in any letter case, or "".
func spelt[Word ~string](words []Word, text string) Word {
	for _, word := range words {
		if strings.EqualFold(string(word), text) {
			return word
		}
	}
	return ""
}

func (p *parser) addModifierGroup(entry *Entry, e element, within *When) {
	doubtAttributes(entry, e)
	p.when(entry, &When{Within: within})
}

// when reads the conditions and the repeats of a modifier or a group. It adds the modifiers of a group to the entry.
func (p *parser) when(entry *Entry, when *When) {
	for range p.children {
		for item := range p.children {
			switch item.name {
			case "condition", "conditionGroup":
				when.Conditions = append(when.Conditions, p.condition(entry, item, when))
			case "repeat":
				addRepeat(entry, item, when)
			case "modifier":
				p.addModifier(entry, item, when)
			case "modifierGroup":
				p.addModifierGroup(entry, item, when)
			default:
				entry.doubt("the element <%s>", item.name)
				when.Unknown = true
			}
		}
	}
}

func addRepeat(entry *Entry, e element, when *When) {
	query, understood := queryOf(entry, e)
	times, isNumber := number(cmp.Or(e.get("repeats"), "1"))
	if !isNumber {
		entry.doubt("the number %q", e.get("repeats"))
	}
	when.Unknown = when.Unknown || !understood || !isNumber
	when.Repeats = append(when.Repeats, Repeat{Query: query, Times: times, RoundUp: e.is("roundUp")})
}

func (p *parser) condition(entry *Entry, e element, when *When) Condition {
	query, understood := queryOf(entry, e)
	c := Condition{Query: query, Test: spelt(tests, cmp.Or(e.get("type"), string(And)))}
	if c.Test == "" {
		entry.doubt("the condition %q", e.get("type"))
	}
	when.Unknown = when.Unknown || !understood || c.Test == ""
	for range p.children {
		for item := range p.children {
			if item.name == "condition" || item.name == "conditionGroup" {
				c.Conditions = append(c.Conditions, p.condition(entry, item, when))
			} else {
				entry.doubt("the element <%s>", item.name)
				when.Unknown = true
			}
		}
	}
	return c
}

// reachOf reads a modifier's scope, and what it affects from there, such as self.entries.recursive.profiles.Unit.
func reachOf(e element) *Reach {
	scope, affects := cmp.Or(e.get("scope"), InSelf), e.get("affects")
	if scope == InSelf && (affects == "" || affects == InSelf) {
		return nil
	}
	reach := &Reach{Scope: scope}
	for affects != "" && reach.Info == 0 {
		var word string
		word, affects, _ = strings.Cut(affects, ".")
		switch word {
		case "self":
			reach.Self = true
		case "entries":
			reach.Children = true
		case "recursive":
			reach.Recursive = true
		case "forces":
			reach.Forces = true
		case "profiles":
			reach.Info, reach.TypeName = Profile, affects
		case "rules":
			reach.Info = Rule
		default:
			reach.Only = word
		}
	}
	reach.Self = reach.Self || !reach.Children && !reach.Forces
	return reach
}
