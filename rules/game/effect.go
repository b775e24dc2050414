package game

import "fmt"

// Effect is one change to the state. The set is closed, and is part of the file
// format: every system's rules come down to these.
type Effect struct {
	Op     string  `json:"op"`
	Side   int     `json:"side,omitempty"`
	Piece  string  `json:"piece,omitempty"`
	Key    string  `json:"key,omitempty"`
	Amount int     `json:"amount,omitempty"`
	Text   string  `json:"text,omitempty"`
	Unit   *Unit   `json:"unit,omitempty"`
	Result *Result `json:"result,omitempty"`
}

const (
	opTurn   = "turn"   // the next turn begins
	opAdd    = "add"    // Amount is added to the counter Key of Side
	opSet    = "set"    // the counter Key of Side becomes Amount
	opOut    = "out"    // Piece is taken out
	opBack   = "back"   // Piece is in play again
	opJoin   = "join"   // Unit joins Side
	opAmend  = "amend"  // the piece with Unit's id is described by Unit from now on
	opMemo   = "memo"   // the referee remembers Text under Key
	opResult = "result" // the game ends with Result, or goes on if that is nil
)

// NextTurn begins the next turn.
func NextTurn() Effect { return Effect{Op: opTurn} }

// Add adds to a side's counter, or takes from it.
func Add(side int, counter string, amount int) Effect {
	return Effect{Op: opAdd, Side: side, Key: counter, Amount: amount}
}

// Set gives a side's counter a new value.
func Set(side int, counter string, value int) Effect {
	return Effect{Op: opSet, Side: side, Key: counter, Amount: value}
}

// TakeOut takes a piece out of the game.
func TakeOut(p *Piece) Effect { return Effect{Op: opOut, Piece: p.ID} }

// Remember keeps a value in the state's Memo.
func Remember(key, value string) Effect { return Effect{Op: opMemo, Key: key, Text: value} }

// apply is the one way that a state changes, in play, undo and reports alike.
// An effect on a piece or a counter that is not there does nothing.
func (s *State) apply(e Effect) {
	switch e.Op {
	case opTurn:
		s.Turn++
	case opAdd:
		s.apply(Set(e.Side, e.Key, s.Count(e.Side, e.Key)+e.Amount))
	case opSet:
		if c := s.counter(e.Side, e.Key); c != nil {
			c.Value = max(0, e.Amount)
		}
	case opOut, opBack:
		if p := s.Piece(e.Piece); p != nil {
			p.Out = e.Op == opOut
		}
	case opJoin:
		s.Pieces = append(s.Pieces, &Piece{Unit: *e.Unit, Side: e.Side})
	case opAmend:
		if p := s.Piece(e.Unit.ID); p != nil {
			p.Unit = *e.Unit
		}
	case opMemo:
		s.Memo[e.Key] = e.Text
	case opResult:
		s.Result = e.Result
	}
}

// check refuses an effect, read from a file, that apply could not carry out.
func (e Effect) check() error {
	if e.Side != 0 && e.Side != 1 {
		return fmt.Errorf("there is no side %d", e.Side)
	}
	switch e.Op {
	case opTurn, opAdd, opSet, opOut, opBack, opMemo:
	case opJoin, opAmend:
		if e.Unit == nil {
			return fmt.Errorf("the effect %q has no unit", e.Op)
		}
	case opResult:
		if e.Result != nil && (e.Result.Winner < NoSide || e.Result.Winner > 1) {
			return fmt.Errorf("there is no side %d", e.Result.Winner)
		}
	default:
		return fmt.Errorf("there is no effect %q", e.Op)
	}
	return nil
}
