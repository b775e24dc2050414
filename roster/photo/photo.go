// Package photo takes in players' pictures, and holds them as Muster keeps them:
// upright JPEGs of a modest size, with none of the camera's data.
package photo

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"math/bits"
	"sync"

	"github.com/disintegration/imaging"
)

// Limits on what is kept. Together they see that any warband or battle fits in a file that Muster will read.
const (
	// Most is how many photos a warband or a battle can have.
	Most        = 120
	largestKB   = 320
	longestSide = 1600
)

// Photo is a picture. It is safe for concurrent use.
type Photo struct {
	ID   string // follows from the content
	JPEG []byte
	W, H int

	original *Photo // that it was rotated from, or nil
	turns    int    // how many quarter turns clockwise from the original

	mu     sync.Mutex
	scaled map[int]image.Image // small copies, by their width
}

// Album finds photos by their ids, and gives nil for one that it lacks. A nil Album has none.
type Album func(id string) *Photo

// Get returns the photo with the given id, or nil.
func (a Album) Get(id string) *Photo {
	if a == nil || id == "" {
		return nil
	}
	return a(id)
}

// Kept returns the photo for a JPEG that Muster stored earlier.
func Kept(content []byte) (*Photo, error) {
	size, err := jpeg.DecodeConfig(bytes.NewReader(content))
	switch {
	case err != nil || size.Width < 1 || size.Height < 1:
		return nil, errors.New("it is not a JPEG")
	case max(size.Width, size.Height) > longestSide || len(content) > largestKB<<10:
		return nil, fmt.Errorf("it is larger than %d pixels or %d KB", longestSide, largestKB)
	}
	sum := sha256.Sum256(content)
	return &Photo{ID: fmt.Sprintf("%x",
		sum[:8]), JPEG: content, W: size.Width, H: size.Height, scaled: map[int]image.Image{}}, nil
}

// Aspect returns the width over the height.
func (p *Photo) Aspect() float64 { return float64(p.W) / float64(p.H) }

// Image returns the picture at up to twice the given width, and no narrower unless it is so itself.
// One that is damaged is grey.
func (p *Photo) Image(width int) image.Image {
	const widestKept = 512
	width = min(1<<bits.Len(uint(max(1, width)-1)), p.W)
	p.mu.Lock()
	defer p.mu.Unlock()
	if kept := p.scaled[width]; kept != nil {
		return kept
	}
	whole, err := jpeg.Decode(bytes.NewReader(p.JPEG))
	if err != nil {
		return &image.Gray{Pix: []uint8{0xcc}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}
	}
	scaled := imaging.Resize(whole, width, 0, imaging.Linear)
	if width <= widestKept {
		p.scaled[width] = scaled
	}
	return scaled
}
