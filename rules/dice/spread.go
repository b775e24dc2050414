package dice

import (
	"math/big"
	"slices"
)

// spread is the ways to each of a run of values, which makes it a polynomial.
type spread struct {
	lowest int
	ways   []big.Int
	total  *big.Int
}

func certainly(value int) spread { return spread{value, []big.Int{*big.NewInt(1)}, one} }

func (t term) spread() spread {
	if t.digits > 0 && t.tested {
		t = t.asPlainTest()
	}
	s := spread{lowest: t.keep * t.lowestFace(), total: power(t.sides, t.count)}
	switch {
	case t.digits > 0:
		s.ways, s.total = t.digitSums(), power(6, t.digits*t.count)
	case t.tested:
		s.lowest, s.ways = 0, t.passing()
	case t.keep == t.count:
		s.ways = sums(t.count, t.sides)
	default:
		// The lowest dice are the highest ones, with every die turned over.
		s.ways = highest(t.count, t.sides, t.keep)
		if t.lowest {
			slices.Reverse(s.ways)
		}
	}
	if t.minus {
		s.lowest = -(s.lowest + len(s.ways) - 1)
		slices.Reverse(s.ways)
	}
	return s
}

// tested returns the ways to fail a test of the value, and then to pass it.
func (s spread) tested(test bounds) spread {
	ways := make([]big.Int, 2)
	for i := range s.ways {
		outcome := &ways[test.score(s.lowest+i)]
		outcome.Add(outcome, &s.ways[i])
	}
	return spread{ways: ways, total: s.total}
}

// plus multiplies the two polynomials as two long numbers, with a coefficient to every few words.
func (s spread) plus(other spread) spread {
	if s.total == one {
		other.lowest += s.lowest
		return other
	}
	sum := spread{
		s.lowest + other.lowest, make([]big.Int, len(s.ways)+len(other.ways)-1), new(big.Int).Mul(s.total, other.total),
	}
	stride := len(sum.total.Bits())
	pack := func(ways []big.Int) *big.Int {
		words := make([]big.Word, len(ways)*stride)
		for i := range ways {
			copy(words[i*stride:], ways[i].Bits())
		}
		return new(big.Int).SetBits(words)
	}
	at := 0
	for words := range slices.Chunk(new(big.Int).Mul(pack(s.ways), pack(other.ways)).Bits(), stride) {
		sum.ways[at].SetBits(words)
		at++
	}
	return sum
}

// times sets z to x times a small number.
func times(z, x *big.Int, by int) *big.Int { return z.Mul(x, big.NewInt(int64(by))) }

// sums returns the ways to each total of n dice. They are the coefficients of
// P = ((1−xˢ)/(1−x))ⁿ, and each follows from three earlier ones, because
// (1−x)(1−xˢ)P′ = nP(1 − sxˢ⁻¹ + (s−1)xˢ). The upper half mirrors the lower.
func sums(n, s int) []big.Int {
	a := make([]big.Int, n*(s-1)+1)
	a[0].SetInt64(1)
	var sum, part big.Int
	for k := range (len(a) - 1) / 2 {
		times(&sum, &a[k], k+n)
		if k+1 >= s {
			sum.Add(&sum, times(&part, &a[k+1-s], k+1-s-n*s))
		}
		if k >= s {
			sum.Add(&sum, times(&part, &a[k-s], n*(s-1)+s-k))
		}
		a[k+1].Quo(&sum, part.SetInt64(int64(k+1)))
	}
	for k := range len(a) / 2 {
		a[len(a)-1-k] = a[k]
	}
	return a
}

// passing returns the ways to each number of kept dice that pass: the binomial ones,
// less those that are dropped. Whether passes or failures go first depends on which end is kept.
func (t term) passing() []big.Int {
	pass := max(0, min(t.to, t.sides)-max(t.from, 1)+1)
	fail, ways := t.sides-pass, make([]big.Int, t.keep+1)
	if fail == 0 {
		ways[t.keep].Set(power(t.sides, t.count))
		return ways
	}
	w := power(fail, t.count)
	for k := range t.count + 1 {
		kept := min(k, t.keep)
		if passesLow := t.from <= 1; passesLow != t.lowest {
			kept = max(0, k-(t.count-t.keep))
		}
		ways[kept].Add(&ways[kept], w)
		times(w, w, (t.count-k)*pass).Quo(w, big.NewInt(int64((k+1)*fail)))
	}
	return ways
}

// highest returns the ways to each total of the highest few of n dice. It takes each face that the
// lowest kept die can show, and each number of dice that beat it, which are summed by Horner's rule.
func highest(n, sides, keep int) []big.Int {
	dropped := n - keep
	ways, beyond := make([]big.Int, keep*(sides-1)+1), make([]big.Int, keep*(sides-1)+1)
	choose := make([]big.Int, keep) // which of the dice beat it
	choose[0].SetInt64(1)
	for k := 1; k < keep; k++ {
		times(&choose[k], &choose[k-1], n-k+1).Quo(&choose[k], big.NewInt(int64(k)))
	}
	var part big.Int
	for face := 1; face <= sides; face++ {
		// rest is the ways for m dice to show the face or less, with no more than the dropped ones below it.
		// over is the ways that one more die would put too many below it.
		rest, over := power(face, dropped), power(face-1, dropped+1)
		length := 1
		beyond[0].SetInt64(0)
		for m := dropped + 1; m <= n; m++ {
			times(rest, rest, face).Sub(rest, over)
			times(over, over, m).Quo(over, part.SetInt64(int64(m-dropped)))
			if m > dropped+1 {
				length = addDie(beyond, length, sides-face)
			}
			beyond[0].Mul(rest, &choose[n-m])
		}
		for i := range length {
			total := &ways[keep*(face-1)+i]
			total.Add(total, &beyond[i])
		}
	}
	return ways
}

// addDie multiplies the first terms of a polynomial by x + x² + … + xˢ, and returns how many it then has.
func addDie(p []big.Int, length, s int) int {
	for i := 1; i < length+s; i++ {
		if i < length {
			p[i].Add(&p[i], &p[i-1])
		} else {
			p[i].Set(&p[i-1])
		}
	}
	for i := length + s - 1; i > 0; i-- {
		if i > s {
			p[i].Sub(&p[i-1], &p[i-1-s])
		} else {
			p[i].Set(&p[i-1])
		}
	}
	p[0].SetInt64(0)
	return length + s
}
