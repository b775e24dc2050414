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
	if w, ok := source.(*walk); ok {
		p := pool[R]{die.Sides, n, first}
		return branch(w, p, func() Odds[R] { return p.count(w.Reckoner) })
	}
	for _, face := range source.Roll(die.Times(n)...) {
		first = first.With(face)
	}
	return first
}

type pool[R Reading[R]] struct {
	sides, n int
	first    R
}

// step is how many faces of a die lead from one summary to another.
type step struct{ to, faces int }

// count returns the odds of each summary of the pool, which it builds up one die at a time.
func (p pool[R]) count(r *Reckoner) Odds[R] {
	readings, places := []R{p.first}, map[R]int{p.first: 0}
	stepsFrom := func(reading R) (steps []step) {
		for face := 1; face <= p.sides; face++ {
			next := reading.With(face)
			to, seen := places[next]
			if !seen {
				to, places[next], readings = len(readings), len(readings), append(readings, next)
			}
			if at := slices.IndexFunc(steps, func(s step) bool { return s.to == to }); at >= 0 {
				steps[at].faces++
			} else {
				steps = append(steps, step{to, 1})
			}
		}
		return steps
	}

	var steps [][]step
	var next []big.Int
	var part, faces big.Int
	ways := []big.Int{*big.NewInt(1)}
	for range p.n {
		r.left -= len(ways)
		if r.left < 0 {
			return Odds[R]{}
		}
		for _, reading := range readings[len(steps):] {
			steps = append(steps, stepsFrom(reading))
		}
		next = append(next, make([]big.Int, len(readings)-len(next))...)
		for from := range ways {
			for _, s := range steps[from] {
				next[s.to].Add(&next[s.to], part.Mul(&ways[from], faces.SetInt64(int64(s.faces))))
			}
			ways[from].SetInt64(0)
		}
		ways, next = next, ways
	}
	return possible(readings, ways, power(p.sides, p.n))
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
