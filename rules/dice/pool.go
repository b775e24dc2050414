package dice

import (
	"math/big"
	"slices"
)

// Reading is a running summary of a pool of dice, such as the highest face so far. With returns the summary after one
// more die.
type Reading[R any] interface {
	comparable
	With(face int) R
}

// Read rolls n identical dice, and returns first with each face added to it. Under a Reckoner this is fast, since it
// counts the ways to each summary and not each order of the faces.
func Read[R Reading[R]](source Source, die Die, n int, first R) R {
	return Fold(source, Handful{Die: die, Count: n}, selfFolder[R]{}, first)
}

type selfFolder[R Reading[R]] struct{}

func (selfFolder[R]) Fold(reading R, face int) R { return reading.With(face) }

// Handful is identical dice that are rolled together. Those that show one of some faces are then rolled again, once.
type Handful struct {
	Die   Die
	Count int
	Again Faces
}

// Faces is the faces from one to another or, if it is inverted, all the others.
type Faces struct {
	From, To int
	Inverted bool
}

// Has reports whether a face is among them.
func (f Faces) Has(face int) bool { return (f.From <= face && face <= f.To) != f.Inverted }

// Folder adds one more die to a summary of some dice.
type Folder[R comparable] interface {
	comparable
	Fold(summary R, face int) R
}

// Fold is Read for a summary that does not itself know how to take in a die, and for dice that may be rolled again.
func Fold[F Folder[R], R comparable](source Source, h Handful, folder F, first R) R {
	if w, ok := source.(*walk); ok {
		return branch(w, pool[F, R]{h, folder, first}, func() Odds[R] { return poolOdds(w.Reckoner, h, folder, first) })
	}
	again := 0
	for _, face := range source.Roll(h.Die.Times(h.Count)...) {
		if h.Again.Has(face) {
			again++
		} else {
			first = folder.Fold(first, face)
		}
	}
	if again == 0 {
		return first
	}
	for _, face := range source.Roll(h.Die.Times(again)...) {
		first = folder.Fold(first, face)
	}
	return first
}

// pool is the key under which a Reckoner remembers the odds of a Fold.
type pool[F Folder[R], R comparable] struct {
	Handful
	folder F
	first  R
}

// weights returns the ways for one die to end on each face, from 1, and all the ways that it can fall.
func (h Handful) weights() (ways []int, all int) {
	sides, again := h.Die.Sides, 0
	for face := 1; face <= sides; face++ {
		if h.Again.Has(face) {
			again++
		}
	}
	if again == 0 {
		return slices.Repeat([]int{1}, sides), sides
	}
	ways = slices.Repeat([]int{again}, sides)
	for i := range ways {
		if !h.Again.Has(i + 1) {
			ways[i] += sides
		}
	}
	return ways, sides * sides
}

// possible returns the odds of some results, leaving out those with no ways to happen.
func possible[T comparable](results []T, ways []big.Int, total *big.Int) Odds[T] {
	o := Odds[T]{results[:0], ways[:0], total}
	for i := range ways {
		if ways[i].Sign() != 0 {
			o.results, o.ways = append(o.results, results[i]), append(o.ways, ways[i])
		}
	}
	return o
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

// Highest is the Reading of a pool's highest face.
type Highest int

// With implements Reading.
func (h Highest) With(face int) Highest { return max(h, Highest(face)) }

// Total is the Reading of what a pool adds up to.
type Total int

// With implements Reading.
func (t Total) With(face int) Total { return t + Total(face) }

// Passes is the Reading of how many dice show Needs or more.
type Passes struct{ Needs, Count int }

// With implements Reading.
func (p Passes) With(face int) Passes {
	if face >= p.Needs {
		p.Count++
	}
	return p
}
