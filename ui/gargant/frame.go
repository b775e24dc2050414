package gargant

import (
	"strings"

	"muster/ui/internal/page"
)

const (
	headH   = 5.4 // of the band that names a plate
	padding = 2.4
)

// plate is one area of the terminal.
type plate struct {
	name  string
	aside string // on the right of the name
	rows  []page.Row
	trim  func(*page.Page, page.Rect) // drawn on the band, if set
}

func (pl plate) height() float64 { return headH + 1 + page.Height(pl.rows) + 1.2 }

func (pl plate) draw(p *page.Page, r page.Rect) {
	armour(p, r)
	band := page.Box(r.X, r.Y, r.W, headH)
	p.Fill(page.Black, band.CutTop(chamfer))
	if pl.trim != nil {
		pl.trim(p, band)
	}
	name := page.Bold(10, page.White)
	p.Text(r.X+padding, r.Y+(headH+name.CapHeight())/2, name, strings.ToUpper(pl.name))
	p.TextRight(r.Right()-padding, r.Y+(headH+name.CapHeight())/2, page.Plain(7, page.White), pl.aside)

	// What room is over is shared out among the rows' own spaces.
	spaces := 1.0
	for _, row := range pl.rows {
		if row.Draw == nil {
			spaces++
		}
	}
	share, y := min(3, (r.H-pl.height())/spaces), r.Y+headH+1
	y += share / 2
	for _, row := range pl.rows {
		if y = p.Rows(r.X+padding, y, []page.Row{row}); row.Draw == nil {
			y += share
		}
	}
}

// frame is the plates, arranged like the machine.
type frame struct {
	plates [3][3]plate
	widths [3]float64
}

func (m *machine) frame(width float64) frame {
	middle := (width - 2*joint) * 0.36
	side := (width - 2*joint - middle) / 2
	sideText, middleText := side-2*padding, middle-2*padding
	for _, w := range m.Weapons[min(len(m.Weapons), 3):] {
		m.note("Not mounted", w.Name)
	}
	return frame{
		widths: [3]float64{side, middle, side},
		plates: [3][3]plate{
			{m.gunDecks(sideText), m.hull(head, middleText), m.krew(sideText)},
			{m.weapon(0, sideText), m.hull(trunk, middleText), m.weapon(1, sideText)},
			{m.weapon(2, sideText), m.hull(engineRoom, middleText), boilerFailure(sideText)},
		},
	}
}

func (f frame) rowHeight(row int) float64 {
	return max(f.plates[row][0].height(), f.plates[row][1].height(), f.plates[row][2].height())
}

func (f frame) height() float64 { return f.rowHeight(0) + f.rowHeight(1) + f.rowHeight(2) + 2*gap }

func (f frame) draw(p *page.Page, r page.Rect) {
	spare, y := (r.H-f.height())/3, r.Y
	for row, plates := range f.plates {
		x, height := r.X, f.rowHeight(row)+spare
		if row > 0 {
			neck := r.Centre().X
			p.Fill(page.Grey, page.Box(neck-20, y-gap, 40, gap).Outline())
		}
		for column, pl := range plates {
			pipes(p, page.Box(x-joint, y, joint, height))
			pl.draw(p, page.Box(x, y, f.widths[column], height))
			x += f.widths[column] + joint
		}
		pipes(p, page.Box(x-joint, y, joint, height))
		y += height + gap
	}
}
