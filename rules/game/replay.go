package game

import (
	"fmt"
	"slices"
	"strings"
)

// Line is an entry in its place in the log. It keeps its ID when it is corrected.
type Line struct {
	*Entry
	ID   string
	Turn int
	// Leaves says where the entry left the counters that it added to or took from.
	// It is not stored, so it stays true when an earlier entry is corrected.
	Leaves string
}

// Moment is a game up to some point: the lines so far, and the state they leave.
type Moment struct {
	Lines []Line
	State *State
}

func (m *Moment) advance(line Line) {
	m.State.play(line.Entry)
	line.Turn, line.Leaves = m.State.Turn, m.State.leftBy(line.Entry)
	m.Lines = append(m.Lines, line)
}

func (s *State) play(e *Entry) {
	for _, effect := range e.Effects {
		s.apply(effect)
	}
}

func (s *State) leftBy(e *Entry) string {
	var left []string
	for _, effect := range e.Effects {
		if effect.Op != opAdd {
			continue
		}
		if c := s.counter(effect.Side, effect.Key); c != nil && !c.PerTurn {
			if text := fmt.Sprintf("%s: %s now %d", s.Sides[effect.Side].Name, c.Name, c.Value); !slices.Contains(left, text) {
				left = append(left, text)
			}
		}
	}
	return strings.Join(left, " · ")
}

// Replay returns the game as it stands.
func (g *Game) Replay() Moment { return g.replayAll(g.history()) }

// ReplayTurn returns the game at the end of a turn. Turn 0 is the set-up.
func (g *Game) ReplayTurn(turn int) (Moment, error) {
	whole := g.Replay()
	if turn < 0 || turn > whole.State.Turn {
		return Moment{}, fmt.Errorf("there is no turn %d: the game has got to turn %d", turn, whole.State.Turn)
	}
	if end := slices.IndexFunc(whole.Lines, func(l Line) bool { return l.Turn > turn }); end >= 0 {
		return Moment{whole.Lines[:end], g.StateAfter(whole.Lines[:end])}, nil
	}
	return whole, nil
}

// StateAfter returns the state that the first lines of the game's log leave.
func (g *Game) StateAfter(lines []Line) *State {
	s := opening(g)
	for _, line := range lines {
		s.play(line.Entry)
	}
	return s
}

func (g *Game) replayAll(h history) Moment {
	lines, _ := h.lines() // Check reports a stray edit
	m := Moment{State: opening(g), Lines: lines[:0]}
	for _, line := range lines {
		m.advance(line)
	}
	return m
}
