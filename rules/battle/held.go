package battle

import "slices"

// Held is a die that a piece keeps for the turn, with the face that it was
// rolled with. Effects move it about, and never make or lose one.
type Held struct {
	Face  int
	At    string // the referee's name for where it is; empty until it is placed
	Spent bool
}

func dealt(faces []int) (held []Held) {
	for _, face := range faces {
		held = append(held, Held{Face: face})
	}
	return held
}

func handled(held []Held, e Effect) []Held {
	if e.Amount < 0 || e.Amount >= len(held) {
		return held
	}
	held = slices.Clone(held)
	if e.Op == opPlace {
		held[e.Amount].At = e.Key
	} else {
		held[e.Amount].Spent = true
	}
	return held
}
