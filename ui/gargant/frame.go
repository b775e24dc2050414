package gargant

import (
	"strings"

	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

const (
	headH = 5.4 // of the band that names a plate
	gap   = 1.6 // between rows of plates
)

// plate is one area of the terminal.
type plate struct {
	name  string
	aside string // on the right of the name
	rows  []page.Row
	trim  func(*page.Page, page.Rect) // drawn between the two, if set
	under func(page.Rect)             // learns where the plate is, before anything on it does
}

func (pl plate) height() float64 { return headH + 1 + page.Height(pl.rows) + 1.2 }

func (m medium) draw(p *page.Page, pl plate, r page.Rect) {
	if pl.under != nil {
		pl.under(r)
	}
	m.armour(p, r)
	p.Fill(page.Black, page.Box(r.X, r.Y, r.W, headH).CutTop(chamfer))
	name, aside, text := page.Bold(m.heading, page.White), page.Plain(7, page.White), strings.ToUpper(pl.name)
	left, right := r.X+onPaper.padding, r.Right()-onPaper.padding
	if pl.trim != nil {
		from := left + name.Width(text) + 1.5
		pl.trim(p, page.Box(from, r.Y, right-aside.Width(pl.aside)-1.5-from, headH))
	}
	p.Text(left, r.Y+(headH+name.CapHeight())/2, name, text)
	p.TextRight(right, r.Y+(headH+name.CapHeight())/2, aside, pl.aside)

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
		y = p.Rows(r.X+m.padding, y, []page.Row{row})
		if row.Draw == nil {
			y += share
		}
	}
}

// frame is the plates, arranged like the machine.
type frame struct {
	plates [3][3]plate
	widths [3]float64
}

// columns shares out the width of the whole terminal.
func (m medium) columns(width float64) (side, middle float64) {
	width -= 2*m.edgeW + 4*m.joint
	middle = width * 0.36
	return (width - middle) / 2, middle
}

func (m *machine) frame(width float64) frame {
	side, middle := m.columns(width)
	sideText, middleText := side-2*m.padding, middle-2*m.padding
	return frame{
		widths: [3]float64{side, middle, side},
		plates: [3][3]plate{
			{m.gunDecks(sideText), m.hull(head, middleText), m.krew(sideText)},
			{m.mount(gargant.LeftArm, sideText), m.hull(trunk, middleText), m.mount(gargant.RightArm, sideText)},
			{m.mount(gargant.Belly, sideText), m.hull(engineRoom, middleText), m.boilerFailure(sideText)},
		},
	}
}

func (f frame) rowHeight(row int) float64 {
	return max(f.plates[row][0].height(), f.plates[row][1].height(), f.plates[row][2].height())
}

func (f frame) height() float64 { return f.rowHeight(0) + f.rowHeight(1) + f.rowHeight(2) + 2*gap }

// body is the frame between its two tracks, stretched to a height.
func (m *machine) body(f frame, width, height float64) page.Row {
	return page.Row{Height: height, Draw: func(p *page.Page, left, top float64) {
		spare, y := (height-f.height())/3, top
		for row, plates := range f.plates {
			x, rowH := left+m.edgeW+m.joint, f.rowHeight(row)+spare
			neck := f.widths[1] * 0.46
			if row > 0 {
				p.Fill(page.Grey, page.Box(left+(width-neck)/2, y-gap, neck, gap).Outline())
			}
			for column, pl := range plates {
				pipes(p, page.Box(x-m.joint, y, m.joint, rowH))
				m.draw(p, pl, page.Box(x, y, f.widths[column], rowH))
				x += f.widths[column] + m.joint
			}
			pipes(p, page.Box(x-m.joint, y, m.joint, rowH))
			y += rowH + gap
		}
		m.powerFields(p, page.Box(left, top, m.edgeW, height))
		m.boiler(p, page.Box(left+width-m.edgeW, top, m.edgeW, height))
	}}
}
