package dice

import (
	"math"
	"math/big"
	"strconv"
)

// Fraction is an exact chance or mean. The zero Fraction is 0.
type Fraction struct{ above, below *big.Int }

// rat returns the fraction as a number to calculate with.
func (f Fraction) rat() *big.Rat {
	if f.above == nil {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(f.above, f.below)
}

// String writes the fraction in its lowest terms, such as 5/16. A certainty is 1/1.
func (f Fraction) String() string { return f.rat().String() }

// Brief is String for a fraction that is short enough to read, and otherwise empty.
func (f Fraction) Brief() string {
	const mostBits = 64
	if f.above != nil && f.below.BitLen() > mostBits {
		return ""
	}
	return f.String()
}

// Float returns the nearest number, but 0 and 1 only for a fraction that is just that.
func (f Fraction) Float() float64 {
	if f.above == nil || f.above.Sign() == 0 {
		return 0
	}
	var above, below big.Float
	x, _ := above.SetPrec(64).Quo(above.SetInt(f.above), below.SetPrec(64).SetInt(f.below)).Float64()
	if x == 0 || x == 1 && f.above.Cmp(f.below) != 0 {
		return math.Nextafter(x, 0.5)
	}
	return x
}

// Percent writes a chance with so many decimals. It never rounds one to a certainty either way.
func Percent(chance float64, decimals int) string {
	write := func(percent float64) string { return strconv.FormatFloat(percent, 'f', decimals, 64) + "%" }
	step := math.Pow10(-decimals)
	switch {
	case chance <= 0:
		return "0%"
	case chance >= 1:
		return "100%"
	case 100*chance < step:
		return "<" + write(step)
	case 100*chance > 100-step:
		return ">" + write(100-step)
	default:
		return write(math.Round(100*chance/step) * step)
	}
}
