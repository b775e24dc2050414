package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/style"
)

// Control is the part of a widget that answers the mouse, and Space or Enter.
type Control struct {
	widget.BaseWidget
	self             fyne.Widget
	tapped           func()
	hovered, focused bool
}

// Init binds the control to the widget that embeds it.
func (c *Control) Init(self fyne.Widget, tapped func()) {
	c.self, c.tapped = self, tapped
	c.ExtendBaseWidget(self)
}

// Paint colours a control's background, and gives it an edge while the control is pointed at or focused.
func (c *Control) Paint(back *canvas.Rectangle, fill fyne.ThemeColorName) {
	back.FillColor, back.StrokeWidth = theme.Color(fill), 0
	if c.focused {
		back.StrokeColor, back.StrokeWidth = theme.Color(theme.ColorNameForeground), 2
	} else if c.hovered {
		back.StrokeColor, back.StrokeWidth = theme.Color(style.Muted), 1
	}
}

// Tapped implements fyne.Tappable.
func (c *Control) Tapped(*fyne.PointEvent) { c.tapped() }

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.self.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (c *Control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *Control) MouseOut() {
	c.hovered = false
	c.self.Refresh()
}

// FocusGained implements fyne.Focusable.
func (c *Control) FocusGained() {
	c.focused = true
	c.self.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *Control) FocusLost() {
	c.focused = false
	c.self.Refresh()
}

// ShowRing draws or removes the focus ring, without moving the keyboard's focus.
func (c *Control) ShowRing(on bool) {
	c.focused = on
	c.self.Refresh()
}

// TypedRune implements fyne.Focusable.
func (c *Control) TypedRune(r rune) { passOn(c.self, r) }

// TypedKey implements fyne.Focusable.
func (c *Control) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace || IsEnter(e) {
		c.tapped()
	}
	passOnEscape(c.self, e)
}

// IsEnter reports whether the key is either of the Enter keys.
func IsEnter(e *fyne.KeyEvent) bool { return e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter }
