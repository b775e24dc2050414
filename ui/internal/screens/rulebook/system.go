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
	e := edit(f, func(p *pack.Pack) *pack.Pack { return p })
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
	f.add(widgets.Across([]float32{1, 1},
		e.text("Name", "", func(p *pack.Pack) *string { return &p.Name }),
		e.text("Credit, for reports", "Whose game it is", func(p *pack.Pack) *string { return &p.Credit })), money)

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
			"Counters", len(f.pack.Counters) + len(f.pack.UnitCounters) + len(f.pack.Markers),
			"What the log keeps for each side and each model.",
		},
		{"Tables", len(f.pack.Tables), "Roll tables, to roll on during a game."},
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
