package gargant

import (
	"fmt"
	"strings"

	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
)

// column is one phase of a round, or the notes beside them if its phase is none.
type column struct {
	phase gargant.Phase
	share float64 // of the width
	text  string
}

func (c column) name() string {
	if c.phase == 0 {
		return "SPECIAL DICE, AS A D6"
	}
	return fmt.Sprintf("%d %s", c.phase, strings.ToUpper(c.phase.String()))
}

// columnsUnder gives the order of a round, under a battle's rulings.
func columnsUnder(r gargant.Rulings) []column {
	either := func(other bool, ifOther, usual string) string {
		if other {
			return ifOther
		}
		return usual
	}
	return []column{
		{gargant.Strategy, 0.135,
			"After initiative, *roll the Krew.*" + either(r.LateKrew, "",
				" You may send Krew to the Head before orders.") +
				"\n*An order* passes on a D10 at or above Command. A failed Full Stride or Charge may be re-rolled."},
		{gargant.Movement, 0.185, either(r.LateKrew, "", "Assign Krew at any time in the activation.\n") +
			"Power to Stabilisers, Power to Locomotors and Draining weapons *push the boiler:* go " + either(r.Balance,
			"down", "up") + " by the reactor die. " +
			"On the *Cog* go down D6 instead; if that is too far, stop at the bottom and start a fire by the " +
			"location die."},
		{gargant.DamageControl, 0.165,
			"In orange or red, roll for *boiler failure.*\n" + either(r.LateKrew, "*Assign Krew.* Each", "Each Krew") +
				" die then makes *one repair* " + either(r.RepairAnywhere, "anywhere", "in its own area") +
				", with the face it shows:\n" +
				"*4+* vent one hole" + either(r.RepairAnywhere, "", " (Engine Room)") +
				"\n*5+* clear a critical box, or put out a fire\n*A weapon:* the number on its plate"},
		{gargant.Combat, 0.225, "*Power Fields* save first. Two or more 1s also start a fire by the location die. " +
			"When the last hole goes, the rest of that attack is lost.\n" +
			"*A hull hit* is D6 + Strength against the area's bands: direct 1 structure, devastating 2, " +
			"critical 2 and a critical box. " +
			"Damage past the end of the track marks a critical box."},
		{gargant.End, 0.15, "Roll a D6 for each *burning area.* On a 6, or more than its fires, nothing happens. " +
			"Otherwise add a fire: if the area is full, by the location die.\nWith no Krew in the Engine Room, " +
			"the *pressure drops D3.*"},
		{0, 0.14, "*Reactor:* 1 blank, 2–4 one hole, 5 two holes, 6 Cog.\n" +
			"*Location∗:* 1 Head, 2 Body, 3 Engine Room, 4–5 a weapon of the player's choice, 6 Gun Decks." +
			either(r.Balance, " *Each new fire* raises the pressure by one.", "")},
	}
}

const phaseInset = 1.6

// phaseName names a column on the green band, and lights it while the battle is in its phase.
func (m *machine) phaseName(p *page.Page, c column, r page.Rect) {
	style := page.Bold(8, page.White)
	if c.phase != 0 && c.phase == m.Phase() {
		p.Fill(yellow, r.Inset(0.5).Cut(1.3))
		style.Ink = page.Black
	}
	if m.terse {
		p.TextAt(r.Centre(), style, c.name())
	} else {
		p.Text(r.X+phaseInset, r.Y+3.2, style, c.name())
	}
}

func (m *machine) round(width float64) page.Row {
	const bandH = 4.4
	columns := columnsUnder(m.Rulings())
	texts, height := make([][]page.Row, len(columns)), 0.0
	for i, c := range columns {
		texts[i] = prose(c.share*width-2*phaseInset, c.text)
		height = max(height, bandH+page.Height(texts[i])+2)
	}
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Shape(page.White, page.Black, edge, page.Box(x, y, width, height).Cut(chamfer))
		p.Fill(green, page.Box(x, y, width, bandH).CutTop(chamfer))
		for i, c := range columns {
			if i > 0 {
				p.Line(page.Faint, 0.15, page.Pt(x, y+bandH+0.8), page.Pt(x, y+height-0.8))
			}
			m.phaseName(p, c, page.Box(x, y, c.share*width, bandH))
			p.Rows(x+phaseInset, y+bandH+0.9, texts[i])
			x += c.share * width
		}
	}}
}

// phaseStrip is the band of the round without the rules under it. A click goes to a phase.
func (m *machine) phaseStrip(width float64) page.Row {
	const height = 5.6
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Fill(green, page.Box(x, y, width, height).Cut(1.6))
		for phase, step := gargant.Strategy, width/float64(gargant.End); phase <= gargant.End; phase++ {
			r := page.Box(x+float64(phase-gargant.Strategy)*step, y, step, height)
			m.phaseName(p, column{phase: phase}, r)
			if m.Phase() != 0 && m.Phase() != phase {
				m.spot(r, "Go to the "+phase.String()+" phase", phase.Begin())
			}
		}
	}}
}

// prose lays out the sheet's rules text. Text between two * is bold, and ∗ prints as the star of an assumed figure.
func prose(width float64, text string) []page.Row {
	var spans []page.Span
	for i, part := range strings.Split(text, "*") {
		spans = append(spans, []page.Style{plain, strong}[i%2].Span(strings.ReplaceAll(part, "∗", "*")))
	}
	return page.Paragraph(width, spans...)
}
