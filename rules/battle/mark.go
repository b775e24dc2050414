package battle

import (
	"slices"
	"strings"

	"muster/rules/english"
)

// Mark is a state that a piece or a side is in. One that two pieces share, such
// as being engaged, names the other in With.
type Mark struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	With string `json:"with,omitempty"`
}

// Marks are the marks on a piece or a side.
type Marks []Mark

// Has reports whether there is a mark with the given id.
func (marks Marks) Has(id string) bool {
	return slices.ContainsFunc(marks, func(m Mark) bool { return m.ID == id })
}

// Distinct returns one mark of each id.
func (marks Marks) Distinct() (distinct Marks) {
	for _, m := range marks {
		if !distinct.Has(m.ID) {
			distinct = append(distinct, m)
		}
	}
	return distinct
}

// String names the marks.
func (marks Marks) String() string {
	var names []string
	for _, m := range marks.Distinct() {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}

func (marks Marks) with(m Mark) Marks {
	if slices.Contains(marks, m) {
		return marks
	}
	return append(slices.Clip(marks), m)
}

// without returns what is left of a list, which stays as it is.
func without[S ~[]E, E any](list S, gone func(E) bool) (left S) {
	for _, e := range list {
		if !gone(e) {
			left = append(left, e)
		}
	}
	return left
}

// Partners returns the pieces that share a mark with the given one.
func (s *State) Partners(p *Piece, id string) (partners []*Piece) {
	for _, m := range p.Marks {
		if m.ID == id && m.With != "" {
			partners = append(partners, s.Piece(m.With))
		}
	}
	return partners
}

func (s *State) mark(p *Piece, m Mark) {
	other := s.Piece(m.With)
	if p.Out || m.With != "" && (other == nil || other.Out) {
		return
	}
	p.Marks = p.Marks.with(m)
	if m.With != "" {
		other.Marks = other.Marks.with(Mark{m.ID, m.Name, p.ID})
	}
}

// unmark takes a mark off a piece and off its partners: every mark, if id is empty.
func (s *State) unmark(p *Piece, id string) {
	meant := func(m Mark) bool { return id == "" || m.ID == id }
	for _, m := range p.Marks {
		if m.With != "" && meant(m) {
			other := s.Piece(m.With)
			other.Marks = without(other.Marks, func(back Mark) bool { return back.ID == m.ID && back.With == p.ID })
		}
	}
	p.Marks = without(p.Marks, meant)
}

// judgeMarks sets by hand the pack's markers, and any other mark that the piece has.
func judgeMarks(c *Call) {
	p, was := c.Actor, c.Actor.Marks
	var asked Marks
	for _, marker := range c.Pack.Markers {
		m := Mark{ID: marker.ID, Name: marker.Name}
		asked = append(asked, m)
		if !marker.Paired {
			c.askMark(m)
			continue
		}
		partners := c.Pieces("with."+m.ID, m.Name+" with", c.State.StandingEnemies(p.Side), c.State.Partners(p, m.ID))
		c.Do(Unmark(p, m.ID))
		for _, other := range partners {
			c.Do(Pair(p, other, m))
		}
	}
	for _, m := range was {
		if !asked.Has(m.ID) {
			c.askMark(m)
		}
	}
	c.Require(len(was) != len(p.Marks) ||
		slices.ContainsFunc(was, func(m Mark) bool { return !slices.Contains(p.Marks, m) }), "Change a marker.")
	if now := c.State.Condition(p); now != "" {
		c.Say("%s is now marked: %s", p.Name, english.FullStop(now))
	} else {
		c.Say("%s has no markers now.", p.Name)
	}
}

func (c *Call) askMark(m Mark) {
	if c.Toggle("mark."+m.ID, m.Name, c.Actor.Marks.Has(m.ID)) {
		c.Do(MarkPiece(c.Actor, m))
	} else {
		c.Do(Unmark(c.Actor, m.ID))
	}
}

// Condition writes out a piece's marks, and whom it shares them with.
func (s *State) Condition(p *Piece) string {
	var parts []string
	for _, m := range p.Marks.Distinct() {
		if partners := s.Partners(p, m.ID); partners != nil {
			m.Name += " with " + Names(partners)
		}
		parts = append(parts, m.Name)
	}
	return strings.Join(parts, "; ")
}
