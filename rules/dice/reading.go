package dice

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Reading says in words how the expression is read.
func (e Expression) Reading() string {
	var text strings.Builder
	for i, t := range e.terms {
		switch {
		case t.minus && i == 0:
			text.WriteString("minus ")
		case t.minus:
			text.WriteString(", minus ")
		case i > 0:
			text.WriteString(", plus ")
		}
		text.WriteString(t.reading())
	}
	switch {
	case len(e.terms) == 0:
		fmt.Fprintf(&text, "the number %d", e.plus)
	case e.plus > 0:
		fmt.Fprintf(&text, ", plus %d", e.plus)
	case e.plus < 0:
		fmt.Fprintf(&text, ", minus %d", -e.plus)
	}
	if e.total != nil {
		return fmt.Sprintf("Read as: whether %s comes to %s (1), or not (0).", text.String(), e.total)
	}
	return "Read as: " + text.String() + "."
}

func (t term) reading() string {
	die := fmt.Sprint("d", t.sides)
	which := fmt.Sprint(t.count, die)
	if t.count == 1 {
		which = "one " + die
	}
	switch t.digits {
	case 2:
		which += " (two d6, as tens and units)"
	case 3:
		which += " (three d6, as hundreds, tens and units)"
	}
	if t.keep < t.count {
		end := "highest"
		if t.lowest {
			end = "lowest"
		}
		if t.keep > 1 {
			end += fmt.Sprint(" ", t.keep)
		}
		which = "the " + end + " of " + which
	}
	switch {
	case t.tested && t.keep == 1:
		return fmt.Sprintf("1 if %s shows %s", which, t.bounds)
	case t.tested:
		return fmt.Sprintf("how many dice among %s show %s", which, t.bounds)
	case t.keep == 1:
		return which
	}
	return "the total of " + which
}

func (b bounds) String() string {
	if b.to == math.MaxInt32 {
		return fmt.Sprintf("%d or more", b.from)
	}
	return fmt.Sprintf("%d or less", b.to)
}

// OtherReading is what an expression means in another dice program, written in Muster's notation.
type OtherReading struct {
	Text  string
	About string
}

// OtherReadings returns what else the expression is often meant to say.
func (e Expression) OtherReadings() (others []OtherReading) {
	if e.total != nil {
		return e.eachDieReading()
	}
	if len(e.tests) == 0 {
		return nil
	}
	inclusive := slices.Clone(e.text)
	for _, test := range slices.Backward(e.tests) {
		if test.strict {
			inclusive = slices.Insert(inclusive, test.at+1, '=')
		}
	}
	if len(inclusive) > len(e.text) {
		others = append(others, OtherReading{string(inclusive), "counts the number itself too, as Roll20 does"})
	}
	onlyOneDie := len(e.terms) == 1 && e.terms[0].keep == 1 && e.plus == 0
	test := e.tests[0]
	if len(e.tests) == 1 && strings.TrimSpace(string(e.text[test.end:])) == "" && !onlyOneDie {
		whole := "(" + strings.TrimSpace(string(e.text[:test.at])) + ")" + string(e.text[test.at:test.end])
		others = append(others, OtherReading{whole, "tests the total, as AnyDice does"})
	}
	return others
}

// eachDieReading is for a test of a total. It offers the same test of each die, if there are just several like dice.
func (e Expression) eachDieReading() []OtherReading {
	if len(e.terms) != 1 || e.terms[0].keep == 1 || e.terms[0].tested || e.plus != 0 {
		return nil
	}
	bare := strings.NewReplacer("(", "", ")", "").Replace(string(e.text))
	return []OtherReading{{bare, "counts the dice that pass"}}
}
