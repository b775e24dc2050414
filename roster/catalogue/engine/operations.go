package engine

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"muster/roster/catalogue"
)

// maxTextLength is the length in bytes past which modifiers add no more to a text.
const maxTextLength = 100_000

func modifiedFlag(flag bool, modifiers applying) bool {
	for m := range modifiers {
		if m.Operation == catalogue.Set {
			flag = catalogue.IsTrue(m.Value)
		}
	}
	return flag
}

func modifiedNumber(number float64, modifiers applying) float64 {
	for m, times := range modifiers {
		number = calculate(number, m, times)
	}
	return number
}

// calculate applies a modifier to a number. One that gives no number, as a division by 0 does, changes nothing.
func calculate(number float64, m *catalogue.Modifier, times float64) float64 {
	result := number
	switch m.Operation {
	case catalogue.Set:
		result = m.Number
	case catalogue.Increment:
		result += m.Number * times
	case catalogue.Decrement:
		result -= m.Number * times
	case catalogue.Multiply:
		result *= math.Pow(m.Number, times)
	case catalogue.Divide:
		result /= math.Pow(m.Number, times)
	case catalogue.Modulo:
		result = math.Mod(number, m.Number)
	case catalogue.Power:
		result = math.Pow(number, math.Pow(m.Number, times))
	case catalogue.Floor:
		result = max(number, m.Number)
	case catalogue.Ceil:
		result = min(number, m.Number)
	}
	if !m.IsNumber || math.IsNaN(result) || math.IsInf(result, 0) {
		return number
	}
	return result
}

func modifiedText(text string, modifiers applying) string {
	for m, times := range modifiers {
		text = rewrite(text, m, times)
	}
	return text
}

func rewrite(text string, m *catalogue.Modifier, times float64) string {
	switch m.Operation {
	case catalogue.Set:
		return m.Value
	case catalogue.Append, catalogue.Prepend:
		return extend(text, m, times)
	case catalogue.Replace:
		return replace(text, m)
	}
	return recalculate(text, m, times)
}

func extend(text string, m *catalogue.Modifier, times float64) string {
	room := (maxTextLength - len(text)) / (len(m.Join) + len(m.Value) + 1)
	count := int(min(times, float64(room)))
	if count <= 0 {
		return text
	}
	more := m.Value + strings.Repeat(m.Join+m.Value, count-1)
	switch {
	case text == "":
		return more
	case m.Operation == catalogue.Prepend:
		return more + m.Join + text
	}
	return text + m.Join + more
}

func replace(text string, m *catalogue.Modifier) string {
	with := m.Value
	if with == "true" { // which New Recruit's editor leaves in a value that was never filled in
		with = ""
	}
	if m.Old == "" || len(text)+strings.Count(text, m.Old)*len(with) > maxTextLength {
		return text
	}
	return strings.ReplaceAll(text, m.Old, with)
}

// numberInText finds the numbers in "3+", "-1" and "D6+2". A minus after a digit is a range, as in "1-3".
var numberInText = regexp.MustCompile(`(?:\B-)?\d+(?:\.\d+)?`)

// recalculate applies a modifier to the number at its position in a text, or to them all.
func recalculate(text string, m *catalogue.Modifier, times float64) string {
	wanted := m.Position
	if wanted < 0 {
		wanted += len(numberInText.FindAllString(text, -1)) + 1
	}
	position := 0
	changed := numberInText.ReplaceAllStringFunc(text, func(written string) string {
		position++
		if m.Position != 0 && position != wanted {
			return written
		}
		number, _ := strconv.ParseFloat(written, 64) // the pattern finds only numbers
		return amountOf(calculate(number, m, times)).String()
	})
	if changed == text {
		return text
	}
	return strings.ReplaceAll(changed, "+-", "-")
}
