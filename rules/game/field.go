package game

import "muster/rules/dice"

// Field is one question that a rule asked about a move, with the answer that it
// went on with. A screen draws a move's fields as a form, knowing nothing of
// the rule.
type Field struct {
	Kind  FieldKind
	Key   string
	Label string
	Value string
	Hint  string // how the referee came to its proposal

	Options  []Option    // of a ChoiceField
	Min, Max int         // of a NumberField
	Faces    []dice.Face // of a DiceField
}

// FieldKind says how a field is answered.
type FieldKind int

// The kinds of field.
const (
	ChoiceField FieldKind = iota // with the ID of one of the Options
	NumberField                  // with a whole number
	ToggleField                  // with "true" or "false"
	TextField                    // with one line
	StoryField                   // with any number of lines
	DiceField                    // with a face for each die
)

// Option is one answer to a ChoiceField.
type Option struct {
	ID    string
	Label string
}

// Verdict is what a referee makes of a move, so far as it is known.
type Verdict struct {
	Title  string
	Fields []Field
	// Wanted says what the players must still give. Once it is empty, Entry is
	// what would go into the log.
	Wanted string
	Entry  Entry
}
