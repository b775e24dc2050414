package gargant

import (
	"image/color"
	"slices"
	"strconv"

	"muster/ui/internal/page"
)

// What the players put on the sheet decides these: a 12 mm die, a 5 mm marker.
const (
	dieSpace = 12.7
	dieStep  = dieSpace + 0.7
	holeR    = 2.75
	holeStep = 2*holeR + 0.7
)

// spaces sets an area's Krew spaces with its fire spaces beside them.
// Fires that have no room there go underneath.
func (m *machine) spaces(krewID, firesID string, width float64) []page.Row {
	krew, fires := m.count(krewID), 0
	if firesID != "" {
		fires = m.count(firesID)
	}
	abreast := int((width + dieStep - dieSpace) / dieStep)
	if lines := (krew + abreast - 1) / abreast; lines > 1 {
		abreast = (krew + lines - 1) / lines
	}

	indent := 0.0
	if fires == 0 {
		indent = (width - float64(min(krew, abreast))*dieStep + dieStep - dieSpace) / 2
	}

	var rows []page.Row
	for left := krew; left > 0; left -= abreast {
		rows = append(rows, page.Row{Height: dieStep, Draw: func(p *page.Page, x, y float64) {
			for i := range min(left, abreast) {
				space := page.Box(x+indent+float64(i)*dieStep, y+0.3, dieSpace, dieSpace)
				p.Shape(page.White, green, 0.45, space.Cut(0.6))
				p.TextAt(space.Centre(), page.Bold(7, paleGreen), "KREW"+m.star(krewID))
			}
		}})
	}
	if fires == 0 {
		return rows
	}

	label, krewW := "Fires"+m.star(firesID), float64(krew)*dieStep
	beside := int((width - krewW) / holeStep)
	if fires <= beside {
		rows[0] = page.Join(page.Row{Draw: func(p *page.Page, x, y float64) {
			x += width - float64(fires)*holeStep
			p.TextAt(page.Pt(x+float64(fires)*holeStep/2+0.35, y+2.6), strong, label)
			fireSpaces(p, x+0.7, y+5, fires)
		}}, rows[0])
		return rows
	}
	return append(rows, page.Row{Height: holeStep, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+holeR+1.3, strong, label)
		fireSpaces(p, x+8, y+0.5, fires)
	}})
}

func fireSpaces(p *page.Page, x, y float64, n int) {
	for i := range n {
		centre := page.Pt(x+holeR+float64(i)*holeStep, y+holeR)
		p.Shape(page.White, page.Rust, edge, page.Circle(centre, holeR))
		flame(p, centre)
	}
}

// structure sets a numbered track, over two lines if it is long.
func (m *machine) structure(id string, width float64) []page.Row {
	const labelW = 12
	holes, abreast := m.count(id), int((width-labelW)/holeStep)
	var rows []page.Row
	for first := 0; first < holes; first += abreast {
		rows = append(rows, page.Row{Height: holeStep - 0.2, Draw: func(p *page.Page, x, y float64) {
			at := func(i int) page.Point { return page.Pt(x+labelW+holeR+float64(i)*holeStep, y+holeR+0.2) }
			if first == 0 {
				p.Text(x, y+holeR+1.1, strong, "Structure"+m.star(id))
			}
			for i := range min(abreast, holes-first) {
				hole(p, at(i), holeR, page.White, strconv.Itoa(first+i+1))
			}
		}})
	}
	return rows
}

func hole(p *page.Page, centre page.Point, radius float64, fill color.RGBA, label string) {
	p.Shape(fill, page.Black, edge, page.Circle(centre, radius))
	p.TextAt(centre, page.Bold(2.6*radius, page.Black), label)
}

// gauge is a track along an edge of the sheet, read from the top.
type gauge struct {
	name      [2]string
	top, foot string
	holes     []gaugeHole
}

type gaugeHole struct {
	label string
	fill  color.RGBA
}

func (g gauge) draw(p *page.Page, r page.Rect) {
	const bandH, textInset = 8.6, 1.0
	armour(p, r)
	p.Fill(page.Black, page.Box(r.X, r.Y, r.W, bandH).CutTop(chamfer))
	for i, line := range g.name {
		p.TextAt(page.Pt(r.Centre().X, r.Y+2.9+float64(i)*3.1), page.Bold(7.5, page.White), line)
	}
	foot := prose(r.W-2*textInset, g.foot)
	top := p.Rows(r.X+textInset, r.Y+bandH+1, prose(r.W-2*textInset, g.top)) + 1
	bottom := r.Bottom() - page.Height(foot) - 4.5
	p.Rows(r.X+textInset, bottom+1, foot)

	step := (bottom - top) / float64(len(g.holes))
	p.Line(page.Grey, 1.6, page.Pt(r.Centre().X, top+step/2), page.Pt(r.Centre().X, bottom-step/2))
	for i, h := range g.holes {
		hole(p, page.Pt(r.Centre().X, top+step*(float64(i)+0.5)), max(holeR, min(4.4, step/2-0.5)), h.fill, h.label)
	}
}

func (m *machine) powerFields(p *page.Page, r page.Rect) {
	g := gauge{
		name: [2]string{"POWER", "FIELDS" + m.star("power-fields")},
		top:  "*Save on 4+.* Start at the top.", foot: "Down one for each failure. Never repaired.",
	}
	for n := m.count("power-fields"); n > 0; n-- {
		g.holes = append(g.holes, gaugeHole{strconv.Itoa(n), paleBlue})
	}
	g.draw(p, r)
}

func (m *machine) boiler(p *page.Page, r page.Rect) {
	ids := []string{"boiler-red", "boiler-orange", "boiler-yellow", "boiler-green"}
	zones := []gaugeHole{{"R", red}, {"O", orange}, {"Y", yellow}, {"G", paleGreen}}
	g := gauge{
		name: [2]string{"BOILER", "PRESSURE" + m.star(ids...)},
		top:  "*Red* and *Orange* risk a failure.", foot: "Start at the bottom.",
	}
	for i, zone := range zones {
		g.holes = append(g.holes, slices.Repeat([]gaugeHole{zone}, m.count(ids[i]))...)
	}
	g.draw(p, r)
}
