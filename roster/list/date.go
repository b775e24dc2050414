package list

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A spreadsheet takes stats such as 3/4/3 for a date, and saves them as one.

const (
	monthNames = "jan feb mar apr may jun jul aug sep oct nov dec"
	timeOfDay  = `(?:[ T]\d\d?:00(?::00)?(?: AM)?)?`
	century    = 2000
)

var (
	yearLast    = regexp.MustCompile(`^(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(?:20)?(\d\d)\.?` + timeOfDay + `$`)
	yearFirst   = regexp.MustCompile(`^20(\d\d)[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?` + timeOfDay + `$`)
	dayAndMonth = regexp.MustCompile(`^(\d\d?)[-/. ]+(\pL{3,})\.?(?:[-/ ]+(?:20)?(\d\d))?$`)
	monthAndDay = regexp.MustCompile(`^(\pL{3,})\.?[-/ ]+(\d\d?)(?:[-/, ]+(?:20)?(\d\d))?$`)
	serialDate  = regexp.MustCompile(`^([34]\d{4})(?:[.,]0+)?$`)
	dateInText  = regexp.MustCompile(`(?i)\b(?:\d\d?[-/.]\d\d?[-/.](?:20\d|0)\d|20\d\d-\d\d-\d\d|\d\d?-(?:` +
		strings.ReplaceAll(monthNames, " ", "|") + `))\b`)
)

// typedAsDate returns each run of numbers that could have been typed to get a date. It returns nil for any other cell.
// A date with slashes is in the order that it was typed in. Any other may have had its day or its month first.
func typedAsDate(cell string) [][]int {
	if m := yearLast.FindStringSubmatch(cell); m != nil && m[2] == "/" {
		return [][]int{numbers(m[1], m[3], m[4])}
	} else if m != nil {
		return eitherOrder(numbers(m[1], m[3], m[4]))
	}
	if m := yearFirst.FindStringSubmatch(cell); m != nil {
		return append(eitherOrder(numbers(m[3], m[2], m[1])), numbers(m[1], m[2], m[3]))
	}
	if m := dayAndMonth.FindStringSubmatch(cell); m != nil && month(m[2]) != "" {
		return eitherOrder(numbers(m[1], month(m[2]), m[3]))
	}
	if m := monthAndDay.FindStringSubmatch(cell); m != nil && month(m[1]) != "" {
		return eitherOrder(numbers(m[2], month(m[1]), m[3]))
	}
	if m := serialDate.FindStringSubmatch(cell); m != nil {
		day := time.Date(1899, time.December, 30+numbers(m[1])[0], 0, 0, 0, 0, time.UTC)
		return eitherOrder([]int{day.Day(), int(day.Month()), day.Year() - century})
	}
	return nil
}

// numbers converts digits, and passes over an empty text.
func numbers(texts ...string) (all []int) {
	for _, text := range texts {
		if n, err := strconv.Atoi(text); err == nil {
			all = append(all, n)
		}
	}
	return all
}

func eitherOrder(run []int) [][]int {
	swapped := slices.Clone(run)
	swapped[0], swapped[1] = run[1], run[0]
	return [][]int{run, swapped}
}

// month returns the number of a month that is named in English, or nothing.
func month(name string) string {
	for m := time.January; m <= time.December; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), strings.ToLower(name)) {
			return strconv.Itoa(int(m))
		}
	}
	return ""
}

// isDate reports whether a cell is a date. One that could be gear or a price, as 3-Mai and 37714 could, is a date
// only in a column for stats.
func (v *vocabulary) isDate(cell string, underStats bool) bool {
	const longest = 30 // bytes
	if len(cell) > longest || !hasDigit(cell) {
		return false
	}
	if !underStats {
		return dateInText.FindString(cell) == cell && v.items.called(cell) == nil
	}
	t := tokenise(cell)
	_, stats := v.statsAt(t)
	return stats < len(t) && looksLikeDate(cell)
}

// looksLikeDate reports whether a cell has the form of a date, even one whose month is not named in English.
func looksLikeDate(cell string) bool {
	return typedAsDate(cell) != nil || dayAndMonth.MatchString(cell) && strings.ContainsAny(cell, "-.")
}

// dateAt measures a date that a stretch opens with. Slashes make five tokens of one.
func dateAt(t tokens) (size int) {
	if t[0].kind != word || !isDigit(t[0].text[0]) {
		return 0
	}
	size = 1
	if t.at(1).is("/") && t.at(3).is("/") && len(t) > 4 {
		size = 5
	}
	written := t[:size].String()
	if dateInText.FindString(written) != written {
		return 0
	}
	return size
}

// takeDate recovers the main stats from a date, if there is just one way to.
func (s *sketch) takeDate(cell string) error {
	var readings []string
	for _, run := range typedAsDate(cell) {
		written := strings.ReplaceAll(strings.Trim(fmt.Sprint(run), "[]"), " ", "/")
		if s.areMainStats(run) && !slices.Contains(readings, written) {
			readings = append(readings, written)
		}
	}
	if len(readings) != 1 {
		return madeADate(cell, readings)
	}
	s.describe(tokenise(readings[0]))
	s.warn("The spreadsheet has made a date of its stats, %s. They are read as %s.", cell, readings[0])
	return nil
}

func (v *vocabulary) areMainStats(run []int) bool {
	if len(run) != len(v.main) {
		return false
	}
	for i, n := range run {
		if !v.main[i].Allows(n) {
			return false
		}
	}
	return true
}

func madeADate(cell string, readings []string) error {
	from := "the stats"
	if len(readings) > 0 {
		from = strings.Join(readings, " or ")
	}
	const advice = "format the column as text, and type them again"
	return fmt.Errorf("%q is a date that the spreadsheet has made of %s; %s", cell, from, advice)
}
