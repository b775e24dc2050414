package games

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// logged is a line of the log, and what the report's author has added to it.
type logged struct {
	game.Line
	told *game.Passage
}

func (t *table) newJournal() *kit.Journal[logged] {
	return kit.NewJournal("The story of the battle appears here. Click an entry to correct it, or drop a photo on it.", t.draw, func(i int) { t.look(i + 1) })
}

func (t *table) logged(i int) logged {
	line := t.lines()[i]
	return logged{line, t.game().Telling.Passages[line.ID]}
}

func (t *table) draw(l logged) fyne.CanvasObject {
	if l.told == nil || len(l.told.Photos) == 0 {
		return drawLine(l.Line)
	}
	photos := kit.Flow()
	for _, c := range l.told.Photos {
		photos.Add(kit.Thumbnail(t.screen.desk.Workspace.Photo(c.Photo), 64))
	}
	return kit.Column(3, drawLine(l.Line), photos)
}

func drawLine(line game.Line) fyne.CanvasObject {
	if line.Struck {
		return kit.Quiet(line.Words()).Struck().Wrapped()
	}
	block := kit.Column(3)
	add := func(o fyne.CanvasObject) { block.Objects = append(block.Objects, o) }
	if line.OpensTurn() {
		add(kit.Divider(line.TurnName()))
	}
	if line.Text != "" {
		add(kit.NewText(line.Text).Wrapped())
	}
	if line.Note != "" {
		add(kit.Well(kit.NewText(line.Note).Italic().In(look.Muted).Wrapped()))
	}
	if len(line.Rolls) > 0 {
		add(drawRolls(line.Rolls))
	}
	if line.Leaves != "" {
		add(kit.Caption(line.Leaves).Wrapped())
	}
	for _, w := range line.Warnings {
		add(kit.Warning(w))
	}
	return block
}

func drawRolls(rolls []game.Roll) fyne.CanvasObject {
	row := kit.Flow()
	for _, roll := range rolls {
		hand := container.NewHBox()
		if len(rolls) > 1 {
			hand.Add(kit.Middle(kit.Caption(kit.Squeeze(roll.Label, 24))))
		}
		for faces := range slices.Chunk(roll.Faces, 4) { // a large roll can then wrap
			for _, face := range faces {
				hand.Add(kit.NewDie(face, 20, false))
			}
			row.Objects, hand = append(row.Objects, hand), container.NewHBox()
		}
		row.Objects = append(row.Objects, kit.Gap(0))
	}
	return row
}
