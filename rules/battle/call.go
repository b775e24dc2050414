package battle

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/rules/english"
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
	State *State // a copy, which shows the effects of Do at once
	Actor *Piece // nil for a rule of the whole table
	Pack  *pack.Pack

	from                      Position
	id, title                 string
	given                     Move
	entry                     Entry // its Move is the part of given that the rule asked for
	fields                    []Field
	subject                   string
	joined                    int // how many pieces the move has brought in
	section                   string
	sources                   map[string]*dice.Typed
	reckoned                  *dice.Reckoner
	forecasts                 map[string]*forecast // by the key of their dice
	wanted                    string
	sentences                 []string
	uncaused, needsConfirming bool
}

// Require holds the move back, with a reason, until the players have given
// what it needs. It is not for enforcing rules: that is Warn.
func (c *Call) Require(given bool, wanted string) {
	if !given && !c.Waiting() {
		c.wanted = wanted
	}
}

// Waiting reports whether the move lacks something. A rule that asks in a loop
// must leave it then, as its answers are made up from there on.
func (c *Call) Waiting() bool {
	for _, source := range c.sources {
		if c.wanted == "" && source.Short() {
			c.wanted = "Type the dice, or roll them."
		}
	}
	return c.wanted != ""
}

// Do records effects, and applies them to State.
func (c *Call) Do(effects ...Effect) {
	for _, e := range effects {
		c.State.apply(e)
	}
	c.entry.Effects = append(c.entry.Effects, effects...)
}

// Say adds a sentence to the entry.
func (c *Call) Say(format string, args ...any) {
	c.sentences = append(c.sentences, fmt.Sprintf(format, args...))
}

// Warn notes that the move breaks a rule. It is logged all the same.
func (c *Call) Warn(format string, args ...any) {
	if !c.Waiting() {
		c.entry.Warnings = append(c.entry.Warnings, fmt.Sprintf(format, args...))
	}
}

// Confirm has the players look at the move before it is logged, even if it asks them nothing.
func (c *Call) Confirm() { c.needsConfirming = true }

// Caused records whether the event that allows this move has happened, and returns has. The move is logged either way.
// But if it had its cause, and a correction takes that away, the move is struck out too.
func (c *Call) Caused(has bool) bool {
	c.uncaused = !has
	return has
}

// Settle removes and returns the first prompt that passes a test. That prompt becomes the move's cause: see Caused.
func (c *Call) Settle(answers func(Prompt) bool) (Prompt, bool) {
	prompts := c.State.Prompts
	at := slices.IndexFunc(prompts, answers)
	if !c.Caused(at >= 0) {
		return Prompt{}, false
	}
	c.Do(Await(slices.Concat(prompts[:at], prompts[at+1:])...))
	return prompts[at], true
}

// Title names the move being entered, where its rule's label says too little.
func (c *Call) Title(format string, args ...any) { c.title = fmt.Sprintf(format, args...) }

// Win ends the battle in favour of a side, or with a draw if that is NoSide.
func (c *Call) Win(side int) { c.WinBy(side, "Victory") }

// WinBy is Win for a battle that has kinds of victory, such as "Minor victory".
func (c *Call) WinBy(side int, kind string) {
	if side == NoSide {
		c.end(Result{Winner: side, Text: "A draw."})
	} else {
		c.end(Result{Winner: side, Text: kind + " for " + english.FullStop(c.State.CampName(side))})
	}
}

func (c *Call) end(result Result) {
	c.Do(Effect{Op: opResult, Result: &result})
	c.Say("%s", result.Text)
}

func (c *Call) verdict() Verdict {
	for i, f := range c.fields {
		if f.Kind == DiceField {
			faces := c.sources[f.Key].Faces()
			c.fields[i].Faces, c.fields[i].forecast = faces, c.forecasts[f.Key]
			c.entry.Move = c.entry.Move.WithDice(f.Key, dice.Values(faces)...)
			roll := Roll{Label: f.Label, Faces: faces, Working: f.Working}
			if known := c.forecasts[f.Key]; known != nil {
				roll.Luck = known.luck
			}
			c.entry.Rolls = append(c.entry.Rolls, roll)
		}
	}
	if c.Waiting() {
		return Verdict{
			Title:    c.title,
			Fields:   c.fields,
			Wanted:   c.wanted,
			Entry:    Entry{Warnings: c.entry.Warnings},
			uncaused: c.uncaused,
		}
	}
	c.entry.Text = strings.Join(c.sentences, " ")
	return Verdict{
		Title: c.title, Fields: c.fields, Entry: c.entry,
		uncaused: c.uncaused, needsConfirming: c.needsConfirming,
	}
}
