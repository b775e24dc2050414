package gargant

import (
	"fmt"
	"slices"

	"muster/rules/pack"
	"muster/ui/internal/page"
)

// hullArea is an area with structure. Its stats' ids begin with its own.
type hullArea struct {
	id, name string
	location string
	rule     string
	trim     func(*page.Page, page.Rect)
}

var (
	head       = hullArea{"head", "Head", "1", "*No Krew:* −1 to orders. *Three or more:* +1 to orders.", face}
	trunk      = hullArea{"body", "Body", "2", "*Krew here* only make repairs and fight fires.", stripes}
	engineRoom = hullArea{"engine-room", "Engine Room", "3",
		"*No Krew:* no Power to Stabilisers or Locomotors; End: pressure −D3.", stripes}
)

var breath = page.Space(0.7)

func (m *machine) hull(a hullArea, width float64) plate {
	boxes := m.count(a.id + "-boxes")
	lineX := 11 + float64(boxes)*5
	effects := m.brief(a.name+", critical effects", m.figure(a.id+"-effects"), plain, width-lineX)
	critical := page.Row{Height: 4.4, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+3.1, strong, "Critical"+m.star(a.id+"-boxes"))
		for i := range boxes {
			p.Shape(page.White, page.Rust, edge, page.Box(x+10+float64(i)*5, y+0.1, 4.2, 4.2).Outline())
		}
		writeIn(p, page.Box(x+lineX, y, width-lineX, 4.2), effects)
	}}
	return plate{
		name: a.name, aside: "Location " + a.location + "*", trim: a.trim,
		rows: slices.Concat(
			[]page.Row{m.bands(a.id, width), breath},
			m.structure(a.id+"-structure", width), []page.Row{breath},
			m.spaces(a.id+"-krew", a.id+"-fires", width), []page.Row{breath, critical, breath},
			prose(width, a.rule),
		),
	}
}

// bands is the armour table of an area: what a hit of each total does.
func (m *machine) bands(area string, width float64) page.Row {
	ids := []string{area + "-direct", area + "-devastating", area + "-critical"}
	var cells []pack.Figure
	for i, name := range []string{"Direct", "Devastating", "Critical"} {
		from := m.count(ids[i])
		span := fmt.Sprintf("%d+%s", from, m.star(ids[i]))
		if i < 2 {
			switch to, star := m.count(ids[i+1])-1, m.star(ids[i], ids[i+1]); {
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
	return page.Row{Height: 4.2, Draw: func(p *page.Page, x, y float64) {
		value, cellW := page.Bold(8.5, page.Black), (width+0.8)/3
		for i, c := range cells {
			cell := page.Box(x+float64(i)*cellW, y, cellW-0.8, 4.2)
			p.Shape(page.White, page.Faint, 0.15, cell.Outline())
			p.Text(cell.X+1, y+3.1, faint, c.Name)
			p.TextRight(cell.Right()-1, y+3.1, value, c.Value)
		}
	}}
}

func (m *machine) weapon(slot int, width float64) plate {
	name := ""
	profile := []pack.Figure{{Name: "Range"}, {Name: "Accuracy"}, {Name: "Dice"}, {Name: "Strength"}, {Name: "Disabled"}, {Name: "Traits"}}
	pl := plate{name: m.pack.Group("weapons").Slots[slot], aside: "Location 4–5*"}
	nameStyle := page.Bold(9, page.Black)
	if slot < len(m.Weapons) {
		w := m.Weapons[slot]
		nameStyle = nameStyle.Fitted(w.Name, width)
		name = m.brief(pl.name, w.Name, nameStyle, width)
		for i, column := range profile {
			if at := slices.IndexFunc(w.Profile, func(f pack.Figure) bool { return f.Name == column.Name }); at >= 0 {
				profile[i] = w.Profile[at]
			}
		}
	}
	columns, traits := profile[:5], profile[5].Value
	repair := "Disabled: repair on " + m.figure("weapon-repair")
	traitsW := width - strong.Width(repair) - 7

	pl.rows = slices.Concat([]page.Row{
		{Height: 3.8, Draw: func(p *page.Page, x, y float64) {
			if name == "" {
				writeIn(p, page.Box(x, y, width, 3.6), "")
			}
			p.Text(x, y+2.9, nameStyle, name)
		}},
		profileRow(columns, width), breath,
		{Height: 4.2, Draw: func(p *page.Page, x, y float64) {
			writeIn(p, page.Box(x, y, traitsW, 4), traits)
			p.Shape(page.White, page.Rust, edge, page.Box(x+width-4.2, y, 4.1, 4.1).Outline())
			p.TextRight(x+width-5.2, y+3.1, strong, repair)
		}}, breath,
	}, m.spaces("weapon-krew", "weapon-fires", width), []page.Row{breath},
		prose(width, "*No Krew:* −1 to hit. *Three or more:* gains Maximal Fire."))
	return pl
}

func profileRow(columns []pack.Figure, width float64) page.Row {
	return page.Row{Height: 7, Draw: func(p *page.Page, x, y float64) {
		cellW := width / float64(len(columns))
		for i, c := range columns {
			cell := page.Box(x+float64(i)*cellW, y, cellW, 7)
			p.Shape(page.White, page.Faint, 0.15, cell.Outline())
			p.TextAt(page.Pt(cell.Centre().X, y+1.7), faint, c.Name)
			p.TextAt(page.Pt(cell.Centre().X, y+4.9), page.Bold(8.5, page.Black).Fitted(c.Value, cellW-1), c.Value)
		}
	}}
}

func (m *machine) gunDecks(width float64) plate {
	guns := m.brief("Guns", m.figure("gun-decks-guns"), plain, width-7)
	line := page.Row{Height: 6, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+4.6, strong, "Guns")
		writeIn(p, page.Box(x+7, y+1.5, width-7, 4.2), guns)
	}}
	return plate{name: "Gun Decks", aside: "Location 6*", trim: barrels, rows: slices.Concat(
		m.spaces("gun-decks-krew", "", width), []page.Row{breath, line, breath},
		prose(width, "*Krew here* fire the secondary guns.\n"+
			"*Damage here* goes to the Krew area: cross off a space a point.\n"+
			"*No fire* can start here: it does 1 Krew damage instead."),
	)}
}

func (m *machine) krew(width float64) plate {
	rows := m.spaces("krew", "", width)
	if len(rows) < 3 {
		rows = append(append(rows, breath), prose(width, "*A d6 for each undamaged space.* A die keeps its face, and stays where it is assigned until the round ends.")...)
	}
	return plate{name: "Krew", aside: "A d6 a space, each round", rows: rows}
}

func boilerFailure(width float64) plate {
	rows := append(prose(width, "In Damage Control: roll a *D6* in orange, a *D10* in red."), breath)
	for _, result := range [][2]string{
		{"1–2", "*Pfft.* The Gargant shuts down."},
		{"3–5", "*Leak.* 1 hit."},
		{"6–8", "*Explosion.* D3 hits, and a fire by the location die."},
		{"9–10", "*Inferno.* D3 hits, and D3 fires in one area, by location."},
	} {
		text := prose(width-10, result[1])
		height := page.Height(text) + 1.8
		rows = append(rows, page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
			p.Shape(page.White, page.Faint, 0.15, page.Box(x, y, width, height).Outline())
			p.TextAt(page.Pt(x+4.5, y+height/2), page.Bold(8.5, page.Rust), result[0])
			p.Rows(x+9.3, y+0.9, text)
		}})
	}
	rows = append(append(rows, breath), prose(width, "These hits are *Strength 9,* on the Body, and ignore the Power Fields.")...)
	return plate{name: "Boiler failure", aside: "In orange or red", rows: rows}
}
