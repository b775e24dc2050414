package page

import "image/color"

// Blend returns the colour a share of the way from one to another.
func Blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

func lightness(ink color.RGBA) uint8 { return color.GrayModel.Convert(ink).(color.Gray).Y }

const light = 0x90

// On returns black or white, whichever can be read on a background.
func On(ground color.RGBA) color.RGBA {
	if lightness(ground) >= light {
		return Black
	}
	return White
}

// Deep returns a colour, made dark enough to write with on white.
func Deep(ink color.RGBA) color.RGBA {
	for lightness(ink) > 0x68 {
		ink = Blend(ink, Black, 0.15)
	}
	return ink
}

// SaveInk turns the page into lines and text, in black and grey. Large areas lose their
// fill, and what was light on dark becomes dark on white. Photos stay as they are.
func (p *Page) SaveInk() {
	const large, pale = 170, 0xe0 // square millimetres, which is more than a die
	type area struct {
		Rect
		cleared bool
	}
	var dark []area
	onCleared := func(at Point) (cleared bool) {
		for _, a := range dark {
			if a.Holds(at) {
				cleared = a.cleared
			}
		}
		return cleared
	}
	marks := p.elements
	p.elements = nil
	for _, m := range marks {
		box, shade := m.extent(), lightness(m.ink)
		filled, isLarge := m.text == "" && m.width == 0 && m.photo == nil, box.W*box.H > large
		switch {
		case filled && shade < light:
			dark = append(dark, area{box, isLarge})
			if isLarge {
				p.Shape(White, color.RGBA{shade, shade, shade, 0xff}, 0.15, m.points)
				continue
			}
		case filled && isLarge:
			shade = 0xff
		case shade >= light && onCleared(box.Centre()):
			shade = lightness(Black)
			if filled {
				shade = lightness(Faint)
			}
		case filled && shade >= pale:
			shade = 0xff
		}
		m.ink = color.RGBA{shade, shade, shade, 0xff}
		m.style.Ink = m.ink
		p.elements = append(p.elements, m)
	}
}

// extent returns the box around a mark's points, or around its capitals.
func (m element) extent() Rect {
	least, most := m.points[0], m.points[0]
	if m.text != "" {
		return Rect{least.X, least.Y - m.style.CapHeight(), m.style.Width(m.text), m.style.CapHeight()}
	}
	for _, p := range m.points {
		least, most = Point{min(least.X, p.X), min(least.Y, p.Y)}, Point{max(most.X, p.X), max(most.Y, p.Y)}
	}
	return Rect{least.X, least.Y, most.X - least.X, most.Y - least.Y}
}

// sideInks are the colours that the window's light theme gives the sides of a battle.
var sideInks = []color.RGBA{
	Rust, Teal, {0x4a, 0x70, 0x18, 0xff}, {0x74, 0x42, 0xa8, 0xff}, {0x85, 0x64, 0x00, 0xff},
	{0xb0, 0x2a, 0x72, 0xff}, {0x4d, 0x55, 0x66, 0xff},
}

// SideInk returns the colour of a side in a battle. Each of seven sides has its own.
func SideInk(side int) color.RGBA { return sideInks[side%len(sideInks)] }
