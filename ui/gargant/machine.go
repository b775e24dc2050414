package gargant

import (
	"strings"

	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/board"
	"muster/ui/internal/page"
)

// medium holds the lengths that differ between paper and the screen, in
// millimetres. The plates, and all that is on them, are the same.
type medium struct {
	die, holeR, box float64 // a Krew space, a hole, and a box to tick
	between         float64 // two of those
	padding         float64 // inside a plate
	joint           float64 // between columns of plates, where the pipes run
	edgeW           float64 // of the two tracks along the edges
	heading         float64 // in points

	// terse leaves out the rules and the lines to write on. The referee knows those.
	terse bool
}

var (
	// What the players put on the sheet decides these: a 12 mm die, a 5 mm marker.
	onPaper  = medium{die: 12.7, holeR: 2.75, box: 4.2, between: 0.7, padding: 2.4, joint: 3.2, edgeW: 15, heading: 10}
	onScreen = medium{
		die: 7.2, holeR: 1.8, box: 3.6, between: 0.4, padding: 1.6, joint: 1.5, edgeW: 10, heading: 8.5, terse: true,
	}
)

func (m medium) dieStep() float64  { return m.die + m.between }
func (m medium) holeStep() float64 { return 2*m.holeR + m.between }

// machine is one Gargant being drawn.
type machine struct {
	gargant.Machine
	medium
	story  string      // the unit's notes
	corner pack.Figure // the last cell of the title
	inPlay bool        // the two gauges have their markers

	notes [][2]string        // headings and texts that have no room on the plates
	noted map[[2]string]bool // the same, to find one by
	spots []board.Spot
	dice  []placedDie
}

// printed returns a stat as it is printed, with its * while it is assumed.
func (m *machine) printed(id string) string {
	s, _ := m.Stat(id)
	return s.Starred()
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

func (m *machine) note(heading, text string) {
	n := [2]string{heading, text}
	if m.noted[n] {
		return
	}
	if m.noted == nil {
		m.noted = map[[2]string]bool{}
	}
	m.noted[n] = true
	m.notes = append(m.notes, n)
}

// brief returns a player's text if it fits a width. Otherwise it returns the
// start of it, and puts the whole among the notes.
func (m *machine) brief(heading, text string, s page.Style, width float64) string {
	line := strings.Join(strings.Fields(text), " ")
	if s.Fits(line, width) {
		return line
	}
	m.note(heading, text)
	more := "… (see notes)"
	if m.terse || s.Width(more) > width/2 {
		more = "…"
	}
	start := []rune(line)
	for start = start[:min(len(start), 300)]; len(start) > 0 && s.Width(string(start)+more) > width; {
		start = start[:len(start)-1]
	}
	return string(start) + more
}

func (m *machine) noteRows(width float64) []page.Row {
	var rows []page.Row
	for _, n := range m.notes {
		rows = append(rows,
			page.Paragraph(width, page.Bold(8, page.Black).Span(n[0]+":"), page.Plain(8, page.Black).Span(n[1]))...)
	}
	return rows
}
