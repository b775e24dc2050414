// Package gargant draws the Great Gargant's command terminal: the sheet that
// players put their Krew dice and markers on, and the same alive on the table.
package gargant

import (
	"cmp"
	"slices"

	"muster/roster"
	"muster/rules/game"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/paper"
)

// Terminal returns the printout of a terminal for each Gargant of a mob, or of a game as it stands.
func Terminal(p *pack.Pack) paper.Printout {
	terminals := func(machines []*machine, size paper.Size) (pages []*page.Page) {
		for _, m := range machines {
			pages = append(pages, sheets(m.terminal(size), size, p.Credit)...)
		}
		return pages
	}
	return paper.Printout{
		Name: "Command terminal", System: p.ID,
		Pages:  func(bills []*roster.Bill, size paper.Size) []*page.Page { return terminals(unused(bills), size) },
		InPlay: func(s *game.State, size paper.Size) []*page.Page { return terminals(inPlay(s), size) },
		Blank: func(p *pack.Pack) *roster.Bill {
			r := roster.New(p, "")
			r.Units = append(r.Units, roster.NewUnit(p, "Great Gargant"))
			return roster.Cost(r, p)
		},
	}
}

// unused returns the Gargants of some mobs, with nothing on their terminals.
func unused(bills []*roster.Bill) (machines []*machine) {
	for _, b := range bills {
		for i, u := range b.Units {
			points := pack.Figure{Name: "Points", Value: b.Card(i).Cost}
			for _, model := range b.Model(i).Copies(u.Unit.Count) {
				machines = append(machines, &machine{Machine: gargant.Unused(model), medium: onPaper, corner: points, story: u.Unit.Notes})
			}
		}
	}
	return machines
}

// inPlay returns the Gargants of a game that are not out.
func inPlay(s *game.State) (machines []*machine) {
	for _, p := range s.Pieces {
		m, ok := gargant.Read(s, p)
		if !ok || p.Out {
			continue
		}
		when := pack.Figure{Name: cmp.Or(m.Phase().String(), "After"), Value: s.Term.Numbered(s.Turn)}
		if s.Turn == 0 {
			when = pack.Figure{Name: "Before", Value: s.Term.Numbered(1)}
		}
		machines = append(machines, &machine{Machine: m, medium: onPaper, corner: when, inPlay: true})
	}
	return machines
}

const footerH = 5.0

// sheetArea returns the part of a sheet, on its side, that is above the footer.
func sheetArea(size paper.Size) page.Rect {
	area := page.Box(0, 0, size.H, size.W).Inset(page.Margin + 0.3)
	area.H -= footerH
	return area
}

// terminal lays the terminal out, with a card for each weapon that has no mount.
// No space ever shrinks: what does not fit under the machine goes on to a second page.
func (m *machine) terminal(size paper.Size) []page.Row {
	if m.story != "" {
		m.note("Notes", m.story)
	}
	area := sheetArea(size)
	title, frame, rules := m.title(area.W), m.frame(area.W), m.round(area.W)
	room := area.H - title.Height - gap
	if frame.height()+gap+rules.Height <= room {
		room -= gap + rules.Height
	}
	spares := m.looseCards(m.weapons(func(w gargant.Weapon) bool { return w.Slot == "" }), area.W)
	return slices.Concat(
		[]page.Row{title, page.Space(gap), m.body(frame, area.W, room), page.Space(gap), rules, page.Space(gap)},
		spares, m.noteRows(area.W))
}

func sheets(rows []page.Row, size paper.Size, credit string) (pages []*page.Page) {
	for area := sheetArea(size); len(rows) > 0; {
		var fit []page.Row
		fit, rows = page.Split(rows, area.H+0.01)
		sheet := &page.Page{W: size.H, H: size.W}
		sheet.Rows(area.X, area.Y, fit)
		footer(sheet, page.Box(area.X, area.Bottom(), area.W, footerH), credit)
		pages = append(pages, sheet)
	}
	return pages
}

func footer(p *page.Page, r page.Rect, credit string) {
	const ruler = 50
	y := r.Bottom() - 0.3
	p.Line(page.Black, 0.15, page.Pt(r.X, y), page.Pt(r.X+ruler, y))
	for mm := 0.0; mm <= ruler; mm += 10 {
		p.Line(page.Black, 0.15, page.Pt(r.X+mm, y), page.Pt(r.X+mm, y-2.2))
	}
	p.Text(r.X+ruler+1.5, y-0.4, faint, "50 mm at actual size")
	p.TextRight(r.Right(), y-0.4, faint, "* assumed: no source gives this figure, so change it to suit.   "+credit+".")
}
