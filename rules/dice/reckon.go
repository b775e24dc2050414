package dice

import (
	"errors"
	"math/big"
	"slices"
)

// MostCases is how many ways for the dice to fall are worked through for one roll's odds, outside a battle. That takes
// about a second.
const MostCases = 2_000_000

// errTooMuchWork is the refusal of a roll whose odds would take too long.
var errTooMuchWork = errors.New("there are too many ways for these dice to fall to count them all; try fewer dice")

// Reckoner works out odds by running a rule once for each way that its dice can fall, so
// they cannot disagree with play. It remembers every pool and stage that it has worked out.
type Reckoner struct {
	limit, left int
	known       map[any]any // the *Odds of a pool or a stage
}

// NewReckoner returns a Reckoner that gives up on a roll of more than so many cases.
func NewReckoner(cases int) *Reckoner { return &Reckoner{limit: cases, known: map[any]any{}} }

// Reckon returns the odds of a rule, which must depend on nothing but its dice and come to an end whatever they show.
func Reckon[T comparable](r *Reckoner, rule func(Source) T) (Odds[T], error) {
	r.left = r.limit
	odds := explore(r, rule)
	if r.left < 0 {
		return Odds[T]{}, errTooMuchWork
	}
	return odds, nil
}

// Stage is a part of a rule whose result depends only on its own value and its dice, so that its odds can be cached.
type Stage[R comparable] interface {
	comparable
	Roll(Source) R
}

// Play rolls a stage, and returns its result. A Reckoner works out the odds of each distinct stage only once.
func Play[S Stage[R], R comparable](source Source, stage S) R {
	if w, ok := source.(*walk); ok {
		return branch(w, stage, func() Odds[R] { return explore(w.Reckoner, stage.Roll) })
	}
	return stage.Roll(source)
}

// walk is the Source that takes a rule down every path through its dice, depth first.
type walk struct {
	*Reckoner
	path  []fork
	depth int // how far along the path this run has come
}

// fork is a point where the path through a rule's dice branches: a die, a pool or a stage. The first fork is only the
// root.
type fork struct {
	taken, branches int
	odds            any       // an *Odds; nil for a die
	ways            []big.Int // of each branch; nil for a die
	paths           int       // as many as there would be, if all were like this one so far
	weight, total   big.Int   // the chance of the path, down to the branch taken here
}

var one = big.NewInt(1)

func newWalk(r *Reckoner) *walk {
	w := &walk{Reckoner: r, path: make([]fork, 1, 4), depth: 1}
	w.path[0].paths = 1
	w.path[0].weight.Set(one)
	w.path[0].total.Set(one)
	return w
}

// open adds a fork to the path, and gives up at once if that makes for too many paths.
func (w *walk) open(branches int, total *big.Int, ways []big.Int, odds any) {
	w.path = slices.Grow(w.path, 1)[:len(w.path)+1] // the room of an earlier fork's numbers is used again
	last, f := &w.path[len(w.path)-2], &w.path[len(w.path)-1]
	f.taken, f.branches, f.ways, f.odds, f.paths = 0, branches, ways, odds, min(last.paths*branches, w.limit+1)
	f.total.Mul(&last.total, total)
	if f.paths > w.limit {
		w.left = -1
	}
	w.setLastWeight()
}

// setLastWeight works out the weight of the last fork.
func (w *walk) setLastWeight() {
	if last, f := &w.path[len(w.path)-2], &w.path[len(w.path)-1]; f.ways == nil {
		f.weight.Set(&last.weight)
	} else {
		f.weight.Mul(&last.weight, &f.ways[f.taken])
	}
}

// advance turns the path to the next one, and reports whether there is one.
func (w *walk) advance() bool {
	for w.depth = 1; len(w.path) > 1; w.path = w.path[:len(w.path)-1] {
		if f := &w.path[len(w.path)-1]; f.taken+1 < f.branches {
			f.taken++
			w.setLastWeight()
			return true
		}
	}
	return false
}

// Roll implements Source.
func (w *walk) Roll(dice ...Die) []int {
	faces := make([]int, len(dice))
	for i, d := range dice {
		if w.depth == len(w.path) {
			w.open(d.Sides, big.NewInt(int64(d.Sides)), nil, nil)
		}
		faces[i] = w.path[w.depth].taken + 1
		w.depth++
	}
	return faces
}

// branch returns the result of a pool or a stage on the current path, and calls work for its odds the first time. After
// the walk has hit its limit, it returns the zero result.
func branch[Key, R comparable](w *walk, key Key, work func() Odds[R]) (result R) {
	if w.left < 0 {
		return result
	}
	if w.depth == len(w.path) {
		odds, known := w.known[key].(*Odds[R])
		if !known {
			odds = new(work())
			if w.left < 0 {
				return result
			}
			w.known[key] = odds
		}
		w.open(len(odds.ways), odds.total, odds.ways, odds)
	}
	f := &w.path[w.depth]
	w.depth++
	return f.odds.(*Odds[R]).results[f.taken]
}

func explore[T comparable](r *Reckoner, rule func(Source) T) Odds[T] {
	w, t := newWalk(r), tally[T]{places: map[T]int{}}
	for more := true; more && r.left >= 0; more = w.advance() {
		result := rule(w)
		end := &w.path[len(w.path)-1]
		t.add(result, &end.weight, &end.total)
		r.left--
	}
	return t.Odds
}

// tally adds up the chances of paths, over a denominator that suits them all.
type tally[T comparable] struct {
	Odds[T]
	places        map[T]int
	below         big.Int // the denominator of the latest path
	scale, scaled big.Int // what takes that to the total, and room to use it in
}

func (t *tally[T]) add(result T, weight, below *big.Int) {
	if t.total == nil {
		t.total = new(big.Int).Set(below)
	}
	if t.below.Cmp(below) != 0 {
		t.suit(below)
	}
	if t.scale.Cmp(one) != 0 {
		weight = t.scaled.Mul(weight, &t.scale)
	}
	at, seen := t.places[result]
	if !seen {
		at, t.places[result] = len(t.results), len(t.results)
		t.results, t.ways = append(t.results, result), append(t.ways, big.Int{})
	}
	t.ways[at].Add(&t.ways[at], weight)
}

// suit multiplies the tally's denominator until it is a multiple of another.
func (t *tally[T]) suit(below *big.Int) {
	t.below.Set(below)
	t.scale.QuoRem(t.total, below, &t.scaled)
	if t.scaled.Sign() == 0 {
		return
	}
	by := new(big.Int).GCD(nil, nil, t.total, below)
	by.Quo(below, by)
	for i := range t.ways {
		t.ways[i].Mul(&t.ways[i], by)
	}
	t.total = by.Mul(by, t.total)
	t.scale.Quo(t.total, below)
}
