package widgets

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Suggestion is a name that can take the place of what is typed before the caret, from the byte From on.
type Suggestion struct {
	From        int
	Text, About string
}

// FormulaField is a field that offers names as they are typed, with a line under it for a mistake or an example.
type FormulaField struct {
	Entry *Entry
	// Notes holds the suggestions, the mistake and the example. It belongs under the Entry.
	Notes *fyne.Container
	// Suggest returns what could complete a text.
	Suggest func(beforeCaret string) []Suggestion
	// Typed hears of each change that the player makes.
	Typed func(string)
	// Resized is called when the field may need more room, or less.
	Resized func()

	canvas         fyne.Canvas
	offers         *fyne.Container
	fault, example *Text
	suggestions    []Suggestion
	cursor, rows   int
}

// NewFormulaField returns a FormulaField. Its three functions must be set before it is used.
func NewFormulaField(c fyne.Canvas, placeholder string) *FormulaField {
	f := &FormulaField{canvas: c, offers: Flow(), fault: Warning(""), example: Caption("").Wrapped(), rows: 1}
	f.Entry = NewEntry(placeholder, func(text string) {
		f.fitRows()
		f.Typed(text)
		f.offer(f.Suggest(f.beforeCaret()))
	})
	f.Entry.OnKey, f.Entry.grows = f.key, true
	f.Entry.MultiLine, f.Entry.Wrapping = true, fyne.TextWrapWord
	f.Entry.SetMinRowsVisible(f.rows)
	f.Notes = Column(2, f.offers, f.fault, f.example)
	f.offers.Hidden, f.example.Hidden, f.Notes.Hidden = true, true, true
	return f
}

// Put shows a text.
func (f *FormulaField) Put(text string) {
	f.Entry.Put(text)
	f.fitRows()
}

// fitRows gives a long formula the lines that it needs, as far as that can be told without laying it out.
func (f *FormulaField) fitRows() {
	const usualWidth, mostRows, slack = 480, 40, 1.15
	width := f.Entry.Size().Width - 2*theme.InnerPadding()
	if width <= 0 {
		width = usualWidth
	}
	needed := fyne.MeasureText(f.Entry.Text, theme.TextSize(), fyne.TextStyle{}).Width
	rows := min(mostRows, 1+int(slack*needed/width))
	if rows != f.rows {
		f.rows = rows
		f.Entry.SetMinRowsVisible(rows)
	}
}

// Tell shows a mistake and an example. Either may be empty.
func (f *FormulaField) Tell(fault, example string) {
	f.fault.SetOrHide(fault)
	f.example.SetOrHide(example)
	f.showNotes()
}

func (f *FormulaField) showNotes() {
	SetVisible(f.Notes, f.offers.Visible() || f.fault.Visible() || f.example.Visible())
}

func (f *FormulaField) beforeCaret() string {
	runes := []rune(f.Entry.Text)
	return string(runes[:min(len(runes), f.Entry.CursorTextOffset())])
}

// Insert puts a text at the caret.
func (f *FormulaField) Insert(text string) {
	f.accept(Suggestion{From: len(f.beforeCaret()), Text: text})
}

func (f *FormulaField) accept(s Suggestion) {
	before := f.beforeCaret()
	after := f.Entry.Text[len(before):]
	before = before[:min(s.From, len(before))] + s.Text
	f.canvas.Focus(f.Entry)
	f.Put(before + after)
	f.Entry.placeCaret(utf8.RuneCountInString(before))
	f.Entry.Refresh()
	f.Entry.Typed(f.Entry.Text)
}

// offer shows suggestions. They stay when the keyboard leaves, since a click on one takes the keyboard first.
func (f *FormulaField) offer(suggestions []Suggestion) {
	const most = 8
	f.suggestions, f.cursor = suggestions[:min(most, len(suggestions))], 0
	var chips []fyne.CanvasObject
	for i, s := range f.suggestions {
		chip := NewChip(s.Text, Shorten(s.About, 24), func() { f.accept(s) })
		chip.Small, chip.Selected = true, i == 0
		chips = append(chips, chip)
	}
	Fill(f.offers, chips...)
	SetVisible(f.offers, chips != nil)
	f.showNotes()
	f.Resized()
}

func (f *FormulaField) point(by int) {
	f.cursor = (f.cursor + by + len(f.suggestions)) % len(f.suggestions)
	for i, o := range f.offers.Objects {
		o.(*Chip).Selected = i == f.cursor
		o.Refresh()
	}
}

func (f *FormulaField) key(e *fyne.KeyEvent) bool {
	switch {
	case len(f.suggestions) == 0:
		return IsEnter(e) // a formula is one line, however it wraps
	case IsEnter(e):
		f.accept(f.suggestions[f.cursor])
	case e.Name == fyne.KeyDown:
		f.point(1)
	case e.Name == fyne.KeyUp:
		f.point(-1)
	case e.Name == fyne.KeyEscape:
		f.offer(nil)
	case e.Name == fyne.KeyLeft, e.Name == fyne.KeyRight, e.Name == fyne.KeyHome, e.Name == fyne.KeyEnd:
		f.offer(nil)
		return false
	default:
		return false
	}
	return true
}
