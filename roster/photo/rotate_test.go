package photo_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/photo/phototest"
)

func TestFourTurnsClockwiseGiveTheSamePhoto(t *testing.T) {
	original := phototest.Photo(t, 80, 40)
	p := original
	for _, redQuarter := range []image.Point{{1, 0}, {1, 1}, {0, 1}, {0, 0}} {
		next, err := p.Rotated()
		require.NoError(t, err)
		assert.Equal(t, image.Pt(p.H, p.W), image.Pt(next.W, next.H))
		assertQuarter(t, color.RGBA{R: 255}, next, redQuarter.X, redQuarter.Y)
		p = next
	}
	assert.Equal(t, original.JPEG, p.JPEG)
}
