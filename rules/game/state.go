package game

import (
	"maps"
	"slices"
)

// State is the table at one moment. Only effects change it.
type State struct {
	Turn   int // 0 before the first
	Sides  []Side
	Pieces []*Piece
	Memo   map[string]string // what the referee remembers between entries
	Result *Result           // nil until the game is over
}

// Side is one of the two sides in play.
type Side struct {
	Name     string
	System   string
	Counters []Counter
}

// Piece is a model in play.
type Piece struct {
	Unit
	Side int
	Out  bool
}

// Result is how a game ended.
type Result struct {
	Winner int    `json:"winner"` // a side, or NoSide
	Text   string `json:"text"`
}

// NoSide is the winner of a game that nobody won.
const NoSide = -1

// Other returns the side that opposes the given one.
func Other(side int) int { return 1 - side }

func opening(g *Game) *State {
	s := &State{Memo: map[string]string{}}
	for i, f := range g.Sides {
		s.Sides = append(s.Sides, Side{Name: f.Name, System: f.System, Counters: slices.Clone(f.Counters)})
		for _, u := range f.Units {
			s.Pieces = append(s.Pieces, &Piece{Unit: u, Side: i})
		}
	}
	return s
}

func (s *State) clone() *State {
	c := &State{Turn: s.Turn, Sides: slices.Clone(s.Sides), Memo: maps.Clone(s.Memo), Result: s.Result}
	for i := range c.Sides {
		c.Sides[i].Counters = slices.Clone(c.Sides[i].Counters)
	}
	for _, p := range s.Pieces {
		c.Pieces = append(c.Pieces, new(*p))
	}
	return c
}

// Piece returns the piece with the given id, or nil.
func (s *State) Piece(id string) *Piece {
	if i := slices.IndexFunc(s.Pieces, func(p *Piece) bool { return p.ID == id }); i >= 0 {
		return s.Pieces[i]
	}
	return nil
}

// Fielded returns all the pieces of a side, those that are out included.
func (s *State) Fielded(side int) []*Piece {
	return slices.DeleteFunc(slices.Clone(s.Pieces), func(p *Piece) bool { return p.Side != side })
}

// Standing returns the pieces of a side that are not out.
func (s *State) Standing(side int) []*Piece {
	return slices.DeleteFunc(s.Fielded(side), func(p *Piece) bool { return p.Out })
}

// Count returns the value of a side's counter, or 0 if it has no such counter.
func (s *State) Count(side int, id string) int {
	if c := s.counter(side, id); c != nil {
		return c.Value
	}
	return 0
}

func (s *State) counter(side int, id string) *Counter {
	counters := s.Sides[side].Counters
	if i := slices.IndexFunc(counters, func(c Counter) bool { return c.ID == id }); i >= 0 {
		return &counters[i]
	}
	return nil
}
