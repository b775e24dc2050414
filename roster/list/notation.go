package list

import (
	"fmt"
	"regexp"
	"strings"
)

// notation is how a file writes its numbers. It decides whether a lone 850,000 or 850.000 is thousands or a fraction.
type notation int

const (
	unsettled      notation = iota
	commaThousands          // 1,350,000.5
	pointThousands          // 1.350.000,5
)

// loneMark matches a number whose one mark could part the thousands or the decimals.
var loneMark = regexp.MustCompile(`^[-−+]?[1-9]\d{0,2}([.,])\d{3}$`)

// groupingWith returns the notation that parts the thousands with a mark.
func groupingWith(mark string) notation {
	if mark == "," {
		return commaThousands
	}
	return pointThousands
}

func (n notation) opposite() notation {
	if n == commaThousands {
		return pointThousands
	}
	return commaThousands
}

// doubtful reports whether a lone mark leaves a number unreadable until the notation is settled.
// 1.125 is read as Muster writes it, with a decimal point. Muster never writes the last 0 of 1.250.
func doubtful(number, mark string) bool { return mark == "," || strings.HasSuffix(number, "0") }

// resolve rewrites a number whose last mark has three digits after it, so that it can be read in only one way.
func (n notation) resolve(number string) (string, error) {
	if !strings.ContainsAny(number, ".,") {
		return number, nil
	}
	match := loneMark.FindStringSubmatch(number)
	if match == nil {
		return number, nil
	}
	mark := match[1]
	thousands := strings.Replace(number, mark, "", 1)
	switch {
	case n == groupingWith(mark):
		return thousands, nil
	case n == unsettled && doubtful(number, mark):
		const advice = "write it with no mark between the thousands"
		return "", fmt.Errorf("%s could be %s or a fraction; %s", number, thousands, advice)
	}
	return strings.Replace(number, mark, ".", 1), nil
}

// shownBy returns the notation that a number proves: by two groups, or by a mark that can only be a decimal one.
func shownBy(number string) notation {
	last := strings.LastIndexAny(number, ".,")
	if last < 0 || loneMark.MatchString(number) || strings.Contains(number, "E") {
		return unsettled
	}
	mark := number[last : last+1]
	if strings.Count(number, mark) > 1 {
		return groupingWith(mark)
	}
	return groupingWith(mark).opposite()
}

// notation returns how the sheet writes the numbers under some of its columns. If no number proves that, the
// separator may: commas between cells go with 850,000, and semicolons with 850.000.
// Numbers that disagree settle nothing.
func (s *sheet) notation(columns []int) notation {
	bySeparator := map[rune]notation{',': commaThousands, ';': pointThousands}[s.comma]
	shown, suggested := unsettled, unsettled
	for _, this := range s.rows {
		for _, at := range columns {
			if !strings.ContainsAny(this.cells[at], ".,") {
				continue
			}
			number, _, _ := splitAmount(this.cells[at])
			lone := loneMark.FindStringSubmatch(number)
			if lone != nil && doubtful(number, lone[1]) && groupingWith(lone[1]) == bySeparator {
				suggested = bySeparator
			}
			proved := shownBy(number)
			_, _, err := proved.amountIn(this.cells[at])
			switch {
			case proved == unsettled || err != nil:
			case shown != unsettled && shown != proved:
				return unsettled
			default:
				shown = proved
			}
		}
	}
	if shown == unsettled {
		return suggested
	}
	return shown
}

var twoPointGroups = regexp.MustCompile(`\d\.\d{3}\.\d{3}`)

// textNotation returns pointThousands for a text list that states a price or a limit such as 1.350.000.
// Commas need no settling there. Names and notes do not count.
func (v *vocabulary) textNotation(lines []string) notation {
	for _, line := range lines {
		if !strings.Contains(line, ".") || !hasDigit(line) || !twoPointGroups.MatchString(line) {
			continue
		}
		l := cleaned(0, line)
		key, _ := l.key()
		t, _ := words(l.text) // a line that is too long is refused when it is read
		for i := 0; i < len(t) && key != "note"; i++ {
			_, size := v.claimAt(t[i:])
			if key == "limit" || strings.HasSuffix(t.at(i-1).source, "[") {
				_, size, _ = v.amountAt(t[i:])
			}
			if size > 0 && twoPointGroups.MatchString(t[i:i+size].String()) {
				return pointThousands
			}
		}
	}
	return unsettled
}
