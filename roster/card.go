package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// Card is all that a unit's stat card says, as plain text.
type Card struct {
	Name     string
	Count    int    // 0 on a card that is not a unit's
	Cost     string // empty in a game without prices
	Whole    bool   // whether the cost is for all the models, and not for one
	Currency string
	Symbol   string        // the currency for short, if the game has that
	Kind     string        // such as "Leader · Light armour"
	Stats    []pack.Figure // the main ones
	Tallies  []pack.Figure
	Weapons  []CardLine
	Items    []CardLine
	Details  []CardLine // the other stats, by section
	Sections []Section  // of an imported unit, under its own game's headings
	Notes    string
	Markers  []string // each has a box to tick for each model
	Boxes    []Boxes  // for the counters of one model
	Photo    string   // the id of one
	Warband  string
	Colour   pack.Colour
	Assumed  bool // whether any figure carries a *
}

// CardLine is a named thing on a card, with its price and what it does.
type CardLine struct {
	Name   string
	Cost   string
	Makeup string // the parts of a weapon
	Text   string
}

// Section is lines under a heading.
type Section struct {
	Title string
	Lines []CardLine
}

// Boxes is a label with so many boxes to tick.
type Boxes struct {
	Label string
	Count int
}

// Card returns the card of unit i.
func (b *Bill) Card(i int) Card {
	if b.Roster.Import != nil {
		return b.importedCard(i)
	}
	u, model := &b.Units[i], b.Model(i)
	c := Card{
		Name: model.Name, Count: u.Unit.Count, Currency: b.Pack.Money(), Symbol: b.Pack.Symbol,
		Notes: strings.TrimSpace(u.Unit.Notes), Photo: u.Unit.Photo, Warband: b.Roster.Title(), Colour: b.Roster.Colour,
		Assumed: u.anyLine(func(l *Line) bool { return l.Assumed }),
	}
	if u.Each != 0 || c.Currency != "" {
		c.Cost = u.Each.Grouped() + star(u.anyLine(func(l *Line) bool { return l.Assumed && l.Cost != 0 }))
	}
	c.addItems(b.inPackOrder(u.Items))
	c.addTemplate(u.Template)
	c.addStats(withBlanks(model, u.makings(), b.Pack), b.Pack)
	for w, weapon := range model.Weapons {
		c.addWeapon(weapon, u.Weapons[w])
	}
	c.addBoxes(model, b.Pack)
	for _, t := range u.Tallies {
		c.Tallies = append(c.Tallies, pack.Figure{Name: t.Name, Value: strconv.Itoa(t.Value) + star(t.Assumed)})
		c.Assumed = c.Assumed || t.Assumed
	}
	return c
}

func (c *Card) addBoxes(model game.Unit, p *pack.Pack) {
	for _, m := range p.Markers {
		if !m.OffCard && (m.Needs == "" || model.Has(m.Needs)) {
			c.Markers = append(c.Markers, m.Name)
		}
	}
	for _, counter := range model.Counters {
		c.Boxes = append(c.Boxes, Boxes{counter.Name, counter.Max})
	}
}

const dot = " · "

// phrase writes a figure after its name, with no place between them for a line to break.
func phrase(name, value string) string { return strings.ReplaceAll(name+" ", " ", "\u00a0") + value }

// blank stands for a figure that the player fills in by hand.
const blank = "_____"

// withBlanks returns a model's stats, with an empty one in the place of each main one that is not known.
// A blank that its gear adds to has that bonus, and room before it to write in.
func withBlanks(model game.Unit, gear game.Makings, p *pack.Pack) []game.Stat {
	stats, at := slices.Clone(model.Stats), 0
	for i := range p.Stats {
		s := &p.Stats[i]
		_, known := model.Stat(s.ID)
		bonus, assumed := gear.Given(s.ID)
		switch {
		case known:
		case bonus != 0:
			unknown := game.NewStat(s, "", bonus)
			unknown.Text, unknown.Assumed = "__"+unknown.Text, assumed
			stats = slices.Insert(stats, at, unknown)
		case s.Kind != pack.Text && s.Section == "":
			stats = slices.Insert(stats, at, game.Stat{ID: s.ID, Name: s.Name})
		default:
			continue
		}
		at++
	}
	return stats
}

// addTemplate says what a unit is, if its name does not.
func (c *Card) addTemplate(t Line) {
	if t.ID != "" && !strings.Contains(strings.ToLower(c.Name), strings.ToLower(t.Name)) {
		c.Kind = strings.TrimSuffix(t.Name+dot+c.Kind, dot)
	}
}

// figures writes a profile. Blanks get a line to write on, unless they are left out.
func figures(profile pack.Profile, blanks bool) string {
	var phrases []string
	for _, f := range profile {
		if f.Value != "" || blanks {
			phrases = append(phrases, phrase(f.Name, cmp.Or(f.Value, blank)))
		}
	}
	return strings.Join(phrases, dot)
}

func (c *Card) addStats(stats []game.Stat, p *pack.Pack) {
	for _, s := range stats {
		c.Assumed = c.Assumed || s.Assumed
		last := len(c.Details) - 1
		switch text := phrase(s.Name, s.Marked()); {
		case slices.Contains(p.OffCard, s.Section):
		case s.Section == "" && p.Stat(s.ID) != nil && p.Stat(s.ID).Kind == pack.Text:
			c.Kind = strings.TrimPrefix(c.Kind+dot+text, dot)
		case s.Section == "":
			c.Stats = append(c.Stats, pack.Figure{Name: s.Name, Value: s.Marked()})
		case last >= 0 && c.Details[last].Name == s.Section:
			c.Details[last].Text += dot + text
		default:
			c.Details = append(c.Details, CardLine{Name: s.Section, Text: text})
		}
	}
}

func (c *Card) addItems(items []Line) {
	var kind []string
	for _, l := range items {
		line := CardLine{Name: l.Name, Cost: costText(l.Cost, l.Assumed), Text: strings.TrimSpace(figures(l.Profile, true) + "\n" + l.Reminder)}
		headline := l.Item != nil && l.Item.Group.Max == 1
		if headline && l.Item.Group.PickOne() {
			kind = append(kind, l.Name+" "+strings.ToLower(l.Item.Group.Name))
		} else if headline {
			kind = append(kind, l.Name)
		}
		if !headline || line.Text != "" {
			c.Items = append(c.Items, line)
		}
	}
	c.Kind = strings.Join(kind, dot)
}

func (c *Card) addWeapon(w game.Weapon, bill WeaponBill) {
	line := CardLine{Name: w.Name, Makeup: w.Makeup(), Cost: costText(bill.Cost, slices.ContainsFunc(bill.Parts, func(l Line) bool { return l.Assumed }))}
	if w.Slot != "" {
		line.Name = w.Slot + ": " + w.Name
	}
	text := []string{figures(w.Profile, !bill.Own())}
	for _, part := range bill.Parts {
		if part.Reminder != "" {
			text = append(text, part.Reminder)
		}
	}
	line.Text = strings.TrimSpace(strings.Join(text, "\n"))
	c.Weapons = append(c.Weapons, line)
}

func costText(cost pack.Amount, assumed bool) string {
	if cost == 0 {
		return ""
	}
	return cost.Grouped() + star(assumed)
}
