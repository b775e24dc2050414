package gargant

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"muster/rules/battle"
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

func (d *drawing) draw(p *page.Page, pl plate, r page.Rect) {
	if pl.under != nil {
		pl.under(r)
	}
	d.look.backing(p, r, d.medium)
	d.look.band(p, page.Box(r.X, r.Y, r.W, headH))
	name, aside := page.Bold(d.heading, d.look.lettering), page.Plain(7, d.look.lettering)
	text := strings.ToUpper(pl.name)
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
		y = p.Rows(r.X+d.padding, y, []page.Row{row})
		if row.Draw == nil {
			y += share
		}
	}
}

var breath = page.Space(0.7)

// area returns the plate of an area, with its face on the location die. A tag takes the place of its trim while the
// area is weakened, or once its weapon has fired.
func (d *drawing) area(a gargant.Area, location string, trim func(*page.Page, page.Rect)) plate {
	if !d.terse {
		location = "Location " + location
	}
	switch {
	case d.engine.HasFired(a):
		trim = tag(paleBlue, "FIRED")
	case slices.Contains(d.engine.Hull(), a) && d.engine.Weakness(a) > 0:
		modifier := fmt.Sprintf("+%d", d.engine.Weakness(a))
		trim = tag(yellow, modifier+" to armour rolls", "Rolls "+modifier)
	}
	return plate{name: a.String(), aside: location + "*", trim: trim, under: func(r page.Rect) { d.areaSpot(a, r) }}
}

// tag returns a trim that is a label. It has the first of the wordings that fits, or else the last.
func tag(fill color.RGBA, wordings ...string) func(*page.Page, page.Rect) {
	const padding = 0.8
	return func(p *page.Page, band page.Rect) {
		text := wordings[len(wordings)-1]
		fits := func(wording string) bool { return strong.Fits(wording, band.W-2*padding) }
		if i := slices.IndexFunc(wordings, fits); i >= 0 {
			text = wordings[i]
		}
		width := strong.Width(text) + 2*padding
		label := page.Box(band.Centre().X-width/2, band.Y+1, width, band.H-2)
		p.Shape(fill, page.Black, 0.15, label.Cut(0.5))
		p.TextAt(label.Centre(), strong, text)
	}
}

// duePlate returns the plate of a roll. While the roll is due the plate says so, and a click on it makes the move.
func (d *drawing) duePlate(name, aside string, roll battle.Move, isDue bool) plate {
	if !d.terse {
		return plate{name: name, aside: aside}
	}
	if !isDue {
		return plate{name: name}
	}
	return plate{
		name: name, trim: tag(yellow, "Due now", "Due"),
		under: func(r page.Rect) { d.spot(r, "Roll for "+strings.ToLower(name), roll) },
	}
}

// result is a row of a table of rolls, in words for paper and for the screen.
type result struct{ roll, full, terse string }

func (d *drawing) resultTable(results []result, width float64) (rows []page.Row) {
	for _, r := range results {
		rollW, words := 9.0, r.full
		if d.terse {
			rollW, words = 7.2, r.terse
		}
		text := prose(width-rollW-0.4, words)
		height := page.Height(text) + 1.8
		rows = append(rows, page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
			p.Shape(page.White, page.Faint, 0.15, page.Box(x, y, width, height).Outline())
			p.TextAt(page.Pt(x+rollW/2, y+height/2), page.Bold(min(8.5, d.heading-1), page.Rust), r.roll)
			p.Rows(x+rollW+0.2, y+0.9, text)
		}})
	}
	return rows
}
