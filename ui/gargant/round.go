package gargant

import (
	"fmt"
	"strings"

	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// column is one phase of a round, or the notes beside them if its phase is none.
type column struct {
	phase gargant.Phase
	share float64 // of the width
	text  string
}

func (c column) name() string {
	if c.phase == 0 {
		return "SPECIAL DICE, AS A D6"
	}
	return fmt.Sprintf("%d %s", c.phase, strings.ToUpper(c.phase.String()))
}

const phaseInset = 1.6

// phaseName names a column on the band of the round, and lights it while the battle is in its phase.
func (d *drawing) phaseName(p *page.Page, c column, r page.Rect) {
	style := page.Bold(8, page.White)
	if c.phase != 0 && c.phase == d.engine.Phase() {
		p.Fill(yellow, r.Inset(0.5).Cut(d.look.corner*0.65))
		style.Ink = page.Black
	}
	if d.terse {
		p.TextAt(r.Centre(), style, c.name())
	} else {
		p.Text(r.X+phaseInset, r.Y+3.2, style, c.name())
	}
}

func (d *drawing) round(width float64) page.Row {
	const bandH = 4.4
	columns := d.kind.summary()
	texts, height := make([][]page.Row, len(columns)), 0.0
	for i, c := range columns {
		texts[i] = prose(c.share*width-2*phaseInset, c.text)
		height = max(height, bandH+page.Height(texts[i])+2)
	}
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Shape(page.White, page.Black, edge, page.Box(x, y, width, height).Cut(d.look.corner))
		p.Fill(d.look.accent, page.Box(x, y, width, bandH).CutTop(d.look.corner))
		for i, c := range columns {
			if i > 0 {
				p.Line(page.Faint, 0.15, page.Pt(x, y+bandH+0.8), page.Pt(x, y+height-0.8))
			}
			d.phaseName(p, c, page.Box(x, y, c.share*width, bandH))
			p.Rows(x+phaseInset, y+bandH+0.9, texts[i])
			x += c.share * width
		}
	}}
}

// phaseStrip is the band of the round without the rules under it. A click goes to a phase.
func (d *drawing) phaseStrip(width float64) page.Row {
	const height = 5.6
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Fill(d.look.accent, page.Box(x, y, width, height).Cut(d.look.corner*0.8))
		for phase, step := gargant.Strategy, width/float64(gargant.End); phase <= gargant.End; phase++ {
			r := page.Box(x+float64(phase-gargant.Strategy)*step, y, step, height)
			d.phaseName(p, column{phase: phase}, r)
			if d.engine.Phase() != 0 && d.engine.Phase() != phase {
				d.spot(r, "Go to the "+phase.String()+" phase", phase.Begin())
			}
		}
	}}
}
