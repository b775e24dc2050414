package dice

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTypedFacesMustBeJustTheOnesAskedFor(t *testing.T) {
	for want, faces := range map[string][]int{
		"too few dice: 1 given, and this roll needs 2":  {3},
		"too many dice: 3 given, and this roll needs 2": {3, 4, 5},
		"die 1 is a d4 and cannot show 5":               {5, 1},
		"die 2 is a d8 and cannot show 0":               {4, 0},
	} {
		source := NewTyped(faces)
		source.Roll(D(4), D(8))
		assert.EqualError(t, source.Err(), want)
	}
	source := NewTyped([]int{4, 8})
	assert.Equal(t, []int{4, 8}, source.Roll(D(4), D(8)))
	assert.NoError(t, source.Err())
}

func TestTypedListsNoRollThatHangsOnAMissingFace(t *testing.T) {
	source := NewTyped([]int{2})
	source.Roll(D(6), D(6))
	source.Roll(D(3))
	assert.True(t, source.Short())
	assert.Equal(t, []Face{{D(6), 2}, {D(6), 0}}, source.Faces())
}

func TestRandomShowsEveryFaceAndNoOther(t *testing.T) {
	source, seen := NewRandom(1), map[int]bool{}
	for range 200 {
		seen[source.Roll(D(4))[0]] = true
	}
	assert.Equal(t, map[int]bool{1: true, 2: true, 3: true, 4: true}, seen)
	assert.Len(t, source.Faces(), 200)
}
