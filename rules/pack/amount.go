package pack

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Amount is an exact price, counted in thousandths so that sums never drift.
// In JSON and TOML it is a plain number.
type Amount int64

const (
	amountScale = 1000

	// MaxAmount is the highest price or limit that can be read or stored. A total may be higher.
	MaxAmount Amount = 1_000_000_000_000 * amountScale

	// Overflow is the result of a sum or a product that no Amount can hold. Whatever is worked out from it is
	// Overflow too, so a total is either exact or known not to be.
	Overflow Amount = math.MaxInt64 / 2
)

var (
	plainNumber = regexp.MustCompile(`^[+-]?\d{1,20}(\.\d{1,20})?([eE][+-]?\d{1,2})?$`)
	// groupedNumber captures the mark between the thousands, and the decimal mark.
	groupedNumber = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([.,' ])\d{3}(?:[.,' ]\d{3})*(?:([.,])\d+)?$`)
	// commonMarks replaces the signs that word processors and spreadsheets put in numbers.
	commonMarks = strings.NewReplacer("−", "-", "’", "'", "\u00a0", " ", "\u202f", " ")
)

// Whole returns n as an Amount.
func Whole(n int) Amount { return Amount(amountScale).Times(n) }

// ParseAmount reads a plain decimal number, such as 250 or 0.5.
func ParseAmount(text string) (Amount, error) {
	text = strings.TrimSpace(text)
	if whole, err := strconv.ParseInt(text, 10, 32); err == nil { // as nearly all are, and far quicker
		return Whole(int(whole)), nil
	}
	if !plainNumber.MatchString(text) {
		return 0, fmt.Errorf("%q is not a number such as 250 or 0.5", text)
	}
	exact, _ := new(big.Rat).SetString(text)
	exact.Mul(exact, big.NewRat(amountScale, 1))
	if new(big.Rat).Abs(exact).Cmp(big.NewRat(int64(MaxAmount), 1)) > 0 {
		return 0, fmt.Errorf("%s is beyond the limit of %s", text, MaxAmount.Grouped())
	}
	if !exact.IsInt() {
		return 0, fmt.Errorf("%s has more than three decimal places", text)
	}
	return Amount(exact.Num().Int64()), nil
}

// ReadAmount reads a number as people type it: 1,350,000, 1 350 000, 1.350.000,5 or 12,5.
// A single comma before three digits marks the thousands, and a single point is always a decimal point.
func ReadAmount(text string) (Amount, error) {
	number := commonMarks.Replace(strings.TrimSpace(text))
	if plainNumber.MatchString(number) {
		return ParseAmount(number)
	}
	marks := groupedNumber.FindStringSubmatch(number)
	if marks != nil && marks[1] != marks[2] {
		number = strings.ReplaceAll(number, marks[1], "")
	}
	number = strings.Replace(number, ",", ".", 1)
	if !plainNumber.MatchString(number) {
		return ParseAmount(text) // which refuses it as it was typed
	}
	return ParseAmount(number)
}

// Storable reports whether the amount is one that ParseAmount reads back.
func (a Amount) Storable() bool { return a.abs() <= MaxAmount }

// Plus returns the sum of two amounts, or Overflow.
func (a Amount) Plus(b Amount) Amount {
	sum := a + b
	if a == Overflow || b == Overflow || sum.abs() >= Overflow {
		return Overflow
	}
	return sum
}

// Times returns the price of n of them, or Overflow.
func (a Amount) Times(n int) Amount {
	carry, product := bits.Mul64(uint64(a.abs()), uint64(Amount(n).abs()))
	if carry != 0 || product >= uint64(Overflow) {
		return Overflow
	}
	return a * Amount(n)
}

func (a Amount) abs() Amount { return max(a, -a) }

func (a Amount) String() string {
	if a < 0 {
		return "-" + (-a).String()
	}
	whole, thousandths := int64(a/amountScale), int64(a%amountScale)
	if thousandths == 0 {
		return strconv.FormatInt(whole, 10)
	}
	return strings.TrimRight(fmt.Sprintf("%d.%03d", whole, thousandths), "0")
}

// Grouped writes the amount for people to read: from 10,000 up, with commas between its thousands.
func (a Amount) Grouped() string {
	text := a.String()
	if a.abs() < 10_000*amountScale {
		return text
	}
	whole, _, _ := strings.Cut(text, ".")
	firstDigit := strings.IndexAny(text, "0123456789")
	for at := len(whole) - 3; at > firstDigit; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// UnmarshalText reads the number as it is written, and never through a float.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAmount(string(text))
	return err
}

// UnmarshalTOML reads a TOML number, or one in quotes as people type it. An error has the place of the mistake.
func (a *Amount) UnmarshalTOML(text []byte) (err error) {
	number := strings.ReplaceAll(string(bytes.Trim(text, `"'`)), "_", "")
	*a, err = ReadAmount(number)
	if err != nil {
		return unstable.NewParserError(text, "%v", err)
	}
	return nil
}

// MarshalTOML writes a plain number.
func (a Amount) MarshalTOML() ([]byte, error) { return []byte(a.String()), nil }

// MarshalJSON implements json.Marshaler.
func (a Amount) MarshalJSON() ([]byte, error) { return a.MarshalTOML() }

// UnmarshalJSON implements json.Unmarshaler.
func (a *Amount) UnmarshalJSON(text []byte) error { return a.UnmarshalText(text) }
