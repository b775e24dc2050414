package battle

import (
	"slices"
	"strings"

	"muster/rules/dice"
)

// Field is one question that a rule asked about a move, with the answer that it
// went on with. A screen draws a move's fields as a form, knowing nothing of
// the rule.
type Field struct {
	Kind    FieldKind
	Key     string
	Label   string
	Value   string
	Hint    string // how the referee came to its proposal
	Section string // a heading that it shares with its neighbours
	Piece   string // the id of the piece that it is about, if the rule has said
	Aside   bool   // the proposal is nearly always right, so the question can wait to be asked for

	Options  []Option    // of a ChoiceField or a SeveralField
	Min, Max int         // of a NumberField
	Faces    []dice.Face // of a DiceField
	Working  *Working    // of a DiceField, if the rule explains it
	Chances  string      // of a DiceField, in a Forecast: lines, with " · " between their parts

	forecast *forecast
	bearsOn  laterRoll
}

// LacksFaces reports whether the field has dice that are still to be rolled.
func (f Field) LacksFaces() bool { return slices.Contains(dice.Values(f.Faces), 0) }

// FieldKind says how a field is answered.
type FieldKind int

// The kinds of field.
const (
	ChoiceField  FieldKind = iota // with the ID of one of the Options
	SeveralField                  // with any number of them, as Pick gives it
	NumberField                   // with a whole number
	ToggleField                   // with "true" or "false"
	TextField                     // with one line
	StoryField                    // with any number of lines
	DiceField                     // with a face for each die
)

// Option is one answer to a question.
type Option struct {
	ID      string
	Label   string
	Note    string
	Chances string // of the roll that it bears on, in a Forecast
	Unusual bool   // it makes little sense now, and comes after those that do
	Aside   bool   // it can wait to be asked for, as a field can
}

// Offers reports whether one of the options has the given id.
func (f Field) Offers(id string) bool {
	return slices.ContainsFunc(f.Options, func(o Option) bool { return o.ID == id })
}

// Picked returns the ids of the chosen options.
func (f Field) Picked() []string {
	if f.Kind == SeveralField {
		return strings.Fields(f.Value)
	}
	return []string{f.Value}
}

// Pick returns what the field's answer becomes when an option is clicked. In a field that takes several, clicking a
// chosen option removes it.
func (f Field) Pick(id string) string {
	if f.Kind != SeveralField {
		return id
	}
	picked := f.Picked()
	if i := slices.Index(picked, id); i >= 0 {
		return strings.Join(slices.Delete(picked, i, i+1), " ")
	}
	return strings.Join(append(picked, id), " ")
}

// Verdict is what a referee makes of a move, so far as it is known.
type Verdict struct {
	Title  string
	Fields []Field
	// Wanted says what the players must still give. Once it is empty, Entry is
	// what would go into the log; until then it has only the warnings so far.
	Wanted string
	Entry  Entry

	uncaused, needsConfirming bool
}

// Plain reports whether the move can be logged without a look at its form.
func (v Verdict) Plain() bool {
	return v.Wanted == "" && !v.needsConfirming &&
		!slices.ContainsFunc(v.Fields, func(f Field) bool { return !f.Aside })
}
