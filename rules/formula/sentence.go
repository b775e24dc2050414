package formula

import (
	"strings"
	"unicode/utf8"

	"muster/rules/english"
)

// Sentence is text with formulas in braces: "{actor} scores {hits|hit}". After a bar comes a noun to count.
// After a second bar comes its plural, if that does not just add an s.
type Sentence struct {
	pieces []piece
}

type piece struct {
	text, one, many string
	formula         *Formula // nil for plain text
}

// CompileSentence reads a sentence. Its error is an *Error.
func CompileSentence(text string, scope *Scope) (*Sentence, error) {
	s := &Sentence{}
	for rest := text; rest != ""; {
		plain, after, opened := strings.Cut(rest, "{")
		s.pieces = append(s.pieces, piece{text: plain})
		if !opened {
			break
		}
		at := utf8.RuneCountInString(text[:len(text)-len(after)])
		inside, after, closed := strings.Cut(after, "}")
		if !closed {
			return nil, &Error{at - 1, "a brace is not closed"}
		}
		next, fault := compilePiece(inside, scope)
		if fault != nil {
			return nil, &Error{at + fault.At, fault.Reason}
		}
		s.pieces, rest = append(s.pieces, next), after
	}
	return s, nil
}

func compilePiece(inside string, scope *Scope) (piece, *Error) {
	text, nouns, counts := strings.Cut(inside, "|")
	var next piece
	var want Kind
	if counts {
		want = Number
		one, many, irregular := strings.Cut(nouns, "|")
		next.one, next.many = strings.TrimSpace(one), strings.TrimSpace(many)
		if !irregular {
			next.many = english.Plural(next.one)
		}
	}
	p := newParser(text, scope)
	next.formula = p.formula(want)
	p.end()
	return next, p.fault
}

// Write returns the sentence with its values. A nil sentence is empty. A value that cannot be worked out is a "?".
func (s *Sentence) Write(env Env) string {
	if s == nil {
		return ""
	}
	var text strings.Builder
	for _, piece := range s.pieces {
		text.WriteString(piece.write(env))
	}
	return text.String()
}

func (p piece) write(env Env) string {
	if p.formula == nil {
		return p.text
	}
	value, err := p.formula.Eval(env)
	switch {
	case err != nil:
		return "?"
	case p.one == "":
		return p.formula.Write(value)
	case value == Whole(1):
		return "1 " + p.one
	}
	return value.String() + " " + p.many
}
