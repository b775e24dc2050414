package list

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"muster/roster"
	"muster/roster/tree"
)

// fixed is what a list keeps of a unit from another builder. Its profiles and rules do not go into one.
type fixed struct {
	name, options, notes string
	models               int // 0 for an option of the army
	cost                 roster.Price
}

func fixedUnits(b *tree.Warband) (units []fixed) {
	rest := b.Total
	for _, u := range b.Units {
		f := fixed{name: u.Name, options: oneLine(u.Entry.Contents()), notes: u.Unit.Notes}
		f.cost = roster.Price{Kind: b.Pack.Money(), Amount: u.Cost}
		if !u.Option {
			f.models = u.Number
		}
		units = append(units, f)
		rest -= u.Cost
	}
	if rest != 0 {
		units = append(units, fixed{name: "Forces", cost: roster.Price{Kind: b.Pack.Money(), Amount: rest}})
	}
	return units
}

func (f fixed) String() string {
	text := f.name
	inName, _ := countInName(tokenise(text))
	hasCount := countFirst.MatchString(text) || f.models == 0 && inName > 0
	hasMarks := strings.ContainsAny(text, `:@"`) || cleaned(0, "• "+text).text != text || keyLine.MatchString(text)
	if hasCount || hasMarks || f.endsLikePrice(text) {
		text = quote(text)
	}
	if f.models > 0 {
		text = fmt.Sprintf("%dx %s", f.models, text)
	}
	if options := f.options; options != "" {
		hasMarks := markup.MatchString(options) || strings.Contains(options, "@") || unquoted(options) != options
		if hasMarks || f.endsLikePrice(options) {
			options = quote(options)
		}
		text += ": " + options
	}
	if f.cost.Kind != "" {
		text += " @ " + f.cost.String()
	}
	return text
}

// endsLikePrice reports whether a text could be taken for the price of a unit that has none.
func (f fixed) endsLikePrice(text string) bool {
	return f.cost.Kind == "" && editedPrice.MatchString(" "+text)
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
	f.models, err = strconv.Atoi(cmp.Or(count, "0"))
	if err != nil {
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
	if kind := cmp.Or(r.SystemInfo.Currency, f.cost.Kind); kind != "" || f.cost.Amount != 0 {
		r.SystemInfo.Currency = cmp.Or(kind, "points")
		r.Import.CostKinds = []string{r.SystemInfo.Currency}
		s.Costs = []roster.Price{{Kind: r.SystemInfo.Currency, Amount: f.cost.Amount}}
	}
	l.Unit = len(r.Units)
	d.Lines, r.Units = append(d.Lines, l), append(r.Units, roster.ImportedUnit(s, 0))
	return nil
}
