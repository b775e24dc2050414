package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/rules/pack"
)

// Call is the judging of one move. A rule runs from top to bottom: it asks the
// Call for each thing that it needs to know, and tells it what follows.
//
// Every question is answered at once, by the players' answer or else by the
// rule's own proposal, and is noted as a Field. So one function is the rule,
// its form and its preview, and any number that it asks for can be overruled.
// Once something is missing that has no proposal, such as a die, the rule may
// run on, but nothing more that it asks or decides is kept.
type Call struct {
	State   *State // a copy, which shows the effects of Do at once
	Actor   *Piece // nil for a rule of the whole table
	Pack    *pack.Pack
	Rulings pack.Rulings

	id        string
	given     Move
	kept      Move // the part of given that the rule asked for
	fields    []Field
	sources   map[string]*dice.Typed
	wanted    string
	effects   []Effect
	sentences []string
	warnings  []string
}

// Choose asks for one of the options, and proposes the first.
func (c *Call) Choose(key, label string, options ...Option) string {
	return c.choose(key, label, options[0].ID, options)
}

func (c *Call) choose(key, label, proposal string, options []Option) string {
	return c.ask(Field{Kind: ChoiceField, Key: key, Label: label, Value: proposal, Options: options}, func(answer string) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.ID == answer })
	})
}

// Side asks for one of the two sides.
func (c *Call) Side(key, label string, proposal int) int {
	side, _ := strconv.Atoi(c.choose(key, label, strconv.Itoa(proposal), c.sideOptions()))
	return side
}

func (c *Call) sideOptions() []Option {
	return []Option{{"0", c.State.Sides[0].Name}, {"1", c.State.Sides[1].Name}}
}

// Piece asks for one of the pieces. It returns nil until there is an answer,
// unless there is only one to choose from.
func (c *Call) Piece(key, label string, among []*Piece) *Piece {
	proposal := ""
	if len(among) == 1 {
		proposal = among[0].ID
	}
	id := c.choose(key, label, proposal, pieceOptions(among))
	if id == "" {
		c.Require(len(among) > 0, "There is no unit to choose.")
		c.Require(false, "Choose a unit.")
		return nil
	}
	c.kept = c.kept.With(key, id)
	return c.State.Piece(id)
}

func pieceOptions(pieces []*Piece) []Option {
	options := make([]Option, len(pieces))
	for i, p := range pieces {
		options[i] = Option{p.ID, p.Name}
	}
	return options
}

// Number asks for a whole number from least to most.
func (c *Call) Number(key, label string, proposal, least, most int) int {
	field := Field{Kind: NumberField, Key: key, Label: label, Value: strconv.Itoa(proposal), Min: least, Max: most}
	n, _ := strconv.Atoi(c.ask(field, func(answer string) bool {
		n, err := strconv.Atoi(answer)
		return err == nil && least <= n && n <= most
	}))
	return n
}

// Toggle asks a question of yes or no, and proposes no.
func (c *Call) Toggle(key, label string) bool {
	field := Field{Kind: ToggleField, Key: key, Label: label, Value: "false"}
	return c.ask(field, func(answer string) bool { return answer == "true" }) == "true"
}

// Text asks for a line of text.
func (c *Call) Text(key, label, proposal string) string {
	return c.text(Field{Kind: TextField, Key: key, Label: label, Value: proposal})
}

func (c *Call) text(f Field) string {
	return strings.TrimSpace(c.ask(f, func(string) bool { return true }))
}

// Dice returns the source for a roll. The dice that a rule takes from it make
// up the field.
func (c *Call) Dice(key, label string) dice.Source {
	source := dice.NewTyped(c.given.Dice[key])
	if !c.waiting() {
		c.fields = append(c.fields, Field{Kind: DiceField, Key: key, Label: label})
		c.sources[key] = source
	}
	return source
}

// Hint explains the proposal of the latest question.
func (c *Call) Hint(format string, args ...any) {
	if !c.waiting() {
		c.fields[len(c.fields)-1].Hint = fmt.Sprintf(format, args...)
	}
}

// Require holds the move back, with a reason, until the players have given
// what it needs. It is not for enforcing rules: that is Warn.
func (c *Call) Require(given bool, wanted string) {
	if !given && !c.waiting() {
		c.wanted = wanted
	}
}

// Do records effects, and applies them to State.
func (c *Call) Do(effects ...Effect) {
	for _, e := range effects {
		c.State.apply(e)
	}
	c.effects = append(c.effects, effects...)
}

// Say adds a sentence to the entry.
func (c *Call) Say(format string, args ...any) {
	c.sentences = append(c.sentences, fmt.Sprintf(format, args...))
}

// Warn notes that the move breaks a rule. It is logged all the same.
func (c *Call) Warn(format string, args ...any) {
	c.warnings = append(c.warnings, fmt.Sprintf(format, args...))
}

func (c *Call) ask(f Field, valid func(answer string) bool) string {
	if c.waiting() {
		return f.Value
	}
	if answer, ok := c.given.Answers[f.Key]; ok && valid(answer) {
		f.Value = answer
		c.kept = c.kept.With(f.Key, answer)
	}
	c.fields = append(c.fields, f)
	return f.Value
}

func (c *Call) waiting() bool {
	for _, source := range c.sources {
		if c.wanted == "" && source.Short() {
			c.wanted = "Type the dice, or roll them."
		}
	}
	return c.wanted != ""
}

func (c *Call) verdict(title string) Verdict {
	var rolls []Roll
	for i, f := range c.fields {
		if f.Kind == DiceField {
			faces := c.sources[f.Key].Faces()
			c.fields[i].Faces = faces
			c.kept = c.kept.WithDice(f.Key, dice.Values(faces)...)
			rolls = append(rolls, Roll{f.Label, faces})
		}
	}
	if c.waiting() {
		return Verdict{Title: title, Fields: c.fields, Wanted: c.wanted}
	}
	return Verdict{Title: title, Fields: c.fields, Entry: Entry{
		Move: c.kept, Rolls: rolls, Effects: c.effects, Text: strings.Join(c.sentences, " "), Warnings: c.warnings,
	}}
}
