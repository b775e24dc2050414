package dice

import (
	"fmt"
	"math"
	"strings"
	"unicode"
)

const (
	longestText   = 1000 // characters
	largestNumber = 1_000_000
)

// NotationError is a fault in an expression, and where it is.
type NotationError struct {
	Text   string
	At     int // how many characters come before the fault
	Reason string
}

// Error gives the reason, and under it the text with a caret at the fault.
func (e *NotationError) Error() string {
	before, from := e.Around()
	return fmt.Sprintf("%s\n  %s%s\n  %*s", e.Reason, before, from, len([]rune(before))+1, "^")
}

// Around returns a line's worth of the text: what leads up to the fault, and what begins with it.
func (e *NotationError) Around() (before, from string) {
	const shown = 30
	text := []rune(strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, e.Text))
	before, from = string(text[max(0, e.At-shown):e.At]), string(text[e.At:min(len(text), e.At+shown)])
	if e.At > shown {
		before = "…" + before
	}
	if len(text) > e.At+shown {
		from += "…"
	}
	return before, from
}

// ParseExpression reads dice notation. An x in the place of any number stands for the given one, if one is given.
// Its error is a *NotationError.
func ParseExpression(text string, x *int) (Expression, error) {
	p := parser{text: text, runes: []rune(text), x: x}
	if len(p.runes) > longestText {
		p.fail(longestText, "an expression can be %d characters long at most", longestText)
	}
	var e Expression
	for first := true; p.fault == nil && (first || p.skip() < len(p.runes)); first = false {
		minus := p.take("-", "−", "–")
		if !minus && !p.take("+") && !first {
			p.stray()
		}
		p.term(&e, minus)
	}
	if p.fault != nil {
		return Expression{}, p.fault
	}
	return e, nil
}

type parser struct {
	text     string
	runes    []rune
	x        *int
	at, dice int
	fault    *NotationError // the first
}

func (p *parser) fail(at int, format string, args ...any) {
	if p.fault == nil {
		p.fault = &NotationError{p.text, at, fmt.Sprintf(format, args...)}
	}
}

// skip goes past spaces, and returns the place that it comes to.
func (p *parser) skip() int {
	for p.at < len(p.runes) && unicode.IsSpace(p.runes[p.at]) {
		p.at++
	}
	return p.at
}

// take goes past the first of the words that comes next, if any does.
func (p *parser) take(words ...string) bool {
	for _, word := range words {
		end := min(len(p.runes), p.skip()+len([]rune(word)))
		if strings.EqualFold(string(p.runes[p.at:end]), word) {
			p.at = end
			return true
		}
	}
	return false
}

// number reads one, if one comes next.
func (p *parser) number() (n int, found bool) {
	at := p.skip()
	if p.x != nil && p.take("x") {
		return *p.x, true
	}
	for ; p.at < len(p.runes) && '0' <= p.runes[p.at] && p.runes[p.at] <= '9'; p.at++ {
		n = min(10*n+int(p.runes[p.at]-'0'), largestNumber+1)
	}
	if n > largestNumber {
		p.fail(at, "this number is past the limit of %d", largestNumber)
	}
	return n, p.at > at
}

func (p *parser) stray() {
	at := p.skip()
	if p.take(">", "<", "≥", "≤") {
		p.fail(at, "a test counts the dice that pass, so it goes straight after them, as in 10d6>=4")
	}
	p.fail(at, "%q is not understood here; dice can be followed by kh, kl or a test such as >=4, and then by + or -", string(p.runes[at]))
}

func (p *parser) term(e *Expression, minus bool) {
	at := p.skip()
	count, counted := p.number()
	if !p.take("d") {
		if !counted {
			p.fail(at, "dice such as 2d6, or a number, must come here")
		}
		if minus {
			count = -count
		}
		e.plus += count
		return
	}
	if !counted {
		count = 1
	}
	if p.dice += count; count < 1 {
		p.fail(at, "there must be 1 die or more")
	} else if p.dice > mostDice {
		p.fail(at, "this makes %d dice, and the limit is %d", p.dice, mostDice)
	}
	t := term{count: count, sides: p.sides(), keep: count, minus: minus}
	p.keeping(&t)
	p.test(&t)
	e.terms = append(e.terms, t)
}

func (p *parser) sides() int {
	if p.take("%") {
		return 100
	}
	at := p.skip()
	sides, found := p.number()
	switch {
	case !found:
		p.fail(at, "the number of sides must come after the d, as in d6")
	case sides < 1:
		p.fail(at, "a die must have 1 side or more")
	case sides > mostFaces:
		p.fail(at, "this die has %d sides, and the limit is %d", sides, mostFaces)
	}
	return sides
}

func (p *parser) keeping(t *term) {
	if t.lowest = p.take("kl"); !t.lowest && !p.take("kh", "k") {
		return
	}
	at := p.skip()
	keep, found := p.number()
	if t.keep = keep; !found {
		t.keep = 1
	}
	if t.keep < 1 || t.keep > t.count {
		p.fail(at, "of these dice you can keep from 1 to %d, and not %d", t.count, t.keep)
	}
}

func (p *parser) test(t *term) {
	t.from, t.to = math.MinInt32, math.MaxInt32
	var bound *int
	beyond := 0
	switch {
	case p.take(">=", "≥"):
		bound = &t.from
	case p.take("<=", "≤"):
		bound = &t.to
	case p.take(">"):
		bound, beyond = &t.from, 1
	case p.take("<"):
		bound, beyond = &t.to, -1
	default:
		return
	}
	at := p.skip()
	target, found := p.number()
	if t.tested, *bound = true, target+beyond; !found {
		p.fail(at, "the face to test against must come here, as in 10d6>=4")
	}
}
