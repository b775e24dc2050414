package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/rules/dice"
)

const (
	trayDie     = 34
	mostNumbers = 20 // to click on; the face of a larger die is typed
)

// Tray takes the faces of a roll. Each digit typed, or number tapped, goes to
// the ringed die and moves on to the next.
type Tray struct {
	widget.BaseWidget
	// OnKey and OnRune, if set, see what is typed first, and return true if they have dealt with it.
	OnKey  func(*fyne.KeyEvent) bool
	OnRune func(rune) bool

	changed func([]int)
	faces   []dice.Face
	cursor  int
	tens    int // a digit typed for the ringed die, which may have another to come
	focused bool
	done    bool // the last die has just been given, so a digit too many changes nothing

	dice    *fyne.Container
	numbers *Choices
}

// NewTray returns an empty Tray.
func NewTray(changed func([]int)) *Tray {
	t := &Tray{changed: changed, dice: Flow()}
	t.numbers = NewChoices(func(id string) {
		n, _ := strconv.Atoi(id)
		t.focus()
		t.tens = 0
		t.enter(n, 1)
	})
	t.ExtendBaseWidget(t)
	return t
}

// Put shows the faces, with 0 for each that is still wanted.
func (t *Tray) Put(faces []dice.Face) {
	t.faces = faces
	if open := slices.Index(dice.Values(faces), 0); open >= 0 && t.tens == 0 {
		t.cursor, t.done = open, false
	}
	t.draw()
}

// MidNumber reports whether the ringed die has had a digit that another may follow, as a d12's 1 may.
func (t *Tray) MidNumber() bool { return t.tens > 0 }

func (t *Tray) draw() {
	if len(t.faces) == 0 {
		return
	}
	t.cursor = max(0, min(len(t.faces)-1, t.cursor))
	var drawn []fyne.CanvasObject
	for i, f := range t.faces {
		drawn = append(drawn, NewDie(f, trayDie, t.focused && i == t.cursor))
	}

	die := t.faces[t.cursor].Die
	// A d6's numbers fit beside it. Those of a larger die take room, which they give up once the roll is in.
	var options []Option
	if die.Sides <= 6 || die.Sides <= mostNumbers && (t.focused || slices.Contains(dice.Values(t.faces), 0)) {
		options = facesOf(die)
	}
	t.numbers.Show(options)
	drawn = append(drawn, Gap(0))
	together := 6 // a d6's stay on one line
	if die.Symbols != "" {
		together = 1
	}
	for numbers := range slices.Chunk(t.numbers.Row.Objects, together) {
		drawn = append(drawn, Middle(container.NewHBox(numbers...)))
	}
	Fill(t.dice, drawn...)
}

// facesOf returns an option for each face that looks different. One with symbols also has the number to type for it.
func facesOf(die dice.Die) (options []Option) {
	for value := 1; value <= die.Sides; value++ {
		option := Option{ID: strconv.Itoa(value), Label: dice.Face{Die: die, Value: value}.Text()}
		if die.Symbols != "" {
			option.Note = option.ID
		}
		if !slices.ContainsFunc(options, func(o Option) bool { return o.Label == option.Label }) {
			options = append(options, option)
		}
	}
	return options
}

// enter gives the ringed die a value, and moves the ring by so many dice.
func (t *Tray) enter(value, step int) {
	values := dice.Values(t.faces)
	values[t.cursor] = value
	t.cursor += step
	t.done = t.cursor == len(values)
	t.changed(values)
}

func (t *Tray) focus() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(t); c != nil {
		c.Focus(t)
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Tray) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(t.dice)
}

// Tapped implements fyne.Tappable.
func (t *Tray) Tapped(e *fyne.PointEvent) {
	for i, o := range t.dice.Objects[:len(t.faces)] {
		if at := e.Position.Subtract(o.Position()); at.X >= 0 && at.X < trayDie && at.Y >= 0 && at.Y < trayDie {
			t.cursor, t.tens, t.done = i, 0, false
		}
	}
	t.focus()
	t.draw()
}

// FocusGained implements fyne.Focusable.
func (t *Tray) FocusGained() {
	t.focused = true
	t.draw()
}

// FocusLost implements fyne.Focusable.
func (t *Tray) FocusLost() {
	t.focused, t.tens = false, 0
	t.draw()
}

// TypedRune implements fyne.Focusable.
func (t *Tray) TypedRune(r rune) {
	if t.OnRune != nil && t.OnRune(r) || len(t.faces) == 0 || t.done {
		return
	}
	digit, tens := int(r-'0'), t.tens
	t.tens = 0
	die := t.faces[t.cursor].Die
	switch {
	case digit < 0 || digit > 9:
		if tens > 0 { // a space or a comma ends a number
			t.enter(tens, 1)
		}
	case die.Shows(tens*10+digit) && die.Shows((tens*10+digit)*10):
		t.tens = tens*10 + digit
		t.enter(t.tens, 0)
	case die.Shows(tens*10 + digit):
		t.enter(tens*10+digit, 1)
	case tens > 0 && t.cursor+1 < len(t.faces):
		t.cursor++
		t.TypedRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (t *Tray) TypedKey(e *fyne.KeyEvent) {
	if t.OnKey != nil && t.OnKey(e) {
		return
	}
	switch e.Name {
	case fyne.KeyLeft:
		t.cursor, t.tens, t.done = t.cursor-1, 0, false
		t.draw()
	case fyne.KeyRight:
		t.cursor, t.tens, t.done = t.cursor+1, 0, false
		t.draw()
	case fyne.KeyBackspace, fyne.KeyDelete:
		t.tens = 0
		if t.cursor > 0 && t.faces[t.cursor].Value == 0 {
			t.cursor--
		}
		t.enter(0, 0)
	}
}
