package formula

import (
	"slices"
	"strings"
)

// part is one term of a sum.
type part struct {
	value expr
	text  string
	minus bool
	rolls bool
}

// part reads a term of a sum.
func (p *parser) part(minus bool, read func() expr) (part, expr) {
	start, rolls, mentioned := p.peek().at, p.rolls, len(p.mentions)
	e := read()
	text := p.text[start:max(start, p.takenTo())]
	if names := p.mentions[mentioned:]; len(names) == 1 && names[0].value != nil {
		text = names[0].text
	}
	return part{value: e, text: text, minus: minus, rolls: p.rolls > rolls || e.kind == handful}, e
}

// Term is one of the things that a formula adds up.
type Term struct {
	Text  string // the one name that it has, or else as it is written, without its sign
	Value Value  // below 0 if it is taken away
}

// Terms returns what a formula adds up, leaving out any dice, and any term that comes to 0.
func (f *Formula) Terms(env Env) []Term { return f.terms(&run{env: env}) }

func (f *Formula) terms(r *run) (terms []Term) {
	for _, part := range f.root.parts {
		if part.rolls || part.value.kind == Word {
			continue
		}
		value := part.value.eval(r)
		if part.minus {
			value = value.negated()
		}
		if value.IsYes() {
			terms = append(terms, Term{typeset.Replace(part.text), value})
		}
	}
	return terms
}

// Write writes one of the formula's values for a player.
func (f *Formula) Write(v Value) string { return f.root.write(v) }

func (e expr) write(v Value) string {
	switch {
	case e.kind == Word:
		return v.word
	case e.kind != YesNo:
		return v.String()
	case v.IsYes():
		return "yes"
	}
	return "no"
}

var typeset = strings.NewReplacer(" * ", " × ", " / ", " ÷ ", " - ", " − ", "*", " × ", "\n", " ")

// Working writes the formula with the value of each name after it, as in "2 + Fight (3)".
func (f *Formula) Working(env Env) string {
	r := &run{env: env}
	mentions := slices.SortedFunc(slices.Values(f.mentions), func(a, b mention) int { return a.at - b.at })
	var text strings.Builder
	copied := 0
	for _, m := range mentions {
		if m.value != nil && m.step == nil {
			text.WriteString(typeset.Replace(f.text[copied:m.at]) + m.text)
			text.WriteString(" (" + m.value.write(m.value.eval(r)) + ")")
			copied = m.end
		}
	}
	text.WriteString(typeset.Replace(f.text[copied:]))
	return strings.TrimLeft(text.String(), "= ")
}
