package battles

import (
	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// logged is a line of the log, and what the report's author has added to it.
type logged struct {
	battle.Line
	told *battle.Passage
}

func (t *table) newJournal() *widgets.Journal[logged] {
	return widgets.NewJournal(
		"The story of the battle appears here. Click an entry to correct it, or drop a photo on it.", t.draw,
		func(i int) { t.look(i + 1) })
}

func (t *table) logged(i int) logged {
	line := t.lines()[i]
	return logged{line, t.battle().Narrative.Passages[line.ID]}
}

func (t *table) draw(l logged) fyne.CanvasObject {
	if l.told == nil || len(l.told.Photos) == 0 {
		return drawLine(l.Line)
	}
	photos := widgets.Flow()
	for _, c := range l.told.Photos {
		photos.Add(widgets.Thumbnail(t.screen.shell.Workspace.Photo(c.Photo), 64))
	}
	return widgets.Column(3, drawLine(l.Line), photos)
}

func drawLine(line battle.Line) fyne.CanvasObject {
	if line.Struck {
		return widgets.Quiet(line.Words()).Struck().Wrapped()
	}
	block := widgets.Column(3)
	add := func(o fyne.CanvasObject) { block.Objects = append(block.Objects, o) }
	if line.OpensTurn() {
		add(widgets.Divider(line.TurnName()))
	}
	if line.Text != "" {
		add(widgets.NewText(line.Text).Wrapped())
	}
	if line.Note != "" {
		add(widgets.Well(widgets.NewText(line.Note).Italic().In(style.Muted).Wrapped()))
	}
	if len(line.Rolls) > 0 {
		add(drawRolls(line.Rolls))
	}
	if line.Leaves != "" {
		add(widgets.Caption(line.Leaves).Wrapped())
	}
	for _, w := range line.Warnings {
		add(widgets.Warning(w))
	}
	return block
}
