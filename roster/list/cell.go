package list

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/rules/pack"
)

var (
	totalName   = regexp.MustCompile(`(?i)^(?:(?:grand |warband |sub)?totals?(?: \pL+)?|sum):?$`)
	wholeNumber = regexp.MustCompile(`^(.*\d)[.,]0{1,2}$`) // as a spreadsheet may format one
	raisedStat  = regexp.MustCompile(`\s*(?:\(.*\)|\*)$`)
	nothing     = regexp.MustCompile(`(?i)^(?:[-–—]+|n/?a|none|no?|false|0)$`)
)

// take reads one cell of a unit's row.
func (r *sheetReader) take(s *sketch, c column, cell string) error {
	switch c.heading {
	case colCount:
		count, _, err := r.notation.amountIn(strings.Trim(cell, "xX× "))
		if s.unit.Count = int(count / pack.Whole(1)); err != nil || count < 0 || count != pack.Whole(s.unit.Count) {
			return fmt.Errorf("%q is no count", cell)
		}
	case colStat:
		return s.takeStat(c.stat, cell)
	case colTemplate:
		if s.template = r.Template(cell); s.template == nil {
			s.template = r.templateIn(cell, false)
		}
		if s.template == nil {
			s.notes = append(s.notes, c.title+": "+cell)
			s.warn("%s has no unit called %s.", r.Name, cell)
		}
	case colGear:
		t, err := words(cell)
		if s.group, s.slot = c.group, c.slot; !nothing.MatchString(cell) {
			s.describe(t)
		}
		return err
	case colTick:
		if count, err := strconv.Atoi(cell); !nothing.MatchString(cell) {
			if err != nil {
				count = 1
			} else if !fewEnough(count) {
				return fmt.Errorf("%q is no count", cell)
			}
			s.take(entry{head: []piece{{items: []*pack.Item{c.item}}}, count: count})
		}
	case colCost, colTally:
		if amount, _, err := r.notation.amountIn(cell); err == nil {
			s.claim(claim{c.tally, amount})
		} else if !nothing.MatchString(cell) {
			s.warn("Under %s, %v, so it is not checked.", c.title, err)
		}
	case colNotes:
		s.notes = append(s.notes, cell)
	case "":
		s.notes = append(s.notes, strings.TrimPrefix(c.title+": "+cell, ": "))
	default:
		return r.takeShared(c, cell)
	}
	return nil
}

// takeShared reads what each row repeats of the warband.
func (r *sheetReader) takeShared(c column, cell string) (err error) {
	switch c.heading {
	case colWarband:
		if len(r.Roster.Units) == 0 {
			r.Roster.Name = oneLine(cell)
		} else if fold(r.Roster.Name) != fold(cell) {
			return fmt.Errorf("%q is a second warband; give each a sheet of its own", cell)
		}
	case colLimit:
		r.Roster.Limit, _, err = r.notation.amountIn(cell)
	}
	return err
}

func (s *sketch) takeStat(stat *pack.Stat, cell string) error {
	value := cell
	if n, ok := stat.Read(wholeNumber.ReplaceAllString(raisedStat.ReplaceAllString(cell, ""), "$1")); ok && stat.Kind != pack.Text {
		value = strconv.Itoa(n)
	} else if stat.Kind != pack.Text && !nothing.MatchString(cell) {
		return fmt.Errorf("%q is no number", cell)
	} else if stat.Kind != pack.Text {
		if value = ""; !stat.Blank {
			return nil
		}
	}
	s.settings, s.known = append(s.settings, setting{stat, value}), s.known+1
	return nil
}
