// Package dice is where rules get their numbers. A rule is written once,
// against a Source, and cannot tell whether a player typed the faces or the
// app rolled them.
package dice

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Die is a die that a rule calls for. Name is set for one that the players
// must tell apart from the rest, such as the Rogue Die.
type Die struct {
	Sides int    `json:"sides"`
	Name  string `json:"name,omitempty"`
	// Symbols is set for a die that has them in place of numbers. It is new in game format 2. See WithSymbols.
	Symbols string `json:"symbols,omitempty"`
	// Signs names the picture for each of AllSymbols, with commas between them. Any may be empty.
	Signs string `json:"signs,omitempty"`
}

// WithSymbols returns a die with some symbols on each face. A symbol's name has no comma and no bar.
// Signs has the picture for any of the symbols.
func WithSymbols(name string, faces [][]string, signs map[string]string) Die {
	written := make([]string, len(faces))
	for i, symbols := range faces {
		written[i] = strings.Join(symbols, ",")
	}
	die := Die{Sides: len(faces), Name: name, Symbols: strings.Join(written, "|")}
	var pictures []string
	for _, symbol := range die.AllSymbols() {
		pictures = append(pictures, signs[symbol])
	}
	die.Signs = strings.Join(pictures, ",")
	return die
}

// SignOf returns the name of the picture for one of the die's symbols, or "".
func (d Die) SignOf(symbol string) string {
	at, signs := slices.Index(d.AllSymbols(), symbol), strings.Split(d.Signs, ",")
	if at < 0 || at >= len(signs) {
		return ""
	}
	return signs[at]
}

// SymbolsOn returns the symbols on a face.
func (d Die) SymbolsOn(face int) []string {
	faces := strings.Split(d.Symbols, "|")
	if face < 1 || face > len(faces) || faces[face-1] == "" {
		return nil
	}
	return strings.Split(faces[face-1], ",")
}

// AllSymbols returns each of the die's symbols once, in the order that they first appear.
func (d Die) AllSymbols() (all []string) {
	for _, symbol := range strings.FieldsFunc(d.Symbols, func(r rune) bool { return r == ',' || r == '|' }) {
		if !slices.Contains(all, symbol) {
			all = append(all, symbol)
		}
	}
	return all
}

// D returns a plain die with the given number of sides.
func D(sides int) Die { return Die{Sides: sides} }

// Times returns n dice like this one.
func (d Die) Times(n int) []Die { return slices.Repeat([]Die{d}, n) }

func (d Die) String() string {
	if d.Name != "" {
		return fmt.Sprintf("%s (d%d)", d.Name, d.Sides)
	}
	return fmt.Sprintf("d%d", d.Sides)
}

// Shows reports whether the die has such a face.
func (d Die) Shows(value int) bool { return value >= 1 && value <= d.Sides }

// Face is a die as it landed. Value is 0 for one that is still to be rolled.
type Face struct {
	Die
	Value int `json:"value"`
}

// Text writes what the face shows: its number, or else its symbols.
func (f Face) Text() string {
	if f.Symbols == "" {
		return strconv.Itoa(f.Value)
	}
	return cmp.Or(strings.Join(f.SymbolsOn(f.Value), "+"), "blank")
}

// Called returns the name that tells the die from others in its roll. A die with symbols needs none.
func (d Die) Called() string {
	if d.Symbols != "" {
		return ""
	}
	return d.Name
}

// Values returns the numbers that the faces show.
func Values(faces []Face) []int {
	values := make([]int, len(faces))
	for i, f := range faces {
		values[i] = f.Value
	}
	return values
}

// Source rolls a handful of dice together and returns a face for each.
type Source interface {
	Roll(dice ...Die) []int
}

// Random is a Source that rolls with a generator, and remembers what it rolled.
type Random struct {
	rng    *rand.Rand
	rolled []Face
}

// NewRandom returns a Source whose rolls follow from the seed.
func NewRandom(seed uint64) *Random {
	return &Random{rng: rand.New(rand.NewPCG(seed, 0))}
}

// Roll implements Source.
func (r *Random) Roll(dice ...Die) []int {
	first := len(r.rolled)
	for _, d := range dice {
		r.rolled = append(r.rolled, Face{d, 1 + r.rng.IntN(d.Sides)})
	}
	return Values(r.rolled[first:])
}

// Faces returns every die rolled so far.
func (r *Random) Faces() []Face { return r.rolled }
