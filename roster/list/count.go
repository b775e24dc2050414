package list

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	markedCount = regexp.MustCompile(`(?i)^(?:(\d{1,9})[x×]|[x×](\d{1,9}))$`)
	bareCount   = regexp.MustCompile(`^\d{1,9}$`)
	numberWords = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12,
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
	if match == nil && second.kind == word {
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

// counted takes a count off either end of a name. It is 1 if there is none.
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
	return 1, name
}
