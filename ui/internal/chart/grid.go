package chart

import (
	"slices"
	"strings"

	"muster/ui/internal/page"
)

// Grid is a table whose cells are the darker the more they hold.
type Grid struct {
	Heading
	Corner  string
	Columns []string
	Lines   []GridLine
}

// GridLine is a row of a Grid.
type GridLine struct {
	Name  string
	Cells []Cell
}

// Cell is a figure, or none if it has no Text.
type Cell struct {
	Value   float64
	Text    string
	Heat    float64 // from 0 to 1
	Details string
}

// Rows returns every figure, for a spreadsheet, and under them what they are.
func (g *Grid) Rows() [][]string {
	rows := [][]string{slices.Concat([]string{g.Corner}, g.Columns)}
	for _, line := range g.Lines {
		row := []string{line.Name}
		for _, c := range line.Cells {
			row = append(row, "")
			if c.Text != "" {
				row[len(row)-1] = decimal(c.Value)
			}
		}
		rows = append(rows, row)
	}
	for line := range strings.Lines("\n" + g.Title + "\n" + strings.TrimSpace(g.About+"\n"+g.Foot)) {
		rows = append(rows, []string{line})
	}
	return rows
}

// Draw implements Chart.
func (g *Grid) Draw(width, height float64, inks Inks) *Drawing {
	const headLine, mostHeadLines = 15.0, 3
	name, head := bold(13.5, inks.Text), bold(12.5, inks.Text)
	names, least := plain(12.5, inks.Quiet).Width(g.Corner), 34.0
	for _, line := range g.Lines {
		names = max(names, name.Width(line.Name))
	}
	for _, column := range g.Columns {
		for word := range strings.FieldsSeq(column) {
			least = max(least, min(70, head.Width(word)+6))
		}
	}
	names = float64(int(min(160, names) + 12))
	wide := float64(int(max(least, min(130, (width-2*margin-names)/float64(len(g.Columns))))))
	width = max(width, 2*margin+names+wide*float64(len(g.Columns)))

	heads, top := make([][]string, len(g.Columns)), 0.0
	for i, column := range g.Columns {
		heads[i] = fold(head, column, wide-4, mostHeadLines)
		top = max(top, headLine*float64(len(heads[i]))+6)
	}
	pitch := float64(int(max(21, min(40, (g.room(width, height, inks)-top)/float64(len(g.Lines))))))
	d, box := g.begin(width, top+pitch*float64(len(g.Lines)), inks)
	d.left(box.X, box.Y+top-12, plain(12.5, inks.Quiet), plain(12.5, inks.Quiet).Cut(g.Corner, names-8))
	for i, lines := range heads {
		for n, line := range lines {
			centreX := box.X + names + wide*(float64(i)+0.5)
			centreY := box.Y + top - 12 - headLine*float64(len(lines)-1-n)
			d.TextAt(page.Pt(centreX, centreY), head, line)
		}
	}
	for n, line := range g.Lines {
		y := float64(int(box.Y + top + pitch*float64(n)))
		d.left(box.X, y+pitch/2-1, name, name.Cut(minus(line.Name), names-8))
		for i, c := range line.Cells {
			d.cell(page.Box(box.X+names+wide*float64(i), y, wide, pitch), c)
		}
	}
	return d
}

func (d *Drawing) cell(place page.Rect, c Cell) {
	d.spots = append(d.spots, spot{place, func() string { return c.Details }})
	place.W, place.H = place.W-2, place.H-2
	if c.Text == "" {
		d.TextAt(place.Centre(), plain(13.5, d.inks.Quiet), "–")
		return
	}
	// The middle of the scale is left out, where neither ink could be read.
	share, ink := 0.05+0.75*c.Heat, d.inks.Text
	if share > 0.58 {
		share, ink = share+0.2, d.inks.Paper
	}
	d.Fill(page.Blend(d.inks.Paper, d.inks.Series[0], share), place.Outline())
	d.TextAt(place.Centre(), plain(min(13.5, place.W/2.6), ink), minus(c.Text))
}

// fold breaks a text into at most so many lines. If it needs more, it cuts out the middle, as a name often ends in a
// number.
func fold(s page.Style, text string, width float64, most int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && s.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, s.Cut(minus(word), width))
		}
	}
	if len(lines) > most {
		lines = append(lines[:most-1], s.Cut("…"+lines[len(lines)-1], width))
	}
	return lines
}
