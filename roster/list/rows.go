package list

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

// game returns what the sheet's Game column says, if it has one. Muster writes that after any stat of the same name.
func (s *sheet) game() Line {
	for i, title := range slices.Backward(s.header.cells) {
		if headingOf(title) == colGame && len(s.rows) > 0 {
			return Line{Number: s.header.line, Text: s.rows[0].cells[i]}
		}
	}
	return Line{}
}

// sheetReader goes through a warband's sheet a row at a time.
type sheetReader struct {
	*Draft
	*vocabulary
	columns []column
	last    *sketch // the unit of the row before, which a row without a name may add to
	lastRow row
}

func (d *Draft) readSheet(s *sheet, v *vocabulary) error {
	if s.isPriceList(v) {
		return errors.New("this is a price list, and not a warband")
	}
	above := textReader{Draft: d, vocabulary: v}
	for i, line := range s.preamble {
		if err := above.readAbove(cleaned(i+1, line)); err != nil {
			return err
		}
	}
	r := sheetReader{Draft: d, vocabulary: v, columns: v.columns(s.header.cells)}
	if !r.has(colName) {
		return onLine(s.header.line, errors.New("the header has no column called Name"))
	}
	var unread []string
	for _, c := range r.columns {
		if c.heading == "" && fold(c.title) != "" && fold(c.title) != "no" {
			unread = append(unread, fmt.Sprintf("The column %q means nothing in %s, so it goes into the notes.", c.title, v.Name))
		}
	}
	d.skip(s.header.line, s.header.String(), "The header", unread...)
	final := r.columns[len(r.columns)-1].heading
	for _, written := range s.rows {
		fitted, err := s.fit(written, final == colGear || final == colNotes)
		if err == nil {
			err = r.read(fitted)
		}
		if err != nil {
			return err
		}
	}
	return r.close()
}

// readAbove reads a line above a header, where there are no units.
func (r *textReader) readAbove(l textLine) error {
	t, err := words(l.text)
	switch key, value := l.key(); {
	case err != nil:
		return onLine(l.number, err)
	case key != "":
		r.readKey(l, key, value, t)
	case l.text != "" && !r.titled:
		r.readTitle(l, t)
	case l.text != "":
		r.leaveOut(l.number, l.written)
	}
	return nil
}

func (r *sheetReader) has(h heading) bool {
	return slices.ContainsFunc(r.columns, func(c column) bool { return c.heading == h })
}

// cell returns the first thing that a row has under any of some headings.
func (r *sheetReader) cell(of row, under ...heading) string {
	for i, c := range r.columns {
		if of.cells[i] != "" && slices.Contains(under, c.heading) {
			return of.cells[i]
		}
	}
	return ""
}

func (r *sheetReader) read(this row) error {
	name, ours := r.cell(this, colName), r.cell(this, colGame) != ""
	described := ours || r.cell(this, colStat, colGear, colTick, colTemplate) != ""
	if name == "" && !ours && described && r.last != nil && r.cell(this, colStat, colCount, colTemplate) == "" {
		return r.fill(r.last, this)
	}
	if err := r.close(); err != nil {
		return err
	}
	s := r.newSketch()
	s.unit.Name, s.literal = oneLine(name), r.has(colTemplate) && ours
	switch {
	case !described && (name == "" || sumLine.MatchString(name)):
		_ = r.fill(s, this) // a sum that cannot be read is no loss
		r.Lines = append(r.Lines, Line{Number: this.line, Text: this.String(), Unit: -1, Role: "The total", claims: s.claims})
	case !described && r.cell(this, colCount, colCost) == "" && r.templateIn(name, true) == nil:
		r.leaveOut(this.line, this.String())
	case r.Roster.Import != nil:
		return r.readFixed(this)
	default:
		r.last, r.lastRow = s, this
		return r.fill(s, this)
	}
	return nil
}

func (r *sheetReader) close() error {
	s := r.last
	if r.last = nil; s == nil {
		return nil
	}
	return r.add(r.lastRow.line, r.lastRow.String(), s)
}

func (r *sheetReader) fill(s *sketch, from row) error {
	for i, c := range r.columns {
		if from.cells[i] == "" {
			continue
		}
		if err := r.take(s, c, from.cells[i]); err != nil {
			return onLine(from.line, fmt.Errorf("under %s, %w", cmp.Or(c.title, "no heading"), err))
		}
	}
	return nil
}

var (
	wholeNumber = regexp.MustCompile(`^(.*\d)[.,]0{1,2}$`) // as a spreadsheet may format one
	raisedStat  = regexp.MustCompile(`\s*(?:\(.*\)|\*)$`)
	nothing     = regexp.MustCompile(`(?i)^(?:[-–—]+|n/?a|none|no?|false|0)$`)
)

func (r *sheetReader) take(s *sketch, c column, cell string) error {
	switch c.heading {
	case colCount:
		count, err := strconv.Atoi(strings.Trim(wholeNumber.ReplaceAllString(cell, "$1"), "xX× "))
		if s.unit.Count = count; err != nil || count < 0 {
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
		if amount, _, err := amountIn(cell); err == nil {
			s.claim(claim{c.tally, amount})
		} else if !nothing.MatchString(cell) {
			s.warn("Under %s, %v, so it is not checked.", c.title, err)
		}
	case colNotes:
		s.notes = append(s.notes, cell)
	case "":
		if fold(c.title) != "no" && c.title != "#" {
			s.notes = append(s.notes, strings.TrimPrefix(c.title+": "+cell, ": "))
		}
	default:
		return r.takeShared(c, cell)
	}
	return nil
}

// takeShared reads what each row repeats of the warband.
func (r *sheetReader) takeShared(c column, cell string) (err error) {
	switch c.heading {
	case colWarband:
		if len(r.Roster.Units) > 0 && r.Roster.Name != oneLine(cell) {
			return fmt.Errorf("%q is a second warband; give each a sheet of its own", cell)
		}
		r.Roster.Name = oneLine(cell)
	case colLimit:
		r.Roster.Limit, _, err = amountIn(cell)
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
