package gargant

import (
	"fmt"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// areaStats returns the ids of some of an area's stats.
func (d *drawing) areaStats(a gargant.Area, names ...string) (ids []string) {
	for _, name := range names {
		ids = append(ids, d.engine.AreaStat(a, name))
	}
	return ids
}

// bands is the armour table of an area: what a hit of each total does.
func (d *drawing) bands(a gargant.Area, width float64) page.Row {
	ids := d.areaStats(a, "direct", "devastating", "critical")
	var cells []pack.Figure
	for i, name := range []string{"Direct", "Devastating", "Critical"} {
		from := d.engine.Figure(ids[i])
		span := fmt.Sprintf("%d+%s", from, d.star(ids[i]))
		if i < 2 {
			to, star := min(d.engine.Figure(ids[i+1]), d.engine.Figure(ids[2]))-1, d.star(ids[i], ids[i+1])
			switch {
			case to > from:
				span = fmt.Sprintf("%d–%d%s", from, to, star)
			case to == from:
				span = fmt.Sprintf("%d%s", from, star)
			default:
				span = "–"
			}
		}
		cells = append(cells, pack.Figure{Name: name, Value: span})
	}
	if d.terse {
		return figureRow(cells, width, 6)
	}
	return page.Row{Height: 4.2, Draw: func(p *page.Page, x, y float64) {
		cellW := (width + cellGap) / 3
		for i, c := range cells {
			cell := page.Box(x+float64(i)*cellW, y, cellW-cellGap, 4.2)
			p.Shape(page.White, page.Faint, 0.15, cell.Outline())
			margin := max(1, (cell.W-faint.Width(c.Name)-figure.Width(c.Value)-1.5)/2)
			p.Text(cell.X+margin, y+3.1, faint, c.Name)
			p.TextRight(cell.Right()-margin, y+3.1, figure, c.Value)
		}
	}}
}

// figureRow sets figures in cells, each under its name.
func figureRow(cells []pack.Figure, width, height float64) page.Row {
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		cellW := width / float64(len(cells))
		for i, c := range cells {
			cell := page.Box(x+float64(i)*cellW, y, cellW, height)
			p.Shape(page.White, page.Faint, 0.15, cell.Outline())
			p.TextAt(page.Pt(cell.Centre().X, y+height*0.25), faint, c.Name)
			p.TextAt(page.Pt(cell.Centre().X, y+height*0.71), figure.Fitted(c.Value, cellW-1), c.Value)
		}
	}}
}
