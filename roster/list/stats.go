package list

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

// setting is a value for a stat. Without a stat, it is one more than the system has.
type setting struct {
	stat  *pack.Stat
	value string
}

var (
	joinedStat = regexp.MustCompile(`^(\pL+)([-−]?\d.*)$`)
	hyphenated = regexp.MustCompile(`^\d\d?(?:-\d\d?){2,}\+?$`)
)

// statsAt reads the stats that a stretch opens with: one by its name, or several as 3/4/3+.
func (v *vocabulary) statsAt(t tokens) (_ []setting, size int) {
	if run, size := v.writtenRunAt(t); size > 0 {
		return run, size
	}
	if t.at(0).kind != word {
		return nil, 0
	}
	if run, size := v.runAt(t); size > 0 {
		return run, size
	}
	var one setting
	v.stats.opening(t, func(found []*pack.Stat, name int) bool {
		value, n := valueAt(found[0], t[name:])
		if n > 0 {
			one, size = setting{found[0], value}, name+n
		}
		return n > 0
	})
	if size > 0 {
		return []setting{one}, size
	}
	if !hasDigit(t[0].text) {
		return nil, 0
	}
	if found, name := v.stats.opening(t[1:],
		func(_ []*pack.Stat, n int) bool { return t.at(1+n).parts() && !t.at(1+n).is(":", "=") }); found != nil {
		if n, ok := readStat(found[0], t[0].text); ok && found[0].Allows(n) { // as in "5 CQ"
			return []setting{{found[0], strconv.Itoa(n)}}, 1 + name
		}
	}
	if isDigit(t[0].text[0]) {
		return nil, 0
	}
	if joined := joinedStat.FindStringSubmatch(t[0].text); joined != nil {
		if found := v.stats.get(fold(joined[1])); found != nil {
			if n, ok := found[0].Read(strings.TrimSuffix(joined[2], ".")); ok {
				return []setting{{found[0], strconv.Itoa(n)}}, 1 + raisedAt(t[1:])
			}
		}
	}
	return nil, 0
}

// valueAt reads what follows the name of a stat.
func valueAt(s *pack.Stat, t tokens) (value string, size int) {
	if t.at(0).is(":", "=") {
		size++
	}
	if n, written := writtenAt(s, t[size:]); written > 0 {
		return strconv.Itoa(n), size + written
	}
	first := t.at(size)
	switch {
	case s.Formula.IsSet() && first.kind == word && hasDigit(first.text):
		return first.text, size + 1 // it may be a fraction, and is not used
	case first.kind == quoted && size > 0 && (s.Kind == pack.Text || first.text == ""):
		return first.text, size + 1
	case first.kind != word && (first.kind != quoted || size == 0) || s.Kind == pack.Text && size == 0:
		return "", 0
	case s.Kind == pack.Text:
		length := slices.IndexFunc(t[size:], func(t token) bool { return t.is(",", "-", "@", "(") })
		if length < 0 {
			length = len(t) - size
		}
		return t[size : size+length].String(), size + length
	}
	n, ok := readStat(s, strings.TrimRight(first.text, ".*"))
	if !ok {
		return "", 0
	}
	size++
	if t.at(size).key != "" && t.at(size).key == fold(s.Unit) {
		size++
	}
	return strconv.Itoa(n), size + raisedAt(t[size:])
}

var raised = regexp.MustCompile(`(?i)^d?\d\d?[+"]?$`)

// raisedAt measures the (5) of 4(5). That is what the unit's items make of the stat, and is not paid for.
func raisedAt(t tokens) int {
	if t.at(0).text == "(" && !strings.HasSuffix(t[0].source, "[") &&
		raised.MatchString(t.at(1).text) && t.at(2).is(")") {
		return 3
	}
	return 0
}

// runAt reads the main stats in their order. What is mostly out of their range, such as a date, is not them.
func (v *vocabulary) runAt(t tokens) (run []setting, size int) {
	var values []string
	if first := t[0].text; !isDigit(first[0]) && !isDigit(first[len(first)-1]) {
		return nil, 0
	} else if strings.Contains(first, "-") && hyphenated.MatchString(first) {
		values, size = strings.Split(first, "-"), 1
	} else if run := v.spacedAt(t); run != nil {
		return run, len(run)
	}
	for at := 0; size == 0 || t.at(size).is("/"); at = size + 1 {
		one := t.at(at)
		_, number := readStat(anyDie, strings.TrimRight(one.text, ".*"))
		if (one.kind != word || !number) && (at == 0 || !one.is("-")) {
			break
		}
		values, size = append(values, strings.TrimRight(one.text, ".*")), at+1+raisedAt(t[at+1:])
	}
	allowed := 0
	for i, text := range values {
		if i >= len(v.main) {
			run = append(run, setting{value: text})
		} else if n, ok := readStat(v.main[i], text); ok {
			run = append(run, setting{v.main[i], strconv.Itoa(n)})
			if v.main[i].Allows(n) {
				allowed++
			} else if len(text) > 3 || text[0] == '0' && len(text) > 1 {
				return nil, 0
			}
		}
	}
	if len(values) < 2 || allowed == 0 || len(values) != len(v.main) && 2*allowed <= len(values) {
		return nil, 0
	}
	return run, size
}

// spacedAt reads "5 4 4".
// With no mark to go by, there must be just one value for each main stat, and each must be one that it can have.
func (v *vocabulary) spacedAt(t tokens) (run []setting) {
	if len(v.main) < 3 || t.at(1).kind != word {
		return nil
	}
	for i, s := range v.main {
		n, ok := readStat(s, t.at(i).text)
		if !ok || !s.Allows(n) || t[i].kind != word {
			return nil
		}
		run = append(run, setting{s, strconv.Itoa(n)})
	}
	if _, more := pack.Number(t.at(len(v.main)).text); more {
		return nil
	}
	return run
}

// readStat is Stat.Read, with a short cut for what most words of a list are: plain digits, or no number at all.
func readStat(s *pack.Stat, text string) (int, bool) {
	const longest = 4 // digits
	if !hasDigit(text) {
		return 0, false
	}
	if len(text) > longest || leadingDigits(text) < len(text) {
		return s.Read(text)
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// anyDie reads a number with or without a d before it.
var anyDie = &pack.Stat{Kind: pack.Die}
