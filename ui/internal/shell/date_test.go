package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADateIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{
		"14 September 2026", "2026-09-14", "14/9/2026", "9/14/2026", "14.09.26", " 14 SEP 2026 ", "14-Sep-26",
		"Sept. 14th, 2026", "Monday, the 14th of september 2026", "2026/9/14",
	} {
		date, err := TypedDate(typed)
		assert.NoError(t, err, typed)
		assert.Equal(t, "14 September 2026", date.Format(DateLayout), typed)
	}
	for typed, want := range map[string]string{
		"3/4/2026":         "could be 3 April or 4 March",
		"31 February 2026": "a day, a month and a year",
		"14 March":         "a day, a month and a year",
		"":                 "a day, a month and a year",
	} {
		_, err := TypedDate(typed)
		assert.ErrorContains(t, err, want, typed)
	}
}
