package gargant

import (
	"slices"

	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

const footerH = 5.0

// sheetArea returns the part of a sheet, on its side, that is above the footer.
func sheetArea(size printouts.Size) page.Rect {
	area := page.Box(0, 0, size.H, size.W).Inset(page.Margin + 0.3)
	area.H -= footerH
	return area
}

// terminal lays the terminal out, with a card for each weapon that has no mount.
// No space ever shrinks: what does not fit under the machine goes on to a second page.
func (d *drawing) terminal(size printouts.Size) []page.Row {
	if d.story != "" {
		d.note("Notes", d.story)
	}
	area := sheetArea(size)
	title, frame, rules := d.title(area.W), d.frame(area.W), d.round(area.W)
	room := area.H - title.Height - gap
	if frame.height()+gap+rules.Height <= room {
		room -= gap + rules.Height
	}
	spares := d.looseCards(d.weapons(func(w gargant.Weapon) bool { return w.Slot == "" }), area.W)
	return slices.Concat(
		[]page.Row{title, page.Space(gap), d.body(frame, area.W, room), page.Space(gap), rules, page.Space(gap)},
		spares, d.noteRows(area.W))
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
