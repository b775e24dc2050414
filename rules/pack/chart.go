package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/rules/formula"
)

// Chart is a lookup for formulas, from a number or a word to a number or a word.
type Chart struct {
	Entry
	Rows []ChartRow `toml:"rows,inline,multiline"`
}

// ChartRow is one row of a chart.
// In a chart of numbers, a row holds from its own number up to the next row's, and the first holds for all below it.
type ChartRow struct {
	From  Cell `toml:"from"`
	Gives Cell `toml:"gives"`
}

// Cell is a number or a word, as it is written.
type Cell string

// UnmarshalText implements encoding.TextUnmarshaler, so that a number needs no quotes.
func (c *Cell) UnmarshalText(text []byte) error {
	*c = Cell(strings.TrimSpace(string(text)))
	return nil
}

func (c Cell) number() (formula.Value, bool) {
	amount, err := ReadAmount(string(c))
	return amount.Value(), err == nil
}

// kindOf says whether all of some cells are numbers.
func kindOf(cells []Cell) formula.Kind {
	for _, cell := range cells {
		if _, isNumber := cell.number(); !isNumber {
			return formula.Word
		}
	}
	return formula.Number
}

func (c Cell) as(kind formula.Kind) formula.Value {
	if kind == formula.Word {
		return formula.WordOf(string(c))
	}
	number, _ := c.number()
	return number
}

func (c *Chart) columns() (from, gives []Cell) {
	for _, row := range c.Rows {
		from, gives = append(from, row.From), append(gives, row.Gives)
	}
	return from, gives
}

func (c *Chart) lookup() *formula.Lookup {
	from, gives := c.columns()
	l := &formula.Lookup{Takes: kindOf(from), Gives: kindOf(gives)}
	var keys, values []formula.Value
	for i := range from {
		keys, values = append(keys, from[i].as(l.Takes)), append(values, gives[i].as(l.Gives))
		if l.Gives == formula.Word && !slices.Contains(l.Words, string(gives[i])) {
			l.Words = append(l.Words, string(gives[i]))
		}
	}
	l.Find = func(sought formula.Value) (formula.Value, bool) {
		at := slices.IndexFunc(keys, func(key formula.Value) bool { return SameWords(key.Word(), sought.Word()) })
		if l.Takes == formula.Number {
			next, exact := slices.BinarySearchFunc(keys, sought, formula.Value.Compare)
			at = max(0, next-1)
			if exact {
				at = next
			}
		}
		if at < 0 {
			return formula.Value{}, false
		}
		return values[at], true
	}
	return l
}

// These are ways to write a range of numbers, which a chart would take for words.
// An open range is a mistake only beside plain numbers, as a chart may look up words such as 4+.
var (
	closedRange = regexp.MustCompile(`^\d(.*[-–]|\d* to \d)`)
	openRange   = regexp.MustCompile(`^\d+ ?(\+|or more)$`)
)

func (in *inspection) chart(c *Chart) {
	in.require(len(c.Rows) > 0 && len(c.Rows) <= maxList, "rows", "it needs from 1 row to %d", maxList)
	from, _ := c.columns()
	kind := kindOf(from)
	hasNumbers := slices.ContainsFunc(from, func(cell Cell) bool {
		_, isNumber := cell.number()
		return isNumber
	})
	for i, row := range c.Rows {
		key := fmt.Sprint("rows.", i)
		in.require(row.From != "" && row.Gives != "", key, "each row needs both from and gives")
		isRange := closedRange.MatchString(string(row.From)) || hasNumbers && openRange.MatchString(string(row.From))
		in.require(!isRange, key, "write only the lowest number of %s; a row holds up to the next one", row.From)
		if kind == formula.Number && i > 0 {
			rises := from[i-1].as(kind).Compare(row.From.as(kind)) < 0
			in.require(rises, key, "its rows must go from the lowest up, and %s follows %s", row.From, from[i-1])
		}
	}
}

// SymbolDie is a die with symbols on its faces. The players give a face by its place, from 1.
type SymbolDie struct {
	Entry
	Faces [][]string `toml:"faces,omitempty"`
	// in place of Faces, for a die with numbers that must be told from the rest
	Sides int `toml:"sides,omitempty"`
	// Signs says how each symbol is drawn: one of a token's signs, by the symbol's name. Any other has its initial.
	Signs map[string]string `toml:"signs,omitempty,inline"`
}

// Die returns the die as it is rolled.
func (d *SymbolDie) Die() dice.Die {
	if len(d.Faces) == 0 {
		return dice.Die{Sides: d.Sides, Name: d.Name}
	}
	return dice.WithSymbols(d.Name, d.Faces, d.Signs)
}

func (in *inspection) symbolDie(d *SymbolDie) {
	const mostFaces, mostOnFace = 100, 6
	if len(d.Faces) == 0 && d.Sides != 0 {
		in.require(d.Sides > 1 && d.Sides <= mostFaces, "sides", "it needs from 2 sides to %d", mostFaces)
		return
	}
	in.require(len(d.Faces) > 1 && len(d.Faces) <= mostFaces, "faces", "it needs from 2 faces to %d", mostFaces)
	for _, face := range d.Faces {
		in.require(len(face) <= mostOnFace, "faces", "a face can have %d symbols at most", mostOnFace)
		for _, symbol := range face {
			in.require(strings.TrimSpace(symbol) != "" && !strings.ContainsAny(symbol, ",|'\""), "faces",
				"%q is no name for a symbol; write a blank face as [], and each symbol in quotes of its own", symbol)
		}
	}
	in.require(d.Die().AllSymbols() != nil, "faces", "all of its faces are blank")
	for symbol, sign := range d.Signs {
		in.require(slices.Contains(d.Die().AllSymbols(), symbol), "signs", "it has no symbol %q", symbol)
		among(in, "signs", sign, signs...)
	}
}
