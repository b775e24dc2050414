package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// spot is a Swatch that can be tapped, to lie behind content that cannot.
type spot struct {
	Swatch
	tapped func()
}

// newSpot returns a spot, which shows an edge while it is pointed at.
func newSpot(tapped func()) *spot {
	s := &spot{Swatch: Swatch{Radius: 6}, tapped: tapped}
	s.ExtendBaseWidget(s)
	return s
}

// highlight fills the spot, or clears it.
func (s *spot) highlight(on bool) {
	if on != (s.Fill != "") {
		s.Fill = ""
		if on {
			s.Fill = theme.ColorNameSelection
		}
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *spot) Tapped(*fyne.PointEvent) { s.tapped() }

// MouseIn implements desktop.Hoverable.
func (s *spot) MouseIn(*desktop.MouseEvent) {
	s.Edge = theme.ColorNameInputBorder
	s.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (s *spot) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (s *spot) MouseOut() { s.Edge = ""; s.Refresh() }

// Link is a small word to click on, for a place with no room for a button.
func Link(text string, tapped func()) *fyne.Container {
	return container.NewStack(newSpot(tapped), Pad(0, 3, Caption(text).In(theme.ColorNameHyperlink)))
}
