package rulebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

func termsEntry(b *book) entry {
	e := entry{
		key:  "campaign",
		row:  widgets.RowData{Name: "Terms", Detail: "Treasury, trade, experience and the league"},
		fill: termsForm,
	}
	if b.changes.Added.Campaign.HasTerms() {
		e.changed(func(c *pack.Changes) { c.Added.Campaign.ClearTerms() })
	}
	return e
}

func termsForm(f *form) {
	e := edit(f, func(p *pack.Pack) *pack.Campaign { return &p.Campaign })
	saleScope := func(p *pack.Pack) *formula.Scope { return p.Scopes().Sale() }
	treasury := e.price("First treasury", func(c *pack.Campaign) pack.Amount { return c.Treasury },
		func(c *pack.Campaign, treasury pack.Amount) { c.Treasury = treasury })
	sellsFor := e.formula("Gear sells for", "what was paid; or such as paid / 2", saleScope,
		func(c *pack.Campaign) *pack.Formula { return &c.SellsFor })
	f.add(widgets.Line(widgets.Column(0, treasury), sellsFor, nil),
		e.someOf("Groups that are gear, to sell and to stash. With none chosen, all are", optionsOf(f.pack.Groups),
			func(c *pack.Campaign) *[]string { return &c.Gear }),
		e.someOf("Force rules that end with a warband's first game, as its limit does", optionsOf(f.pack.Limits),
			func(c *pack.Campaign) *[]string { return &c.Lifts }),
		e.keptText(field("never; or such as 3, 7, 12"), written[pack.Campaign]{
			name: "A model earns an advance when its experience reaches", get: advanceAtText, set: setAdvanceAt,
		}))

	points := widgets.Flow(
		e.number("Win", "0", func(c *pack.Campaign) *int { return &c.Win }),
		e.number("Draw", "0", func(c *pack.Campaign) *int { return &c.Draw }),
		e.number("Loss", "0", func(c *pack.Campaign) *int { return &c.Loss }))
	f.add(headed("League points that a new campaign starts with", points, tieBreaks(e)))
	f.line(func() string {
		if c := e.now(); c.Win != 0 || c.Draw != 0 || c.Loss != 0 {
			return ""
		}
		return "While all three are 0, a win is worth 3 and a draw 1, and kills are the usual tie-break."
	})
}

func advanceAtText(c *pack.Campaign) string {
	var numbers []string
	for _, experience := range c.AdvanceAt {
		numbers = append(numbers, strconv.Itoa(experience))
	}
	return strings.Join(numbers, ", ")
}

func setAdvanceAt(c *pack.Campaign, text string) error {
	c.AdvanceAt = nil
	last := 0
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		experience, ok := pack.Number(word)
		if !ok {
			return fmt.Errorf("%q is not a whole number", word)
		}
		if experience <= last {
			return fmt.Errorf("the numbers must rise, and %d is not above %d", experience, last)
		}
		c.AdvanceAt, last = append(c.AdvanceAt, experience), experience
	}
	return nil
}

// tieBreaks has a chip that removes each tie-break in use, and then one that adds each of the others.
func tieBreaks(e editor[pack.Campaign]) fyne.CanvasObject {
	chips := widgets.Flow()
	for i, tieBreak := range e.now().TieBreaks {
		remove := func(c *pack.Campaign) { c.TieBreaks = slices.Delete(c.TieBreaks, i, i+1) }
		chips.Add(e.held(fmt.Sprintf("%d. %s", i+1, tieBreak.Name()), remove))
	}
	for _, tieBreak := range pack.TieBreaks {
		add := func(c *pack.Campaign) { c.TieBreaks = append(c.TieBreaks, tieBreak) }
		if !slices.Contains(e.now().TieBreaks, tieBreak) {
			chips.Add(adder(tieBreak.Name(), func() { e.do(add) }))
		}
	}
	return captioned("Tie-breaks, in the order that you add them", chips)
}
