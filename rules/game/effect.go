package game

import "fmt"

// Effect is one change to the state. The set is closed, and is part of the file
// format: every system's rules come down to these.
type Effect struct {
	Op      string   `json:"op"`
	Side    int      `json:"side,omitempty"`
	Piece   string   `json:"piece,omitempty"`
	Key     string   `json:"key,omitempty"`
	Amount  int      `json:"amount,omitempty"`
	Text    string   `json:"text,omitempty"`
	Mark    *Mark    `json:"mark,omitempty"`
	Unit    *Unit    `json:"unit,omitempty"`
	Prompts []Prompt `json:"prompts,omitempty"`
	Result  *Result  `json:"result,omitempty"`
}

const (
	opTurn    = "turn"    // the next turn begins, with no prompts and no marks on the sides
	opSummed  = "summed"  // the turn is over, and is known only from a summary
	opAdd     = "add"     // Amount is added to the counter Key of Side
	opSet     = "set"     // the counter Key of Side becomes Amount
	opRetire  = "retire"  // this game has no use for the counter Key of Side
	opOut     = "out"     // Piece is taken out, and loses its marks and prompts
	opBack    = "back"    // Piece is in play again
	opJoin    = "join"    // Unit joins Side
	opAmend   = "amend"   // the piece with Unit's id is described by Unit from now on
	opMark    = "mark"    // Piece gets Mark, or Side does if there is no Piece
	opUnmark  = "unmark"  // Piece loses the marks with the id Key, or all of them if there is no Key
	opPrompts = "prompts" // Prompts are what is now to be settled
	opRuling  = "ruling"  // the ruling Key is settled as Text
	opMemo    = "memo"    // the referee remembers Text under Key
	opResult  = "result"  // the game ends with Result, or goes on if that is nil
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

// Retire takes a side's counter off the board, as one that this game does not use.
func Retire(side int, counter string) Effect { return Effect{Op: opRetire, Side: side, Key: counter} }

// TakeOut takes a piece out of the game.
func TakeOut(p *Piece) Effect { return Effect{Op: opOut, Piece: p.ID} }

// Amend describes a piece anew.
func Amend(u Unit) Effect { return Effect{Op: opAmend, Unit: &u} }

// MarkSide puts a mark on a side, for this turn.
func MarkSide(side int, m Mark) Effect { return Effect{Op: opMark, Side: side, Mark: &m} }

// MarkPiece puts a mark on a piece.
func MarkPiece(p *Piece, m Mark) Effect { return Effect{Op: opMark, Piece: p.ID, Mark: &m} }

// Pair gives two pieces a mark that they share.
func Pair(a, b *Piece, m Mark) Effect { return MarkPiece(a, Mark{m.ID, m.Name, b.ID}) }

// Unmark takes a mark off a piece, and off those that share it.
func Unmark(p *Piece, id string) Effect { return Effect{Op: opUnmark, Piece: p.ID, Key: id} }

// Await replaces the prompts.
func Await(prompts ...Prompt) Effect {
	return Effect{Op: opPrompts, Prompts: append([]Prompt(nil), prompts...)}
}

// Remember keeps a value in the state's Memo.
func Remember(key, value string) Effect { return Effect{Op: opMemo, Key: key, Text: value} }

// apply is the one way that a state changes, in play, undo and reports alike.
// An effect on a piece or a counter that is not there does nothing.
func (s *State) apply(e Effect) {
	switch e.Op {
	case opTurn:
		s.Turn, s.Summed, s.Prompts = s.Turn+1, false, nil
		s.Sides[0].Marks, s.Sides[1].Marks = nil, nil
	case opSummed:
		s.Summed, s.Prompts = true, nil
	case opAdd, opSet, opRetire:
		if c := s.counter(e.Side, e.Key); c != nil {
			c.apply(e)
		}
	case opJoin:
		s.Pieces = append(s.Pieces, &Piece{Unit: *e.Unit, Side: e.Side})
	case opAmend:
		if p := s.Piece(e.Unit.ID); p != nil {
			p.Unit = *e.Unit
		}
	case opPrompts:
		s.Prompts = without(e.Prompts, s.lapsed)
	case opRuling:
		s.Rulings[e.Key] = e.Text
	case opMemo:
		s.Memo[e.Key] = e.Text
	case opResult:
		s.Result = e.Result
	default:
		if e.Op == opMark && e.Piece == "" {
			s.Sides[e.Side].Marks = s.Sides[e.Side].Marks.with(*e.Mark)
		} else if p := s.Piece(e.Piece); p != nil {
			s.applyTo(p, e)
		}
	}
}

func (s *State) applyTo(p *Piece, e Effect) {
	switch e.Op {
	case opOut:
		p.Out = true
		s.unmark(p, "")
		s.Prompts = without(s.Prompts, s.lapsed)
	case opBack:
		p.Out = false
	case opMark:
		s.mark(p, *e.Mark)
	case opUnmark:
		s.unmark(p, e.Key)
	}
}

func (c *Counter) apply(e Effect) {
	switch e.Op {
	case opAdd:
		c.Value = max(0, c.Value+e.Amount)
	case opSet:
		c.Value = max(0, e.Amount)
	case opRetire:
		c.Value, c.unused = 0, true
	}
}

func (s *State) lapsed(prompt Prompt) bool {
	p := s.Piece(prompt.Piece)
	return prompt.Piece != "" && (p == nil || p.Out)
}

// check refuses an effect, read from a file, that apply could not carry out.
func (e Effect) check() error {
	sides := []int{e.Side}
	for _, p := range e.Prompts {
		sides = append(sides, p.Side)
	}
	if e.Result != nil && e.Result.Winner != NoSide {
		sides = append(sides, e.Result.Winner)
	}
	for _, side := range sides {
		if side != 0 && side != 1 {
			return fmt.Errorf("there is no side %d", side)
		}
	}
	switch e.Op {
	case opTurn, opSummed, opAdd, opSet, opRetire, opOut, opBack, opUnmark, opPrompts, opRuling, opMemo, opResult:
	case opJoin, opAmend:
		if e.Unit == nil {
			return fmt.Errorf("the effect %q has no unit", e.Op)
		}
	case opMark:
		if e.Mark == nil {
			return fmt.Errorf("the effect %q has no mark", e.Op)
		}
	default:
		return fmt.Errorf("there is no effect %q", e.Op)
	}
	return nil
}
