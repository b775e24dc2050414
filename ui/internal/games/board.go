package games

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// board shows the state of a game: each side's counters, and its pieces.
type board struct {
	table    *table
	counters *fyne.Container
	pieces   *widget.List
	chips    [2][]*kit.Chip
	rows     []boardRow
}

// boardRow is a piece, or the heading of a side if that is nil.
type boardRow struct {
	side  int
	piece *game.Piece
}

func newBoard(t *table) *board {
	b := &board{table: t, counters: kit.Across([]float32{1, 1})}
	for i, side := range t.state().Sides {
		row := kit.Flow()
		for _, c := range side.Counters {
			chip := kit.NewChip("", "", func() {
				t.moves.setAside()
				t.moves.begin(game.Adjust(i, c.ID))
			})
			chip.Figure = true
			b.chips[i], row.Objects = append(b.chips[i], chip), append(row.Objects, chip)
		}
		b.counters.Add(kit.Panel(kit.Column(kit.Near, kit.NewText(side.Name).Bold().In(look.Side(i)).Clipped(), row)))
	}
	b.pieces = kit.NewList(kit.Rows{Length: func() int { return len(b.rows) }, Row: b.row, Tapped: func(i int) {
		if p := b.rows[i].piece; p != nil {
			t.tap(p)
		}
	}})
	return b
}

func (b *board) show() {
	state := b.table.state()
	b.rows = b.rows[:0]
	for i, side := range state.Sides {
		for at, c := range side.Counters {
			chip := b.chips[i][at]
			chip.Label, chip.Note = c.Name, strconv.Itoa(c.Value)
			if c.Pips > 0 && c.Value <= c.Pips {
				chip.Pips, chip.Lit = c.Pips, c.Value
			} else {
				chip.Pips = 0
			}
			chip.Refresh()
		}
		b.rows = append(b.rows, boardRow{side: i})
		for _, p := range state.Fielded(i) {
			b.rows = append(b.rows, boardRow{i, p})
		}
	}
	b.pieces.Refresh()
}

func (b *board) row(i int) kit.RowData {
	state, r := b.table.state(), b.rows[i]
	if r.piece == nil {
		return kit.RowData{
			Name: strings.ToUpper(state.Sides[r.side].Name), Ink: look.Side(r.side), Heading: true,
			Figure: fmt.Sprintf("%d/%d", len(state.Standing(r.side)), len(state.Fielded(r.side))),
		}
	}
	row := kit.RowData{Name: r.piece.Name, Marked: r.piece.ID == b.table.actor}
	if r.piece.Out {
		row.Ink, row.Figure = theme.ColorNameDisabled, "out"
	} else if r.piece.Ranked {
		row.Icon = look.Star
	}
	return row
}
