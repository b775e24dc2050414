package list

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/roster"
)

// fixed is what a list keeps of a unit from another builder. Its profiles and rules do not go into one.
type fixed struct {
	name, options, notes string
	models               int // 0 for an option of the army
	cost                 roster.Price
}

func fixedUnits(b *roster.Bill) (units []fixed) {
	rest := b.Total
	for _, u := range b.Units {
		s := u.Unit.Selection
		units = append(units, fixed{u.Unit.Title(), oneLine(s.Options()), u.Unit.Notes, s.Models(), roster.Price{Kind: b.Pack.Money(), Amount: u.Total}})
		rest -= u.Total
	}
	if rest != 0 {
		units = append(units, fixed{name: "Forces", cost: roster.Price{Kind: b.Pack.Money(), Amount: rest}})
	}
	return units
}

func (f fixed) String() string {
	text := f.name
	if strings.ContainsAny(text, `:@"`) || countFirst.MatchString(text) || cleaned(0, "• "+text).text != text || keyLine.MatchString(text) {
		text = quote(text)
	}
	if f.models > 0 {
		text = fmt.Sprintf("%dx %s", f.models, text)
	}
	if options := f.options; options != "" {
		if markup.MatchString(options) || strings.Contains(options, "@") || unquoted(options) != options {
			options = quote(options)
		}
		text += ": " + options
	}
	if f.cost.Kind != "" {
		text += " @ " + f.cost.String()
	}
	return text
}

// fixedPrice captures a price, which may have spaces between its thousands, and its kind.
const fixedPrice = `(?: @ (\S+(?: \d{3}\b[\d.,]*)*) ?(.*))?`

var (
	countFirst = regexp.MustCompile(`^\d+x `)
	fixedLine  = regexp.MustCompile(`^(?:(\d{1,3})x )?(` + quotedText + `|[^:@]*?)(?:: (` + quotedText + `|[^@]*?))?` +
		fixedPrice + `$`)
)

func (r *textReader) readFixed(l textLine) error {
	match := fixedLine.FindStringSubmatch(l.text)
	if err := r.close(); err != nil || match == nil {
		return cmp.Or(err, onLine(l.number, errors.New(`a unit is written as "3x Name: its options @ 40 pts"`)))
	}
	f := fixed{name: unquoted(match[2]), options: unquoted(match[3]), cost: roster.Price{Kind: match[5]}}
	var err error
	f.cost.Amount, _, err = r.notation.proseAmountIn(cmp.Or(match[4], "0"))
	if err != nil {
		return onLine(l.number, err)
	}
	return r.addFixed(Line{Number: l.number, Text: l.written}, f, match[1])
}

func (r *sheetReader) readFixed(this row) error {
	f := fixed{
		name: r.cell(this, colName), options: r.cell(this, colGear), notes: r.cell(this, colNotes),
		cost: roster.Price{Kind: r.cell(this, colCurrency)},
	}
	for i, c := range r.columns {
		if this.cells[i] != "" {
			if err := r.takeShared(c, this.cells[i]); err != nil {
				return onLine(this.line, err)
			}
		}
	}
	var err error
	f.cost.Amount, _, err = r.notation.amountIn(cmp.Or(r.cell(this, colCost), "0"))
	if err != nil {
		return onLine(this.line, err)
	}
	return r.addFixed(Line{Number: this.line, Text: this.String()}, f, r.cell(this, colCount))
}

func (d *Draft) addFixed(l Line, f fixed, count string) (err error) {
	if f.models, err = strconv.Atoi(cmp.Or(count, "0")); err != nil {
		return onLine(l.Number, fmt.Errorf("%q is no count", count))
	}
	s := roster.Selection{Name: f.name, Type: "model", Number: f.models, Text: roster.Text{Notes: f.notes}}
	if f.models == 0 {
		s.Type, s.Number = "upgrade", 1
	}
	if f.options != "" {
		s.Children = []roster.Selection{{Name: f.options, Type: "upgrade", Number: 1}}
	}
	r := d.Roster
	if kind := cmp.Or(r.Game.Currency, f.cost.Kind); kind != "" || f.cost.Amount != 0 {
		r.Game.Currency = cmp.Or(kind, "points")
		r.Import.CostKinds, s.Costs = []string{r.Game.Currency}, []roster.Price{{Kind: r.Game.Currency, Amount: f.cost.Amount}}
	}
	l.Unit = len(r.Units)
	d.Lines, r.Units = append(d.Lines, l), append(r.Units, roster.ImportedUnit(s, 0))
	return nil
}
