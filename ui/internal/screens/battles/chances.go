package battles

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// chances is the odds of a roll, under its dice. It wraps between one chance and the next, and never within one.
type chances struct {
	view *fyne.Container
	text string
}

func newChances() *chances { return &chances{view: widgets.Column(0)} }

func (c *chances) show(text string) {
	if text == c.text {
		return
	}
	c.text, c.view.Objects = text, nil
	for line := range strings.SplitSeq(text, "\n") {
		row := widgets.Flow()
		for part := range strings.SplitAfterSeq(line, " · ") {
			row.Objects = append(row.Objects, widgets.Caption(strings.TrimSpace(part)).In(style.Second))
		}
		c.view.Objects = append(c.view.Objects, row)
	}
}
