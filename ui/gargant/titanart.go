package gargant

import (
	"image/color"
	"math"

	"muster/ui/internal/page"
)

var (
	navy      = color.RGBA{0x1d, 0x2f, 0x55, 0xff}
	brass     = color.RGBA{0xa8, 0x83, 0x35, 0xff}
	parchment = color.RGBA{0xf6, 0xee, 0xd8, 0xff}
)

// imperial is the look of a Titan's terminal. It is mostly lines, to spare ink.
var imperial = look{
	lettering: navy, alert: page.Rust, accent: navy, middle: 0.36,
	backing: ruledPanel,
	band:    ruledBand,
	nameplate: func(p *page.Page, r, badge page.Rect) {
		p.Shape(parchment, navy, 0.45, r.Inset(0.2).Outline())
		crest(p, badge)
	},
	cell: func(p *page.Page, r page.Rect) {
		p.Shape(page.White, navy, edge, r.Outline())
		p.Fill(brass, page.Box(r.X+edge/2, r.Bottom()-0.7, r.W-edge, 0.55).Outline())
	},
	joint: pillar,
	neck: func(p *page.Page, gap page.Rect) {
		for _, x := range []float64{gap.X, gap.Centre().X, gap.Right()} {
			p.Fill(brass, diamond(page.Pt(x, gap.Centre().Y), gap.H*0.4))
		}
	},
}

// ruledPanel draws a plate with a bracket in each lower corner, or a gauge with none.
func ruledPanel(p *page.Page, r page.Rect, m medium) {
	p.Shape(page.White, navy, edge, r.Outline())
	if r.W <= m.edgeW {
		return
	}
	in, arm := r.Inset(m.padding/3), m.padding*1.3
	left, right, bottom := in.X, in.Right(), in.Bottom()
	p.Line(brass, 0.25, page.Pt(left, bottom-arm), page.Pt(left, bottom), page.Pt(left+arm, bottom))
	p.Line(brass, 0.25, page.Pt(right, bottom-arm), page.Pt(right, bottom), page.Pt(right-arm, bottom))
}

func ruledBand(p *page.Page, r page.Rect) {
	p.Shape(parchment, navy, edge, r.Outline())
	p.Line(brass, 0.2, page.Pt(r.X+edge, r.Bottom()+0.45), page.Pt(r.Right()-edge, r.Bottom()+0.45))
}

// pillar stands in the gap between two plates.
func pillar(p *page.Page, gap page.Rect) {
	x, size := gap.Centre().X, gap.W*0.3
	top, bottom := page.Pt(x, gap.Y+headH/2), page.Pt(x, gap.Bottom()-headH/2)
	p.Line(brass, 0.2, top, bottom)
	p.Fill(brass, diamond(top, size))
	p.Fill(brass, diamond(bottom, size))
}

func diamond(c page.Point, radius float64) []page.Point {
	return []page.Point{
		page.Pt(c.X, c.Y-radius), page.Pt(c.X+radius, c.Y), page.Pt(c.X, c.Y+radius), page.Pt(c.X-radius, c.Y),
	}
}

// arcade trims the band of a plate with a row of pointed arches.
func arcade(p *page.Page, band page.Rect) {
	const step, half = 3.2, 1.1
	top, bottom := band.Y+1.1, band.Bottom()-1
	reach := min(4, math.Floor(band.W/(2*step)-0.5))
	for i := -reach; i <= reach; i++ {
		x := band.Centre().X + i*step
		p.Line(brass, 0.25,
			page.Pt(x-half, bottom), page.Pt(x-half, top+1.5), page.Pt(x-half*0.65, top+0.65), page.Pt(x, top),
			page.Pt(x+half*0.65, top+0.65), page.Pt(x+half, top+1.5), page.Pt(x+half, bottom))
	}
}

// crest draws a shield with a chevron and a star, between two sprays of laurel. It is as high as the box.
func crest(p *page.Page, r page.Rect) {
	c, unit := r.Centre(), r.H/2
	at := func(x, y float64) page.Point { return page.Pt(c.X+x*unit, c.Y+y*unit) }
	p.Shape(page.White, navy, 0.2+unit/30, []page.Point{
		at(-0.7, -0.8), at(0, -0.95), at(0.7, -0.8), at(0.7, 0.1), at(0.58, 0.45), at(0.34, 0.74),
		at(0, 0.95), at(-0.34, 0.74), at(-0.58, 0.45), at(-0.7, 0.1),
	})
	p.Fill(navy, []page.Point{
		at(-0.68, 0.14), at(0, -0.15), at(0.68, 0.14), at(0.58, 0.43), at(0, 0.18), at(-0.58, 0.43),
	})
	p.Fill(brass, []page.Point{
		at(0, -0.8), at(0.08, -0.58), at(0.3, -0.5), at(0.08, -0.42),
		at(0, -0.2), at(-0.08, -0.42), at(-0.3, -0.5), at(-0.08, -0.58),
	})
	leaves := []page.Point{page.Pt(0.62, 0.92), page.Pt(0.88, 0.6), page.Pt(1, 0.18), page.Pt(1.02, -0.26)}
	for _, side := range []float64{-1, 1} {
		for i, stem := range leaves {
			lean := 0.36 - 0.09*float64(i)
			p.Fill(brass, []page.Point{
				at(side*stem.X, stem.Y), at(side*(stem.X+lean/2+0.11), stem.Y-0.13),
				at(side*(stem.X+lean), stem.Y-0.42), at(side*(stem.X+lean/2-0.11), stem.Y-0.27),
			})
		}
	}
}
