package games

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// chances is the odds of a roll, under its dice. It wraps between one chance and the next, and never within one.
type chances struct {
	view *fyne.Container
	text string
}

func newChances() *chances { return &chances{view: kit.Column(0)} }

func (c *chances) show(text string) {
	if text == c.text {
		return
	}
	c.text, c.view.Objects = text, nil
	for line := range strings.SplitSeq(text, "\n") {
		row := kit.Flow()
		for part := range strings.SplitAfterSeq(line, " · ") {
			row.Objects = append(row.Objects, kit.Caption(strings.TrimSpace(part)).In(look.Second))
		}
		c.view.Objects = append(c.view.Objects, row)
	}
}
