package games

import (
	"slices"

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

// journal is the log, as sentences, with the marked line or else the latest in view.
type journal struct {
	widget.BaseWidget
	look func(seen int)

	lines      []game.Line
	marked     int
	first, end int // the lines that are drawn
	drawn      map[game.Line]*journalRow

	column         *fyne.Container
	scroll         *container.Scroll
	earlier, later *widget.Button
}

type journalRow struct {
	view *fyne.Container
	spot *kit.Spot
	at   int
}

func newJournal(look func(seen int)) *journal {
	j := &journal{look: look, column: kit.Column(1)}
	j.scroll = kit.Scroll(j.column)
	j.earlier = kit.Subtle("Show earlier entries", theme.MoveUpIcon(), func() {
		below := j.scroll.Content.MinSize().Height - j.scroll.Offset.Y
		j.first = max(0, j.first-shownAtOnce)
		j.draw()
		j.scroll.ScrollToOffset(fyne.NewPos(0, j.scroll.Content.MinSize().Height-below))
	})
	j.later = kit.Subtle("Show later entries", theme.MoveDownIcon(), func() {
		j.end = min(len(j.lines), j.end+shownAtOnce)
		j.draw()
	})
	j.ExtendBaseWidget(j)
	return j
}

// put takes the index of the line to mark, or -1.
func (j *journal) put(lines []game.Line, marked int) {
	// The log makes its lines afresh for anything but one more at the end.
	if j.drawn != nil && marked == j.marked && len(lines) == len(j.lines) && (len(lines) == 0 || &lines[0] == &j.lines[0]) {
		return
	}
	j.lines, j.marked = lines, marked
	if marked < 0 {
		j.first, j.end = max(0, len(lines)-shownAtOnce), len(lines)
	} else if marked < j.first || marked >= j.end || j.end > len(lines) {
		j.first, j.end = max(0, marked-shownAtOnce/2), min(len(lines), marked+shownAtOnce/2)
	}
	j.draw()
	j.bringIntoView()
}

func (j *journal) bringIntoView() {
	if j.marked < 0 {
		j.scroll.ScrollToBottom()
	} else if row := j.drawn[j.lines[j.marked]]; row != nil {
		const around = 60
		kit.ScrollTo(j.scroll, row.view.Position().Y-around, row.view.Size().Height+2*around)
	}
}

func (j *journal) draw() {
	drawn := map[game.Line]*journalRow{}
	j.column.Objects = nil
	if j.first > 0 {
		j.column.Objects = append(j.column.Objects, j.earlier)
	} else if len(j.lines) == 0 {
		j.column.Objects = append(j.column.Objects, kit.Quiet("The story of the battle appears here. Click an entry to correct it.").Wrapped())
	}
	for at := j.first; at < j.end; at++ {
		line := j.lines[at]
		row := j.drawn[line]
		if row == nil {
			row = &journalRow{}
			row.spot = kit.NewSpot(func() { j.look(row.at + 1) })
			row.view = container.NewStack(row.spot, kit.Pad(3, 4, drawLine(line)))
		}
		row.at, drawn[line] = at, row
		row.spot.Mark(at == j.marked)
		j.column.Objects = append(j.column.Objects, row.view)
	}
	if j.end < len(j.lines) {
		j.column.Objects = append(j.column.Objects, j.later)
	}
	j.drawn = drawn
	kit.Relayout(j.scroll)
}

func drawLine(line game.Line) fyne.CanvasObject {
	if line.Struck {
		return kit.Quiet(line.Words()).Struck().Wrapped()
	}
	block := kit.Column(3)
	add := func(o fyne.CanvasObject) { block.Objects = append(block.Objects, o) }
	if line.OpensTurn() {
		add(kit.Line(kit.Heading(line.TurnName()).In(theme.ColorNamePrimary), kit.Middle(widget.NewSeparator()), nil))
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

// Resize keeps the marked or the latest line in view.
func (j *journal) Resize(size fyne.Size) {
	if size != j.Size() {
		j.BaseWidget.Resize(size)
		kit.Relayout(j.scroll)
		if j.drawn != nil {
			j.bringIntoView()
		}
	}
}

func (j *journal) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(j.scroll) }
