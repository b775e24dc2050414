package printouts

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

const (
	scoreTurns     = 6
	scoreLabelW    = 44.0
	scoreStartW    = 13.0
	leastScoreNote = 22.0
)

// scoring is how roomy a score sheet is, and whether it lists each model or has a space to write the fallen in.
type scoring struct {
	height float64
	models bool
}

// scoreSheet has a row for each question of a turn's summary, and a column for each turn.
func (n *night) scoreSheet() iter.Seq[*page.Page] {
	n.field()
	title := n.Lineup
	about := n.pack.Name + " · Score sheet. Fill in a column after each " + n.State.Term.String() + "."
	s := n.newSheet(title, about)
	ways := []scoring{{9, true}, {7.5, true}, {6, true}, {5, true}, {9, false}, {7, false}, {5, false}}
	return slices.Values(fitted(s, ways, func(way scoring) []page.Row {
		rows, result := n.scoreRows(s, way), n.resultRows(s)
		note := max(leastScoreNote, min(60, s.area().H-page.Height(rows)-page.Height(result)-0.1))
		return slices.Concat(rows, []page.Row{s.scoreRow("Note", "", note, false)}, result)
	}))
}

func (n *night) scoreRows(s sheet, way scoring) (rows []page.Row) {
	const highestUnsplit = 120 // so that a model's rows are on the page that has its name
	section := ""
	var ofSection []page.Row
	for _, f := range n.Summary {
		var these []page.Row
		switch {
		case f.Kind == battle.NumberField && (n.SetUp || f.Value != "0"):
			these = []page.Row{s.scoreRow(f.Label, f.Value, way.height, false)}
		case f.Kind == battle.NumberField:
			these = []page.Row{s.scoreRow(f.Label, "", way.height, false)}
		case f.Kind == battle.SeveralField && way.models:
			for _, model := range f.Options {
				these = append(these, s.scoreRow(model.Label+" is out", "", min(way.height, 6.5), true))
			}
			if n.reinforced() {
				these = append(these, s.scoreRow("Others who are out", "", 2*way.height, false))
			}
		case f.Kind == battle.SeveralField:
			these = []page.Row{s.scoreRow(f.Label, "", 3*way.height, false)}
		default:
			continue
		}
		if f.Section != section {
			rows, ofSection = append(rows, page.Together(highestUnsplit, ofSection)...), nil
			section, these = f.Section, page.Lead([]page.Row{n.scoreHead(s, f.Section)}, these...)
		}
		ofSection = append(ofSection, these...)
	}
	rows = append(rows, page.Together(highestUnsplit, ofSection)...)
	if rows == nil {
		rows = []page.Row{n.scoreHead(s, "")}
	}
	return rows
}

// reinforced reports whether units can join that the sheet has no row for.
func (n *night) reinforced() bool {
	return slices.ContainsFunc(n.tables(), func(t pack.Table) bool {
		return slices.ContainsFunc(t.Rows, func(r pack.Row) bool { return r.Units != nil })
	})
}

// scoreCells returns the boxes of a row: for its label, for the start, and for each turn.
func (s sheet) scoreCells(x, y, height float64) []page.Rect {
	cells := []page.Rect{page.Box(x+0.1, y, scoreLabelW-0.1, height), page.Box(x+scoreLabelW, y, scoreStartW, height)}
	for range scoreTurns {
		cells = append(cells,
			page.Box(cells[len(cells)-1].Right(), y, (s.width()-scoreLabelW-scoreStartW-0.1)/scoreTurns, height))
	}
	return cells
}

func (n *night) scoreHead(s sheet, name string) page.Row {
	strong, small := page.Bold(9.5, s.accent).Fitted(name, scoreLabelW-3), page.Bold(8, page.Grey)
	lines := page.Paragraph(scoreLabelW-3, strong.Span(name))
	height := max(6.5, page.Height(lines)+2)
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		for i, cell := range s.scoreCells(x, y, height) {
			p.Shape(page.Tint, page.Grey, 0.15, cell.Outline())
			if i == 1 {
				p.TextAt(cell.Centre(), small, "Start")
			} else if i > 1 {
				p.TextAt(cell.Centre(), small, small.Cut(n.State.Term.Title(), cell.W-5)+" "+strconv.Itoa(i-1))
			}
		}
		p.Rows(x+1.5, y+(height-page.Height(lines))/2, lines)
	}}
}

func (s sheet) scoreRow(label, start string, height float64, ticked bool) page.Row {
	lines := page.Paragraph(scoreLabelW-3, page.Plain(9, page.Black).Fitted(label, scoreLabelW-3).Span(label))
	height = max(height, page.Height(lines)+1)
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		cells := s.scoreCells(x, y, height)
		for i, cell := range cells {
			p.Shape(page.White, page.Grey, 0.15, cell.Outline())
			if ticked && i > 1 {
				p.Shape(page.White, page.Faint, 0.2, page.Box(cell.Centre().X-1.5, cell.Centre().Y-1.5, 3, 3).Outline())
			}
		}
		p.Rows(x+1.5, y+min(2.5, (height-page.Height(lines))/2), lines)
		p.TextAt(cells[1].Centre(), page.Bold(10, page.Black), start)
	}}
}

// resultRows has a box to tick for each side or team that may win, three to a line, and room to say how.
func (n *night) resultRows(s sheet) []page.Row {
	const abreast, lineHeight, indent = 3, 6.0, 24.0
	plain, strong := page.Plain(10, page.Black), page.Bold(10, page.Black)
	var results []string
	for _, camp := range n.State.Camps() {
		results = append(results, cmp.Or(camp.Team, n.State.SideName(camp.Sides[0])))
	}
	lines := slices.Collect(slices.Chunk(append(results, "A draw"), abreast))
	height := 13 + lineHeight*float64(len(lines))
	room := 55.0
	if len(results) >= abreast {
		room = (s.width()-indent)/abreast - 12
	}
	return []page.Row{{Height: height, Draw: func(p *page.Page, left, top float64) {
		p.Text(left, top+8, strong, "Winner")
		for i, line := range lines {
			x, y := left+indent, top+lineHeight*float64(i)
			for _, name := range line {
				name = plain.Cut(name, room)
				p.Shape(page.White, page.Black, 0.2, page.Box(x, y+5, 3.5, 3.5).Outline())
				p.Text(x+5, y+8, plain, name)
				x += plain.Width(name) + 12
			}
		}
		bottom := top + height
		p.Text(left, bottom-2, strong, "How it ended")
		p.Line(page.Grey, 0.15, page.Pt(left+indent, bottom-1.5), page.Pt(left+s.width()-0.1, bottom-1.5))
	}}}
}
