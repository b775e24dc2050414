package battle

import (
	"fmt"
	"slices"
)

// Question sets how one of a move's questions is shown. None of its methods changes the answer.
type Question struct {
	call  *Call
	index int // among the call's fields, or -1 for a question that is not shown yet
}

// Question returns the question that the rule has asked under a key.
// While the move lacks an earlier answer the question is not shown, and the result does nothing.
// It panics if the rule has asked no such question.
func (c *Call) Question(key string) Question {
	for i, f := range slices.Backward(c.fields) {
		if f.Key == key {
			return Question{c, i}
		}
	}
	if !c.Waiting() {
		panic(fmt.Sprintf("the rule has not asked %q", key))
	}
	return Question{c, -1}
}

// Hint explains the question, or the proposal for it.
func (q Question) Hint(format string, args ...any) Question {
	return q.change(func(f *Field) { f.Hint = fmt.Sprintf(format, args...) })
}

// Aside says whether players seldom need the question, so that a form can fold it away.
func (q Question) Aside(seldom bool) Question {
	return q.change(func(f *Field) { f.Aside = seldom })
}

// ShowChances has each option show the chances that it gives a later roll, which has the key diceKey.
// The aim names that roll's success, as in "58% to pass". If it is empty, the roll's main facet is left out.
// So are the facets named in omit.
func (q Question) ShowChances(diceKey, aim string, omit ...string) Question {
	return q.change(func(f *Field) { f.bearsOn = laterRoll{diceKey, aim, omit} })
}

func (q Question) change(set func(*Field)) Question {
	if q.index >= 0 {
		set(&q.call.fields[q.index])
	}
	return q
}
