package formula

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"
)

// Value is an exact number or a word. Yes and no are 1 and 0. The zero Value is the number 0.
// Equal numbers are equal Values.
type Value struct {
	above int64
	below int64 // 0 for a whole number; otherwise above 1, with the fraction in its lowest terms
	word  string
}

// Whole returns a whole number.
func Whole(n int) Value { return Value{above: int64(n)} }

// Fraction returns above ÷ below. Below must not be 0.
func Fraction(above, below int64) Value {
	if above%below == 0 {
		return Value{above: above / below}
	}
	v, _ := fromRat(big.NewRat(above, below)) // it only gets smaller
	return v
}

// YesIf returns yes or no.
func YesIf(is bool) Value {
	if is {
		return Value{above: 1}
	}
	return Value{}
}

// WordOf returns a word.
func WordOf(word string) Value { return Value{word: word} }

// IsYes reports whether the value is a number other than 0.
func (v Value) IsYes() bool { return v.above != 0 }

// IsWhole reports whether the value has no fraction.
func (v Value) IsWhole() bool { return v.below == 0 }

// Int returns the number, rounded down.
func (v Value) Int() int { return int(v.floor().above) }

// Word returns the word, which is empty for a number.
func (v Value) Word() string { return v.word }

// Scaled returns the number times a scale, to the nearest whole number, and whether that fits.
func (v Value) Scaled(scale int) (int64, bool) {
	scaled, err := v.times(Whole(scale))
	return scaled.nearest().above, err == nil
}

// Compare orders two numbers.
func (v Value) Compare(other Value) int {
	if v.below == other.below {
		return cmp.Compare(v.above, other.above)
	}
	return v.rat().Cmp(other.rat())
}

// String writes a word as it is, and a number as a decimal if it has a short one, or else as a fraction.
func (v Value) String() string {
	const longestDecimal = 6
	if v.word != "" {
		return v.word
	}
	if v.below == 0 {
		return strconv.FormatInt(v.above, 10)
	}
	places, exact := v.rat().FloatPrec()
	if exact && places <= longestDecimal {
		return v.rat().FloatString(places)
	}
	return v.rat().RatString()
}

func (v Value) is(other Value) bool {
	return v.above == other.above && v.below == other.below && strings.EqualFold(v.word, other.word)
}

func (v Value) rat() *big.Rat { return big.NewRat(v.above, max(1, v.below)) }

func fromRat(r *big.Rat) (Value, error) {
	const mostBits = 62
	switch {
	case r.Num().BitLen() > mostBits || r.Denom().BitLen() > mostBits:
		return Value{}, errTooLarge
	case r.IsInt():
		return Value{above: r.Num().Int64()}, nil
	}
	return Value{above: r.Num().Int64(), below: r.Denom().Int64()}, nil
}

// isSmall reports whether the value is a whole number whose sums and products cannot overflow. Nearly all are.
func (v Value) isSmall() bool { return v.below == 0 && -1<<31 < v.above && v.above < 1<<31 }

func (v Value) negated() Value { return Value{above: -v.above, below: v.below} }

func (v Value) plus(other Value) (Value, error) {
	if v.isSmall() && other.isSmall() {
		return Value{above: v.above + other.above}, nil
	}
	return fromRat(new(big.Rat).Add(v.rat(), other.rat()))
}

// PlusTimes returns the number with so many of another added. It fails if that is too large to be exact.
func (v Value) PlusTimes(other Value, n int) (Value, error) {
	product, err := other.times(Whole(n))
	if err != nil {
		return Value{}, err
	}
	return v.plus(product)
}

func (v Value) minus(other Value) (Value, error) { return v.plus(other.negated()) }

func (v Value) times(other Value) (Value, error) {
	if v.isSmall() && other.isSmall() {
		return Value{above: v.above * other.above}, nil
	}
	return fromRat(new(big.Rat).Mul(v.rat(), other.rat()))
}

func (v Value) over(other Value) (Value, error) {
	if other.above == 0 {
		return Value{}, errByZero
	}
	return fromRat(new(big.Rat).Quo(v.rat(), other.rat()))
}

// toThe raises the number to a whole power.
func (v Value) toThe(power int) (Value, error) {
	const highest = 64
	if power < -highest || power > highest {
		return Value{}, errTooLarge
	}
	result := Whole(1)
	for range max(power, -power) {
		var err error
		result, err = result.times(v)
		if err != nil {
			return Value{}, err
		}
	}
	if power < 0 {
		return Whole(1).over(result)
	}
	return result, nil
}

func (v Value) floor() Value {
	switch {
	case v.below == 0:
		return Value{above: v.above}
	case v.above < 0:
		return Value{above: v.above/v.below - 1}
	}
	return Value{above: v.above / v.below}
}

func (v Value) ceiling() Value { return v.negated().floor().negated() }

// nearest rounds to the nearest whole number. A half goes away from zero, as in a spreadsheet.
func (v Value) nearest() Value {
	switch {
	case v.above < 0:
		return v.negated().nearest().negated()
	case v.below != 0 && 2*(v.above%v.below) >= v.below:
		return v.ceiling()
	}
	return v.floor()
}

func (v Value) awayFromZero() Value {
	if v.above < 0 {
		return v.floor()
	}
	return v.ceiling()
}

func (v Value) towardZero() Value {
	if v.above < 0 {
		return v.ceiling()
	}
	return v.floor()
}

// roundedTo rounds the number to a multiple of a step.
func (v Value) roundedTo(step Value, round func(Value) Value) (Value, error) {
	steps, err := v.over(step)
	if err != nil {
		return Value{}, err
	}
	return round(steps).times(step)
}
