package paper

import (
	"fmt"
	"strings"

	"muster/roster"
	"muster/ui/internal/page"
)

const (
	cardW, cardH = 63.0, 88.0
	border       = 2.5 // blank, so that a cut can be a little off
	padding      = 2.0
	textW        = cardW - 2*(border+padding)
	textX        = border + padding
	largestText  = 9.5
	headerLines  = 3
)

// Faces lays out a card. Its text wraps, then shrinks, and then goes on to
// further cards, so that nothing is ever left off.
func Faces(c roster.Card) []*page.Page {
	head, foot, rest := cardHead(c), cardFoot(c), []page.Row(nil)
	// Whatever the head or the foot had to shorten is given whole in the body.
	whole := head.cut + "\n" + foot.cut
	room := func() float64 { return cardH - 2*border - head.Height - foot.Height - 1 }
	for size := largestText; size >= page.Smallest; size -= 0.5 {
		if rest = cardBody(c, strings.TrimSpace(whole), size, room()); page.Height(rest) <= room() {
			break
		}
	}

	var faces []*page.Page
	for len(faces) == 0 || len(rest) > 0 {
		if len(faces) > 0 {
			head = laterHead(c.Name, len(faces)+1)
		}
		var body []page.Row
		body, rest = page.Split(rest, room())
		face := &page.Page{W: cardW, H: cardH}
		face.Shape(page.White, page.Black, 0.35, page.Box(0, 0, cardW, cardH).Inset(border).Cut(2))
		face.Rows(textX, border, append([]page.Row{head.Row}, body...))
		foot.Draw(face, textX, cardH-border-foot.Height)
		faces = append(faces, face)
	}
	return faces
}

// band is the head or the foot of a card, and any text that was too long for it.
type band struct {
	page.Row
	cut string
}

// fit sets text in at most so many lines, shrinking it and at last shortening
// it. If it did shorten it, cut is the whole text.
func fit(text string, s page.Style, width float64, lines int) (rows []page.Row, cut string) {
	for ; s.Size > page.Smallest; s.Size -= 0.5 {
		// Large type gets fewer lines, and no word is split while it can still shrink.
		allowed := min(lines, 1+int(15-s.Size)/2)
		if rows = page.Paragraph(width, s.Span(text)); len(rows) <= allowed && widestWord(text, s) <= width {
			return rows, ""
		}
	}
	shown := []rune(text)
	for rows = page.Paragraph(width, s.Span(text)); len(rows) > lines; cut = text {
		shown = shown[:min(len(shown)*9/10, 200)]
		rows = page.Paragraph(width, s.Span(string(shown)+"…"))
	}
	return rows, cut
}

func widestWord(text string, s page.Style) (widest float64) {
	for word := range strings.FieldsSeq(text) {
		widest = max(widest, s.Width(word))
	}
	return widest
}

// headBand draws the dark band at the top of a card, with the name in it.
func headBand(name []page.Row, height float64) page.Row {
	const stripe, below = 0.9, 1.2
	return page.Row{Height: height + stripe + below, Draw: func(p *page.Page, x, y float64) {
		p.Fill(page.Black, page.Box(border, y, cardW-2*border, height).CutTop(2))
		p.Fill(page.Rust, page.Box(border, y+height, cardW-2*border, stripe).Outline())
		p.Rows(x, y+(height-page.Height(name))/2, name)
	}}
}

func laterHead(name string, number int) band {
	lines, _ := fit(name, page.Bold(9, page.White), textW, 2) // the first card has it whole
	lines = append(lines, page.Paragraph(textW, page.Plain(page.Smallest, page.White).Span(fmt.Sprintf("continued, card %d", number)))...)
	return band{Row: headBand(lines, page.Height(lines)+2)}
}

func cardHead(c roster.Card) band {
	const priceRoom = 20.0
	name, unit := c.Name, c.Currency
	if c.Count > 1 && !c.Whole {
		name, unit = fmt.Sprintf("%d × %s", c.Count, name), "each"
	}
	costStyle, unitStyle := page.Bold(15, page.White).Fitted(c.Cost, priceRoom), page.Plain(page.Smallest, page.White)
	if c.Cost == "" || unitStyle.Width(unit) > priceRoom {
		unit = ""
	}
	priceW := max(costStyle.Width(c.Cost), unitStyle.Width(unit))
	lines, cut := fit(name, page.Bold(15, page.White), textW-priceW-2, headerLines)
	height := max(12, page.Height(lines)+2.5)

	back := headBand(lines, height)
	return band{cut: cut, Row: page.Row{Height: back.Height, Draw: func(p *page.Page, x, y float64) {
		back.Draw(p, x, y)
		p.TextRight(x+textW, y+height/2+0.9, costStyle, c.Cost)
		p.TextRight(x+textW, y+height/2+3.6, unitStyle, unit)
	}}}
}

func cardFoot(c roster.Card) band {
	small := page.Plain(page.Smallest, page.Grey)
	legend := ""
	if c.Assumed {
		legend = "* assumed"
	}
	warband, cut := fit(c.Warband, small, textW-small.Width(legend)-2, 2)
	return band{cut: cut, Row: page.Row{Height: page.Height(warband) + 1.8, Draw: func(p *page.Page, x, y float64) {
		p.Line(page.Faint, hairline, page.Pt(x, y), page.Pt(x+textW, y))
		p.Rows(x, y+0.6, warband)
		p.TextRight(x+textW, small.Baseline(y+0.6), small, legend)
	}}}
}
