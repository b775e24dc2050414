package battle

import (
	"fmt"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
)

// judgeSummary takes a whole turn, or the rest of one, as the counters, tracks
// and casualties that it left.
func judgeSummary(c *Call) {
	term := c.State.Term
	next := Option{ID: "next", Label: term.Numbered(c.State.Turn + 1)}
	covers := next
	if c.State.Turn > 0 {
		rest := Option{ID: "rest", Label: fmt.Sprintf("The rest of %s %d", term, c.State.Turn)}
		if due := c.from.Due(); !c.State.Summed && (!due.Open || due.Offers[0].Move.Kind != KindTurn) {
			covers = rest
		}
		covers = c.Propose("covers", "Covers", covers.ID, next, rest)
		c.Question("covers").Aside(c.State.Summed)
		c.Keep("covers", covers.ID)
	}
	if covers == next {
		c.Do(NextTurn())
		c.Say("In short:")
	} else {
		c.Say("The rest of the %s, in short:", term)
	}
	c.Do(Effect{Op: opSummed})
	c.Title("Sum up %s %d", term, c.State.Turn)
	c.entry.Note = c.Text("note", "Note", "")
	told := len(c.sentences)
	for side := range c.State.Sides {
		c.sumUp(side)
		for _, p := range c.State.Standing(side) {
			c.sumUpTracks(p)
		}
	}
	if len(c.sentences) == told {
		c.Say("no losses.")
	}
	c.askToKeepMarks()
}

// askToKeepMarks asks whether the pieces keep their marks after a summary. It proposes to clear all but the lasting
// ones, since stale marks would make the referee give false warnings.
func (c *Call) askToKeepMarks() {
	var stale Marks
	var clearing []Effect
	for _, p := range c.State.Pieces {
		for _, m := range p.Marks.Distinct() {
			if marker := pack.Find(c.Pack.Markers, m.ID); marker == nil || !marker.Lasting {
				stale, clearing = append(stale, m), append(clearing, Unmark(p, m.ID))
			}
		}
	}
	if stale == nil || c.Toggle("keep-marks", "Keep the markers", false) {
		return
	}
	c.Question("keep-marks").Hint("Otherwise these are cleared: %s", stale)
	c.Do(clearing...)
	c.Say("These markers are cleared: %s.", stale)
}

// sumUp asks what the turn did to a side.
func (c *Call) sumUp(side int) {
	name := c.State.Sides[side].Name
	c.section = name
	var counts, news []string
	for _, counter := range c.State.Sides[side].InUse() {
		if counter.PerTurn {
			c.Do(Set(side, counter.ID, 0))
		} else if value := c.Number(fmt.Sprintf("%s.%d", counter.ID, side), counter.Name, counter.Value, 0,
			maxCount); value != counter.Value {
			c.Do(Set(side, counter.ID, value))
			counts = append(counts, fmt.Sprintf("%d %s", value, counter.Name))
		}
	}
	if standing := c.State.Standing(side); len(standing) > 0 {
		fallen := c.Pieces(fmt.Sprintf("out.%d", side), "Taken out", standing, nil)
		for _, p := range fallen {
			c.Do(Blame(p, ""), TakeOut(p))
		}
		if fallen != nil {
			news = append(news, "lose "+Names(fallen))
		}
	}
	c.section = ""
	if counts != nil {
		news = append(news, "end on "+english.Listed(counts))
	}
	if news != nil {
		c.Say("%s %s", name, english.FullStop(strings.Join(news, ", and ")))
	}
}

// sumUpTracks asks where each of a piece's markers now is. The tracks that a report only adds up with others are folded
// away.
func (c *Call) sumUpTracks(p *Piece) {
	sharing := map[string]int{}
	for _, t := range p.Tracks {
		sharing[t.Chart]++
	}
	c.section = p.Name
	var moved []string
	for _, t := range p.Tracks {
		value := c.Number(p.ID+"."+t.ID, t.Name, t.Value, t.Min, t.Max)
		c.Question(p.ID + "." + t.ID).Aside(sharing[t.Chart] > 1)
		if value != t.Value {
			c.Do(SetTrack(p, t.ID, value))
			moved = append(moved, t.Name+" "+p.Tracks.Get(t.ID).Reading())
		}
	}
	c.section = ""
	if moved != nil {
		c.Say("%s ends on %s.", p.Name, english.Listed(moved))
	}
}
