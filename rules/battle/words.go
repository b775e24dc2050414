package battle

import (
	"cmp"
	"fmt"

	"muster/rules/english"
)

// Term is what a system calls a turn, such as "round".
type Term string

func (t Term) String() string { return cmp.Or(string(t), "turn") }

// Title returns the term with a capital.
func (t Term) Title() string { return english.Capitalised(t.String()) }

// Numbered names one turn, such as "Round 3".
func (t Term) Numbered(turn int) string { return fmt.Sprintf("%s %d", t.Title(), turn) }

// Names lists pieces as a sentence does.
func Names(pieces []*Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.Name
	}
	return english.Listed(names)
}
