package battles

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// A piece has room for a line of marks, so that it stays where it is when it gets one.
const headingHeight, pieceHeight = 22, 36

// longNumbered is a name whose number would be cut off in the list.
var longNumbered = regexp.MustCompile(`^(.{14,}) (\d+)$`)

// forces shows the state of a battle: each side's counters, and its pieces.
type forces struct {
	table    *table
	counters *fyne.Container
	pieces   *widget.List
	sides    []sidePanel
	rows     []forcesRow
	pointed  string // the id of the piece that the finder has matched
}

type sidePanel struct {
	back   *widgets.Swatch
	marks  *widgets.Text
	counts []*widgets.Chip
}

// forcesRow is a piece, or the heading of a side if that is nil.
type forcesRow struct {
	side  int
	piece *battle.Piece
}

func newForces(t *table) *forces {
	sides := len(t.state().Sides)
	f := &forces{table: t, counters: container.NewGridWithColumns(min(sides, 4)), sides: make([]sidePanel, sides)}
	for i, side := range t.state().Sides {
		panel, row := &f.sides[i], widgets.Flow()
		for _, c := range side.Counters {
			chip := widgets.NewChip(c.Name, "", func() {
				if t.live() {
					t.moves.choose(battle.Adjust(i, c.ID))
				}
			})
			chip.Figure = true
			panel.counts, row.Objects = append(panel.counts, chip), append(row.Objects, chip)
		}
		panel.marks = widgets.Caption("")
		sideName := widgets.NewText(side.Name).Bold().In(style.Side(i)).Clipped()
		heading := widgets.Line(nil, sideName, widgets.Middle(panel.marks))
		view := widgets.Panel(widgets.Column(widgets.Near, heading, row))
		panel.back = view.Objects[0].(*widgets.Swatch)
		f.counters.Add(view)
	}
	f.pieces = widgets.NewList(widgets.Rows{Length: func() int { return len(f.rows) }, Row: f.row, Tapped: func(i int) {
		t.canvas().Unfocus()
		if p := f.rows[i].piece; p != nil {
			t.tap(p)
		}
	}})
	return f
}

// show draws the forces. Active is the side whose go it is, or NoSide.
func (f *forces) show(active int) {
	state := f.table.state()
	f.rows = f.rows[:0]
	for i, side := range state.Sides {
		edge := theme.ColorNameSeparator
		if i == active {
			edge = style.Side(i)
		}
		f.sides[i].show(side, edge)
		f.rows = append(f.rows, forcesRow{side: i})
		for _, p := range state.Fielded(i) {
			f.rows = append(f.rows, forcesRow{i, p})
		}
	}
	for i, r := range f.rows {
		if r.piece == nil {
			f.pieces.SetItemHeight(i, headingHeight)
		} else {
			f.pieces.SetItemHeight(i, pieceHeight)
		}
	}
	f.pieces.Refresh()
}

func (p *sidePanel) show(side battle.Side, edge fyne.ThemeColorName) {
	inUse := side.InUse()
	for at, c := range side.Counters {
		chip := p.counts[at]
		widgets.SetVisible(chip, slices.Contains(inUse, c))
		if note := strconv.Itoa(c.Value); note != chip.Note {
			chip.Note, chip.Pips, chip.Lit = note, c.Pips, c.Value
			if c.Value > c.Pips {
				chip.Pips = 0
			}
			chip.Refresh()
		}
	}
	p.marks.Set(side.Marks.String())
	if p.back.Edge != edge {
		p.back.Edge = edge
		p.back.Refresh()
	}
}

func (f *forces) row(i int) widgets.RowData {
	state, r := f.table.state(), f.rows[i]
	if r.piece == nil {
		heading := widgets.RowData{
			Name: strings.ToUpper(state.Sides[r.side].Name), Ink: style.Side(r.side), Heading: true,
		}
		if fielded := len(state.Fielded(r.side)); fielded > 0 {
			heading.Figure = fmt.Sprintf("%d/%d", len(state.Standing(r.side)), fielded)
		}
		return heading
	}
	row := widgets.RowData{Name: r.piece.Name, Detail: r.piece.Marks.String(), Highlighted: r.piece.ID == f.pointed}
	readings := slices.DeleteFunc(r.piece.Tracks.Charted(), func(f pack.Figure) bool { return f.Value == "0" })
	readings = append(r.piece.Counts(), readings...)
	if len(readings) > 0 && !r.piece.Out {
		row.Detail = strings.TrimPrefix(row.Detail+" · "+readings.String(), " · ")
	}
	if f.pointed == "" && f.table.task != looking {
		row.Highlighted = r.piece.ID == f.table.actor
	}
	if r.piece.Out {
		row.Ink, row.Detail = theme.ColorNameDisabled, r.piece.Gone()
	} else if r.piece.Ranked {
		row.Icon = style.Star
	}
	if numbered := longNumbered.FindStringSubmatch(row.Name); numbered != nil {
		row.Name, row.Figure = numbered[1], numbered[2]
	}
	return row
}

func (f *forces) targets() (targets []target) {
	for i, r := range f.rows {
		if p := r.piece; p != nil {
			targets = append(targets, target{p.Name, func() { f.table.tap(p) }, func(on bool) {
				f.pointed = ""
				if on {
					f.pointed = p.ID
					f.pieces.ScrollTo(i)
				}
				f.pieces.Refresh()
			}})
		}
	}
	return targets
}
