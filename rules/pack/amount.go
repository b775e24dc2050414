package pack

import (
	"bytes"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Amount is an exact price, counted in thousandths so that sums never drift.
// In JSON and TOML it is a plain number.
type Amount int64

const (
	amountScale = 1000
	maxAmount   = 1_000_000
)

var decimal = regexp.MustCompile(`^[+-]?\d{1,20}(\.\d{1,20})?([eE][+-]?\d{1,2})?$`)

// Whole returns n as an Amount.
func Whole(n int) Amount { return Amount(n) * amountScale }

// ParseAmount reads a decimal number such as 250 or 0.5.
func ParseAmount(text string) (Amount, error) {
	text = strings.TrimSpace(text)
	if !decimal.MatchString(text) {
		return 0, fmt.Errorf("%q is not a number such as 250 or 0.5", text)
	}
	exact, _ := new(big.Rat).SetString(text)
	if new(big.Rat).Abs(exact).Cmp(big.NewRat(maxAmount, 1)) > 0 {
		return 0, fmt.Errorf("%s is beyond the limit of %d", text, maxAmount)
	}
	if exact.Mul(exact, big.NewRat(amountScale, 1)); !exact.IsInt() {
		return 0, fmt.Errorf("%s has more than three decimal places", text)
	}
	return Amount(exact.Num().Int64()), nil
}

// Times returns the price of n of them.
func (a Amount) Times(n int) Amount { return a * Amount(n) }

func (a Amount) String() string {
	if a < 0 {
		return "-" + (-a).String()
	}
	text := fmt.Sprintf("%d.%03d", a/amountScale, a%amountScale)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// UnmarshalText reads the number as it is written, and never through a float.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAmount(string(text))
	return err
}

// UnmarshalTOML is UnmarshalText for a number that may be in quotes, with the place of a mistake.
func (a *Amount) UnmarshalTOML(text []byte) error {
	if err := a.UnmarshalText(bytes.Trim(text, `"'`)); err != nil {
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
