package list

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"muster/rules"
)

// sheet is a table as a spreadsheet saves it, or as it comes from one through the clipboard.
type sheet struct {
	preamble []string // the lines above the header, as text
	header   row
	rows     []row // none is blank, and each is as long as the header at least
	comma    rune
}

type row struct {
	line  int
	cells []string
}

func (r row) String() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }), " · ")
}

// IsTable reports whether a text has the header of a warband's sheet or of a price list.
func IsTable(text string, systems rules.Systems) bool {
	lines, _ := split(text) // too large is no table
	s, _ := findSheet(lines, systems)
	return s != nil
}

// findSheet returns nil if no line near the top is a header: a column of names, and another that means something.
func findSheet(lines []string, systems rules.Systems) (*sheet, error) {
	own := ownHeadings(systems)
	s, err := findHeader(lines, func(cells []string, _ int, _ rune) int { return headerScore(cells, own) })
	if s != nil {
		return s, err
	}
	return findHeader(lines, func(cells []string, at int, comma rune) int {
		return priceHeaderScore(cells, lines[at+1:], comma)
	})
}

// findHeader returns the sheet under the first line that has a score, with the separator that scores most.
func findHeader(lines []string, scoreOf func(cells []string, at int, comma rune) int) (*sheet, error) {
	const mostAbove = 100
	for i, line := range lines[:min(len(lines), mostAbove)] {
		s, best := &sheet{}, 0
		for _, comma := range ",;\t|" {
			if !strings.ContainsRune(line, comma) || len(line) > maxLine || strings.HasPrefix(line, noteLead) {
				continue
			}
			cells := looseCells(line, comma)
			score := scoreOf(cells, i, comma)
			if score > best {
				s.header, s.comma, best = row{i + 1, cells}, comma, score
			}
		}
		if best > 0 {
			for _, above := range lines[:i] {
				s.preamble = append(s.preamble, asText(above, s.comma))
			}
			body := strings.Join(lines[i+1:], "\n")
			if s.comma == '|' { // a table in Markdown
				body = withoutMarkup(withoutStruck(body))
			}
			return s, s.read(body)
		}
	}
	return nil, nil
}

var keyCell = regexp.MustCompile(`(?i)^(?:game|system|warband|army|title|limit|budget):?$`)

// asText returns a row above the header as a line of a text list would have it.
func asText(line string, comma rune) string {
	cells := slices.DeleteFunc(looseCells(line, comma), func(cell string) bool { return cell == "" })
	for i := len(cells) - 1; i > 0 && comma == ',' && len(line) <= maxLine; i-- {
		number := cells[i-1] + "," + cells[i]
		if isParted(cells[i-1], cells[i]) && strings.Contains(line, number) {
			cells = slices.Replace(cells, i-1, i+1, number)
		}
	}
	switch {
	case strings.HasPrefix(strings.ToLower(strings.TrimLeft(line, `"`)), "sep="):
		return ""
	case len(cells) > 1 && keyCell.MatchString(cells[0]):
		return strings.TrimSuffix(cells[0], ":") + ": " + strings.Join(cells[1:], " ")
	}
	return strings.Join(cells, ", ")
}

func newReader(text string, comma rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = comma, -1, comma != '\t'
	return r
}

// looseCells splits one line, in which a quote may be no more than a character: 6" or "Big" Osk.
func looseCells(line string, comma rune) (cells []string) {
	for rest, more := line, true; more; {
		var cell string
		var match []string
		if strings.HasPrefix(strings.TrimLeft(rest, " "), `"`) {
			match = quotedCell.FindStringSubmatch(rest)
		}
		if match != nil && (len(match[0]) == len(rest) || rune(rest[len(match[0])]) == comma) {
			cell = strings.ReplaceAll(match[1], `""`, `"`)
			_, rest, more = strings.Cut(rest[len(match[0]):], string(comma))
		} else {
			cell, rest, more = strings.Cut(rest, string(comma))
		}
		cells = append(cells, unguarded(cell))
	}
	return cells
}

var quotedCell = regexp.MustCompile(`^ *"((?:[^"]|"")*)" *`)

func (s *sheet) read(text string) error {
	r := newReader(text, s.comma)
	for {
		start := r.InputOffset()
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var line int
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			written := strings.Trim(text[start:r.InputOffset()], "\n")
			line = bad.StartLine
			if bad.Line != line || errors.Is(err, csv.ErrQuote) && strings.Count(written, `"`)%2 != 0 {
				return onLine(s.header.line+line, errors.New("a cell opens with a quote that is not closed"))
			}
			cells = looseCells(written, s.comma)
		} else {
			line, _ = r.FieldPos(0)
			for i := range cells {
				cells[i] = unguarded(cells[i])
			}
		}
		blank := !slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-:`") != "" })
		if blank {
			continue
		}
		if len(s.rows)*len(s.header.cells) > maxCells {
			return fmt.Errorf("a sheet can have no more than %d cells", maxCells)
		}
		cells = append(cells, make([]string, max(0, len(s.header.cells)-len(cells)))...)
		if !slices.Equal(cells, s.header.cells) {
			s.rows = append(s.rows, row{s.header.line + line, cells})
		}
	}
}

// fit deals with cells beyond the header. They are what is left of a last cell with separators in it, if that can have
// any. The prices are the places of the columns in which a number may have been parted at its commas.
func (s *sheet) fit(r row, open bool, prices []int) (row, error) {
	width := len(s.header.cells)
	extra := slices.DeleteFunc(slices.Clone(r.cells[width:]), func(cell string) bool { return cell == "" })
	parted := func(at int) bool { return s.comma == ',' && isParted(r.cells[at], r.cells[at+1]) }
	if len(extra) > 0 && (!open || slices.ContainsFunc(prices, parted)) {
		return r, onLine(r.line,
			fmt.Errorf("it has more cells than the header; put quotes around any cell with %q in it", s.comma))
	}
	r.cells = slices.Clone(r.cells[:width])
	r.cells[width-1] = strings.Join(slices.Insert(extra, 0, r.cells[width-1]), string(s.comma)+" ")
	return r, nil
}

// isParted reports whether two cells could be the parts of one number, as those of 850,000 are without its quotes.
func isParted(cell, next string) bool {
	return cell != "" && isDigit(cell[len(cell)-1]) && leadingDigits(next) == groupSize
}

// A spreadsheet takes a cell that begins with one of these for a formula. An apostrophe before it keeps it text.
var formula = regexp.MustCompile(`^'*[=+\-@]`)

func unguarded(cell string) string {
	cell = strings.TrimSpace(cell)
	if strings.HasPrefix(cell, "'") && formula.MatchString(cell) {
		return cell[1:]
	}
	return cell
}

var negative = regexp.MustCompile(`^-\d+(?:\.\d+)?$`)

// Sheet writes a table of figures as CSV.
// A negative number stays a number in it, and all else that could be a formula stays text.
func Sheet(rows [][]string) []byte { return guarded(rows, negative.MatchString) }

func writeSheet(rows [][]string) []byte { return guarded(rows, func(string) bool { return false }) }

// guarded writes CSV with a byte order mark, without which Excel does not take it for UTF-8.
func guarded(rows [][]string, harmless func(string) bool) []byte {
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	for _, cells := range rows {
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(lineEnd.Replace(cell))
			if formula.MatchString(cells[i]) && !harmless(cells[i]) {
				cells[i] = "'" + cells[i]
			}
		}
		_ = w.Write(cells) // a buffer takes anything
	}
	w.Flush()
	return file.Bytes()
}
