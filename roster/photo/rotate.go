package photo

import (
	"bytes"
	"cmp"
	"errors"
	"image/jpeg"

	"github.com/disintegration/imaging"
)

// Rotated returns the photo a quarter turn clockwise. Turns in a row all start from the first photo,
// so the losses of JPEG do not add up, and the fourth turn gives that photo back.
func (p *Photo) Rotated() (*Photo, error) {
	original := cmp.Or(p.original, p)
	turns := p.turns + 1
	if turns == 4 {
		return original, nil
	}
	picture, err := jpeg.Decode(bytes.NewReader(original.JPEG))
	if err != nil {
		return nil, errors.New("the photo is damaged")
	}
	for range turns {
		picture = imaging.Rotate270(picture) // which goes by degrees anticlockwise
	}
	// The best quality that fits loses the least, and a lower one loses less than fewer pixels would.
	rotated, err := keep(picture, 95, 88, usualQuality, 70)
	if err != nil {
		return nil, err
	}
	rotated.original, rotated.turns = original, turns
	return rotated, nil
}
