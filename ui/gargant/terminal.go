// Package gargant draws the Great Gargant's command terminal: the sheet that
// players put their Krew dice and markers on, and the same alive on the table.
package gargant

import (
	"cmp"
	"iter"
	"slices"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

// Terminal returns the printout of a terminal for each Gargant of a mob, or of a battle as it stands.
func Terminal(p *pack.Pack) printouts.Printout {
	pages := func(j printouts.Job) iter.Seq[*page.Page] {
		return func(yield func(*page.Page) bool) {
			for _, m := range machinesOf(j) {
				for _, sheet := range sheets(m.terminal(j.Sheet()), j.Sheet(), p.Credit) {
					if !yield(sheet) {
						return
					}
				}
			}
		}
	}
	return printouts.Printout{
		Name: "Command terminal", System: p.ID, Blank: true, OfBattles: true,
		Pages: pages, Limits: validateSize,
	}
}

func machinesOf(j printouts.Job) []*machine {
	switch {
	case j.Battle != nil:
		return inPlay(j.Battle.Replay().State)
	case len(j.Sides) == 0:
		p := j.System.Pack
		r := roster.New(p, "")
		r.Units = append(r.Units, roster.NewUnit(p, "Great Gargant"))
		j.Sides = printouts.ForWarbands(nil, tree.Resolve(r, p)).Sides
	}
	return unused(j)
}

// unused returns the Gargants of a job's warbands, with empty terminals.
func unused(j printouts.Job) (machines []*machine) {
	add := func(points, notes string, models ...battle.Unit) {
		for _, model := range models {
			if m, is := gargant.Unused(model, j.Rulings); is {
				machines = append(machines, &machine{
					Machine: m, medium: onPaper, corner: pack.Figure{Name: "Points", Value: points}, story: notes,
				})
			}
		}
	}
	for _, side := range j.Sides {
		b := side.Bill
		if b == nil {
			add("–", "", side.Force().Units...)
			continue
		}
		for i, u := range b.Units {
			model := b.Model(i)
			if isGargant(model) {
				add(statcard.Of(b, i).Cost, u.Unit.Notes, model.Copies(u.Unit.Count)...)
			}
		}
	}
	return machines
}

// inPlay returns the Gargants of a battle that are not out.
func inPlay(s *battle.State) (machines []*machine) {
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
func sheetArea(size printouts.Size) page.Rect {
	area := page.Box(0, 0, size.H, size.W).Inset(page.Margin + 0.3)
	area.H -= footerH
	return area
}

// terminal lays the terminal out, with a card for each weapon that has no mount.
// No space ever shrinks: what does not fit under the machine goes on to a second page.
func (m *machine) terminal(size printouts.Size) []page.Row {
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

// sheets sets rows on sheets that lie on their side, each with a ruler and the credit at its foot.
func sheets(rows []page.Row, size printouts.Size, credit string) []*page.Page {
	area := sheetArea(size)
	pages := page.Paginate(page.Size{W: size.H, H: size.W}, area, 1, rows)
	for _, sheet := range pages {
		footer(sheet, page.Box(area.X, area.Bottom(), area.W, footerH), credit)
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
