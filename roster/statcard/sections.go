package statcard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

// sectioned is a card that is being gathered from the details of nodes.
// A profile, a rule or a keyword appears on it once, however many of the nodes have it.
type sectioned struct {
	Card
	warband  *tree.Warband
	costs    []roster.Price
	options  []Line
	profiles []roster.Profile
	rules    []Line
	keywords []string
	seen     map[string]bool
}

func newSectioned(w *tree.Warband, name string) *sectioned {
	card := Card{Name: name, Whole: true, Currency: w.Pack.Money(), Warband: w.Roster.Title(), Colour: w.Roster.Colour}
	return &sectioned{Card: card, warband: w, seen: map[string]bool{}}
}

// isNew reports whether this is the first time that it is asked about a value.
func (c *sectioned) isNew(of any) bool {
	key := fmt.Sprintf("%q", of)
	seen := c.seen[key]
	c.seen[key] = true
	return !seen
}

func (c *sectioned) addCosts(costs []roster.Price) {
	for _, cost := range costs {
		if at := slices.IndexFunc(c.costs, func(p roster.Price) bool { return p.Kind == cost.Kind }); at >= 0 {
			c.costs[at].Amount = c.costs[at].Amount.Plus(cost.Amount)
		} else {
			c.costs = append(c.costs, cost)
		}
	}
}

// addEntry adds a node and everything beneath it. Each node at listedDepth gets a line, which names its contents.
// A member of a formation has a card of its own, so only its name and its costs are added.
func (c *sectioned) addEntry(entry *tree.Node, listedDepth int) {
	inMember := false
	for depth, n := range entry.All {
		details := n.Details()
		c.addCosts(details.Costs)
		if depth == listedDepth {
			line := Line{Name: n.Label(), Cost: costText(n.Cost, false)}
			inMember = n.Member
			if inMember {
				c.add("Members", line)
			} else {
				line.Text = strings.TrimSpace(n.Contents() + "\n" + details.Notes)
				c.options = append(c.options, line)
			}
		}
		if inMember {
			continue
		}
		c.addText(details.Text)
		for _, keyword := range details.Categories {
			if c.isNew(keyword) {
				c.keywords = append(c.keywords, keyword)
			}
		}
	}
}

func (c *sectioned) addText(t roster.Text) {
	for _, p := range t.Profiles {
		if c.isNew(p) {
			c.profiles = append(c.profiles, p)
		}
	}
	for _, r := range t.Rules {
		if c.isNew(r) {
			c.rules = append(c.rules, Line{Name: r.Name, Text: r.Text})
		}
	}
}

// finish returns the card. The phrases of kind go on the line under its name.
func (c *sectioned) finish(kind ...string) Card {
	c.Cost = costText(roster.AmountOf(c.costs, c.Currency), false)
	if at := slices.IndexFunc(c.profiles, roster.Profile.IsModelStats); at >= 0 && c.Count > 0 {
		if name := c.profiles[at].Name; name != c.Name && !slices.Contains(kind, name) {
			kind = append(kind, "Stats of "+name)
		}
		for _, f := range c.profiles[at].Figures {
			f.Value = cmp.Or(f.Value, "–")
			c.Stats = append(c.Stats, f)
		}
		c.profiles = slices.Delete(c.profiles, at, at+1)
	}
	kind = append(kind, c.warband.OtherCostsAmong(c.costs)...)
	kind = slices.DeleteFunc(kind, func(s string) bool { return s == "" })
	c.Kind = strings.Join(kind, dot)

	slices.SortStableFunc(c.profiles, func(a, b roster.Profile) int { return rank(a) - rank(b) })
	profiled := map[string]bool{}
	for _, p := range c.profiles {
		profiled[p.Name] = true
		c.add(cmp.Or(p.Kind, "Profiles"), Line{Name: p.Name, Text: profileText(p)})
	}
	// a bare name that has a profile is there already
	c.add("Options", slices.DeleteFunc(c.options, func(option Line) bool {
		return option == Line{Name: option.Name} && profiled[option.Name]
	})...)
	c.add("Rules", c.rules...)
	if c.keywords != nil {
		c.add("Keywords", Line{Text: strings.Join(c.keywords, ", ")})
	}
	return c.Card
}

func (c *sectioned) add(title string, lines ...Line) {
	if at := slices.IndexFunc(c.Sections, func(s Section) bool { return s.Title == title }); at >= 0 {
		c.Sections[at].Lines = append(c.Sections[at].Lines, lines...)
	} else if len(lines) > 0 {
		c.Sections = append(c.Sections, Section{title, lines})
	}
}

// profileText sets brief figures on one line, and each longer one on a line of its own.
func profileText(p roster.Profile) string {
	const longest = 24
	var brief pack.Profile
	var lines []string
	for _, f := range p.Figures {
		switch {
		case f.Value == "":
		case len(p.Figures) == 1 && utf8.RuneCountInString(f.Value) > longest:
			return f.Value
		case utf8.RuneCountInString(f.Value) > longest || strings.Contains(f.Value, "\n"):
			lines = append(lines, f.Name+": "+f.Value)
		default:
			brief = append(brief, f)
		}
	}
	return strings.TrimSpace(brief.Unbroken() + "\n" + strings.Join(lines, "\n"))
}

// rank orders profiles on a card: stats, then weapons, then the rest.
func rank(p roster.Profile) int {
	switch {
	case p.IsStats():
		return 0
	case p.IsWeapon():
		return 1
	}
	return 2
}
