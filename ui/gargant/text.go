package gargant

import (
	"strings"

	"muster/rules/battle"
	"muster/ui/internal/page"
)

func (d *drawing) note(heading, text string) {
	n := [2]string{heading, text}
	if d.noted[n] {
		return
	}
	if d.noted == nil {
		d.noted = map[[2]string]bool{}
	}
	d.noted[n] = true
	d.notes = append(d.notes, n)
}

// brief returns a player's text if it fits a width. Otherwise it returns the
// start of it, and puts the whole among the notes.
func (d *drawing) brief(heading, text string, s page.Style, width float64) string {
	line := strings.Join(strings.Fields(text), " ")
	if s.Fits(line, width) {
		return line
	}
	d.note(heading, text)
	more := "… (see notes)"
	if d.terse || s.Width(more) > width/2 {
		more = "…"
	}
	start := []rune(line)
	for start = start[:min(len(start), 300)]; len(start) > 0 && s.Width(string(start)+more) > width; {
		start = start[:len(start)-1]
	}
	return string(start) + more
}

func (d *drawing) noteRows(width float64) []page.Row {
	var rows []page.Row
	for _, n := range d.notes {
		rows = append(rows,
			page.Paragraph(width, page.Bold(8, page.Black).Span(n[0]+":"), page.Plain(8, page.Black).Span(n[1]))...)
	}
	return rows
}

// writeIn draws a text of the player's, cut down to shown. On paper it has a line to write on. On screen the whole text
// appears under the mouse.
func (d *drawing) writeIn(p *page.Page, r page.Rect, shown, whole string) {
	if !d.terse {
		p.Line(page.Faint, 0.15, page.Pt(r.X, r.Bottom()), page.Pt(r.Right(), r.Bottom()))
	}
	p.Text(r.X, r.Bottom()-1, plain, shown)
	if shown != whole {
		d.spot(r, whole, battle.Move{})
	}
}

// wrapped sets a text on as many as three lines. On screen, what is left over shows under the mouse.
func (d *drawing) wrapped(text string, width float64) (rows []page.Row) {
	const mostLines = 3
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		longer := strings.TrimSpace(lines[last] + " " + word)
		if lines[last] == "" || len(lines) == mostLines || plain.Width(longer) <= width {
			lines[last] = longer
		} else {
			lines = append(lines, word)
		}
	}
	for _, line := range lines {
		shown := d.brief("", line, plain, width)
		rows = append(rows, page.Row{Height: 3.2, Draw: func(p *page.Page, x, y float64) {
			d.writeIn(p, page.Box(x, y, width, 3.4), shown, line)
		}})
	}
	return rows
}

// prose lays out the sheet's rules text. Text between two * is bold, and ∗ prints as the star of an assumed figure.
func prose(width float64, text string) []page.Row {
	var spans []page.Span
	for i, part := range strings.Split(text, "*") {
		spans = append(spans, []page.Style{plain, strong}[i%2].Span(strings.ReplaceAll(part, "∗", "*")))
	}
	return page.Paragraph(width, spans...)
}
