package paper

import (
	"cmp"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// cardBody returns all that goes between a card's head and foot, at a text
// size. The boxes to tick go at the bottom of the room, if there is any over.
func cardBody(c roster.Card, preface string, size, room float64) []page.Row {
	plain, strong := page.Plain(size, page.Black), page.Bold(size, page.Black)
	small := page.Plain(min(size, 8), page.Black)
	rows := slices.Concat(
		page.Paragraph(textW, strong.Span(preface)),
		page.Paragraph(textW, small.Span(c.Kind)),
		statRows(slices.Concat(c.Stats, c.Tallies), size),
		section("Weapons", tableRows(c.Weapons, size)),
		section("Traits and gear", itemRows(c.Items, size)),
		section("Details", tableRows(c.Details, size)),
	)
	for _, s := range c.Sections {
		rows = append(rows, section(s.Title, itemRows(s.Lines, size))...)
	}
	rows = append(rows, section("Notes", page.Paragraph(textW, plain.Span(c.Notes)))...)
	boxes := boxRows(c, small)
	return slices.Concat(rows, []page.Row{page.Space(max(1.5, room-page.Height(rows)-page.Height(boxes)-0.01))}, boxes)
}

// statRows sets the stats in boxes, up to four abreast, or five if there are many. One whose name or value
// no box can hold gets a line instead.
func statRows(stats []pack.Figure, size float64) []page.Row {
	const gap = 1.0
	most := 4
	if len(stats) == 0 {
		return nil
	}
	least := page.Bold(page.Smallest, page.Black)
	tooWide := func(s pack.Figure, abreast int) bool {
		return max(least.Width(s.Name), least.Width(s.Value)) > (textW+gap)/float64(abreast)-gap-1.2
	}
	if len(stats) > 2*most && !slices.ContainsFunc(stats, func(s pack.Figure) bool { return tooWide(s, 5) != tooWide(s, 4) }) {
		most++
	}
	lines := (len(stats) + most - 1) / most
	abreast := (len(stats) + lines - 1) / lines
	width, height := (textW+gap)/float64(abreast)-gap, 3.5+size
	label, value := page.Bold(7, page.Grey), page.Bold(2*size, page.Black)

	var boxed []pack.Figure
	var rows, loose []page.Row
	for _, s := range stats {
		if tooWide(s, abreast) {
			loose = append(loose, page.Paragraph(textW, page.Plain(size, page.Grey).Span(s.Name), page.Bold(size, page.Black).Span(s.Value))...)
		} else {
			boxed = append(boxed, s)
		}
	}
	for line := range slices.Chunk(boxed, abreast) {
		rows = append(rows, page.Row{Height: height + gap, Draw: func(p *page.Page, x, y float64) {
			for i, s := range line {
				box := page.Box(x+float64(i)*(width+gap), y+gap, width, height)
				p.Shape(page.Tint, page.Faint, hairline, box.Cut(1))
				p.TextAt(page.Pt(box.Centre().X, box.Y+2.1), label.Fitted(s.Name, width-1.2), s.Name)
				p.TextAt(page.Pt(box.Centre().X, box.Centre().Y+1.4), value.Fitted(s.Value, width-1.2), s.Value)
			}
		}})
	}
	return append(rows, loose...)
}

func section(title string, rows []page.Row) []page.Row {
	if len(rows) == 0 {
		return nil
	}
	style, title := page.Bold(page.Smallest, page.Rust), strings.ToUpper(title)
	if style.Width(title) > textW-3 {
		return slices.Concat([]page.Row{page.Space(1.5)}, page.Paragraph(textW, style.Span(title)), rows)
	}
	heading := page.Row{Height: 4.6, Draw: func(p *page.Page, x, y float64) {
		p.Text(x, y+3.8, style, title)
		p.Line(page.Rust, 0.2, page.Pt(x+style.Width(title)+1.2, y+3), page.Pt(x+textW-0.1, y+3))
	}}
	rows[0] = page.Join(heading, rows[0])
	return rows
}

// itemRows is tableRows until the card is short of room. Then each text runs on from its name.
func itemRows(lines []roster.CardLine, size float64) (rows []page.Row) {
	const roomy = 8
	if size >= roomy {
		return tableRows(lines, size)
	}
	for _, line := range lines {
		name := line.Name
		if line.Cost != "" {
			name += " (" + line.Cost + ")"
		}
		rows = append(rows, page.Paragraph(textW, page.Bold(size, page.Black).Span(name), page.Plain(size, page.Black).Span(line.Text))...)
	}
	return rows
}

// tableRows sets each line's name against its price, with its text beneath.
func tableRows(lines []roster.CardLine, size float64) []page.Row {
	name, price, text := page.Bold(size, page.Black), page.Plain(size, page.Grey), page.Plain(max(page.Smallest, size-1.5), page.Black)
	var rows []page.Row
	for i, line := range lines {
		if line.Cost != "" {
			line.Name = cmp.Or(line.Name, "–") // so that the price has a line to stand on
		}
		lead := page.Row{Draw: func(p *page.Page, x, y float64) {
			p.TextRight(x+textW, price.Baseline(y), price, line.Cost)
			if i > 0 {
				p.Line(page.Faint, hairline/2, page.Pt(x, y-size/20), page.Pt(x+textW, y-size/20))
			}
		}}
		entry := slices.Concat([]page.Row{lead},
			page.Paragraph(textW-price.Width(line.Cost)-1.5, name.Span(line.Name)),
			page.Paragraph(textW, page.Bold(text.Size, page.Grey).Span(line.Makeup)),
			page.Paragraph(textW, text.Span(line.Text)))
		if i > 0 {
			rows = append(rows, page.Space(size/10))
		}
		// A name is never left at the foot of a card without the line after it.
		together := min(3, len(entry))
		rows = append(append(rows, page.Join(entry[:together]...)), entry[together:]...)
	}
	return rows
}

// boxRows sets the boxes to tick: the game's own, and one for each model that is out.
func boxRows(c roster.Card, s page.Style) []page.Row {
	const side, step, mostBoxes = 3.0, 3.8, 10
	var rows []page.Row
	used := textW
	add := func(label string, boxes int) {
		boxW := side
		if boxes > mostBoxes {
			boxes, boxW = 1, 3*side // to write a number in
		}
		boxesW := float64(boxes) * (boxW + step - side)
		text := page.Paragraph(textW-boxesW-0.5, s.Span(label))
		width, at := boxesW+0.5+s.Width(label), used
		if at+width > textW {
			rows, at = append(rows, page.Space(max(step, page.Height(text))+0.5)), 0
		}
		used = at + width + 3
		last := &rows[len(rows)-1]
		before := *last
		last.Draw = func(p *page.Page, x, y float64) {
			p.Rows(x, y, []page.Row{before})
			for i := range boxes {
				p.Shape(page.White, page.Black, 0.2, page.Box(x+at+0.1+float64(i)*step, y+0.2, boxW, side).Outline())
			}
			p.Rows(x+at+boxesW+0.5, y+0.2+(side-s.LineHeight())/2, text)
		}
	}
	for _, b := range c.Boxes {
		add(b.Label, b.Count)
	}
	if c.Count > 0 {
		add("Out", c.Count)
	}
	return rows
}
