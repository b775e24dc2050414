package gargant

import (
	"fmt"
	"image/color"

	"muster/rules/battle"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

func hole(p *page.Page, r page.Rect, fill, ink color.RGBA, label string) {
	p.Shape(fill, page.Black, min(edge, r.W/16), page.Circle(r.Centre(), r.W/2))
	p.TextAt(r.Centre(), page.Bold(max(7, 1.3*r.W), ink), label)
}

func cross(p *page.Page, ink color.RGBA, r page.Rect) {
	p.Line(ink, r.W/9+0.2, page.Pt(r.X, r.Y), page.Pt(r.Right(), r.Bottom()))
	p.Line(ink, r.W/9+0.2, page.Pt(r.X, r.Bottom()), page.Pt(r.Right(), r.Y))
}

// marker rings a hole, with a pointer that reaches out to each side.
func marker(p *page.Page, hole page.Rect, reach float64) {
	c, radius := hole.Centre(), hole.W/2
	p.Fill(page.Black, page.Circle(c, radius+1))
	for _, side := range []float64{-1, 1} {
		p.Fill(page.Black, []page.Point{
			page.Pt(c.X+side*reach, c.Y-radius), page.Pt(c.X+side*reach, c.Y+radius), page.Pt(c.X+side*radius/2, c.Y),
		})
	}
}

// boxes draws a track as boxes to cross, in a line from a corner.
func (d *drawing) boxes(p *page.Page, t battle.Track, corner page.Point) {
	boxes := make([]page.Rect, t.Max)
	for i := range boxes {
		boxes[i] = page.Box(corner.X+float64(i)*(d.box+d.between), corner.Y, d.box, d.box)
		tickBox(p, boxes[i], i < t.Value)
	}
	d.tallySpots(t, boxes)
}

func tickBox(p *page.Page, r page.Rect, crossed bool) {
	if !crossed {
		p.Shape(page.White, page.Rust, edge, r.Outline())
		return
	}
	p.Shape(page.Rust, page.Rust, edge, r.Outline())
	cross(p, page.White, r.Inset(r.W/4))
}

// structureHoles lays out a structure track, over two lines if it is long. Once the last line has its place, draw is
// given every hole.
func (d *drawing) structureHoles(count int, star string, width float64, draw func(*page.Page, []page.Rect)) []page.Row {
	step, label, labelW := d.holeStep(), "Structure"+star, 12.0
	if d.terse && labelW+float64(max(8, count))*step > width {
		label, labelW = "Struct"+star, 7.6
	}
	abreast := int((width - labelW + d.between) / step)
	var rows []page.Row
	var holes []page.Rect
	for first := 0; first < count; first += abreast {
		rows = append(rows, page.Row{Height: step - 0.2, Draw: func(p *page.Page, x, y float64) {
			if first == 0 {
				p.Text(x, y+d.holeR+1.1, strong, label)
			}
			for i := range min(abreast, count-first) {
				holes = append(holes, page.Box(x+labelW+float64(i)*step, y+0.2, 2*d.holeR, 2*d.holeR))
			}
			if len(holes) == count {
				draw(p, holes)
			}
		}})
	}
	return rows
}

// weakening returns the label and the colour of the hole that stands for some damage to an area of the hull.
// A hole that adds nothing to armour rolls has the label that is given.
func (d *drawing) weakening(a gargant.Area, damage int, ifNothing string) (label string, fill color.RGBA) {
	modifiers := d.engine.Weakening(a)
	modifier := modifiers[min(damage, len(modifiers)-1)]
	if modifier == 0 {
		return ifNothing, page.White
	}
	return fmt.Sprintf("+%d", modifier), page.Blend(page.White, orange, float64(modifier)/4)
}
