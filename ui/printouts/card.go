package printouts

import (
	"image/color"
	"slices"
	"strings"

	"muster/roster/photo"
	"muster/roster/statcard"
	"muster/ui/internal/page"
)

const (
	border      = 2.5 // blank, so that a cut can be a little off
	padding     = 2.0
	textX       = border + padding
	largestText = 9.5
	roomyText   = 7.0 // a photo gives way before the text gets smaller than this
	hairline    = 0.12

	hopelessCards = 20 // text that fills so many cards cannot be shrunk on to one
)

// card is a card being laid out.
type card struct {
	statcard.Card
	w, h, textW float64
	photo       *photo.Photo
	placing     placing
	colours

	cramped bool // its weapons are run on, as it would otherwise need a second face
}

// placing is where a card's photo goes. Each takes less room than the one before.
type placing int

const (
	overStats placing = iota + 1
	besideStats
	inHead
)

// colours is the inks of a warband.
type colours struct{ band, stripe, accent color.RGBA }

var plainLivery = colours{page.Black, page.Rust, page.Rust}

func liveryOf(colour color.RGBA) colours {
	if colour == (color.RGBA{}) {
		return plainLivery
	}
	return colours{colour, page.Blend(colour, page.Black, 0.6), page.Deep(colour)}
}

// Faces lays out a card. Its text wraps, then shrinks, and then goes on to
// further cards, so that nothing is ever left off.
func Faces(c statcard.Card, size Size, photos photo.Album) []*page.Page {
	picture := photos.Get(c.Photo)
	if size == Poker {
		faces, _ := lay(c, size.W, size.H, picture)
		return faces
	}
	// A large card is a small one enlarged, by less if it has much to say. Four
	// of them fill a sheet, so their borders have to keep them off its edges.
	const edge = page.Margin + 0.4
	var faces []*page.Page
	var scale float64
	for _, scale = range []float64{1.55, 1.25, 1} {
		var roomy bool
		faces, roomy = lay(c, (size.W-2*edge)/scale+2*border, (size.H-2*edge)/scale+2*border, picture)
		if roomy {
			break
		}
	}
	for i, small := range faces {
		faces[i] = &page.Page{W: size.W, H: size.H}
		faces[i].PlaceScaled(small, page.Pt(edge-border*scale, edge-border*scale), scale)
	}
	return faces
}

// lay lays out a card on faces of w by h, with the picture if there is one. roomy is true if it fits one face in large
// text, with any picture in the body and not the head.
func lay(data statcard.Card, w, h float64, picture *photo.Photo) (faces []*page.Page, roomy bool) {
	c := &card{Card: data, w: w, h: h, textW: w - 2*textX, photo: picture, colours: liveryOf(color.RGBA(data.Colour))}
	if picture != nil {
		for _, c.placing = range c.placings() {
			if first, size := c.fit(roomyText); size > 0 {
				return c.faces(first), true
			}
		}
		c.placing = inHead
	}
	first, size := c.fit(page.Smallest)
	if size == 0 && len(c.Weapons) > 0 && page.Height(first.body) < c.h {
		c.cramped = true
		if squeezed, size := c.fit(page.Smallest); size > 0 {
			return c.faces(squeezed), false
		}
		c.cramped = false
	}
	return c.faces(first), size >= roomyText && picture == nil
}

// placings returns where the photo would look well in the body, the best place first.
func (c *card) placings() []placing {
	switch {
	case len(c.Stats)+len(c.Tallies) > 6:
		return []placing{overStats}
	case c.photo.Aspect() < 1.2:
		return []placing{besideStats}
	}
	return []placing{overStats, besideStats}
}

// content is what a card has to show, from the top down.
type content struct {
	head, foot  band
	body, boxes []page.Row
}

func (c *card) room(head, foot band) float64 { return c.h - 2*border - head.Height - foot.Height - 1 }

// fit shrinks the text until one face holds it, and returns its size. That is 0 if it is too large even at the least.
func (c *card) fit(least float64) (all content, size float64) {
	all.head, all.foot = c.head(), c.foot()
	// Whatever the head or the foot had to shorten is given whole in the body.
	whole := strings.TrimSpace(all.head.cut + "\n" + all.foot.cut)
	for size = largestText; size >= least; size -= 0.5 {
		all.boxes = c.boxRows(page.Plain(min(size, 8), page.Black))
		room := c.room(all.head, all.foot) - page.Height(all.boxes)
		all.body = c.body(whole, size, room)
		if page.Height(all.body) <= room {
			return all, size
		}
		if page.Height(all.body) > hopelessCards*c.h {
			size = min(size, least+0.5) // only the last size is left to try
		}
	}
	return all, 0
}

// faces splits the content over as many faces as it needs. The tick boxes go at the foot of the first face, or after
// the body if they would crowd that face.
func (c *card) faces(all content) (faces []*page.Page) {
	head, rest, boxes := all.head, all.body, all.boxes
	if room := c.room(head, all.foot); page.Height(boxes) > room/3 && page.Height(rest)+page.Height(boxes) > room {
		rest, boxes = slices.Concat(rest, boxes), nil
	}
	var name []page.Row
	for len(faces) == 0 || len(rest) > 0 {
		if len(faces) == 1 {
			name = c.laterName()
		}
		if len(faces) > 0 {
			head, boxes = c.laterHead(name, len(faces)+1), nil
		}
		var body []page.Row
		room := c.room(head, all.foot) - page.Height(boxes)
		body, rest = page.Split(rest, room+0.001)
		face := &page.Page{W: c.w, H: c.h}
		face.Shape(page.White, page.Black, 0.35, page.Box(0, 0, c.w, c.h).Inset(border).Cut(2))
		face.Rows(textX, border, append([]page.Row{head.Row}, body...))
		face.Rows(textX, border+head.Height+room, boxes)
		all.foot.Draw(face, textX, c.h-border-all.foot.Height)
		faces = append(faces, face)
	}
	return faces
}
