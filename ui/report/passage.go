package report

import (
	"slices"
	"strings"

	"muster/rules/battle"
	"muster/ui/internal/page"
)

// Passage is a step in the account of a battle: the opening, a line of the log, or the closing.
type Passage struct {
	ID      string
	Heading string      // of the part that it begins, if it begins one
	Words   string      // as Muster has them; empty for a line that has been struck out or taken back
	Line    battle.Line // with no Entry if it has none that stands
	Usual   bool        // whether it is told when the author has not said
	Told    *battle.Passage
}

// Author returns the author's work on the passage, which may be none.
func (p Passage) Author() battle.Passage {
	if p.Told == nil {
		return battle.Passage{}
	}
	return *p.Told
}

// Text returns the author's words, or else Muster's.
func (p Passage) Text() string {
	if p.Rewritten() {
		return strings.TrimSpace(p.Told.Text)
	}
	return p.Words
}

// Rewritten reports whether the author has words of their own for what happened.
func (p Passage) Rewritten() bool { return p.Words != "" && strings.TrimSpace(p.Author().Text) != "" }

// Stale reports whether what happened has changed since it was rewritten.
func (p Passage) Stale() bool { return p.Rewritten() && p.Told.Was != p.Words }

// Shown reports whether the text is in the report. Its story and its photos are either way.
func (p Passage) Shown() bool {
	if shown := p.Author().Shown; shown != nil {
		return *shown && p.Words != ""
	}
	return p.Usual || p.Words != "" && p.Told != nil // what the author has worked on is a highlight
}

// Passages returns the steps of a battle's account. A line that no longer stands
// is among them if it has a story or a photo, so that those are not lost.
func Passages(g *battle.Battle) []Passage { return passagesOf(g, g.Replay()) }

func passagesOf(g *battle.Battle, now battle.Moment) []Passage {
	told := g.Narrative.Passages
	passages := []Passage{{ID: battle.Opening, Words: opening(g), Usual: true, Told: told[battle.Opening]}}
	strays, usual := undoneLines(g, now.Lines), highlights(now.Lines)
	adopt := func(ids ...string) {
		for _, id := range ids {
			if p := told[id]; p != nil && (p.Story != "" || len(p.Photos) > 0) {
				passages = append(passages, Passage{ID: id, Told: p})
			}
		}
	}
	adopt(strays[""]...)
	heading := "Before the battle"
	if toldAfterwards(now.State) {
		heading = "The battle"
	}
	for i, line := range now.Lines {
		if line.Struck {
			adopt(line.ID)
		} else {
			if line.OpensTurn() {
				heading = line.TurnName()
			}
			words := page.Joined("\n\n", line.Text, line.Note)
			passages = append(passages, Passage{
				line.ID, heading, words, line, words != "" && (usual[i] || !g.Narrative.Highlights), told[line.ID],
			})
			heading = ""
		}
		adopt(strays[line.ID]...)
	}
	return append(passages, Passage{
		ID: battle.Closing, Heading: "The result", Words: closing(g, now), Usual: true, Told: told[battle.Closing],
	})
}

// undoneLines returns the ids of the lines that have been undone, grouped by the id of the line that comes before them
// in the log.
func undoneLines(g *battle.Battle, lines []battle.Line) map[string][]string {
	standing := make(map[string]bool, len(lines))
	for _, line := range lines {
		standing[line.ID] = true
	}
	strays, last := map[string][]string{}, ""
	for _, e := range g.Events {
		if standing[e.ID] {
			last = e.ID
		} else if g.Narrative.Passages[e.ID] != nil {
			strays[last] = append(strays[last], e.ID)
		}
	}
	return strays
}

// highlights picks the set-up, the lines that decided something, moved a counter, have a note
// or a rare roll, and those that led straight to one of these.
func highlights(lines []battle.Line) []bool {
	const rare = 0.15
	isRare := func(r battle.Roll) bool { return r.Luck != nil && min(r.Luck.AsGood, r.Luck.AsBad) <= rare }
	picked, follows := make([]bool, len(lines)), false
	for i, line := range slices.Backward(lines) {
		if line.Struck {
			continue
		}
		picked[i] = line.Turn == 0 || line.Decides() || line.Leaves != "" || line.Note != "" ||
			slices.ContainsFunc(line.Rolls, isRare) ||
			follows && line.Prompts() && line.Rolls != nil
		follows = picked[i]
	}
	return picked
}

// toldAfterwards reports whether a battle ended with no turn logged, so that only its story and result are known.
func toldAfterwards(s *battle.State) bool { return s.Turn == 0 && s.Result != nil }
