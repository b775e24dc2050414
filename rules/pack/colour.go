package pack

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// Colour is a warband's colour, written as #b5431c. The zero Colour is none.
type Colour color.RGBA

// ParseColour reads a colour of three or six hex digits. An empty text is none.
func ParseColour(text string) (Colour, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	switch {
	case digits == "":
		return Colour{}, nil
	case err != nil || len(rgb) != 3:
		return Colour{}, fmt.Errorf("a colour is written like #1f6a80, and not %q", text)
	default:
		return Colour{rgb[0], rgb[1], rgb[2], 0xff}, nil
	}
}

func (c Colour) String() string {
	if c == (Colour{}) {
		return ""
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// MarshalText implements encoding.TextMarshaler.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Colour) UnmarshalText(text []byte) (err error) {
	*c, err = ParseColour(string(text))
	return err
}
