package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"muster/ui/internal/page"
)

// Trend is one or two numbers, followed from the start of a battle to the end of each turn.
type Trend struct {
	Title string
	Step  string // what a turn is called
	Lines []Line
}

// Line is one of the numbers of a Trend.
type Line struct {
	Name   string
	Values []int // the first is at the start
}

// String gives all that the chart shows.
func (t Trend) String() string {
	var lines []string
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
	highest, steps, x := 1, 1, 10.0
	for i, l := range t.Lines {
		highest, steps = max(highest, slices.Max(l.Values)), max(steps, len(l.Values)-1)
		name := small.Cut(l.Name, width/float64(len(t.Lines))-32)
		d.dot(i, page.Pt(x, 33))
		d.left(x+10, 33, plain(12.5, inks.Text), name)
		x += small.Width(name) + 30
	}

	rise := int(math.Ceil(roundUp(max(1, float64(highest)/5), 1, 2, 5)))
	top := (highest + rise - 1) / rise * rise
	plot := page.Box(36, 56, width-52, height-56-42)
	at := func(step, value int) page.Point {
		return page.Pt(plot.X+plot.W*float64(step)/float64(steps), plot.Bottom()-plot.H*float64(value)/float64(top))
	}
	for value := 0; value <= top; value += rise {
		d.rule(plot.X, plot.Right(), at(0, value).Y)
		d.right(plot.X-10, at(0, value).Y, small, strconv.Itoa(value))
	}
	every := int(math.Ceil(roundUp(max(1, float64(steps)/8), 1, 2, 5)))
	d.TextAt(page.Pt(plot.X, plot.Bottom()+15), small, "Start")
	for step := every; step <= steps; step += every {
		d.TextAt(page.Pt(at(step, 0).X, plot.Bottom()+15), small, strconv.Itoa(step))
	}
	d.TextAt(page.Pt(plot.Centre().X, height-10), small, small.Cut("After "+strings.ToLower(t.Step), plot.W))

	for i, l := range t.Lines {
		var points []page.Point
		for step, value := range l.Values {
			points = append(points, at(step, value))
		}
		d.Line(inks.Series[i], 3.2-1.6*float64(i), points...)
		for step := 0; step < len(points); step += every {
			d.dot(i, points[step])
		}
	}
	return d
}

func (d *Drawing) dot(line int, at page.Point) {
	if line == 0 {
		d.Fill(d.inks.Series[0], page.Circle(at, 5.4))
	} else {
		d.Shape(d.inks.Paper, d.inks.Series[1], 1.5, page.Box(at.X-2.8, at.Y-2.8, 5.6, 5.6).Outline())
	}
}
