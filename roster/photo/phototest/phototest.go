// Package phototest makes pictures for tests.
package phototest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/photo"
)

// JPEG returns a blue picture whose top left quarter is red.
func JPEG(t testing.TB, width, height int) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{B: 0xff, A: 0xff}), image.Point{}, draw.Src)
	red := image.NewUniform(color.RGBA{R: 0xff, A: 0xff})
	draw.Draw(picture, image.Rect(0, 0, width/2, height/2), red, image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, picture, nil))
	return file.Bytes()
}

// Photo is JPEG as Muster keeps it.
func Photo(t testing.TB, width, height int) *photo.Photo {
	p, err := photo.Kept(JPEG(t, width, height))
	require.NoError(t, err)
	return p
}
