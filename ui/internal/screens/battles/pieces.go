package battles

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/style"
)

// pieceList lists the pieces of some sides, each with its state and the moves that it is likely to make.
type pieceList struct {
	table   *table
	sides   []int
	view    *widget.List
	size    rowSize
	rows    []listed
	pointed string // the id of the piece that the finder has matched
}

// listed is a piece, or the heading of a side if that is nil.
type listed struct {
	side  int
	piece *battle.Piece
}

func newPieceList(t *table, sides []int) *pieceList {
	l := &pieceList{table: t, sides: sides, size: usualRows}
	if t.fromAfar {
		l.size = rowsFromAfar(t.state(), sides)
	}
	l.view = widget.NewList(
		func() int { return len(l.rows) },
		func() fyne.CanvasObject { return newPieceRow(l.size) },
		func(i int, row fyne.CanvasObject) { l.fill(row.(*pieceRow), l.rows[i]) },
	)
	l.view.OnSelected = func(i int) {
		l.view.Unselect(i)
		t.canvas().Unfocus()
		piece := l.rows[i].piece
		if piece != nil {
			t.tap(piece)
		}
	}
	return l
}

func (l *pieceList) show() {
	l.rows = l.rows[:0]
	for _, side := range l.sides {
		if len(l.sides) > 1 {
			l.rows = append(l.rows, listed{side: side})
		}
		for _, p := range l.table.state().Fielded(side) {
			l.rows = append(l.rows, listed{side, p})
		}
	}
	for i, r := range l.rows {
		if r.piece == nil {
			l.view.SetItemHeight(i, headingHeight)
		} else {
			l.view.SetItemHeight(i, l.size.height)
		}
	}
	l.view.Refresh()
}

func (l *pieceList) fill(row *pieceRow, r listed) {
	if r.piece == nil {
		row.put(sideHeading(l.table.state(), r.side), nil)
		return
	}
	row.put(l.describe(r.piece), l.table.buttonsOf(r.piece))
}

func sideHeading(s *battle.State, side int) pieceText {
	heading := pieceText{name: strings.ToUpper(s.SideName(side)), ink: style.Side(side), heading: true}
	fielded := len(s.Fielded(side))
	if fielded > 0 {
		heading.figure = fmt.Sprintf("%d/%d", s.CountStanding(side), fielded)
	}
	return heading
}

func (l *pieceList) describe(p *battle.Piece) pieceText {
	text := pieceText{
		name: p.Name, state: stateOf(p, l.table.pack), ink: theme.ColorNameForeground, flag: theme.ColorNameSuccess,
	}
	text.highlighted = p.ID == l.pointed
	if l.pointed == "" && l.table.task != looking {
		text.highlighted = p.ID == l.table.actor
	}
	switch {
	case p.Out:
		text.ink, text.flag = theme.ColorNameDisabled, ""
	case len(p.Marks) > 0:
		text.flag = theme.ColorNameWarning
	}
	text.starred = p.Ranked && !p.Out
	return text
}

// stateOf writes a piece's marks and counters, and those of its tracks that are not at zero.
func stateOf(p *battle.Piece, rules *pack.Pack) string {
	if p.Out {
		return p.Gone()
	}
	readings := slices.DeleteFunc(p.Tracks.Charted(), func(f pack.Figure) bool { return f.Value == "0" })
	size := ""
	if len(p.Members) > 0 {
		size = fmt.Sprintf("%d of %d", p.ModelsLeft(), p.Size())
	}
	// A row has no room for the counters of a squad's members, or of the uses of items.
	brief := *p
	brief.Counters = slices.DeleteFunc(slices.Clone(p.Counters), func(t battle.Track) bool {
		return !rules.Missing() && pack.Find(rules.UnitCounters, t.ID) == nil
	})
	readings = append(brief.Counts(), readings...)
	parts := []string{size, readings.String(), p.Marks.String()}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (l *pieceList) targets() (targets []target) {
	for i, r := range l.rows {
		if r.piece == nil {
			continue
		}
		point := func(on bool) {
			l.pointed = ""
			if on {
				l.pointed = r.piece.ID
				l.view.ScrollTo(i)
			}
			l.view.Refresh()
		}
		targets = append(targets, target{r.piece.Name, func() { l.table.tap(r.piece) }, point})
	}
	return targets
}
