package report

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"muster/rules/game"
)

type page struct{ bytes.Buffer }

func (p *page) block(format string, args ...any) { fmt.Fprintf(p, format+"\n\n", args...) }

func (p *page) table(rows [][]string) {
	for i, row := range rows {
		for _, cell := range row {
			p.WriteString("| " + inline(cell) + " ")
		}
		p.WriteString("|\n")
		if i == 0 {
			p.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	p.WriteString("\n")
}

func markdown(g *game.Game) []byte {
	now := g.Replay()
	var p page
	p.block("# %s", inline(g.Heading()))
	p.block("%s, %s.", inline(g.Title), g.Date.Format("2 January 2006"))
	p.forces(g)
	p.battle(now)
	p.charts(g.Term, chartsOf(g, now))
	p.outcome(now.State)
	p.luck(now)
	if g.Credit != "" {
		p.block("---")
		p.block("%s.", inline(g.Credit))
	}
	return bytes.TrimSuffix(p.Bytes(), []byte("\n"))
}

func (p *page) forces(g *game.Game) {
	if len(g.Sides[0].Units)+len(g.Sides[1].Units) == 0 {
		p.block("%s against %s.", inline(g.Sides[0].Name), inline(g.Sides[1].Name))
		return
	}
	p.block("## The forces")
	for _, f := range g.Sides {
		if f.Cost != "" {
			p.block("### %s (%s)", inline(f.Name), inline(f.Cost))
		} else {
			p.block("### %s", inline(f.Name))
		}
		rows, described := [][]string{{"Unit", "Profile", "Equipment"}}, false
		var names []string
		for _, u := range f.Units {
			rows, names = append(rows, []string{u.Name, u.Profile(), strings.Join(u.Gear(), ", ")}), append(names, "- "+inline(u.Name))
			described = described || len(u.Stats)+len(u.Items)+len(u.Weapons) > 0
		}
		if described {
			p.table(rows)
		} else if len(names) > 0 {
			p.block("%s", strings.Join(names, "\n"))
		}
	}
}

func (p *page) battle(now game.Moment) {
	for i, line := range paragraphs(now.Lines) {
		switch {
		case line.OpensTurn():
			p.block("## %s", inline(line.TurnName()))
		case i == 0 && toldAfterwards(now.State):
			p.block("## The battle")
		case i == 0:
			p.block("## Before the battle")
		}
		if details := detailsOf(line); details != "" {
			p.block("%s *(%s)*", inline(line.Text), inline(details))
		} else if line.Text != "" {
			p.block("%s", inline(line.Text))
		}
		if line.Note != "" {
			p.block("%s", quote(line.Note))
		}
		for _, w := range line.Warnings {
			p.block("**Referee:** %s", inline(w))
		}
	}
}

func (p *page) charts(term game.Term, charts []chart) {
	if len(charts) > 0 {
		p.block("## %s by %s", inline(term.Title()), inline(term.String()))
	}
	for _, c := range charts {
		p.block("### %s", inline(c.name))
		p.table(c.rows)
	}
}

func (p *page) outcome(s *game.State) {
	p.block("## The result")
	if s.Result != nil {
		p.block("**%s**", inline(s.Result.Text))
	} else {
		p.block("The game is still being played.")
	}
	if toldAfterwards(s) {
		return
	}
	rows := [][]string{{"Side", "Still in", "Out", "Left with"}}
	for i, side := range s.Sides {
		var out, counters []string
		for _, piece := range s.Fielded(i) {
			if piece.Fate != "" {
				out = append(out, piece.Name+" ("+piece.Fate+")")
			} else if piece.Out {
				out = append(out, piece.Name)
			}
		}
		for _, c := range side.InUse() {
			if !c.PerTurn {
				counters = append(counters, c.String())
			}
		}
		standing := fmt.Sprintf("%d of %d", len(s.Standing(i)), len(s.Fielded(i)))
		rows = append(rows, []string{side.Name, standing, orDash(out), orDash(counters)})
	}
	p.table(rows)
	rows = [][]string{{"Unit", "Left with"}}
	for _, piece := range s.Pieces {
		if left := strings.Trim(piece.Counts().String()+" · "+s.Condition(piece), " ·"); left != "" && !piece.Out {
			rows = append(rows, []string{piece.Name, left})
		}
	}
	if len(rows) > 1 {
		p.table(rows)
	}
}

func (p *page) luck(now game.Moment) {
	luck := now.Luck()
	if luck.Turns == nil {
		return
	}
	p.block("## Luck")
	rows := [][]string{{"", now.State.SideName(0), now.State.SideName(1)}}
	for _, turn := range append(luck.Turns, game.TurnLuck{Name: "Whole game", Sides: luck.Whole}) {
		rows = append(rows, []string{turn.Name, turn.Sides[0].String(), turn.Sides[1].String()})
	}
	p.table(rows)
	p.block("%s The least likely rolls:", game.AboutLuck)
	for i, r := range luck.Rarest {
		p.block("%d. **%s** %s", i+1, inline(r.Tell(now.State)), inline(r.Line.Text))
	}
}

func orDash(names []string) string {
	if len(names) == 0 {
		return "–"
	}
	return strings.Join(names, ", ")
}

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~#&$]|^[-+=]")
	listed = regexp.MustCompile(`^(\d+)([.)])`)
)

// inline makes a player's text one line that Markdown shows just as it is.
func inline(text string) string {
	text = markup.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
	return listed.ReplaceAllString(text, `$1\$2`)
}

// quote sets a note as a block quote that keeps its line breaks.
func quote(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = inline(line); line == "" {
			lines = append(lines, ">")
		} else {
			lines = append(lines, "> "+line+"  ")
		}
	}
	return strings.TrimRight(strings.Join(lines, "\n"), " ")
}
