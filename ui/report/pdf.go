package report

import (
	"image/color"
	"slices"

	"muster/ui/internal/chart"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

type pdfWriter struct {
	name     string
	size     printouts.Size
	area     page.Rect
	rows     []page.Row
	headings []page.Row // that wait for what goes under them
	pictures *folder
}

func newPDF(paper printouts.Size, pictures *folder) writer {
	size := printouts.Options{Paper: paper}.Sheet()
	return &pdfWriter{size: size, area: page.Box(22, 18, size.W-44, size.H-38), pictures: pictures}
}

var (
	plain, strong = page.Plain(11, page.Black), page.Bold(11, page.Black)
	small         = page.Plain(8.5, page.Grey)
)

const leading, between = 1.18, 2.6

func (w *pdfWriter) add(rows ...page.Row) {
	w.rows, w.headings = append(append(w.rows, page.Lead(w.headings, rows...)...), page.Space(between)), nil
}

// indented sets text within the width, so far from either side.
func (w *pdfWriter) indented(by float64, spans ...page.Span) (rows []page.Row) {
	for _, line := range page.Leaded(page.Paragraph(w.area.W-2*by, spans...), leading) {
		rows = append(rows, page.Beside(page.Cell{X: by, Rows: []page.Row{line}})...)
	}
	return rows
}

func (w *pdfWriter) tinted(ink color.RGBA, rows ...page.Row) []page.Row {
	return page.Behind(page.Together(w.area.H/2, rows), w.area.W,
		func(p *page.Page, r page.Rect) { p.Fill(ink, r.Outline()) })
}

func (w *pdfWriter) title(name, byline string) {
	w.name = name
	title := page.Bold(28, page.White).Fitted(name, 1.7*w.area.W)
	w.add(slices.Concat(
		w.tinted(page.Black, slices.Concat([]page.Row{page.Space(7)}, w.indented(8, title.Span(name)),
			w.indented(8, page.Plain(11, page.White).Span(byline)), []page.Row{page.Space(6)})...),
		w.tinted(page.Rust, page.Space(1.4)), []page.Row{page.Space(2)})...)
}

func (w *pdfWriter) heading(level int, text string) {
	if level > 2 {
		w.headings = append(append(w.headings, page.Space(1.5)), w.indented(0, page.Bold(12, page.Black).Span(text))...)
		return
	}
	w.headings = append(w.headings, page.Space(3.5))
	w.headings = append(w.headings, page.Paragraph(w.area.W, page.Bold(16, page.Rust).Span(text))...)
	w.headings = append(w.headings, page.Row{Height: 2.8, Draw: func(p *page.Page, x, y float64) {
		p.Line(page.Rust, 0.4, page.Pt(x+0.2, y+0.4), page.Pt(x+w.area.W-0.2, y+0.4))
	}})
}

func (w *pdfWriter) lede(text string) { w.add(w.indented(0, page.Plain(13, page.Black).Span(text))...) }

func (w *pdfWriter) prose(all []sentence) { w.add(w.indented(0, spans(all...)...)...) }

func spans(all ...sentence) (set []page.Span) {
	for _, s := range all {
		set = append(set, strong.Span(s.lead), plain.Span(s.text))
		for _, roll := range s.rolls {
			set = append(set, small.Span(s.label(roll)))
			for _, f := range roll.Faces {
				die := page.Style{Size: 8.5, Bold: true, Ink: page.Black, Boxed: true}
				if f.Called() != "" {
					die.Ink = page.Rust
				}
				set = append(set, small.Span(f.Called()), die.Span(f.Text()))
			}
		}
		if s.leaves != "" {
			set = append(set, small.Span("("+s.leaves+")"))
		}
	}
	return set
}

func (w *pdfWriter) note(text string) {
	w.add(page.Behind(w.indented(5, page.Plain(11, page.Grey).Span(text)), 1, func(p *page.Page, r page.Rect) {
		p.Fill(page.Rust, page.Box(r.X, r.Y-0.5, r.W, r.H+0.2).Outline())
	})...)
}

func (w *pdfWriter) warning(text string) {
	w.add(w.indented(0, page.Bold(9, page.Grey).Span("Referee:"), page.Plain(9, page.Grey).Span(text))...)
}

func (w *pdfWriter) verdict(text string) {
	words := w.indented(5, page.Bold(16, page.Black).Span(text))
	rows := slices.Concat([]page.Row{page.Space(3.5)}, words, []page.Row{page.Space(2.3)})
	w.add(w.tinted(page.Tint, rows...)...)
}

// credit takes the rows before it along, so as not to be alone on the last page.
func (w *pdfWriter) credit(text string) {
	from := max(0, len(w.rows)-5)
	end := slices.Concat(w.rows[from:], []page.Row{page.Space(4)}, w.indented(0, small.Span(text)))
	w.rows = append(w.rows[:from], page.Together(w.area.H/2, end)...)
}

func (w *pdfWriter) list(items []sentence) {
	var rows []page.Row
	for _, item := range items {
		lead := page.Bold(10, page.Black).Span(item.lead)
		text := page.Plain(10, page.Black).Span(item.text)
		point := page.Bullet(w.area.W, 4, page.Bold(10, page.Rust), lead, text)
		rows = append(append(rows, point...), page.Space(1.4))
	}
	w.add(rows...)
}

func (w *pdfWriter) table(rows [][]string) {
	cells := make([][][]page.Span, len(rows))
	for i, row := range rows {
		for column, text := range row {
			style := page.Style{Size: 9.5, Ink: page.Black, Bold: column == 0}
			if i == 0 {
				style = page.Bold(8.5, page.Grey)
			}
			cells[i] = append(cells[i], []page.Span{style.Span(text)})
		}
	}
	w.add(page.Together(w.area.H/5, page.Table(w.area.W, cells))...)
}

func (w *pdfWriter) photos(all []figure, portraits bool) {
	abreast, tallest := 1, 90.0
	if portraits {
		abreast = 5
	} else if len(all) > 1 {
		abreast, tallest = 2, 66
	}
	const gap = 4.0
	width := (w.area.W+gap)/float64(abreast) - gap
	for line := range slices.Chunk(all, abreast) {
		var pictures, captions []page.Cell
		for i, f := range line {
			box := page.Box(0, 0, min(width, tallest*f.Aspect()), min(tallest, width/f.Aspect()))
			if portraits {
				box.W, box.H = width, width*1.25
			}
			x := float64(i)*(width+gap) + (width-box.W)/2
			pictures = append(pictures,
				page.Cell{X: x, Rows: []page.Row{{Height: box.H + 1.2, Draw: func(p *page.Page, x, y float64) {
					p.Photo(f.Photo, page.Box(x, y, box.W, box.H))
				}}}})
			captions = append(captions, page.Cell{
				X: x, Rows: page.Paragraph((width+box.W)/2, page.Plain(9, page.Grey).Span(f.caption)),
			})
		}
		w.add(page.Lead(page.Beside(pictures...), page.Beside(captions...)...)...)
	}
}

func (w *pdfWriter) charts(all []chart.Trend) {
	const gap = 6.0
	scale := (w.area.W - gap) / 2 / chartW
	for line := range slices.Chunk(all, 2) {
		w.add(page.Row{Height: chartH * scale, Draw: func(p *page.Page, x, y float64) {
			for i, c := range line {
				p.PlaceScaled(&c.Draw(chartW, chartH, chart.OnWhite).Page,
					page.Pt(x+float64(i)*(chartW*scale+gap), y), scale)
			}
		}})
	}
}

func (w *pdfWriter) pages() []*page.Page { return page.Sheets(w.size, w.area, 1, w.rows, w.name) }

func (w *pdfWriter) finish() ([]byte, error) {
	w.pictures.drawn = page.Document{Title: w.name, Pages: w.pages()}
	return w.pictures.drawn.PDF()
}
