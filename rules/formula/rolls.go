package formula

import (
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
)

// This file reads dice. pool.go rolls them.

// roll is an atom, or dice with what is done to them: "2d6", "(shots)d6 reroll 1", "pool Handling die".
func (p *parser) roll() expr {
	start, rolls := p.peek(), p.rolls
	count, single := constant(Number, Whole(1)), true
	if !p.nextIsDie() {
		count = p.atom()
		if !p.nextIsDie() {
			return count
		}
		count, single = p.number(count), start.kind == numberToken && start.text == "1"
	}
	if !p.diceAllowed || len(p.scopes) > 1 {
		return p.fail(start.at, "dice cannot be rolled here")
	}
	p.rolls++
	pool := &pool{count: count, single: single}
	p.takeDie(pool)
	for p.takeHandling(pool) {
	}
	pool.varies = p.rolls > rolls+1
	e := expr{kind: handful, pool: pool, at: start.at}
	if pool.digits > 0 {
		return p.digits(e)
	}
	return e
}

func (p *parser) nextIsDie() bool {
	if p.peek().kind == dieToken || p.peek().isWord("d") && p.ahead(1).isSign("(") {
		return true
	}
	found, _, _ := p.lookUp(p.scopes)
	return found != nil && found[0].Kind == Die
}

func (p *parser) takeDie(pool *pool) {
	start := p.peek()
	switch {
	case start.kind == dieToken:
		sides, _ := strconv.Atoi(strings.Replace(p.take().text, "%", "100", 1)) // the largest int, if it is too long
		if sides == 66 || sides == 666 {
			pool.digits = len(start.text)
		}
		if sides < 1 || sides > mostSides {
			p.fail(start.at, "a die has from 1 side to %d", mostSides)
		}
		pool.sides = constant(Number, Whole(sides))
	case p.takeWords("d"):
		pool.sides = p.number(p.bracketed())
	default:
		name, _ := p.takeName(p.scopes)
		if name != nil {
			p.mentions = append(p.mentions, mention{ref: name.Ref})
			pool.die = name.Die
		}
		pool.sides = constant(Number, Whole(pool.die.Sides))
	}
}

// digits returns a d66 or a d666, which is some d6 read as the digits of a number.
func (p *parser) digits(e expr) expr {
	pool := e.pool
	if !pool.single || pool.reroll != nil || pool.explode != nil || pool.keep != nil {
		return p.fail(e.at, "a d66 or a d666 is rolled by itself")
	}
	return expr{kind: Number, at: e.at, eval: func(r *run) Value {
		number := 0
		for _, face := range r.source.Roll(dice.D(6).Times(pool.digits)...) {
			number = 10*number + face
		}
		return Whole(number)
	}}
}

// takeHandling reads one thing that is done to the dice, and reports whether there was one.
func (p *parser) takeHandling(pool *pool) bool {
	start := p.peek()
	switch {
	case p.takeWords("reroll"), p.takeWords("re - roll"), p.takeWords("rerolling"):
		pool.reroll = p.faceTest()
		if p.takeWords("if") {
			pool.reroll.only = new(p.condition(p.atom()))
		}
	case p.takeWords("explode"), p.takeWords("exploding"):
		pool.explode, pool.single = p.faceTest(), false
		pool.burst = p.burst(start)
	case p.takeWords("keep highest"), p.takeWords("kh"):
		pool.keep = new(p.numberKept())
	case p.takeWords("keep lowest"), p.takeWords("kl"):
		pool.keep, pool.keepsLowest = new(p.numberKept()), true
	default:
		return false
	}
	return true
}

func (p *parser) numberKept() expr {
	if p.peek().kind == numberToken || p.peek().isSign("(") {
		return p.number(p.atom())
	}
	return constant(Number, Whole(1))
}

// burst reads "up to 4 dice", which is the most that one exploding die can come to.
func (p *parser) burst(explode token) int {
	if !p.takeWords("up to") && !p.takeWords(", up to") {
		p.fail(explode.at, "say how far a die can explode, as in: d6 explode 6 up to 4 dice")
	}
	number := p.take()
	most, _ := strconv.Atoi(number.text)
	if most < 2 || most > deepestBurst {
		p.fail(number.at, "one exploding die can come to from 2 dice to %d", deepestBurst)
	}
	p.takeWords("dice")
	return most
}

// faceTest reads which faces are meant: "1", or a comparison such as "< hit".
func (p *parser) faceTest() *faceTest {
	sign := p.takeComparison()
	if sign == "" {
		sign = "="
	}
	return &faceTest{holds: comparisons[sign], against: p.number(p.atom())}
}

// takeDice reads the argument of a function of dice.
func (p *parser) takeDice(function token) expr {
	e := p.roll()
	if e.kind != handful {
		p.fail(e.at, "%s takes dice or a group, as in %[1]s(3d6) or count(models where Leader)", function.text)
		return expr{kind: handful, pool: &pool{}}
	}
	return e
}

// countDice reads what follows the bracket of count(10d6 >= 4), count(roll = 'Boost') or count(roll).
func (p *parser) countDice(function token) expr {
	e := p.takeDice(function)
	sign := p.takeComparison()
	if sign == "" {
		always := &faceTest{holds: [3]bool{true, true, true}, against: constant(Number, Value{})}
		return p.read(e, reading{how: passing, test: always})
	}
	mentioned, rolled := len(p.mentions), p.rolls
	against := p.sum()
	if against.kind == Word {
		return p.countSymbol(e, sign, against)
	}
	test := &faceTest{
		holds: comparisons[sign], against: p.number(against), sign: sign, pool: e.pool, names: p.mentions[mentioned:],
	}
	count := p.read(e, reading{how: passing, test: test, late: !p.isKnownBefore(e.pool, mentioned, rolled)})
	count.counts = test
	return count
}

// isKnownBefore reports whether what has just been read can be worked out before a pool is rolled. It is given how
// many names and rolls there were before it.
func (p *parser) isKnownBefore(pool *pool, mentioned, rolled int) bool {
	isLater := func(m mention) bool { return m.step != nil && pool.step != nil && m.step.index >= pool.step.index }
	return p.rolls == rolled && len(p.scopes) == 1 && !slices.ContainsFunc(p.mentions[mentioned:], isLater)
}

func (p *parser) countSymbol(e expr, sign string, symbol expr) expr {
	symbols := e.pool.die.AllSymbols()
	switch {
	case symbols == nil:
		return p.fail(symbol.at, "these dice have numbers, and no symbols")
	case sign != "=" || len(symbol.words) != 1:
		return p.fail(symbol.at, "count a symbol like this: count(roll = '%s')", symbols[0])
	}
	at := slices.IndexFunc(symbols, func(s string) bool { return strings.EqualFold(s, symbol.words[0]) })
	if at < 0 {
		return p.fail(symbol.at, "these dice have no '%s', and only %s%s", symbol.words[0], strings.Join(symbols, ", "),
			DidYouMean(symbol.words[0], symbols))
	}
	return p.read(e, reading{how: showing, symbol: symbols[at]})
}

// matches reads matches(3d6): the size of the largest set of equal dice, which is 2 for a double.
func (p *parser) matches(function token) expr {
	return p.read(p.takeDice(function), reading{how: matching, late: true})
}

// rollWritten reads roll(weapon's Damage), which rolls dice that a profile gives as a word, such as 2d8 or d3+1.
func (p *parser) rollWritten(function token) expr {
	written := p.arguments(function, 1, 1, "weapon's Damage")[0]
	if written.kind != Word {
		return p.number(written)
	}
	if !p.diceAllowed || len(p.scopes) > 1 {
		return p.fail(function.at, "dice cannot be rolled here")
	}
	p.rolls++
	return expr{kind: Number, eval: func(r *run) Value {
		word := written.eval(r).word
		if !strings.ContainsAny(word, "0123456789") {
			return Value{} // a blank, a dash or "None"
		}
		sum, err := dice.ParseSum(word)
		if err != nil {
			return r.fail("%v", err)
		}
		return Whole(sum.Roll(r.source))
	}}
}

// read returns one figure of some dice, such as their total.
func (p *parser) read(e expr, reading reading) expr {
	pool := e.pool
	place := pool.add(reading)
	return expr{kind: Number, at: e.at, eval: func(r *run) Value {
		if pool.step != nil {
			return pool.figure(r, r.tallies[pool.step.index], place)
		}
		return pool.figure(r, pool.roll(r), place)
	}}
}
