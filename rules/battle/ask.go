package battle

import (
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/rules/pack"
)

// Choose asks for one of the options, and proposes the first that makes sense.
func (c *Call) Choose(key, label string, options ...Option) Option {
	first := max(0, slices.IndexFunc(options, func(o Option) bool { return !o.Unusual }))
	return c.Propose(key, label, options[first].ID, options...)
}

// Propose asks for one of the options, and proposes the one with the given id.
// If that is none of them, it returns the zero Option until there is an answer.
func (c *Call) Propose(key, label, proposal string, options ...Option) Option {
	usual := without(options, func(o Option) bool { return o.Unusual })
	field := Field{Kind: ChoiceField, Key: key, Label: label, Value: proposal}
	field.Options = slices.Concat(usual, without(options, func(o Option) bool { return !o.Unusual }))
	id := c.ask(field, field.Offers)
	if i := slices.IndexFunc(options, func(o Option) bool { return o.ID == id }); i >= 0 {
		return options[i]
	}
	return Option{}
}

// Side asks for one of the sides, and stores the answer with the move.
func (c *Call) Side(key, label string, proposal int) int {
	id := c.Propose(key, label, strconv.Itoa(proposal), c.SideOptions()...).ID
	c.Keep(key, id)
	return SideOf(id)
}

// SideOptions returns the sides, for a question that has other answers too.
func (c *Call) SideOptions() []Option {
	options := make([]Option, len(c.State.Sides))
	for i, side := range c.State.Sides {
		options[i] = Option{ID: strconv.Itoa(i), Label: side.Name}
	}
	return options
}

// SideOf returns the side for the id of one of the SideOptions, and NoSide for an answer that is no side's number.
func SideOf(answer string) int {
	side, err := strconv.Atoi(answer)
	if err != nil || side < 0 {
		return NoSide
	}
	return side
}

// Piece asks for a piece, among those given and any further options. A piece
// that is unusual has a reason, and the rest have "". If just one of them makes
// sense it is proposed, and so is a first further option that is usual. Piece returns nil until the answer is a piece.
func (c *Call) Piece(
	key, label string, among []*Piece, unusual func(*Piece) string, further ...Option,
) (*Piece, Option) {
	options := pieceOptions(among)
	for i, p := range among {
		if unusual != nil {
			options[i].Note = unusual(p)
			options[i].Unusual = options[i].Note != ""
		}
	}
	// A correction may have taken out the piece that a later entry names.
	if p := c.State.Piece(c.given.Answers[key]); p != nil && p.Out {
		options = append(options, Option{ID: p.ID, Label: p.Name, Note: "out", Unusual: true})
		c.Warn("%s is already out.", p.Name)
	}
	options = append(slices.Clip(further), options...)
	proposal := ""
	usual := without(options, func(o Option) bool { return o.Unusual })
	if len(usual) == 1 || len(further) > 0 && !further[0].Unusual {
		proposal = usual[0].ID
	}
	answer := c.Propose(key, label, proposal, options...)
	c.Require(len(options) > 0, "There is no unit to choose. Add a unit first.")
	c.Require(answer.ID != "", "Choose a unit.")
	c.Keep(key, answer.ID)
	return c.State.Piece(answer.ID), answer
}

// Pieces asks for any number of pieces, and returns them in the order chosen.
func (c *Call) Pieces(key, label string, among, proposal []*Piece) (chosen []*Piece) {
	field := Field{Kind: SeveralField, Key: key, Label: label, Options: pieceOptions(among)}
	proposed := make([]string, len(proposal))
	for i, p := range proposal {
		proposed[i] = p.ID
	}
	field.Value = strings.Join(proposed, " ")
	field.Value = c.ask(field, anything)

	offered := make(map[string]bool, len(among))
	for _, p := range among {
		offered[p.ID] = true
	}
	for _, id := range field.Picked() {
		if offered[id] {
			chosen = append(chosen, c.State.Piece(id))
		}
	}
	return chosen
}

// Weapon asks which of a piece's weapons it uses, if it has several. Each option shows the
// named figure, if there is one. It returns the zero Weapon for a piece that has none.
func (c *Call) Weapon(key string, p *Piece, figure string) Weapon {
	switch len(p.Weapons) {
	case 0:
		return Weapon{}
	case 1:
		return p.Weapons[0]
	}
	options := make([]Option, len(p.Weapons))
	for i, w := range p.Weapons {
		options[i] = Option{ID: strconv.Itoa(i), Label: w.Name, Note: w.Profile.Get(figure)}
	}
	return p.Weapons[slices.Index(options, c.Choose(key, "Weapon", options...))]
}

func pieceOptions(pieces []*Piece) []Option {
	options := make([]Option, len(pieces))
	for i, p := range pieces {
		options[i] = Option{ID: p.ID, Label: p.Name}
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

// Toggle asks a question of yes or no.
func (c *Call) Toggle(key, label string, proposal bool) bool {
	field := Field{Kind: ToggleField, Key: key, Label: label, Value: strconv.FormatBool(proposal)}
	return c.ask(field, func(answer string) bool { return answer == "true" || answer == "false" }) == "true"
}

// Text asks for a line of text.
func (c *Call) Text(key, label, proposal string) string {
	return c.text(Field{Kind: TextField, Key: key, Label: label, Value: proposal})
}

func (c *Call) text(f Field) string { return strings.TrimSpace(c.ask(f, anything)) }

func anything(string) bool { return true }

// Dice returns the source for a roll. The dice that a rule takes from it make
// up the field.
func (c *Call) Dice(key, label string) *dice.Typed {
	source := dice.NewTyped(c.given.Dice[key])
	if !c.Waiting() {
		c.fields = append(c.fields, Field{
			Kind: DiceField, Key: key, Label: label, Section: c.section, Piece: c.subject,
		})
		c.sources[key] = source
	}
	return source
}

// Ruling asks how one of the pack's rulings is settled, and settles it.
func (c *Call) Ruling(id string) {
	ruling := c.Pack.Rulings[slices.IndexFunc(c.Pack.Rulings, func(r pack.Ruling) bool { return r.ID == id })]
	var options []Option
	for _, o := range ruling.Options {
		options = append(options, Option{ID: o.ID, Label: o.Title()})
	}
	at := slices.Index(options, c.Propose(rulingKey+id, ruling.Name, ruling.Chosen(c.State.Rulings).ID, options...))
	chosen := ruling.Options[at]
	c.Question(rulingKey+id).Hint("%s", chosen.About)
	c.Do(Effect{Op: opRuling, Key: id, Text: chosen.ID})
	if at > 0 {
		c.Say("%s: %s", ruling.Name, chosen.About)
	}
}

// About says which piece the questions from here on are about, so that a screen can show that one.
func (c *Call) About(p *Piece) { c.subject = p.ID }

func (c *Call) ask(f Field, valid func(answer string) bool) string {
	if c.Waiting() {
		return f.Value
	}
	if answer, ok := c.given.Answers[f.Key]; ok && valid(answer) {
		f.Value = answer
		c.Keep(f.Key, answer)
	}
	f.Section, f.Piece = c.section, c.subject
	c.fields = append(c.fields, f)
	return f.Value
}

// Answered reports whether the players have answered a question, and not left it to the proposal.
func (c *Call) Answered(key string) bool {
	_, given := c.given.Answers[key]
	return given
}

// Keep stores an answer with the move. A proposal is kept only if it is a fact
// of the table, such as a target; any other follows a later correction.
func (c *Call) Keep(key, answer string) { c.entry.Move = c.entry.Move.With(key, answer) }
