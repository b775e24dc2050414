// Package chart draws figures as pages, so that one drawing serves the screen, a
// picture file and a report. Its lengths are pixels. It does not use Fyne.
package chart

import (
	"image/color"

	"muster/ui/internal/page"
)

// Chart is a figure that can be drawn at any size.
type Chart interface {
	// Draw fills the room that it is given, or more if that is too little.
	Draw(width, height float64, inks Inks) *Drawing
}

// Inks are the colours of a chart.
type Inks struct {
	Paper, Text, Quiet, Rule color.RGBA
	Series                   [2]color.RGBA
}

// OnWhite is the colours of a chart that is saved as a file or put in a report.
var OnWhite = Inks{
	page.White, page.Black, page.Grey, color.RGBA{0xe0, 0xdc, 0xd4, 0xff}, [2]color.RGBA{page.Rust, page.Teal},
}

// Drawing is a chart that is laid out.
type Drawing struct {
	page.Page
	inks  Inks
	spots []spot
}

// spot is a part of a chart that has more to say when it is pointed at.
type spot struct {
	page.Rect
	tell func() string
}

// At returns the details of what is at a point, if it has any.
func (d *Drawing) At(p page.Point) string {
	for _, s := range d.spots {
		if s.Holds(p) {
			return s.tell()
		}
	}
	return ""
}

// PNG returns a chart as a picture of twice the given size, for sharp text.
func PNG(c Chart, width, height float64) ([]byte, error) {
	d := c.Draw(width, height, OnWhite)
	return d.PNG(int(2 * d.W))
}

const margin = 14.0

func plain(pixels float64, ink color.RGBA) page.Style { return page.Plain(pixels*72/25.4, ink) }
func bold(pixels float64, ink color.RGBA) page.Style  { return page.Bold(pixels*72/25.4, ink) }

// Heading is the words around a chart.
type Heading struct{ Title, About, Foot string }

func (h Heading) rows(width float64, inks Inks) (above, below []page.Row) {
	width -= 2 * margin
	if h.Title != "" {
		above = append(page.Paragraph(width, bold(19, inks.Text).Span(h.Title)), page.Space(2))
	}
	above = append(append(above, page.Paragraph(width, plain(13.5, inks.Quiet).Span(h.About))...), page.Space(10))
	if h.Foot != "" {
		below = append([]page.Row{page.Space(10)}, page.Paragraph(width, plain(12.5, inks.Quiet).Span(h.Foot))...)
	}
	return above, below
}

// room returns how much of a chart's height is left for its body, once the heading and the notes are set.
func (h Heading) room(width, height float64, inks Inks) float64 {
	above, below := h.rows(width, inks)
	return height - 2*margin - page.Height(above) - page.Height(below)
}

// begin starts a drawing with its heading and its notes. It returns the box between them, which is body high.
func (h Heading) begin(width, body float64, inks Inks) (*Drawing, page.Rect) {
	above, below := h.rows(width, inks)
	d := &Drawing{Page: page.Page{W: width, H: 2*margin + page.Height(above) + body + page.Height(below)}, inks: inks}
	d.Fill(inks.Paper, page.Box(0, 0, d.W, d.H+1).Outline())
	top := d.Rows(margin, margin, above)
	d.Rows(margin, top+body, below)
	return d, page.Box(margin, top, width-2*margin, body)
}

// left and right write a line of text whose middle is at y.

func (d *Drawing) left(x, y float64, s page.Style, text string) {
	d.Text(x, y+s.CapHeight()/2, s, text)
}

func (d *Drawing) right(x, y float64, s page.Style, text string) {
	d.TextRight(x, y+s.CapHeight()/2, s, text)
}

func (d *Drawing) rule(from, to, y float64) {
	d.Fill(d.inks.Rule, page.Box(from, float64(int(y)), to-from, 1).Outline())
}
