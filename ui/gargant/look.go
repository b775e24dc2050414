package gargant

import (
	"image/color"

	"muster/ui/internal/page"
)

const (
	chamfer = 2.0
	edge    = 0.3
)

// The zones of the boiler differ in lightness too, for a printer without colour.
var (
	green     = color.RGBA{0x3f, 0x62, 0x2a, 0xff}
	paleGreen = color.RGBA{0xa9, 0xcb, 0x8f, 0xff}
	paleBlue  = color.RGBA{0xcf, 0xe5, 0xf2, 0xff}
	yellow    = color.RGBA{0xfa, 0xe4, 0x7a, 0xff}
	orange    = color.RGBA{0xf5, 0xa6, 0x4a, 0xff}
	red       = color.RGBA{0xe8, 0x62, 0x50, 0xff}

	plain  = page.Plain(7, page.Black)
	strong = page.Bold(7, page.Black)
	figure = page.Bold(8.5, page.Black)
	faint  = page.Plain(page.Smallest, page.Grey)
)

// look is what makes a Gargant's terminal look like scrap, and a Titan's like an instrument.
type look struct {
	lettering color.RGBA // on a band
	alert     color.RGBA // the engine's condition, on a band
	accent    color.RGBA // the band of the round
	corner    float64    // how much is cut off the corners of the round
	middle    float64    // the share of the plates' width that the hull takes

	backing   func(p *page.Page, r page.Rect, m medium) // of a plate or a gauge
	band      func(p *page.Page, r page.Rect)           // along the top of one
	nameplate func(p *page.Page, r, badge page.Rect)
	cell      func(p *page.Page, r page.Rect)   // behind a stat
	joint     func(p *page.Page, gap page.Rect) // between two columns
	neck      func(p *page.Page, gap page.Rect) // between two plates of the hull
}
