package gargant

import (
	"fmt"
	"image/color"
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// hullArea is an area with structure.
type hullArea struct {
	gargant.Area
	location string
	rule     string
	trim     func(*page.Page, page.Rect)
}

var (
	head       = hullArea{gargant.Head, "1", "*No Krew:* −1 to orders. *Three or more:* +1 to orders.", face}
	trunk      = hullArea{gargant.Body, "2", "*Krew here* only make repairs and fight fires.", stripes}
	engineRoom = hullArea{
		gargant.EngineRoom, "3", "*No Krew:* no Power to Stabilisers or Locomotors; End: pressure −D3.", stripes,
	}
)

var breath = page.Space(0.7)

// area returns the plate of an area, with its heading and its face on the location die.
func (m *machine) area(a gargant.Area, location string) plate {
	if !m.terse {
		location = "Location " + location
	}
	return plate{name: a.String(), aside: location + "*", under: func(r page.Rect) { m.areaSpot(a, r) }}
}

// krewRule returns an area's rule for its Krew. On screen it returns what the present Krew give it instead.
func (m *machine) krewRule(a gargant.Area, width float64, rule string) []page.Row {
	if !m.terse {
		return prose(width, rule)
	}
	gives := m.Gives(a)
	style := page.Bold(7.5, [...]color.RGBA{page.Rust, page.Black, green}[gives.Worth+1])
	menders := ""
	if gives.Menders > 0 {
		menders = fmt.Sprintf("%d can repair", gives.Menders)
	}
	return []page.Row{{Height: 3.2, Draw: func(p *page.Page, x, y float64) {
		p.Text(x+0.4, y+2.4, style, gives.Text)
		p.TextRight(x+width-0.4, y+2.4, plain, menders)
	}}}
}

func (m *machine) hull(a hullArea, width float64) plate {
	pl := m.area(a.Area, a.location)
	pl.trim, pl.rows = a.trim, slices.Concat(
		[]page.Row{m.bands(a.Area, width), breath},
		m.structure(a.Area, width), []page.Row{breath},
		m.spaces(a.Area, width), []page.Row{breath, m.critical(a.Area, width), breath},
		m.krewRule(a.Area, width, a.rule),
	)
	return pl
}

func (m *machine) critical(a gargant.Area, width float64) page.Row {
	const labelW = 10
	track, step, written := m.Critical(a), m.box+m.between, m.printed(a.Stat("effects"))
	lineX := labelW + 1 + float64(track.Max)*step
	effects := m.brief(a.String()+", critical effects", written, plain, width-lineX)
	return page.Row{Height: m.box + 0.2, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+m.box/2+1, strong, "Critical"+m.star(a.Stat("boxes")))
		m.boxes(p, track, page.Pt(x+labelW, y+0.1))
		m.writeIn(p, page.Box(x+lineX, y, width-lineX, m.box), effects, written)
	}}
}

// bands is the armour table of an area: what a hit of each total does.
func (m *machine) bands(a gargant.Area, width float64) page.Row {
	ids := []string{a.Stat("direct"), a.Stat("devastating"), a.Stat("critical")}
	var cells []pack.Figure
	for i, name := range []string{"Direct", "Devastating", "Critical"} {
		from := m.Figure(ids[i])
		span := fmt.Sprintf("%d+%s", from, m.star(ids[i]))
		if i < 2 {
			to, star := min(m.Figure(ids[i+1]), m.Figure(ids[2]))-1, m.star(ids[i], ids[i+1])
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
	if m.terse {
		return figureRow(cells, width, 6)
	}
	return page.Row{Height: 4.2, Draw: func(p *page.Page, x, y float64) {
		cellW := (width + cellGap) / 3
		for i, c := range cells {
			cell := page.Box(x+float64(i)*cellW, y, cellW-cellGap, 4.2)
			p.Shape(page.White, page.Faint, 0.15, cell.Outline())
			p.Text(cell.X+1, y+3.1, faint, c.Name)
			p.TextRight(cell.Right()-1, y+3.1, figure, c.Value)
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

func (m *machine) gunDecks(width float64) plate {
	written := m.printed(gargant.GunDecks.Stat("guns"))
	guns := m.brief("Guns", written, plain, width-7)
	line := page.Row{Height: 6, Draw: func(p *page.Page, x, y float64) {
		if !m.terse || guns != "" {
			p.Text(x, y+4.6, strong, "Guns")
			m.writeIn(p, page.Box(x+7, y+1.5, width-7, 4.2), guns, written)
		}
	}}
	pl := m.area(gargant.GunDecks, "6")
	pl.trim, pl.rows = barrels, slices.Concat(m.spaces(gargant.GunDecks, width), []page.Row{breath, line, breath})
	if m.terse {
		pl.rows = append(append(pl.rows, prose(width, "Damage and fires here cost Krew spaces.")...), breath)
	}
	pl.rows = append(pl.rows, m.krewRule(gargant.GunDecks, width, "*Krew here* fire the secondary guns.\n"+
		"*Damage here,* by the Body's bands∗, goes to the Krew area: cross off a space a point.\n"+
		"*No fire* can start here: it does 1 Krew damage instead.")...)
	return pl
}

func (m *machine) krew(width float64) plate {
	pl := plate{name: "Krew", aside: "A d6 a space, each round", rows: m.spaces(gargant.KrewArea, width)}
	pl.under = func(r page.Rect) { m.areaSpot(gargant.KrewArea, r) }
	switch {
	case m.terse:
		pl.aside = fmt.Sprintf("%d to assign", len(m.Krew(gargant.KrewArea)))
		if m.Dice == nil {
			pl.aside = "Not rolled"
		} else if m.Phase() > gargant.DamageControl {
			pl.aside = fmt.Sprintf("%d idle", len(m.Krew(gargant.KrewArea)))
		}
		pl.rows = slices.Concat([]page.Row{breath}, pl.rows, []page.Row{breath})
	case m.inPlay && slices.ContainsFunc(m.Dice, func(die battle.Held) bool { return die.Spent }):
		pl.rows = slices.Concat(pl.rows, []page.Row{breath},
			prose(width, "*A grey die* has had its repair this round."))
	case len(pl.rows) < 3:
		pl.rows = slices.Concat(pl.rows, []page.Row{breath},
			prose(width,
				"*A d6 for each undamaged space.* A die keeps its face, and stays where it is assigned until the "+
					"round ends."))
	}
	return pl
}

var failures = []struct{ roll, full, terse string }{
	{"1–2", "*Pfft.* The Gargant shuts down.", "*Pfft:* shuts down"},
	{"3–5", "*Leak.* 1 hit.", "*Leak:* 1 hit"},
	{"6–8", "*Explosion.* D3 hits, and a fire by the location die.", "*Explosion:* D3 hits, a fire"},
	{"9–10", "*Inferno.* D3 hits, and D3 fires in one area, by location.", "*Inferno:* D3 hits, D3 fires"},
}

func (m *machine) boilerFailure(width float64) plate {
	pl := plate{name: "Boiler failure", aside: "In orange or red", under: m.failureSpot}
	when, dice, hits, rollW := "In Damage Control: roll a ", "*D6* in orange, a *D10* in red.",
		"These hits are *Strength 9,* on the Body, and ignore the Power Fields.", 9.0
	if m.Rulings().AlwaysD10 {
		dice = "*D10* in orange or red."
	}
	if m.terse {
		pl.aside, when, hits, rollW = "", "A ", "*Strength 9,* on the Body.", 7.2
		if _, due := m.BoilerFailure(); due {
			pl.aside = "Due now"
		}
	}
	pl.rows = append(prose(width, when+dice), breath)
	for _, f := range failures {
		text := prose(width-rollW-1, f.full)
		if m.terse {
			text = prose(width-rollW, f.terse)
		}
		height := page.Height(text) + 1.8
		pl.rows = append(pl.rows, page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
			p.Shape(page.White, page.Faint, 0.15, page.Box(x, y, width, height).Outline())
			p.TextAt(page.Pt(x+rollW/2, y+height/2), page.Bold(min(8.5, m.heading-1), page.Rust), f.roll)
			p.Rows(x+rollW+0.2, y+0.9, text)
		}})
	}
	pl.rows = append(append(pl.rows, breath), prose(width, hits)...)
	return pl
}
