package dice

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Limits on an Expression.
const (
	mostDice, mostFaces = 1000, 1000
	mostResults         = 100_000
	mostWork            = 1e9 // operations on a machine word, by an estimate made beforehand: about a second
)

// Expression is dice notation, such as 2d6+1, d8-d6, 10d10kh3 or 40d6>=4.
type Expression struct {
	terms []term
	plus  int
}

// term is like dice that are added up or, if they are tested, counted.
type term struct {
	count, sides int
	keep         int
	lowest       bool // those are the ones kept
	tested       bool
	from, to     int // the faces that pass
	minus        bool
}

// Roll rolls the dice, and returns what the expression comes to.
func (e Expression) Roll(source Source) int {
	total := e.plus
	for _, t := range e.terms {
		faces := slices.Sorted(slices.Values(source.Roll(D(t.sides).Times(t.count)...)))
		if !t.lowest {
			slices.Reverse(faces)
		}
		for _, face := range faces[:t.keep] {
			total += t.worth(face)
		}
	}
	return total
}

func (t term) worth(face int) int {
	switch {
	case t.tested && (face < t.from || face > t.to):
		return 0
	case t.tested:
		face = 1
	}
	if t.minus {
		return -face
	}
	return face
}

// Doubt points out what is often written to mean something else, if the expression has that.
func (e Expression) Doubt() string {
	for _, t := range e.terms {
		switch {
		case t.tested && t.count > 1 && (t.from > t.sides || t.to > t.sides && t.to < math.MaxInt32):
			return fmt.Sprintf("A test counts each die that passes, and not their total. For the chance of a total, read At least from %dd%d.", t.count, t.sides)
		case t.sides == tensAndUnits:
			return "Here a d66 is one die of 66 sides, and not two d6 read as tens and units."
		}
	}
	return ""
}

// Odds returns the chance of each value. It refuses an expression that is past the limits before it begins.
func (e Expression) Odds() (Odds[int], error) {
	terms := e.merged()
	if err := checkSize(terms); err != nil {
		return Odds[int]{}, err
	}
	sum := certainly(0)
	for _, t := range terms {
		sum = sum.plus(t.spread())
	}
	values := make([]int, len(sum.ways))
	for i := range values {
		values[i] = sum.lowest + e.plus + i
	}
	return possible(values, sum.ways, sum.total), nil
}

// merged returns the terms with like dice in one pool, the narrowest first.
func (e Expression) merged() (terms []term) {
	for _, t := range e.terms {
		like := slices.IndexFunc(terms, func(u term) bool {
			whole := u.keep == u.count && t.keep == t.count
			u.count, u.keep = t.count, t.keep
			return whole && u == t
		})
		if like < 0 {
			terms = append(terms, t)
		} else {
			terms[like].count += t.count
			terms[like].keep += t.keep
		}
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Compare(a.width(), b.width()) })
	return terms
}

// width is how far the term's highest value is from its lowest.
func (t term) width() int {
	if t.tested {
		return t.keep
	}
	return t.keep * (t.sides - 1)
}

func checkSize(terms []term) error {
	results, words, work := 1.0, 1.0, 0.0
	for _, t := range terms {
		width, own := float64(t.width()), float64(t.count)*math.Log2(float64(t.sides))/64
		if t.keep < t.count && !t.tested {
			work += width * width * (own + 16) / 2
		}
		words += own
		small, large := min(results, width+1)*words, max(results, width+1)*words
		work += 8 * large * math.Pow(small, 0.6) // Karatsuba's method
		results += width
	}
	work += 4 * results * words * words // to put each chance in its lowest terms
	switch {
	case results > mostResults:
		return fmt.Errorf("these dice have %.0f distinct results, and the limit is %d", results, mostResults)
	case work > mostWork:
		return fmt.Errorf("the exact odds of these dice would take %.1f times the limit on work; try fewer dice or fewer sides", math.Ceil(10*work/mostWork)/10)
	}
	return nil
}
