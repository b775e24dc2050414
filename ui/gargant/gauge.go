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

func (d *drawing) gauge(p *page.Page, g gauge, r page.Rect) {
	const bandH, textInset = 8.6, 1.0
	d.look.backing(p, r, d.medium)
	d.look.band(p, page.Box(r.X, r.Y, r.W, bandH))
	for i, line := range g.name {
		style := page.Bold(7.5, d.look.lettering).Fitted(line, r.W-1)
		p.TextAt(page.Pt(r.Centre().X, r.Y+2.9+float64(i)*3.1), style, line)
	}
	top, bottom := r.Y+bandH+1, r.Bottom()-3.5
	if !d.terse {
		foot := prose(r.W-2*textInset, g.foot)
		top = p.Rows(r.X+textInset, top, prose(r.W-2*textInset, g.top)) + 1
		bottom -= page.Height(foot) + 1
		p.Rows(r.X+textInset, bottom+1, foot)
	}

	step, x := (bottom-top)/float64(g.track.Max-g.lowest+1), r.Centre().X
	radius := max(d.holeR, min(r.W*0.3, step/2-0.5))
	p.Line(page.Grey, r.W/10, page.Pt(x, top+step/2), page.Pt(x, bottom-step/2))
	holes := map[int]page.Rect{}
	for n := g.track.Max; n >= g.lowest; n-- {
		y := top + step*(float64(g.track.Max-n)+0.5)
		holes[n] = page.Box(x-radius, y-radius, 2*radius, 2*radius)
		label, fill := g.hole(n)
		if d.inPlay && n == g.track.Value {
			marker(p, holes[n], r.W/2-0.4)
		}
		hole(p, holes[n], fill, page.Black, label)
	}
	if d.terse {
		d.markerSpots(g.track, holes, 1)
	}
}

var zones = map[string]struct {
	letter string
	fill   color.RGBA
}{"red": {"R", red}, "orange": {"O", orange}, "yellow": {"Y", yellow}, "green": {"G", paleGreen}}

// heatGauge returns the gauge of a boiler or a reactor, whose holes have the colours of their zones.
func heatGauge(track battle.Track) gauge {
	hole := func(n int) (string, color.RGBA) {
		at := track
		at.Value = n
		if zone, ok := zones[at.Zone()]; ok {
			return zone.letter, zone.fill
		}
		return strconv.Itoa(n), page.White
	}
	return gauge{track: track, lowest: 1, hole: hole, foot: "Start at the bottom."}
}
