package gargant

import (
	"image/color"
	"strconv"

	"muster/rules/battle"
	"muster/ui/internal/page"
)

// gauge is a track along an edge of the terminal, with its highest hole at the top.
type gauge struct {
	name      [2]string
	top, foot string
	track     battle.Track
	lowest    int
	hole      func(n int) (label string, fill color.RGBA)
}

func (m *machine) gauge(p *page.Page, g gauge, r page.Rect) {
	const bandH, textInset = 8.6, 1.0
	m.armour(p, r)
	p.Fill(page.Black, page.Box(r.X, r.Y, r.W, bandH).CutTop(chamfer))
	for i, line := range g.name {
		p.TextAt(page.Pt(r.Centre().X, r.Y+2.9+float64(i)*3.1), page.Bold(7.5, page.White).Fitted(line, r.W-1), line)
	}
	top, bottom := r.Y+bandH+1, r.Bottom()-3.5
	if !m.terse {
		foot := prose(r.W-2*textInset, g.foot)
		top = p.Rows(r.X+textInset, top, prose(r.W-2*textInset, g.top)) + 1
		bottom -= page.Height(foot) + 1
		p.Rows(r.X+textInset, bottom+1, foot)
	}

	step, x := (bottom-top)/float64(g.track.Max-g.lowest+1), r.Centre().X
	radius := max(m.holeR, min(r.W*0.3, step/2-0.5))
	p.Line(page.Grey, r.W/10, page.Pt(x, top+step/2), page.Pt(x, bottom-step/2))
	holes := map[int]page.Rect{}
	for n := g.track.Max; n >= g.lowest; n-- {
		y := top + step*(float64(g.track.Max-n)+0.5)
		holes[n] = page.Box(x-radius, y-radius, 2*radius, 2*radius)
		label, fill := g.hole(n)
		if m.inPlay && n == g.track.Value {
			marker(p, holes[n], r.W/2-0.4)
		}
		hole(p, holes[n], fill, page.Black, label)
	}
	if m.terse {
		m.gaugeSpots(g.track, holes)
	}
}

func (m *machine) powerFields(p *page.Page, r page.Rect) {
	g := gauge{
		name: [2]string{"POWER", "FIELDS" + m.star("power-fields")}, track: m.Fields(), lowest: 1,
		top: "*Save on 4+.* Start at the top.", foot: "Down one for each failure. Never repaired.",
	}
	if m.terse {
		g.lowest = 0 // the marker needs somewhere to go
	} else if g.track.Value == 0 {
		g.foot = "*Blown out.* Never repaired."
	}
	g.hole = func(n int) (string, color.RGBA) {
		if n == 0 || n > g.track.Value {
			return strconv.Itoa(n), page.White
		}
		return strconv.Itoa(n), paleBlue
	}
	m.gauge(p, g, r)
}

var zones = map[string]struct {
	letter string
	fill   color.RGBA
}{"red": {"R", red}, "orange": {"O", orange}, "yellow": {"Y", yellow}, "green": {"G", paleGreen}}

func (m *machine) boiler(p *page.Page, r page.Rect) {
	star := m.star("boiler-red", "boiler-orange", "boiler-yellow", "boiler-green")
	g := gauge{
		name: [2]string{"BOILER", "PRESSURE" + star}, track: m.Boiler(), lowest: 1,
		top: "*Red* and *Orange* risk a failure.", foot: "Start at the bottom.",
	}
	if m.terse {
		g.name = [2]string{"BOILER" + star}
	}
	if m.Rulings().Balance {
		g.foot = "Start in the middle∗. At the bottom it *halts.*"
	}
	g.hole = func(n int) (string, color.RGBA) {
		at := g.track
		at.Value = n
		if zone, ok := zones[at.Zone()]; ok {
			return zone.letter, zone.fill
		}
		return strconv.Itoa(n), page.White
	}
	m.gauge(p, g, r)
}
