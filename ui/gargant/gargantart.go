package gargant

import (
	"image/color"
	"math"
	"strconv"

	"muster/ui/internal/page"
)

// scrap is the look of a Gargant's terminal.
var scrap = look{
	lettering: page.White, alert: yellow, accent: green, corner: chamfer, middle: 0.36,
	backing: rivetedPlate,
	band:    func(p *page.Page, r page.Rect) { p.Fill(page.Black, r.CutTop(chamfer)) },
	nameplate: func(p *page.Page, r, badge page.Rect) {
		p.Fill(page.Black, r.Cut(chamfer))
		chequers(p, badge, 3, page.White)
	},
	cell:  func(p *page.Page, r page.Rect) { p.Shape(page.Tint, page.Black, edge, r.Cut(1.2)) },
	joint: pipes,
	neck:  func(p *page.Page, gap page.Rect) { p.Fill(page.Grey, gap.Outline()) },
}

func rivetedPlate(p *page.Page, r page.Rect, m medium) {
	p.Shape(page.Tint, page.Black, edge, r.Cut(chamfer))
	ys := []float64{r.Bottom() - 2.4}
	if r.W > m.edgeW {
		for step, i := (r.H-headH-4.4)/4, 1.0; i <= 4; i++ {
			ys = append(ys, ys[0]-i*step)
		}
	}
	for _, y := range ys {
		for _, x := range []float64{r.X + m.padding/2, r.Right() - m.padding/2} {
			p.Shape(page.White, page.Grey, 0.15, page.Circle(page.Pt(x, y), m.padding/4.8))
		}
	}
}

// pipes joins two plates across the gap between them.
func pipes(p *page.Page, r page.Rect) {
	for _, y := range []float64{r.Y + r.H*0.36, r.Y + r.H*0.7} {
		p.Shape(page.Faint, page.Grey, 0.15, page.Box(r.X, y-1.4, r.W, 2.8).Outline())
		p.Fill(page.Grey, page.Box(r.Centre().X-0.5, y-2.1, 1, 4.2).Outline())
	}
}

func chequers(p *page.Page, r page.Rect, deep int, ink color.RGBA) {
	side := r.H / float64(deep)
	for column := range int(r.W/side + 0.01) {
		for row := column % 2; row < deep; row += 2 {
			p.Fill(ink, page.Box(r.X+float64(column)*side, r.Y+float64(row)*side, side, side).Outline())
		}
	}
}

// face gives the Head its glaring eyes and its teeth.
func face(p *page.Page, band page.Rect) {
	x := band.Centre().X
	for _, side := range []float64{-1, 1} {
		p.Fill(red, []page.Point{
			page.Pt(x+side*2, band.Y+2.5), page.Pt(x+side*9, band.Y+0.6), page.Pt(x+side*8, band.Y+2.6),
		})
	}
	teeth := min(6, math.Floor(band.W/6)) // to a side
	for i := -teeth; i < teeth; i++ {
		left, tall := x+i*3, 2.2
		if teeth > 3 && (i == -teeth || i == teeth-1) {
			tall = 4.6 // tusks
		}
		p.Fill(page.Tint, []page.Point{
			page.Pt(left, band.Bottom()+0.1), page.Pt(left+1.5, band.Bottom()-tall), page.Pt(left+3, band.Bottom()+0.1),
		})
	}
}

func stripes(p *page.Page, band page.Rect) {
	top, bottom := band.Y+1.2, band.Bottom()-1.2
	half := min(3, math.Floor(band.W/7.2-0.5))
	for i := -half; i <= half; i++ {
		x := band.Centre().X + i*3.6
		p.Fill(yellow, []page.Point{page.Pt(x, top), page.Pt(x+1.8, top), page.Pt(x, bottom), page.Pt(x-1.8, bottom)})
	}
}

func barrels(p *page.Page, band page.Rect) {
	guns := min(2, math.Floor(band.W/11))
	for i := range int(guns) {
		x, y := band.Centre().X-guns*6.5+1.2+float64(i)*13, band.Centre().Y
		p.Fill(page.Faint, page.Box(x+6, y-1.6, 4.5, 3.2).Cut(0.9))
		p.Fill(page.Faint, page.Box(x, y-0.5, 6.5, 1).Outline())
		p.Fill(page.Faint, page.Box(x, y-0.9, 1.4, 1.8).Outline())
	}
}

func pips(p *page.Page, die page.Rect, face int) {
	if face > 6 { // as only a file can give
		p.TextAt(die.Centre(), page.Bold(2*die.H, page.White), strconv.Itoa(face))
		return
	}
	for _, at := range page.Pips(face) {
		p.Fill(page.White, page.Circle(page.Pt(die.X+at.X*die.W, die.Y+at.Y*die.H), die.W/9.5))
	}
}
