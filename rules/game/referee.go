package game

import "maps"

// Move is what the players say happened, before it is judged. A question
// without an answer gets the referee's proposal.
type Move struct {
	Kind    string            `json:"kind"`
	Actor   string            `json:"actor,omitempty"`
	Answers map[string]string `json:"answers,omitempty"`
	Dice    map[string][]int  `json:"dice,omitempty"`
}

// With returns the move with one more answer.
func (m Move) With(key, answer string) Move {
	m.Answers = withEntry(m.Answers, key, answer)
	return m
}

// WithDice returns the move with the faces of one more roll.
func (m Move) WithDice(key string, faces ...int) Move {
	m.Dice = withEntry(m.Dice, key, faces)
	return m
}

func withEntry[V any](old map[string]V, key string, value V) map[string]V {
	m := make(map[string]V, len(old)+1)
	maps.Copy(m, old)
	m[key] = value
	return m
}

// Referee is a system's rules of play. The zero Referee keeps a plain log.
type Referee struct {
	// Rules are offered before the common ones, and replace those of their Kind.
	Rules []Rule
	// Due, if set, names the kind of move that the game is waiting for, if any.
	Due func(*State) string
}

// Rule is one kind of move.
type Rule struct {
	Kind  string // permanent: games store it
	Label string
	Scope Scope
	// When, if set, says whether the move makes sense now. The piece is nil for
	// a rule of the whole table. It decides what is offered, and forbids nothing.
	When  func(*State, *Piece) bool
	Judge func(*Call)
}

// Scope says what a move is about, and so where it is offered.
type Scope int

// The scopes.
const (
	OfTable Scope = iota // the game as a whole
	ByPiece              // something that a piece does
	OnPiece              // something that befalls a piece, or bookkeeping on it
)

// Offer is a move that makes sense now.
type Offer struct {
	Label string
	Scope Scope
	Move  Move
}
