package gargant

import (
	"strings"

	"muster/ui/internal/page"
)

// phases is the order of a round, under the default rulings.
var phases = []struct {
	name  string
	share float64 // of the width
	text  string
}{
	{"1 Strategy", 0.135, "After initiative, *roll the Krew.* You may send Krew to the Head before orders.\n" +
		"*An order* passes on a D10 at or above Command. A failed Full Stride or Charge may be re-rolled."},
	{"2 Movement", 0.185, "Assign Krew at any time in the activation.\n" +
		"Power to Stabilisers, Power to Locomotors and Draining weapons *push the boiler:* go up by the reactor die. " +
		"On the *Cog* go down D6 instead; if that is too far, stop at the bottom and start a fire by the location die."},
	{"3 Damage Control", 0.165, "In orange or red, roll for *boiler failure.*\n" +
		"Each Krew die then makes *one repair* in its own area, with the face it shows:\n" +
		"*4+* vent one hole (Engine Room)\n*5+* clear a critical box, or put out a fire\n*A weapon:* the number on its plate"},
	{"4 Combat", 0.225, "*Power Fields* save first. Two or more 1s also start a fire by the location die. " +
		"When the last hole goes, the rest of that attack is lost.\n" +
		"*A hull hit* is D6 + Strength against the area's bands: direct 1 structure, devastating 2, critical 2 and a critical box. " +
		"Damage past the end of the track marks a critical box."},
	{"5 End", 0.15, "Roll a D6 for each *burning area.* On a 6, or more than its fires, nothing happens. " +
		"Otherwise add a fire: if the area is full, by the location die.\nWith no Krew in the Engine Room, the *pressure drops D3.*"},
	{"Special dice, as a D6", 0.14, "*Reactor:* 1 blank, 2–4 one hole, 5 two holes, 6 Cog.\n" +
		"*Location∗:* 1 Head, 2 Body, 3 Engine Room, 4–5 a weapon of the player's choice, 6 Gun Decks."},
}

func round(width float64) page.Row {
	const inset, bandH = 1.6, 4.4
	columns, height := make([][]page.Row, len(phases)), 0.0
	for i, phase := range phases {
		columns[i] = prose(phase.share*width-2*inset, phase.text)
		height = max(height, bandH+page.Height(columns[i])+2)
	}
	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Shape(page.White, page.Black, edge, page.Box(x, y, width, height).Cut(chamfer))
		p.Fill(green, page.Box(x, y, width, bandH).CutTop(chamfer))
		for i, phase := range phases {
			if i > 0 {
				p.Line(page.Faint, 0.15, page.Pt(x, y+bandH+0.8), page.Pt(x, y+height-0.8))
			}
			p.Text(x+inset, y+3.2, page.Bold(8, page.White), strings.ToUpper(phase.name))
			p.Rows(x+inset, y+bandH+0.9, columns[i])
			x += phase.share * width
		}
	}}
}

// prose sets the sheet's own rules text. What stands between two * is bold,
// and ∗ is the mark of an assumed figure.
func prose(width float64, text string) []page.Row {
	var spans []page.Span
	for i, part := range strings.Split(text, "*") {
		spans = append(spans, []page.Style{plain, strong}[i%2].Span(strings.ReplaceAll(part, "∗", "*")))
	}
	return page.Paragraph(width, spans...)
}
