package kit

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that reports what the player types, and not what the
// program shows in it.
type Entry struct {
	widget.Entry
	// OnKey, if set, sees each key first, and returns true if it has dealt with it.
	OnKey func(*fyne.KeyEvent) bool
	// OnLeft, if set, is called when the keyboard goes elsewhere.
	OnLeft func()
	// Draft says that the text is not stored as it is typed, so Undo is the field's own.
	Draft   bool
	showing bool
}

// NewEntry returns a field for one line.
func NewEntry(placeholder string, typed func(string)) *Entry {
	e := &Entry{Draft: typed == nil}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(text string) {
		if !e.showing && typed != nil {
			typed(text)
		}
	}
	e.ExtendBaseWidget(e)
	return e
}

// NewStory returns a field for several lines.
func NewStory(placeholder string, rows int, typed func(string)) *Entry {
	e := NewEntry(placeholder, typed)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(rows)
	return e
}

// Put shows a text.
func (e *Entry) Put(text string) {
	if text != e.Text {
		e.showing = true
		e.SetText(text)
		e.showing = false
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// AcceptsTab leaves the Tab key to move on to the next field.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if e.OnKey == nil || !e.OnKey(key) {
		e.Entry.TypedKey(key)
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}

// Stepper is a whole number that can be typed, or stepped up and down.
type Stepper struct {
	Row   *fyne.Container
	Entry *Entry
	// OnKey, if set, sees the keys other than Up and Down first.
	OnKey      func(*fyne.KeyEvent) bool
	less, more *widget.Button

	value, least, most int
	typing             bool
}

// NewStepper returns a Stepper. It reports only numbers within its range.
func NewStepper(changed func(int)) *Stepper {
	s := &Stepper{}
	step := func(by int) { changed(max(s.least, min(s.most, s.value+by))) }
	s.less = widget.NewButtonWithIcon("", theme.ContentRemoveIcon(), func() { step(-1) })
	s.more = widget.NewButtonWithIcon("", theme.ContentAddIcon(), func() { step(1) })
	s.Entry = NewEntry("", func(text string) {
		if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && s.least <= n && n <= s.most {
			s.typing = true
			changed(n)
			s.typing = false
		}
	})
	s.Entry.OnLeft = func() { s.Entry.Put(strconv.Itoa(s.value)) }
	s.Entry.OnKey = func(e *fyne.KeyEvent) bool {
		by, ok := map[fyne.KeyName]int{fyne.KeyUp: 1, fyne.KeyDown: -1}[e.Name]
		if ok {
			step(by)
		}
		return ok || s.OnKey != nil && s.OnKey(e)
	}
	s.Row = container.NewHBox(s.less, Wide(48, s.Entry), s.more)
	return s
}

// Show sets the number and its range.
func (s *Stepper) Show(value, least, most int) {
	s.value, s.least, s.most = value, least, most
	if !s.typing {
		s.Entry.Put(strconv.Itoa(value))
	}
	Allow(s.less, value > least)
	Allow(s.more, value < most)
}
