package game

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// Term is what a game calls a turn, such as "round".
type Term string

func (t Term) String() string { return cmp.Or(string(t), "turn") }

// Title returns the term with a capital.
func (t Term) Title() string {
	letters := []rune(t.String())
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// Numbered names one turn, such as "Round 3".
func (t Term) Numbered(turn int) string { return fmt.Sprintf("%s %d", t.Title(), turn) }

// Names lists pieces as a sentence does.
func Names(pieces []*Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.Name
	}
	return Listed(names)
}

// Listed joins things as a sentence does.
func Listed(things []string) string {
	last := len(things) - 1
	if last < 1 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:last], ", ") + " and " + things[last]
}

func fullStop(text string) string {
	if strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}

// Counted writes a number of things, such as "1 model" or "3 models".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
