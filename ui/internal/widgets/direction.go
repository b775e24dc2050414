package widgets

import (
	"regexp"
)

const (
	rightToLeftLetter = `[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}]`
	leftToRightMark   = "\u200e"
)

// rightToLeftPhrase matches right-to-left words, with the spaces and punctuation between them.
var rightToLeftPhrase = regexp.MustCompile(
	rightToLeftLetter + `(?:[^\pL\n]*` + rightToLeftLetter + `)*\pM*`)

// forDrawing puts an invisible left-to-right mark on each side of every right-to-left phrase, such as an Arabic name.
// Without them, Fyne takes the space after a phrase that starts a line as part of it, and draws it on the wrong side.
func forDrawing(text string) string {
	if !mayRunRightToLeft(text) {
		return text
	}
	return rightToLeftPhrase.ReplaceAllString(text, leftToRightMark+"${0}"+leftToRightMark)
}

// mayRunRightToLeft spares most text the search. No right-to-left script comes before Hebrew in Unicode.
func mayRunRightToLeft(text string) bool {
	const startOfHebrew = 0x590
	for _, r := range text {
		if r >= startOfHebrew {
			return true
		}
	}
	return false
}
