package gargant

import (
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// machine is one Gargant on its way to paper.
type machine struct {
	game.Unit
	pack  *pack.Pack
	price string
	notes [][2]string // headings and texts that have no room on the plates
}

// figure returns a stat as it is printed, with its * while it is assumed.
func (m *machine) figure(id string) string {
	s, _ := m.Stat(id)
	return s.Marked()
}

// count returns a number of holes or spaces, within what the sheet has room for.
func (m *machine) count(id string) int {
	s, _ := m.Stat(id)
	limits := m.pack.Stat(id)
	return max(limits.Min, min(limits.Max, s.Value))
}

// star returns a * if any of the stats is still assumed.
func (m *machine) star(ids ...string) string {
	for _, id := range ids {
		if s, _ := m.Stat(id); s.Assumed {
			return "*"
		}
	}
	return ""
}

func (m *machine) note(heading, text string) { m.notes = append(m.notes, [2]string{heading, text}) }

// brief returns a player's text if it fits a width. Otherwise it returns the
// start of it, and puts the whole among the notes.
func (m *machine) brief(heading, text string, s page.Style, width float64) string {
	line := strings.Join(strings.Fields(text), " ")
	if s.Width(line) <= width {
		return line
	}
	m.note(heading, text)
	const more = "… (see notes)"
	start := []rune(line)
	for start = start[:min(len(start), 300)]; len(start) > 0 && s.Width(string(start)+more) > width; {
		start = start[:len(start)-1]
	}
	return string(start) + more
}

func (m *machine) noteRows(width float64) []page.Row {
	var rows []page.Row
	for _, n := range m.notes {
		rows = append(rows, page.Paragraph(width, page.Bold(8, page.Black).Span(n[0]+":"), page.Plain(8, page.Black).Span(n[1]))...)
	}
	return rows
}

func (m *machine) title(width float64) page.Row {
	const height, cellW, kaptinW, checksW = 12.0, 18.0, 44.0, 12.0
	figures := [][2]string{
		{"Command", m.figure("command")},
		{"Ballistic Skill", m.figure("ballistic-skill")},
		{"Weapon Skill", m.figure("weapon-skill")},
		{"Speed", m.pair("speed", "pushed-speed")},
		{"Manoeuvre", m.pair("manoeuvre", "pushed-manoeuvre")},
		{"Scale", m.figure("scale")},
		{"Points", m.price},
	}
	plateW := width - float64(len(figures))*(cellW+0.8)
	nameW := plateW - checksW - kaptinW - 9
	nameStyle, kaptinStyle := page.Bold(20, page.White).Fitted(m.Name, nameW), page.Bold(10, page.Black).Fitted(m.figure("kaptin"), kaptinW-3)
	name, kaptin := m.brief("Name", m.Name, nameStyle, nameW), m.brief("Kaptin", m.figure("kaptin"), kaptinStyle, kaptinW-3)

	return page.Row{Height: height, Draw: func(p *page.Page, x, y float64) {
		p.Fill(page.Black, page.Box(x, y, plateW, height).Cut(chamfer))
		checks(p, page.Box(x+2.5, y+1.5, checksW, height-3), 3, page.White)
		p.Text(x+checksW+5, y+(height+nameStyle.CapHeight())/2, nameStyle, name)

		box := page.Box(x+plateW-kaptinW-2, y+1.5, kaptinW, height-3)
		p.Fill(page.White, box.Cut(1))
		p.Text(box.X+1.5, box.Y+2.7, faint, "Kaptin")
		p.Text(box.X+1.5, box.Bottom()-1.6, kaptinStyle, kaptin)

		for i, f := range figures {
			cell := page.Box(x+plateW+0.8+float64(i)*(cellW+0.8), y, cellW, height).Inset(edge / 2)
			p.Shape(page.Tint, page.Black, edge, cell.Cut(1.2))
			p.TextAt(page.Pt(cell.Centre().X, y+2.7), faint, f[0])
			p.TextAt(page.Pt(cell.Centre().X, y+7.6), page.Bold(14, page.Black).Fitted(f[1], cellW-2), f[1])
		}
	}}
}

// pair writes a stat beside what it becomes when the boiler is pushed.
func (m *machine) pair(normal, pushed string) string {
	a, _ := m.Stat(normal)
	b, _ := m.Stat(pushed)
	if a.Assumed && b.Assumed {
		return a.Text + "/" + b.Marked()
	}
	return a.Marked() + "/" + b.Marked()
}
