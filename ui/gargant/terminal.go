// Package gargant draws the Great Gargant's command terminal: the sheet that
// players put their Krew dice and markers on.
package gargant

import (
	"muster/roster"
	"muster/rules/pack"
	"muster/ui/internal/page"
	"muster/ui/paper"
)

// Terminal returns the printout of a terminal for each Gargant of a mob.
func Terminal(p *pack.Pack) paper.Printout {
	return paper.Printout{
		Name: "Command terminal", System: p.ID, Pages: terminals,
		Blank: func() *roster.Bill {
			r := roster.New(p, "")
			r.Units = append(r.Units, roster.NewUnit(p, "Great Gargant"))
			return roster.Cost(r, p)
		},
	}
}

func terminals(bills []*roster.Bill, size paper.Size) []*page.Page {
	var pages []*page.Page
	for _, b := range bills {
		for i, u := range b.Units {
			price := b.Card(i).Cost
			for _, model := range b.Model(i).Copies(u.Unit.Count) {
				m := &machine{Unit: model, pack: b.Pack, price: price}
				if u.Unit.Notes != "" {
					m.note("Notes", u.Unit.Notes)
				}
				pages = append(pages, m.sheets(size)...)
			}
		}
	}
	return pages
}

const (
	gap     = 1.6  // between rows of plates
	joint   = 3.2  // between columns of them, where the pipes run
	edgeW   = 15.0 // of the two tracks along the edges
	footerH = 5.0
)

// sheets lays the terminal out. No space ever shrinks: if the rules do not fit
// under the machine, they go on to a second page.
func (m *machine) sheets(size paper.Size) []*page.Page {
	area := page.Box(0, 0, size.H, size.W).Inset(page.Margin + 0.3)
	area.H -= footerH

	title := m.title(area.W)
	frame := m.frame(area.W - 2*(edgeW+joint))
	rules := round(area.W)
	room := area.H - title.Height - gap

	if frame.height()+gap+rules.Height <= room {
		room -= gap + rules.Height
	}
	rows := []page.Row{title, page.Space(gap), m.body(frame, area.W, room), page.Space(gap), rules, page.Space(gap)}
	rows = append(rows, m.noteRows(area.W)...)

	var sheets []*page.Page
	for len(rows) > 0 {
		var fit []page.Row
		fit, rows = page.Split(rows, area.H+0.01)
		sheet := &page.Page{W: size.H, H: size.W}
		sheet.Rows(area.X, area.Y, fit)
		m.footer(sheet, page.Box(area.X, area.Bottom(), area.W, footerH))
		sheets = append(sheets, sheet)
	}
	return sheets
}

// body is the machine between its two tracks, stretched to a height.
func (m *machine) body(f frame, width, height float64) page.Row {
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		f.draw(p, page.Box(x+edgeW+joint, y, width-2*(edgeW+joint), height))
		m.powerFields(p, page.Box(x, y, edgeW, height))
		m.boiler(p, page.Box(x+width-edgeW, y, edgeW, height))
	}}
}

func (m *machine) footer(p *page.Page, r page.Rect) {
	const ruler = 50
	y := r.Bottom() - 0.3
	p.Line(page.Black, 0.15, page.Pt(r.X, y), page.Pt(r.X+ruler, y))
	for mm := 0.0; mm <= ruler; mm += 10 {
		p.Line(page.Black, 0.15, page.Pt(r.X+mm, y), page.Pt(r.X+mm, y-2.2))
	}
	p.Text(r.X+ruler+1.5, y-0.4, faint, "50 mm at actual size")
	p.TextRight(r.Right(), y-0.4, faint, "* assumed: no source gives this figure, so change it to suit.   "+m.pack.Credit+".")
}
