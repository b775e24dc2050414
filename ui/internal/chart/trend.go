package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"muster/ui/internal/page"
)

// Trend is a few numbers, followed from the start to the end of each step: a battle's turn, or a campaign's game.
type Trend struct {
	Title string
	Step  string // what a turn is called
	Lines []Line
	// The scale runs from Low, or just under it, to High or the highest value. Charts that share them can be compared.
	Low, High int
	Brief     bool // in words, a line has only its ends and its extremes
}

// Line is one of the numbers of a Trend.
type Line struct {
	Name   string
	Values []int // the first is at the start
	Look   int   // which colour and dot it has, such as the number of its side; each of seven is different
}

// String gives what the chart shows.
func (t Trend) String() string {
	var lines []string
	if t.Brief {
		for _, l := range t.Lines {
			lines = append(lines, fmt.Sprintf("%s from %d to %d (lowest %d, highest %d)",
				l.Name, l.Values[0], l.Values[len(l.Values)-1], slices.Min(l.Values), slices.Max(l.Values)))
		}
		return t.Title + ": " + strings.Join(lines, "; ") + "."
	}
	for _, l := range t.Lines {
		lines = append(lines, l.Name+" "+strings.ReplaceAll(strings.Trim(fmt.Sprint(l.Values), "[]"), " ", ", "))
	}
	return fmt.Sprintf("%s, at the start and after each %s: %s.", t.Title, strings.ToLower(t.Step),
		strings.Join(lines, "; "))
}

// Draw implements Chart.
// The lines differ in their width and their dots too, for where they overlap and for grey printers.
func (t Trend) Draw(width, height float64, inks Inks) *Drawing {
	d := &Drawing{Page: page.Page{W: width, H: height}, inks: inks}
	title, small := bold(16, inks.Text), plain(12.5, inks.Quiet)
	d.left(4, 12, title, title.Cut(t.Title, width-8))
	legendEnd := t.drawLegend(d)
	highest, steps := max(t.Low+1, t.High), 1
	for _, l := range t.Lines {
		highest, steps = max(highest, slices.Max(l.Values)), max(steps, len(l.Values)-1)
	}

	rise := int(math.Ceil(roundUp(max(1, float64(highest-t.Low)/5), 1, 2, 5)))
	bottom := int(math.Floor(float64(t.Low)/float64(rise))) * rise
	top := int(math.Ceil(float64(highest)/float64(rise))) * rise
	left := max(36, small.Width(strconv.Itoa(top))+14, small.Width(strconv.Itoa(bottom))+14)
	plot := page.Box(left, legendEnd+23, width-left-16, height-legendEnd-23-42)
	at := func(step, value int) page.Point {
		up := plot.H * float64(value-bottom) / float64(top-bottom)
		return page.Pt(plot.X+plot.W*float64(step)/float64(steps), plot.Bottom()-up)
	}
	for value := bottom; value <= top; value += rise {
		d.rule(plot.X, plot.Right(), at(0, value).Y)
		d.right(plot.X-10, at(0, value).Y, small, strconv.Itoa(value))
	}
	every := int(math.Ceil(roundUp(max(1, float64(steps)/8), 1, 2, 5)))
	d.TextAt(page.Pt(plot.X, plot.Bottom()+15), small, "Start")
	for step := every; step <= steps; step += every {
		d.TextAt(page.Pt(at(step, 0).X, plot.Bottom()+15), small, strconv.Itoa(step))
	}
	d.TextAt(page.Pt(plot.Centre().X, height-10), small, small.Cut("After "+strings.ToLower(t.Step), plot.W))

	// Lines that share a value are drawn a little apart, if there are too many for their widths to tell them by.
	apart := 0.0
	if len(t.Lines) > 2 {
		apart = 4 / float64(len(t.Lines)-1)
	}
	for i, l := range t.Lines {
		shift := apart * (float64(i) - float64(len(t.Lines)-1)/2)
		var points []page.Point
		for step, value := range l.Values {
			exact := at(step, value)
			points = append(points, page.Pt(exact.X+2*shift, exact.Y+shift))
		}
		thickness := 1.6
		if l.Look == 0 {
			thickness = 3.2
		}
		d.Line(d.inkOf(l.Look), thickness, points...)
		for step := 0; step < len(points); step += every {
			d.dot(l.Look, points[step])
		}
	}
	return d
}

// drawLegend names the lines, three to a row, and returns the y of the last row.
func (t Trend) drawLegend(d *Drawing) (y float64) {
	const abreast, rowHeight = 3, 16
	style := plain(12.5, d.inks.Text)
	room := d.W/float64(min(abreast, len(t.Lines))) - 32
	y = 33 - rowHeight
	for row := range slices.Chunk(t.Lines, abreast) {
		y += rowHeight
		x := 10.0
		for _, l := range row {
			name := style.Cut(l.Name, room)
			d.dot(l.Look, page.Pt(x, y))
			d.left(x+10, y, style, name)
			x += style.Width(name) + 30
		}
	}
	return y
}

func (d *Drawing) inkOf(look int) color.RGBA {
	if look < len(d.inks.Series) {
		return d.inks.Series[look]
	}
	return page.SideInk(look)
}

func (d *Drawing) dot(look int, at page.Point) {
	ink := d.inkOf(look)
	square := page.Box(at.X-2.8, at.Y-2.8, 5.6, 5.6).Outline()
	triangle := []page.Point{page.Pt(at.X, at.Y-4.4), page.Pt(at.X+4.2, at.Y+3.2), page.Pt(at.X-4.2, at.Y+3.2)}
	switch look {
	case 0:
		d.Fill(ink, page.Circle(at, 5.4))
	case 1:
		d.Shape(d.inks.Paper, ink, 1.5, square)
	case 2:
		d.Shape(ink, ink, 1, triangle)
	case 3:
		d.Shape(d.inks.Paper, ink, 1.5, page.Circle(at, 3.4))
	case 4:
		d.Shape(ink, ink, 1.5, square)
	case 5:
		d.Shape(d.inks.Paper, ink, 1.5, triangle)
	default:
		d.Line(ink, 2, page.Pt(at.X-4, at.Y-4), page.Pt(at.X+4, at.Y+4))
		d.Line(ink, 2, page.Pt(at.X-4, at.Y+4), page.Pt(at.X+4, at.Y-4))
	}
}
