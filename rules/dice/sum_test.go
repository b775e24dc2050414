package dice

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSums(t *testing.T) {
	for _, c := range []struct {
		typed, written string
		faces          []int
		total, results int
	}{
		{"D6", "d6", []int{4}, 4, 6},
		{"2 d 4 − 1", "2d4-1", []int{4, 3}, 6, 7},
		{"1d66", "d66", []int{5, 2}, 52, 36},
		{"D666", "d666", []int{5, 2, 1}, 521, 216},
		{"3", "3", nil, 3, 1},
	} {
		s, err := ParseSum(c.typed)
		require.NoError(t, err)
		assert.Equal(t, c.written, s.String())
		assert.Equal(t, c.total, s.Roll(NewTyped(c.faces)))
		assert.Len(t, s.Results(), c.results)
	}
	for _, typed := range []string{"", "d", "d1", "21d6", "d101", "2d66", "d6+"} {
		_, err := ParseSum(typed)
		assert.Error(t, err, typed)
	}
}
