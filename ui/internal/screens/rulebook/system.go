package rulebook

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

const keySystem = "game"

var systemTab = tab{name: tabSystem, entries: func(b *book) []entry {
	e := entry{key: keySystem, row: widgets.RowData{Name: "The game"}, fill: systemForm}
	if b.changes.Count() > 0 {
		e.revert = func(c *pack.Changes) { *c = *pack.Diff(b.original, b.original) }
	}
	return []entry{e}
}}

func systemForm(f *form) {
	e := wholePack(f)
	if warnings := f.warnings(); len(warnings) > 0 {
		f.add(widgets.Warning(shell.Abridged(warnings, 6)))
	}
	money := widgets.Flow(
		widgets.Wide(middling, e.text("Currency", "points", func(p *pack.Pack) *string { return &p.Currency })),
		widgets.Wide(narrow, e.text("For short", "pts", func(p *pack.Pack) *string { return &p.Symbol })))
	if !f.own() {
		f.add(widgets.NewText(f.pack.Credit+".").Wrapped(), money)
		f.line(func() string {
			if n := f.changes.Count(); n > 0 {
				return "You have made " + english.Counted(n, "change") +
					". Each is marked in its list, and is kept when Muster is updated."
			}
			return "This is the game as Muster ships it. Whatever you change is kept when Muster is updated."
		})
		f.add(headed("Where a figure comes from", points(
			"Published: a source states it.",
			"Derived: it follows from a source's worked examples.",
			"Assumed: no source gives it, so it is a stand-in. It prints with a *.",
			"Your own: you have set it.")...))
		return
	}
	money.Add(widgets.Wide(middling, e.text("A turn is called a", "turn", func(p *pack.Pack) *string {
		return &p.Turn
	})))
	money.Add(e.price("Usual limit", func(p *pack.Pack) pack.Amount { return p.Limit },
		func(p *pack.Pack, limit pack.Amount) { p.Limit = limit }))
	f.add(widgets.Across([]float32{1, 1},
		e.text("Name", "", func(p *pack.Pack) *string { return &p.Name }),
		e.text("Credit, for reports", "Whose game it is", func(p *pack.Pack) *string { return &p.Credit })), money)
	f.add(e.formula("A model's price, before its items", "the sum of its stats, or such as 3 * Fight + Move",
		modelScope, func(p *pack.Pack) *pack.Formula { return &p.ModelPrice }),
		e.someOf("Sections of stats that cards leave out", statSections(f.pack),
			func(p *pack.Pack) *[]string { return &p.OffCard }))

	steps := widgets.Column(widgets.Near, widgets.Heading("What goes into it"))
	for _, step := range []struct {
		tab   string
		count int
		about string
	}{
		{"Stats", len(f.pack.Stats), "The numbers, dice and target numbers that every unit has, and what they cost."},
		{tabPrices, countItems(f.pack), "Weapons, gear and traits, in groups that limit how many a unit takes."},
		{"Units", len(f.pack.Templates), "Ready-made units, to add to a warband in one click."},
		{
			tabForce, len(f.pack.Limits) + len(f.pack.Factions) + len(f.pack.Currencies),
			"What a warband may and must have, factions, and other currencies.",
		},
		{
			"Counters", len(f.pack.Counters) + len(f.pack.UnitCounters) + len(f.pack.Markers),
			"What the log keeps for each side and each model.",
		},
		{"Tables", len(f.pack.Tables), "Roll tables, to roll on during a game."},
		{
			tabRolls, len(f.pack.Checks) + len(f.pack.Charts) + len(f.pack.Dice),
			"Checks with exact odds, lookup charts, and special dice.",
		},
		{tabPlay, len(f.pack.Moves), "What a model can do, who goes when, and how the game is won."},
		{
			tabCampaign, f.pack.Campaign.CountEntries(),
			"What follows each game: injuries, advances, income, and the next scenario.",
		},
		{"Reference", len(f.pack.Reference), "The rules, in your own words."},
	} {
		chip := widgets.NewChip(step.tab, emptyIfZero(strconv.Itoa(step.count)), func() { f.turnTo(step.tab) })
		about := widgets.Middle(widgets.Pad(0, widgets.Near, widgets.Quiet(step.about).Clipped()))
		steps.Add(widgets.Line(widgets.Wide(112, chip), about, nil))
	}
	f.add(steps,
		widgets.Quiet(
			"Each is optional. New warband, at the top, builds a force from whatever there is so far.").Wrapped())
}

// warnings says what is amiss with the system as a whole.
func (b *book) warnings() []string {
	return slices.Concat(b.screen.shell.Workspace.Lapsed(b.id), b.pack.Namesakes(b.original))
}

func countItems(p *pack.Pack) (n int) {
	for _, g := range p.Groups {
		n += len(g.Items)
	}
	return n
}

func points(texts ...string) (rows []fyne.CanvasObject) {
	for _, text := range texts {
		rows = append(rows,
			widgets.Line(widgets.Wide(12, widgets.Column(0, widgets.Quiet("•"))), widgets.NewText(text).Wrapped(), nil))
	}
	return rows
}
