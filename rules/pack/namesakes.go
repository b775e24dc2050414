package pack

import (
	"fmt"
	"slices"
	"strings"
)

// Namesakes returns a warning for each name or alias that several items share, if one unit could take two of them.
// It leaves out those that an original pack, which may be nil, has too.
func (p *Pack) Namesakes(original *Pack) (warnings []string) {
	var known []string
	if original != nil {
		known = original.Namesakes(nil)
	}
	var names []string // as each is first written
	sharing := map[string][]*Item{}
	for item := range p.Items {
		for _, name := range append([]string{item.Name}, item.Aliases...) {
			key := nameKey(name)
			if sharing[key] == nil {
				names = append(names, name)
			}
			if !slices.Contains(sharing[key], item) {
				sharing[key] = append(sharing[key], item)
			}
		}
	}
	for _, name := range names {
		items := p.rivals(sharing[nameKey(name)])
		if len(items) < 2 {
			continue
		}
		warning := namesakeWarning(name, items)
		if !slices.Contains(known, warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

// rivals returns those of some items that a unit could take beside another of them.
func (p *Pack) rivals(items []*Item) []*Item {
	return slices.DeleteFunc(slices.Clone(items), func(item *Item) bool {
		return !slices.ContainsFunc(items, func(other *Item) bool {
			return other != item && p.canMeet(item.Group.Audience, other.Group.Audience)
		})
	})
}

// SameName reports whether two names differ only in their capitals, spaces and marks.
func SameName(a, b string) bool { return nameKey(a) == nameKey(b) }

// nameKey is the same for names that a list would not tell apart.
func nameKey(name string) string {
	if letters := words(strings.ToLower(name)); len(letters) > 0 {
		return strings.Join(letters, "")
	}
	return name
}

func namesakeWarning(name string, items []*Item) string {
	var places []string
	for _, item := range items {
		places = append(places, item.ID+" in "+item.Group.Name)
	}
	const text = "%d items are called %s: %s. A list gets the one that fits, or else a warning."
	return fmt.Sprintf(text, len(items), name, strings.Join(places, ", "))
}
