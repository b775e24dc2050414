package game

import (
	"errors"
	"fmt"
)

// Limits on a game file, far above any real battle.
const (
	maxPieces = 10_000
	maxEvents = 100_000
)

// Line is an entry that stands in the log.
type Line struct {
	*Entry
	ID   string
	Turn int
}

// history sorts events into those that stand and those that can be redone.
type history struct {
	done, undone []Event
}

func (h *history) take(e Event) error {
	switch {
	case e.Entry != nil && e.Undo == "" && e.Redo == "":
		h.done, h.undone = append(h.done, e), nil
		return nil
	case e.Entry == nil && e.Undo != "" && e.Redo == "":
		return shift(&h.done, &h.undone, e.Undo)
	case e.Entry == nil && e.Undo == "" && e.Redo != "":
		return shift(&h.undone, &h.done, e.Redo)
	}
	return errors.New("it must be one of an entry, an undo and a redo")
}

func shift(from, to *[]Event, id string) error {
	last := len(*from) - 1
	if last < 0 || (*from)[last].ID != id {
		return fmt.Errorf("it refers to %q, which is not the latest entry", id)
	}
	*to, *from = append(*to, (*from)[last]), (*from)[:last]
	return nil
}

func (g *Game) history() history {
	var h history
	for _, e := range g.Events {
		_ = h.take(e) // Check reports these; the rest of the log still counts
	}
	return h
}

// Check reports whether a game from outside the program can be replayed.
func (g *Game) Check() error {
	if len(g.Sides) != 2 {
		return fmt.Errorf("a game has two sides, and this one has %d", len(g.Sides))
	}
	if len(g.Events) > maxEvents {
		return fmt.Errorf("the game has more than %d events", maxEvents)
	}
	pieces := len(g.Sides[0].Units) + len(g.Sides[1].Units)
	var h history
	for i, e := range g.Events {
		if err := h.take(e); err != nil {
			return fmt.Errorf("event %d: %w", i+1, err)
		}
		if e.Entry == nil {
			continue
		}
		for _, effect := range e.Entry.Effects {
			if err := effect.check(); err != nil {
				return fmt.Errorf("event %d: %w", i+1, err)
			}
			if effect.Op == opJoin {
				pieces++
			}
		}
	}
	if pieces > maxPieces {
		return fmt.Errorf("the game has more than %d models", maxPieces)
	}
	return nil
}

// Moment is a game up to some point: the lines so far, and the state they leave.
type Moment struct {
	Lines []Line
	State *State
}

func (m *Moment) advance(e Event) {
	for _, effect := range e.Entry.Effects {
		m.State.apply(effect)
	}
	m.Lines = append(m.Lines, Line{Entry: e.Entry, ID: e.ID, Turn: m.State.Turn})
}

// Replay returns the game as it stands.
func (g *Game) Replay() Moment { return g.replay(g.history().done) }

// ReplayTurn returns the game at the end of a turn. Turn 0 is the set-up.
func (g *Game) ReplayTurn(turn int) (Moment, error) {
	done := g.history().done
	whole := g.replay(done)
	if turn < 0 || turn > whole.State.Turn {
		return Moment{}, fmt.Errorf("there is no turn %d: the game has got to turn %d", turn, whole.State.Turn)
	}
	for i, line := range whole.Lines {
		if line.Turn > turn {
			return g.replay(done[:i]), nil
		}
	}
	return whole, nil
}

func (g *Game) replay(events []Event) Moment {
	m := Moment{State: opening(g), Lines: make([]Line, 0, len(events))}
	for _, e := range events {
		m.advance(e)
	}
	return m
}
