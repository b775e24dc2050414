package printouts

import (
	"slices"
	"strings"

	"muster/ui/internal/page"
)

// sheet is the frame of a page in a game-night pack: a title on a band, columns, and a credit.
type sheet struct {
	paper           Size
	title, subtitle string
	credit          string
	columns         int
	colours
}

const (
	sheetMargin = 12.0
	sheetHead   = 17.0
)

func (n *night) newSheet(title, subtitle string) sheet {
	return sheet{n.Sheet(), title, subtitle, n.pack.Credit, 1, plainLivery}
}

func (s sheet) area() page.Rect {
	const top = sheetMargin + sheetHead + 4
	return page.Box(sheetMargin, top, s.paper.W-2*sheetMargin, s.paper.H-top-sheetMargin-3)
}

func (s sheet) width() float64 { return page.ColumnWidth(s.area().W, s.columns) }

// pages sets rows in the frame. A title that is too long for the band is given whole above them.
func (s sheet) pages(rows []page.Row) []*page.Page {
	band, ink := page.Box(sheetMargin, sheetMargin, s.area().W, sheetHead), page.On(s.band)
	title, subtitle := page.Bold(19, ink).Fitted(s.title, band.W-8), page.Plain(9.5, ink).Fitted(s.subtitle, band.W-8)
	if !title.Fits(s.title, band.W-8) {
		rows = slices.Concat(page.Paragraph(s.width(), page.Bold(8, page.Black).Span(s.title)), rows)
	}
	pages := page.Sheets(s.paper, s.area(), s.columns, rows, s.credit)
	titleLine, subtitleLine := title.Cut(s.title, band.W-8), subtitle.Cut(s.subtitle, band.W-8)
	for _, p := range pages {
		p.Fill(s.band, band.CutTop(3))
		p.Fill(s.stripe, page.Box(band.X, band.Bottom(), band.W, 1.1).Outline())
		p.Text(band.X+4, band.Y+8.6, title, titleLine)
		p.Text(band.X+4, band.Y+14, subtitle, subtitleLine)
	}
	return pages
}

// fitted tries ways of setting a sheet, and returns the first that takes one page, or else the last.
func fitted[T any](s sheet, ways []T, rows func(T) []page.Row) (pages []*page.Page) {
	for i, way := range ways {
		set := rows(way)
		if i < len(ways)-1 && page.Height(set) > s.area().H*float64(s.columns)+10 { // it may end in empty space
			continue
		}
		pages = s.pages(set)
		if len(pages) <= 1 {
			break
		}
	}
	return pages
}

// headed puts a ruled heading over rows, if there are any.
func (s sheet) headed(heading string, size float64, rows ...page.Row) []page.Row {
	rule := page.Row{Height: 1.6, Draw: func(p *page.Page, x, y float64) {
		p.Line(s.accent, 0.25, page.Pt(x+0.2, y+0.3), page.Pt(x+s.width()-0.2, y+0.3))
	}}
	lines := page.Paragraph(s.width(), page.Bold(size+1, s.accent).Span(strings.ToUpper(heading)))
	rows = page.Lead(append(lines, rule), rows...)
	if rows == nil {
		return nil
	}
	return append(rows, page.Space(size/2.5))
}
