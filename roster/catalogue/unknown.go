package catalogue

import (
	"fmt"
	"slices"
	"strings"
)

var namedScopes = []string{
	InSelf, InParent, InAncestor, InForce, InRoster, InPrimaryCategory, InPrimaryCatalogue,
	InRootEntry, InUnit, InModel, InUpgrade, InModelOrUnit,
}

// unknownIn names all that an entry has which may bear on a cost or a limit, and which Muster does not understand.
func (b *Book) unknownIn(entry *Entry) []string {
	unknown := slices.Clone(entry.Unknown)
	for _, cost := range entry.Costs {
		if cost.Value != 0 && b.CostType(cost.Type) == nil {
			unknown = append(unknown, fmt.Sprintf("the cost type %q", cost.Type))
		}
	}
	for _, c := range entry.Constraints {
		unknown = b.doubtQuery(unknown, &c.Query)
	}
	for _, m := range entry.Modifiers {
		if !m.IsNumber && b.CostType(m.Field) != nil {
			unknown = append(unknown, fmt.Sprintf("the number %q", m.Value))
		}
		if m.Reach != nil {
			unknown = b.doubtScope(unknown, m.Reach.Scope)
		}
		for when := &m.When; when != nil; when = when.Within {
			unknown = b.doubtConditions(unknown, when.Conditions)
			for i := range when.Repeats {
				unknown = b.doubtQuery(unknown, &when.Repeats[i].Query)
			}
		}
	}
	slices.Sort(unknown)
	return slices.Compact(unknown)
}

func (b *Book) doubtConditions(unknown []string, conditions []Condition) []string {
	for i := range conditions {
		unknown = b.doubtQuery(unknown, &conditions[i].Query)
		unknown = b.doubtConditions(unknown, conditions[i].Conditions)
	}
	return unknown
}

func (b *Book) doubtQuery(unknown []string, q *Query) []string {
	isCounted := q.Field == Selections || q.Field == Forces
	if !isCounted && isWord(q.Field) && b.CostType(strings.TrimPrefix(q.Field, LimitOf)) == nil {
		unknown = append(unknown, fmt.Sprintf("the field %q", q.Field))
	}
	return b.doubtScope(unknown, q.Scope)
}

func (b *Book) doubtScope(unknown []string, scope string) []string {
	if slices.Contains(namedScopes, scope) || b.entries[scope] != nil || !isWord(scope) {
		return unknown
	}
	return append(unknown, fmt.Sprintf("the scope %q", scope))
}

// isWord tells a word of the format from an id, which may be that of something in a catalogue that is not here.
func isWord(text string) bool { return !strings.ContainsAny(text, "0123456789") }
