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
	e := Expression{text: p.runes}
	if p.take("(") {
		p.testOfTotal(&e)
	} else {
		p.sum(&e)
	}
	if p.skip() < len(p.runes) {
		p.stray()
	}
	if p.fault != nil {
		return Expression{}, p.fault
	}
	return e, nil
}

// sum reads terms for as long as a + or a - leads to another.
func (p *parser) sum(e *Expression) {
	for first := true; p.fault == nil; first = false {
		minus := p.take("-", "−", "–")
		if !minus && !p.take("+") && !first {
			return
		}
		p.term(e, minus)
	}
}

// testOfTotal reads what follows the opening bracket of (2d6+1)>=8. Without a test, the brackets change nothing.
func (p *parser) testOfTotal(e *Expression) {
	p.sum(e)
	closed := p.take(")")
	if !closed && p.skip() < len(p.runes) {
		p.stray()
	} else if !closed {
		p.fail(p.at, "the bracket is not closed")
	}
	if test, _, found := p.test(); found {
		e.total = &test
	}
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
		p.fail(at, "a test goes straight after the dice that it counts, as in 10d6>=4; "+
			"to test a total, put that in brackets, as in (2d6+1)>=8")
	}
	p.fail(at, "%q is not understood here; dice can be followed by kh, kl or a test such as >=4, and then by + or -",
		string(p.runes[at]))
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
	p.dice += count
	if count < 1 {
		p.fail(at, "there must be 1 die or more")
	} else if p.dice > mostDice {
		p.fail(at, "this makes %d dice, and the limit is %d", p.dice, mostDice)
	}
	t := term{count: count, keep: count, minus: minus}
	sidesAt := p.skip()
	t.sides = p.sides()
	// an x that comes to 66 is a die like the 65 before it
	if sidesAt < len(p.runes) && unicode.IsDigit(p.runes[sidesAt]) {
		t.digits = digitsOf(t.sides)
	}
	p.keeping(&t)
	var written writtenTest
	t.bounds, written, t.tested = p.test()
	if t.tested {
		e.tests = append(e.tests, written)
	}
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
	t.lowest = p.take("kl")
	if !t.lowest && !p.take("kh", "k") {
		return
	}
	at := p.skip()
	keep, found := p.number()
	t.keep = keep
	if !found {
		t.keep = 1
	}
	if t.keep < 1 || t.keep > t.count {
		p.fail(at, "of these dice you can keep from 1 to %d, and not %d", t.count, t.keep)
	}
}

// test reads one such as >=4, if one comes next.
func (p *parser) test() (passing bounds, written writtenTest, found bool) {
	passing = bounds{math.MinInt32, math.MaxInt32}
	written.at = p.skip()
	var bound *int
	beyond := 0
	switch {
	case p.take(">=", "≥"):
		bound = &passing.from
	case p.take("<=", "≤"):
		bound = &passing.to
	case p.take(">"):
		bound, beyond = &passing.from, 1
	case p.take("<"):
		bound, beyond = &passing.to, -1
	default:
		return passing, written, false
	}
	at := p.skip()
	target, numbered := p.number()
	if !numbered {
		p.fail(at, "the face to test against must come here, as in 10d6>=4")
	}
	*bound = target + beyond
	written.end, written.strict = p.at, beyond != 0
	return passing, written, true
}
