package printouts

import (
	"image/color"
	"iter"
	"slices"
	"strings"

	"muster/roster/photo"
	"muster/roster/statcard"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// detail is how much a roster sheet says, and how large.
type detail struct {
	size  float64
	rules bool // what the weapons and the items do
}

func (n *night) rosterSheets() iter.Seq[*page.Page] {
	ways := []detail{
		{11, true}, {10, true}, {9, true}, {8, true}, {9, false}, {8, false}, {7, false}, {page.Smallest, false},
	}
	var pages []*page.Page
	for _, side := range n.Sides {
		s := n.newSheet(side.name(), side.standing())
		s.credit, s.colours = side.pack.Credit, liveryOf(color.RGBA(side.colour()))
		if cards := slices.Collect(side.cards(false)); cards != nil {
			pages = append(pages,
				fitted(s, ways, func(d detail) []page.Row { return s.filled(s.roster(cards, d), cards, n.Photos) })...)
		}
	}
	return slices.Values(pages)
}

func (s Side) standing() string {
	parts := []string{s.pack.Name, english.Counted(s.models(), "model")}
	if b := s.Bill; b == nil {
		parts = append(parts, s.force.Cost)
	} else {
		if b.Priced() {
			parts = append(parts, b.Standing())
		}
		parts[0] = page.Joined(" · ", s.pack.Name, b.Faction)
		parts = append(parts, b.OtherStandings()...)
		for _, t := range b.Tallies {
			parts = append(parts, t.String())
		}
	}
	return page.Joined(" · ", parts...)
}

func (s sheet) roster(cards []statcard.Card, d detail) []page.Row {
	plain := page.Plain(d.size, page.Black)
	strong := page.Bold(d.size, page.Black)
	quiet := page.Plain(max(page.Smallest, d.size-1.5), page.Grey)
	label := page.Bold(max(page.Smallest, d.size-2), page.Grey)
	columns := sharedStats(cards)
	priced := slices.ContainsFunc(cards, func(c statcard.Card) bool { return c.Cost != "" })

	head := [][]page.Span{{label.Span("Unit")}}
	for _, name := range columns {
		head = append(head, []page.Span{label.Span(name)})
	}
	head = append(head, []page.Span{label.Span("Weapons, gear and notes")})
	if priced {
		head = append(head, []page.Span{label.Span("Cost")})
	}
	cells := [][][]page.Span{head}
	for _, c := range cards {
		name, each := counted(c)
		if each && c.Cost != "" {
			c.Cost += " each"
		}
		row := [][]page.Span{stacked([]page.Span{strong.Span(name)}, quiet.Span(c.Kind))}
		var gear []page.Span
		for _, stat := range slices.Concat(c.Stats, c.Tallies) {
			if columns != nil {
				row = append(row, []page.Span{page.Bold(d.size+1, page.Black).Span(stat.Value)})
			} else {
				gear = append(gear, quiet.Span(stat.Name), strong.Span(stat.Value))
			}
		}
		row = append(row, stacked(gear, plain.Span(GearOf(c)), quiet.Span(c.Notes)))
		if priced {
			row = append(row, []page.Span{plain.Span(c.Cost)})
		}
		cells = append(cells, row)
	}
	rows := append(page.Table(s.width(), cells), page.Space(5))
	if d.rules {
		rows = append(rows, s.headed("What they do", d.size-1, s.glossary(cards, d.size-1)...)...)
	}
	if slices.ContainsFunc(cards, func(c statcard.Card) bool { return c.Assumed }) {
		rows = append(rows, page.Paragraph(s.width(), quiet.Span("* assumed"))...)
	}
	return rows
}

// filled uses what a roster leaves of its page: for the units' photos, and then for lines to write on.
func (s sheet) filled(rows []page.Row, cards []statcard.Card, photos photo.Album) []page.Row {
	const abreast, gap, lineHeight = 6, 3.0, 8.0
	left := func() float64 { return s.area().H - page.Height(rows) }
	width, name := (s.width()+gap)/abreast-gap, page.Bold(8, page.Black)
	lacksPhoto := func(c statcard.Card) bool { return photos.Get(c.Photo) == nil }
	pictured := slices.DeleteFunc(slices.Clone(cards), lacksPhoto)
	for line := range slices.Chunk(pictured, abreast) {
		height := width * 1.25
		if left() <= height+9 {
			break
		}
		rows = append(rows, page.Row{Height: height + 9, Draw: func(p *page.Page, x, y float64) {
			for i, c := range line {
				box := page.Box(x+float64(i)*(width+gap), y, width, height)
				p.Photo(photos.Get(c.Photo), box)
				p.TextAt(page.Pt(box.Centre().X, box.Bottom()+2.5), name, name.Cut(c.Name, width))
			}
		}})
	}
	if lines := int((left() - 12) / lineHeight); lines >= 3 {
		rows = append(rows,
			s.headed("Notes", 10, slices.Repeat([]page.Row{{Height: lineHeight, Draw: func(p *page.Page, x, y float64) {
				p.Line(page.Faint, hairline, page.Pt(x+0.1, y+lineHeight), page.Pt(x+s.width()-0.1, y+lineHeight))
			}}}, lines)...)...)
	}
	return rows
}

// stacked adds spans to a cell, each on a line of its own.
func stacked(cell []page.Span, more ...page.Span) []page.Span {
	for _, span := range more {
		if span.Text == "" {
			continue
		}
		if len(cell) > 0 {
			span.Text = "\n" + span.Text
		}
		cell = append(cell, span)
	}
	return cell
}

// sharedStats returns the names of the stats, if every card has the same few.
func sharedStats(cards []statcard.Card) (shared []string) {
	const most, longest = 10, 12
	for i, c := range cards {
		var names []string
		for _, stat := range slices.Concat(c.Stats, c.Tallies) {
			names = append(names, stat.Name)
		}
		if i > 0 && !slices.Equal(names, shared) || len(names) > most ||
			slices.ContainsFunc(c.Stats, func(f pack.Figure) bool { return len(f.Value) > longest }) {
			return nil
		}
		shared = names
	}
	return shared
}

// GearOf lists what a card has, by name.
func GearOf(c statcard.Card) string {
	names := func(lines []statcard.Line) string {
		var all []string
		for _, l := range lines {
			all = append(all, l.Label())
		}
		return page.Joined(", ", all...)
	}
	lines := []string{names(c.Weapons), names(c.Items)}
	if len(c.Members) > 0 { // their lines name the weapons
		var members []string
		for _, l := range c.Members {
			members = append(members, statcard.Line{Name: l.Name, Makeup: l.Text}.Label())
		}
		lines[0] = page.Joined(", ", members...)
	}
	for _, l := range c.Details {
		lines = append(lines, l.Text)
	}
	var sections []string
	for _, s := range c.Sections {
		sections = append(sections, names(s.Lines))
	}
	return page.Joined("\n", append(lines, page.Joined("; ", sections...))...)
}

var runOn = strings.NewReplacer(".\n", ". ", "\n", ". ")

// glossary says once what each weapon and item does.
func (s sheet) glossary(cards []statcard.Card, size float64) (rows []page.Row) {
	seen := map[statcard.Line]bool{}
	for _, c := range cards {
		lines := slices.Concat(c.Weapons, c.Items)
		for _, section := range c.Sections {
			lines = append(lines, section.Lines...)
		}
		for _, l := range lines {
			if key := (statcard.Line{Name: l.Name, Text: l.Text}); l.Name != "" && l.Text != "" && !seen[key] {
				seen[key] = true
				name := page.Bold(size, page.Black).Span(l.Name + ":")
				text := page.Plain(size, page.Black).Span(runOn.Replace(l.Text))
				rows = append(rows, s.point(size, name, text)...)
			}
		}
	}
	return rows
}
