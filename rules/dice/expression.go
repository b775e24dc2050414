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

// Expression is dice notation, such as 2d6+1, d8-d6, 10d10kh3, 40d6>=4 or (2d6)>=7.
type Expression struct {
	terms []term
	plus  int
	total *bounds // if set, the expression is 1 when the rest comes to within these, and else 0

	text  []rune
	tests []writtenTest // of the terms
}

// bounds are the numbers that pass a test.
type bounds struct{ from, to int }

// score returns 1 for a number that passes, and else 0.
func (b bounds) score(n int) int {
	if b.from <= n && n <= b.to {
		return 1
	}
	return 0
}

// writtenTest is where a test such as >=4 stands in the text.
type writtenTest struct {
	at, end int
	strict  bool // it is > or <
}

// term is a group of identical dice in an expression. They are added up or, if they have a test, those that pass are
// counted.
type term struct {
	count, sides int
	digits       int // of a d66 or a d666; else 0
	keep         int
	lowest       bool // those are the ones kept
	tested       bool
	bounds       // the faces that pass
	minus        bool
}

// Roll rolls the dice, and returns what the expression comes to.
func (e Expression) Roll(source Source) int {
	total := e.plus
	for _, t := range e.terms {
		faces := t.roll(source)
		slices.Sort(faces)
		if !t.lowest {
			slices.Reverse(faces)
		}
		for _, face := range faces[:t.keep] {
			total += t.worth(face)
		}
	}
	if e.total != nil {
		return e.total.score(total)
	}
	return total
}

func (t term) roll(source Source) (faces []int) {
	if t.digits == 0 {
		return slices.Clone(source.Roll(D(t.sides).Times(t.count)...))
	}
	for range t.count {
		faces = append(faces, rollDigits(source, t.digits))
	}
	return faces
}

func (t term) worth(face int) int {
	if t.tested {
		face = t.score(face)
	}
	if t.minus {
		return -face
	}
	return face
}

// Odds returns the chance of each value. It refuses an expression that is past the limits before it begins.
func (e Expression) Odds() (Odds[int], error) {
	terms := e.merged()
	if err := validateSize(terms); err != nil {
		return Odds[int]{}, err
	}
	sum := certainly(0)
	for _, t := range terms {
		sum = sum.plus(t.spread())
	}
	sum.lowest += e.plus
	if e.total != nil {
		sum = sum.tested(*e.total)
	}
	values := make([]int, len(sum.ways))
	for i := range values {
		values[i] = sum.lowest + i
	}
	return possible(values, sum.ways, sum.total), nil
}

// merged returns the terms with like dice in one pool, the narrowest first.
func (e Expression) merged() (terms []term) {
	for _, t := range e.terms {
		like := slices.IndexFunc(terms, func(u term) bool {
			whole := u.keep == u.count && t.keep == t.count && t.digits == 0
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
	return t.keep * (t.sides - t.lowestFace())
}

func (t term) lowestFace() int {
	if t.digits > 0 {
		return digitValues(t.digits)[0]
	}
	return 1
}

func validateSize(terms []term) error {
	results, words, work := 1.0, 1.0, 0.0
	for _, t := range terms {
		width, own := float64(t.width()), float64(t.count)*math.Log2(float64(t.sides))/64
		if t.digits > 0 && !t.tested {
			work += t.digitWork()
		} else if t.keep < t.count && !t.tested {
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
		return fmt.Errorf(
			"the exact odds of these dice would take %.1f times the limit on work; try fewer dice or fewer sides",
			math.Ceil(10*work/mostWork)/10)
	}
	return nil
}
