package games

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// shownAtOnce is how many lines the journal draws until it is asked for more,
// so that an entry costs the same in a long game as in a short one.
const shownAtOnce = 30

// journal is the log, as sentences, with the latest in view.
type journal struct {
	widget.BaseWidget
	lines   []game.Line
	shown   int
	drawn   map[string]fyne.CanvasObject // by the id of the line
	column  *fyne.Container
	scroll  *container.Scroll
	earlier *widget.Button
}

func newJournal() *journal {
	j := &journal{column: kit.Column(8)}
	j.scroll = kit.Scroll(j.column)
	j.earlier = kit.Subtle("Show earlier entries", theme.MoveUpIcon(), func() {
		below := j.scroll.Content.MinSize().Height - j.scroll.Offset.Y
		j.shown += shownAtOnce
		j.draw()
		j.scroll.ScrollToOffset(fyne.NewPos(0, j.scroll.Content.MinSize().Height-below))
	})
	j.ExtendBaseWidget(j)
	return j
}

func (j *journal) put(lines []game.Line) {
	if len(lines) == len(j.lines) && j.drawn != nil {
		return
	}
	j.lines, j.shown = lines, shownAtOnce
	j.draw()
	j.scroll.ScrollToBottom()
}

func (j *journal) draw() {
	first, drawn := max(0, len(j.lines)-j.shown), map[string]fyne.CanvasObject{}
	j.column.Objects = nil
	if first > 0 {
		j.column.Objects = append(j.column.Objects, j.earlier)
	} else if len(j.lines) == 0 {
		j.column.Objects = append(j.column.Objects, kit.Quiet("The story of the battle appears here.").Wrapped())
	}
	for _, line := range j.lines[first:] {
		if drawn[line.ID] = j.drawn[line.ID]; drawn[line.ID] == nil {
			drawn[line.ID] = drawLine(line)
		}
		j.column.Objects = append(j.column.Objects, drawn[line.ID])
	}
	j.drawn = drawn
	kit.Relayout(j.scroll)
}

func drawLine(line game.Line) fyne.CanvasObject {
	block := kit.Column(3)
	add := func(o ...fyne.CanvasObject) { block.Objects = append(block.Objects, o...) }
	if line.OpensTurn() {
		add(kit.Line(kit.Heading(fmt.Sprintf("Turn %d", line.Turn)).In(theme.ColorNamePrimary), kit.Middle(widget.NewSeparator()), nil))
	}
	if line.IsNote() {
		add(kit.Well(kit.NewText(line.Text).Italic().In(look.Muted).Wrapped()))
	} else {
		add(kit.NewText(line.Text).Wrapped())
	}
	if len(line.Rolls) > 0 {
		row := kit.Flow()
		for _, roll := range line.Rolls {
			for _, face := range roll.Faces {
				row.Objects = append(row.Objects, kit.NewDie(face, 20, false))
			}
			row.Objects = append(row.Objects, kit.Gap(kit.Near))
		}
		add(row)
	}
	for _, w := range line.Warnings {
		add(kit.Warning(w))
	}
	return block
}

// Resize keeps the latest line in view.
func (j *journal) Resize(size fyne.Size) {
	if size != j.Size() {
		j.BaseWidget.Resize(size)
		kit.Relayout(j.scroll)
		j.scroll.ScrollToBottom()
	}
}

func (j *journal) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(j.scroll) }
