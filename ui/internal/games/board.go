package games

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// A piece has room for a line of marks, so that it stays where it is when it gets one.
const headingHeight, pieceHeight = 22, 36

// longNumbered is a name whose number would be cut off in the list.
var longNumbered = regexp.MustCompile(`^(.{14,}) (\d+)$`)

// board shows the state of a game: each side's counters, and its pieces.
type board struct {
	table    *table
	counters *fyne.Container
	pieces   *widget.List
	sides    [2]sidePanel
	rows     []boardRow
	pointed  string // the id of the piece that the finder has matched
}

type sidePanel struct {
	back   *kit.Swatch
	marks  *kit.Text
	counts []*kit.Chip
}

// boardRow is a piece, or the heading of a side if that is nil.
type boardRow struct {
	side  int
	piece *game.Piece
}

func newBoard(t *table) *board {
	b := &board{table: t, counters: kit.Across([]float32{1, 1})}
	for i, side := range t.state().Sides {
		panel, row := &b.sides[i], kit.Flow()
		for _, c := range side.Counters {
			chip := kit.NewChip(c.Name, "", func() {
				if t.live() {
					t.moves.choose(game.Adjust(i, c.ID))
				}
			})
			chip.Figure = true
			panel.counts, row.Objects = append(panel.counts, chip), append(row.Objects, chip)
		}
		panel.marks = kit.Caption("")
		view := kit.Panel(kit.Column(kit.Near, kit.Line(nil, kit.NewText(side.Name).Bold().In(look.Side(i)).Clipped(), kit.Middle(panel.marks)), row))
		panel.back = view.Objects[0].(*kit.Swatch)
		b.counters.Add(view)
	}
	b.pieces = kit.NewList(kit.Rows{Length: func() int { return len(b.rows) }, Row: b.row, Tapped: func(i int) {
		t.canvas().Unfocus()
		if p := b.rows[i].piece; p != nil {
			t.tap(p)
		}
	}})
	return b
}

// show takes the side whose go it is, or NoSide.
func (b *board) show(active int) {
	state := b.table.state()
	b.rows = b.rows[:0]
	for i, side := range state.Sides {
		edge := theme.ColorNameSeparator
		if i == active {
			edge = look.Side(i)
		}
		b.sides[i].show(side, edge)
		b.rows = append(b.rows, boardRow{side: i})
		for _, p := range state.Fielded(i) {
			b.rows = append(b.rows, boardRow{i, p})
		}
	}
	for i, r := range b.rows {
		if r.piece == nil {
			b.pieces.SetItemHeight(i, headingHeight)
		} else {
			b.pieces.SetItemHeight(i, pieceHeight)
		}
	}
	b.pieces.Refresh()
}

func (p *sidePanel) show(side game.Side, edge fyne.ThemeColorName) {
	inUse := side.InUse()
	for at, c := range side.Counters {
		chip := p.counts[at]
		kit.Reveal(chip, slices.Contains(inUse, c))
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

func (b *board) row(i int) kit.RowData {
	state, r := b.table.state(), b.rows[i]
	if r.piece == nil {
		heading := kit.RowData{Name: strings.ToUpper(state.Sides[r.side].Name), Ink: look.Side(r.side), Heading: true}
		if fielded := len(state.Fielded(r.side)); fielded > 0 {
			heading.Figure = fmt.Sprintf("%d/%d", len(state.Standing(r.side)), fielded)
		}
		return heading
	}
	row := kit.RowData{Name: r.piece.Name, Detail: r.piece.Marks.String(), Marked: r.piece.ID == b.pointed}
	if b.pointed == "" && b.table.task != looking {
		row.Marked = r.piece.ID == b.table.actor
	}
	if r.piece.Out {
		row.Ink, row.Figure = theme.ColorNameDisabled, "out"
	} else if r.piece.Ranked {
		row.Icon = look.Star
	}
	if numbered := longNumbered.FindStringSubmatch(row.Name); numbered != nil {
		row.Name, row.Figure = numbered[1], strings.TrimSpace(numbered[2]+" "+row.Figure)
	}
	return row
}

func (b *board) targets() (targets []target) {
	for i, r := range b.rows {
		if p := r.piece; p != nil {
			targets = append(targets, target{p.Name, func() { b.table.tap(p) }, func(on bool) {
				if b.pointed = ""; on {
					b.pointed = p.ID
					b.pieces.ScrollTo(i)
				}
				b.pieces.Refresh()
			}})
		}
	}
	return targets
}
