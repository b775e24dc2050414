package rulebook

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
)

const keyGame = "game"

var gameTab = tab{name: tabGame, entries: func(b *book) []entry {
	e := entry{key: keyGame, row: kit.RowData{Name: "The game"}, fill: gameForm}
	if b.changes.Count() > 0 {
		e.revert = func(c *pack.Changes) { *c = *pack.Diff(b.original, b.original) }
	}
	return []entry{e}
}}

func gameForm(f *form) {
	e := edit(f, func(p *pack.Pack) *pack.Pack { return p })
	if warnings := f.warnings(); len(warnings) > 0 {
		f.add(kit.Warning(desk.Abridged(warnings, 6)))
	}
	money := kit.Flow(
		kit.Wide(middling, e.text("Currency", "points", func(p *pack.Pack) *string { return &p.Currency })),
		kit.Wide(narrow, e.text("For short", "pts", func(p *pack.Pack) *string { return &p.Symbol })))
	if !f.own() {
		f.add(kit.NewText(f.pack.Credit+".").Wrapped(), money)
		f.line(func() string {
			if n := f.changes.Count(); n > 0 {
				return "You have made " + english.Counted(n, "change") + ". Each is marked in its list, and is kept when Muster is updated."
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
	money.Add(kit.Wide(middling, e.text("A turn is called a", "turn", func(p *pack.Pack) *string { return &p.Turn })))
	f.add(kit.Across([]float32{1, 1},
		e.text("Name", "", func(p *pack.Pack) *string { return &p.Name }),
		e.text("Credit, for reports", "Whose game it is", func(p *pack.Pack) *string { return &p.Credit })), money)

	steps := kit.Column(kit.Near, kit.Heading("What goes into it"))
	for _, step := range []struct {
		tab   string
		count int
		about string
	}{
		{"Stats", len(f.pack.Stats), "The numbers, dice and target numbers that every unit has, and what they cost."},
		{tabPrices, countItems(f.pack), "Weapons, gear and traits, in groups that limit how many a unit takes."},
		{"Units", len(f.pack.Templates), "Ready-made units, to add to a warband in one click."},
		{"Counters", len(f.pack.Counters) + len(f.pack.UnitCounters) + len(f.pack.Markers), "What the log keeps for each side and each model."},
		{"Tables", len(f.pack.Tables), "Roll tables, to roll on during a game."},
		{"Reference", len(f.pack.Reference), "The rules, in your own words."},
	} {
		chip := kit.NewChip(step.tab, emptyIfZero(strconv.Itoa(step.count)), func() { f.turnTo(step.tab) })
		steps.Add(kit.Line(kit.Wide(112, chip), kit.Middle(kit.Pad(0, kit.Near, kit.Quiet(step.about).Clipped())), nil))
	}
	f.add(steps, kit.Quiet("Each is optional. New warband, at the top, builds a force from whatever there is so far.").Wrapped())
}

// warnings says what is amiss with the game as a whole.
func (b *book) warnings() []string {
	return slices.Concat(b.screen.desk.Workspace.Lapsed(b.id), b.pack.Namesakes(b.original))
}

func countItems(p *pack.Pack) (n int) {
	for _, g := range p.Groups {
		n += len(g.Items)
	}
	return n
}

func points(texts ...string) (rows []fyne.CanvasObject) {
	for _, text := range texts {
		rows = append(rows, kit.Line(kit.Wide(12, kit.Column(0, kit.Quiet("•"))), kit.NewText(text).Wrapped(), nil))
	}
	return rows
}
