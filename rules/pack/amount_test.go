package pack

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseAmount(t *testing.T) {
	for text, want := range map[string]string{
		"250": "250", "0.50": "0.5", "-1.125": "-1.125", "0": "0", "+100": "100", "010": "10", "4.25E+01": "42.5",
		"1100000": "1100000",
	} {
		a, err := ParseAmount(text)
		require.NoError(t, err)
		assert.Equal(t, want, a.String())
	}
	for _, text := range []string{"", "1,5", "1e999999999", "0.0001", "1000000000001", "1/2"} {
		_, err := ParseAmount(text)
		assert.Error(t, err, text)
	}
}

func TestReadAmountTakesNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"1,350,000": "1,350,000", "1.350.000": "1,350,000", "1 350 000": "1,350,000", "1’350’000": "1,350,000",
		"1\u202f350\u202f000,5": "1,350,000.5", "1,350,000.25": "1,350,000.25", "850,000": "850,000",
		"1.234,000":     "1234",
		"2,500,000.125": "2,500,000.125",
		"12,5":          "12.5",
		"0,125":         "0.125",
		"1.250":         "1.25",
		"−100,000":      "-100,000",
	} {
		a, err := ReadAmount(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, a.Grouped())
	}
	for _, text := range []string{"1,35,000", "1,350,00", "1,350,000,5", "1 2"} {
		_, err := ReadAmount(text)
		assert.ErrorContains(t, err, fmt.Sprintf("%q is not a number", text))
	}
}

func TestASumOrAProductIsExactOrElseOverflow(t *testing.T) {
	assert.Equal(t, "999000000000000", MaxAmount.Times(999).String())
	assert.Equal(t, Overflow, MaxAmount.Times(9999))
	assert.Equal(t, Overflow, (-MaxAmount).Times(999).Times(999))
	assert.Equal(t, Overflow, MaxAmount.Times(4000).Plus(MaxAmount.Times(4000)))
	assert.Equal(t, Overflow, Overflow.Plus(-MaxAmount))
}

func mechsAt(each string) []byte {
	return fmt.Appendf(nil, `format = 1
id = "mechs"
name = "Mechs"
stats = [{ id = "tons", name = "Tons", min = 20, max = 100, default = 55, each = %s }]`, each)
}

func TestAPackTakesPricesInTheMillions(t *testing.T) {
	for _, each := range []string{"1350000", "1_350_000", `"1,350,000"`} {
		p, err := Parse(mechsAt(each))
		require.NoError(t, err, each)
		assert.Equal(t, Whole(74_250_000), p.Stat("tons").PriceOf(55))
	}
	_, err := Parse(mechsAt("100_000_000_000"))
	assert.EqualError(t, err, "line 4: Tons: its highest price is beyond the limit of 1,000,000,000,000")
}

func TestAnEditedPackReadsBack(t *testing.T) {
	p, err := Parse(mechsAt("20000"))
	require.NoError(t, err)
	p, err = p.Edit(func(p *Pack) error {
		p.Stat("tons").SetPrice(20, Whole(1))
		return nil
	})
	require.NoError(t, err)
	again, err := Parse(p.Encode())
	require.NoError(t, err)
	assert.Equal(t, Whole(1_100_000), again.Stat("tons").PriceOf(55))

	_, err = p.Edit(func(p *Pack) error {
		p.Stat("tons").SetPrice(21, MaxAmount+1)
		return nil
	})
	assert.ErrorContains(t, err, "beyond the limit")
}
