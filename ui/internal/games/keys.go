package games

import (
	"unicode"

	"fyne.io/fyne/v2"

	"muster/ui/internal/kit"
)

// key takes a key from anywhere on the table, and reports whether it had a use for it.
func (t *table) key(e *fyne.KeyEvent) bool {
	switch {
	case t.finder.key(e):
	case t.knockOn.revision != nil:
		return t.knockOn.key(e)
	case t.task == looking && t.review.key(e):
	case e.Name == fyne.KeyPageUp && t.task == playing:
		t.look(t.seen)
	case t.task == looking:
		return false
	case t.moves.key(e):
	case e.Name == fyne.KeyEscape && t.actor != "":
		t.actor = ""
		t.afresh()
	case e.Name == fyne.KeyEscape && t.task != playing:
		t.stopEditing()
	default:
		return false
	}
	return true
}

// strayRune takes a character that no widget has the focus for. It goes to the
// field that is waiting for one, and otherwise to the finder.
func (t *table) strayRune(r rune) {
	if t.finder.query == "" && t.moves.view.Visible() {
		t.moves.focus()
	}
	if field := t.canvas().Focused(); field != nil {
		field.TypedRune(r)
	} else {
		t.finder.rune(r)
	}
}

// runeInNumber lets a name be typed while the keyboard is in a number.
func (t *table) runeInNumber(r rune) bool {
	return (t.finder.query != "" || unicode.IsLetter(r)) && t.finder.rune(r)
}

// leaveField lets Escape hand the keyboard from a text field back to the table.
func (t *table) leaveField(e *fyne.KeyEvent) bool {
	if e.Name == fyne.KeyEscape {
		t.canvas().Unfocus()
	}
	return e.Name == fyne.KeyEscape
}

// typesText reports whether the keyboard is in a field that takes words or numbers.
func typesText(focused fyne.Focusable) bool {
	_, is := focused.(*kit.Entry)
	return is
}
