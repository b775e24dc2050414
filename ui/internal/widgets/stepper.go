package widgets

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Stepper is a whole number that can be typed, or stepped up and down.
type Stepper struct {
	Row   *fyne.Container
	Entry *Entry
	// OnKey, if set, sees each key first, and returns true if it has dealt with it.
	OnKey func(*fyne.KeyEvent) bool
	// OnLimit, if set, makes a number that is typed beyond the range the nearest within it, and hears of that.
	OnLimit    func()
	less, more *IconButton

	value, least, most int
	typing             bool
}

// NewStepper returns a Stepper. It reports only numbers within its range.
func NewStepper(changed func(int)) *Stepper {
	s := &Stepper{}
	step := func(by int) { changed(max(s.least, min(s.most, s.value+by))) }
	s.less = newIconButton(theme.ContentRemoveIcon(), func() { step(-1) })
	s.more = newIconButton(theme.ContentAddIcon(), func() { step(1) })
	s.Entry = NewEntry("", func(text string) {
		if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && s.least <= n && n <= s.most {
			s.typing = true
			changed(n)
			s.typing = false
		}
	})
	s.Entry.OnLeft = func() {
		n, err := strconv.Atoi(strings.TrimSpace(s.Entry.Text))
		if err == nil && (n < s.least || n > s.most) && s.OnLimit != nil {
			step(n - s.value)
			s.OnLimit()
		}
		s.Entry.Put(strconv.Itoa(s.value))
	}
	s.Entry.OnKey = func(e *fyne.KeyEvent) bool {
		if s.OnKey != nil && s.OnKey(e) {
			return true
		}
		by, ok := map[fyne.KeyName]int{fyne.KeyUp: 1, fyne.KeyDown: -1}[e.Name]
		if ok {
			step(by)
		}
		return ok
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
	SetEnabled(s.less, value > least)
	SetEnabled(s.more, value < most)
}
