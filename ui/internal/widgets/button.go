package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// passOn hands a character that was typed on a button to the window, unless it is the space that presses the button.
func passOn(button fyne.CanvasObject, r rune) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(button); r != ' ' && c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(r)
	}
}

// passOnEscape hands the Escape key from a button to the window, where it closes whatever is open.
func passOnEscape(button fyne.CanvasObject, e *fyne.KeyEvent) {
	c := fyne.CurrentApp().Driver().CanvasForObject(button)
	if e.Name == fyne.KeyEscape && c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(e)
	}
}

// Checkbox is a box to tick, which passes on what is typed as Control does.
type Checkbox struct{ widget.Check }

// NewCheckbox returns a Checkbox.
func NewCheckbox(label string, changed func(bool)) *Checkbox {
	c := &Checkbox{}
	c.Text, c.OnChanged = label, changed
	c.ExtendBaseWidget(c)
	return c
}

// TypedRune implements fyne.Focusable.
func (c *Checkbox) TypedRune(r rune) {
	c.Check.TypedRune(r)
	passOn(c, r)
}

// TypedKey implements fyne.Focusable.
func (c *Checkbox) TypedKey(e *fyne.KeyEvent) { passOnEscape(c, e) }

// IconButton is a button with no words, which passes on what is typed too.
type IconButton struct{ widget.Button }

func newIconButton(icon fyne.Resource, tapped func()) *IconButton {
	b := &IconButton{}
	b.Icon, b.OnTapped = icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// TypedRune implements fyne.Focusable.
func (b *IconButton) TypedRune(r rune) { passOn(b, r) }

// TypedKey implements fyne.Focusable.
func (b *IconButton) TypedKey(e *fyne.KeyEvent) {
	b.Button.TypedKey(e)
	passOnEscape(b, e)
}

// Put ticks the box or clears it, without calling its callback.
func (c *Checkbox) Put(checked bool) {
	if c.Checked != checked {
		c.Checked = checked
		c.Refresh()
	}
}

// Toggled returns a copy of a list of ids, with one id added if has is true, and removed if it is false.
func Toggled[ID ~string](ids []ID, id ID, has bool) (toggled []ID) {
	for _, other := range ids {
		if other != id {
			toggled = append(toggled, other)
		}
	}
	if has {
		return append(toggled, id)
	}
	return toggled
}
