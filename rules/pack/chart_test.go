package pack

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func parseChartFrom(first, second string) error {
	const text = `format = 2
id = "puddles"
name = "Puddles"
charts = [{ id = "depth", name = "Depth", rows = [{ from = %q, gives = 1 }, { from = %q, gives = 2 }] }]`
	_, err := Parse(fmt.Appendf(nil, text, first, second))
	return err
}

func TestARangeInAChartIsNotTakenForAWord(t *testing.T) {
	for _, span := range []string{"4-6", "4–6", "4 to 6", "4+", "4 or more"} {
		assert.ErrorContains(t, parseChartFrom("1", span), "write only the lowest number of "+span)
	}
}

func TestAChartMayLookUpTargetNumbersAsWords(t *testing.T) {
	assert.NoError(t, parseChartFrom("3+", "4+"))
}
