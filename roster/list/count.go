package list

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	markedCount = regexp.MustCompile(`(?i)^(?:(\d{1,9})[x×]|[x×](\d{1,9}))$`)
	bareCount   = regexp.MustCompile(`^\d{1,9}$`)
	numberWords = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"eleven": 11, "twelve": 12,
	}
)

// countAt reads 3x, x3, 3 x or x 3. With bare, it also reads the 3 of "3 Deckhands".
func countAt(t tokens, bare bool) (count, size int) {
	first, second := t.at(0), t.at(1)
	if first.kind != word {
		return 0, 0
	}
	times := first.text[0] == 'x' || first.text[0] == 'X' || strings.HasPrefix(first.text, "×")
	if !times && !isDigit(first.text[0]) {
		return 0, 0
	}
	match, size := markedCount.FindStringSubmatch(first.text), 1
	if match == nil && second.kind == word && isDigit(first.text[0]) != isDigit(second.text[0]) {
		match, size = markedCount.FindStringSubmatch(first.text+second.text), 2
	}
	if match == nil && bare && bareCount.MatchString(first.text) && (second.kind == word || second.kind == quoted) {
		match, size = []string{"", first.text, ""}, 1
	}
	if match == nil {
		return 0, 0
	}
	count, _ = strconv.Atoi(match[1] + match[2]) // they are digits
	return count, size
}

// numberIn reads a token that is a number in digits or in letters.
func numberIn(t *token) (int, bool) {
	if t.kind != word {
		return 0, false
	}
	if isDigit(t.text[0]) {
		n, err := strconv.Atoi(t.text)
		return n, err == nil
	}
	n := numberWords[t.key]
	return n, n > 0
}

// modelsAt reads a count that stands alone: x3, 3 models or Qty: 3.
func modelsAt(t tokens) (count, size int) {
	if n, ok := numberIn(t.at(0)); ok && t.at(1).is("model", "models", "figures", "minis", "men", "strong") {
		count, size = n, 2
	} else if n, ok := numberIn(t.at(2)); ok && t[0].is("qty", "quantity", "count", "models") && t[1].is(":", "=") {
		count, size = n, 3
	} else {
		count, size = countAt(t, false)
	}
	if !t.at(size).parts() {
		return 0, 0
	}
	return count, size
}

// someAt measures what is said of only some of a unit's models, as "1 with Flamer" is.
func someAt(t tokens) (size int) {
	_, size = countAt(t, false)
	if _, ok := numberIn(t.at(0)); ok {
		size = max(1, size)
	}
	if size == 0 || !t.at(size).is("with", "has", "have") {
		return 0
	}
	for t.at(size).kind != end && !t[size].is(",", ")", "-", "@") {
		_, bracket := t[size:].bracket()
		size += max(1, bracket)
	}
	return size
}

// fewEnough reports whether a number could be how many of an item a model has.
func fewEnough(count int) bool { return 1 <= count && count <= 50 }

// plural reports whether a name ends as that of several models does.
func plural(name tokens) bool {
	last := name.at(len(name) - 1).key
	return strings.HasSuffix(last, "s") || strings.HasSuffix(last, "z") || strings.HasSuffix(last, "men")
}

// mostInSquad is the largest number that is taken for a count when nothing marks it as one.
const mostInSquad = 20

// counted takes a count off either end of a name. It is 0 if there is none.
func counted(name tokens) (count int, rest tokens) {
	if count, n := countAt(name, false); n > 0 && n < len(name) {
		return count, name[n:]
	}
	if count := numberWords[name.at(0).key]; count > 1 && len(name) > 1 && plural(name) {
		return count, name[1:]
	}
	for at := max(1, len(name)-3); at < len(name); at++ {
		if count, n := modelsAt(name[at:]); at+n == len(name) {
			return count, name[:at].trimmed()
		}
	}
	return 0, name
}

// starCount captures the name and the count of "Warden *5", and gluedCount the count and the name of "5xWarden".
var (
	starCount  = regexp.MustCompile(`^(.*\pL.*?) ?[*×] ?([1-9]\d{0,8})$`)
	gluedCount = regexp.MustCompile(`^([1-9]\d{0,8})[x×](\p{Lu}.*)$`)
)

// looselyCounted takes the count out of a name written as "Warden *5" or "5xWarden". The count is 0 if there is none.
// Muster's exports do not quote such names, so these forms are kept apart from counted.
func looselyCounted(name tokens) (count int, rest tokens) {
	if !hasDigit(name.at(0).text) && !hasDigit(name.at(len(name)-1).text) {
		return 0, name
	}
	text := name.String()
	if strings.ContainsAny(text, "*×") {
		if match := starCount.FindStringSubmatch(text); match != nil {
			return numbers(match[2])[0], tokenise(match[1]).trimmed()
		}
	}
	if match := gluedCount.FindStringSubmatch(text); match != nil {
		return numbers(match[1])[0], tokenise(match[2])
	}
	return 0, name
}

// countInName takes a count in any form out of a name that stands alone, as in a cell. It is 0 if there is none.
func countInName(name tokens) (count int, rest tokens) {
	for i := range name {
		inside, size := name[i:].bracket()
		if size == 0 || size == len(name) || len(inside) == 0 || len(inside) > 3 {
			continue
		}
		rest = slices.Concat(name[:i], name[i+size:]).trimmed()
		if count, n := modelsAt(inside); n == len(inside) {
			return count, rest
		}
		count, isNumber := numberIn(&inside[0])
		if isNumber && len(inside) == 1 && count <= mostInSquad && plural(rest) {
			return count, rest
		}
	}
	count, rest = counted(name)
	if len(rest) < len(name) {
		return count, rest
	}
	if count, n := countAt(name, true); n > 0 && count <= mostInSquad && plural(name) {
		return count, name[n:]
	}
	return looselyCounted(name)
}

// setCount sets how many models the unit has, and points out a count that it was given before.
func (s *sketch) setCount(count int) {
	if s.counted && count != s.unit.Count && len(s.warnings) < mostPointedOut {
		s.warn("Its count is given as both %d and %d, and is taken as %[2]d.", s.unit.Count, count)
	}
	s.unit.Count, s.counted = count, true
}
