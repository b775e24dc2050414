package battle

import (
	"cmp"
	"fmt"
)

// differences says how one state of a battle differs from another, as far as the board shows.
func differences(was, now *State) (lines []string) {
	differ := func(subject string, was, now any) {
		if was != now {
			lines = append(lines, fmt.Sprintf("%s: %v (was %v)", subject, now, was))
		}
	}
	differ("Last "+now.Term.String(), was.Turn, now.Turn)
	differ("Result", was.outcome(), now.outcome())
	for i, side := range now.Sides {
		for _, c := range side.Counters {
			differ(c.Name+" of "+side.Name, was.Count(i, c.ID), c.Value)
		}
	}
	for _, p := range now.Pieces {
		differ(p.Name, was.standing(p.ID), now.standing(p.ID))
		if old := was.Piece(p.ID); old != nil && old.Tracks != nil {
			for _, t := range p.Tracks {
				differ(t.Name+" of "+p.Name, old.Tracks.Get(t.ID).Reading(), t.Reading())
			}
		}
	}
	for _, p := range was.Pieces {
		if now.Piece(p.ID) == nil {
			differ(p.Name, was.standing(p.ID), now.standing(p.ID))
		}
	}
	return lines
}

func (s *State) outcome() string {
	if s.Result == nil {
		return "still being played"
	}
	return "“" + s.Result.Text + "”"
}

func (s *State) standing(id string) string {
	p := s.Piece(id)
	switch {
	case p == nil:
		return "absent"
	case p.Out:
		return p.Gone()
	default:
		return cmp.Or(s.Condition(p), "standing")
	}
}
