package photo

import (
	"image"
	"math"
)

// widenRange corrects the colours of a lossy WebP, in place. Its black is 16 and its white 235, as in video,
// but package image takes them to be 0 and 255, as in a JPEG. A lossless WebP is RGB, and is left alone.
func widenRange(picture image.Image) {
	var planes *image.YCbCr
	switch picture := picture.(type) {
	case *image.YCbCr:
		planes = picture
	case *image.NYCbCrA:
		planes = &picture.YCbCr
	default:
		return
	}
	const lumaSteps, chromaSteps = 235 - 16, 240 - 16
	stretch(planes.Y, 16, 0, 255.0/lumaSteps)
	stretch(planes.Cb, 128, 128, 255.0/chromaSteps)
	stretch(planes.Cr, 128, 128, 255.0/chromaSteps)
}

// stretch moves the level from to the level to, and multiplies every other level's distance from it by gain.
func stretch(plane []uint8, from, to, gain float64) {
	var levels [256]uint8
	for level := range levels {
		stretched := math.Round(to + (float64(level)-from)*gain)
		levels[level] = uint8(min(255, max(0, stretched)))
	}
	for i, level := range plane {
		plane[i] = levels[level]
	}
}
