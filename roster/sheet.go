package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// sheet gathers a card from selections, each thing once however many of them have it.
type sheet struct {
	Card
	bill     *Bill
	apart    []*Selection // that have cards of their own
	costs    []Price
	options  []CardLine
	profiles []Profile
	rules    []CardLine
	keywords []string
	seen     map[string]bool
}

func (b *Bill) newSheet(name string) *sheet {
	return &sheet{Card: Card{Name: name, Whole: true, Currency: b.Pack.Money(), Warband: b.Roster.Title(), Colour: b.Roster.Colour}, bill: b, seen: map[string]bool{}}
}

func (c *sheet) first(of any) bool {
	key := fmt.Sprintf("%q", of)
	seen := c.seen[key]
	c.seen[key] = true
	return !seen
}

func (c *sheet) pay(costs []Price) {
	for _, cost := range costs {
		if at := slices.IndexFunc(c.costs, func(p Price) bool { return p.Kind == cost.Kind }); at >= 0 {
			c.costs[at].Amount = c.costs[at].Amount.Plus(cost.Amount)
		} else {
			c.costs = append(c.costs, cost)
		}
	}
}

// take adds a selection. What is at the depth top gets a line, which lists all that is beneath it.
func (c *sheet) take(selection *Selection, top int) {
	elsewhere := false
	for depth, s := range selection.All {
		c.pay(s.Costs)
		if depth == top {
			line := CardLine{Name: s.Label(), Cost: costText(s.cost(c.Currency), false)}
			if elsewhere = slices.Contains(c.apart, s); elsewhere {
				c.add("Members", line)
			} else {
				line.Text = strings.TrimSpace(s.Options() + "\n" + s.Notes)
				c.options = append(c.options, line)
			}
		}
		if elsewhere {
			continue
		}
		c.read(s.Text)
		for _, keyword := range s.Categories {
			if c.first(keyword) {
				c.keywords = append(c.keywords, keyword)
			}
		}
	}
}

func (c *sheet) read(t Text) {
	for _, p := range t.Profiles {
		if c.first(p) {
			c.profiles = append(c.profiles, p)
		}
	}
	for _, r := range t.Rules {
		if c.first(r) {
			c.rules = append(c.rules, CardLine{Name: r.Name, Text: r.Text})
		}
	}
}

func (c *sheet) finish(kind ...string) Card {
	c.Cost = costText(amountOf(c.costs, c.Currency), false)
	if at := slices.IndexFunc(c.profiles, Profile.isModelStats); at >= 0 && c.Count > 0 {
		if name := c.profiles[at].Name; name != c.Name && !slices.Contains(kind, name) {
			kind = append(kind, "Stats of "+name)
		}
		for _, f := range c.profiles[at].Figures {
			f.Value = cmp.Or(f.Value, "–")
			c.Stats = append(c.Stats, f)
		}
		c.profiles = slices.Delete(c.profiles, at, at+1)
	}
	c.Kind = strings.Join(slices.DeleteFunc(append(kind, c.bill.otherCosts(c.costs)...), func(s string) bool { return s == "" }), dot)

	rank := func(p Profile) int { return slices.Index([]bool{p.isStats(), p.isWeapon(), true}, true) }
	slices.SortStableFunc(c.profiles, func(a, b Profile) int { return rank(a) - rank(b) })
	profiled := map[string]bool{}
	for _, p := range c.profiles {
		profiled[p.Name] = true
		c.add(cmp.Or(p.Kind, "Profiles"), CardLine{Name: p.Name, Text: p.written()})
	}
	c.add("Options", slices.DeleteFunc(c.options, func(option CardLine) bool { // a bare name that has a profile is there already
		return option == CardLine{Name: option.Name} && profiled[option.Name]
	})...)
	c.add("Rules", c.rules...)
	if c.keywords != nil {
		c.add("Keywords", CardLine{Text: strings.Join(c.keywords, ", ")})
	}
	return c.Card
}

func (c *sheet) add(title string, lines ...CardLine) {
	if at := slices.IndexFunc(c.Sections, func(s Section) bool { return s.Title == title }); at >= 0 {
		c.Sections[at].Lines = append(c.Sections[at].Lines, lines...)
	} else if len(lines) > 0 {
		c.Sections = append(c.Sections, Section{title, lines})
	}
}

// written sets brief figures on one line, and each longer one on a line of its own.
func (p Profile) written() string {
	const longest = 24
	var brief, lines []string
	for _, f := range p.Figures {
		switch {
		case f.Value == "":
		case len(p.Figures) == 1 && utf8.RuneCountInString(f.Value) > longest:
			return f.Value
		case utf8.RuneCountInString(f.Value) > longest || strings.Contains(f.Value, "\n"):
			lines = append(lines, f.Name+": "+f.Value)
		default:
			brief = append(brief, phrase(f.Name, f.Value))
		}
	}
	return strings.TrimSpace(strings.Join(brief, dot) + "\n" + strings.Join(lines, "\n"))
}
