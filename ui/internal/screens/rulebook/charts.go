package rulebook

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const (
	aboutCharts = "Lookups for formulas, such as Margin(3). A chart turns a number or a word into another, " +
		"and is never rolled on by itself."
	aboutDice = "Dice with symbols or a name of their own. A check rolls them by name, as in (pool) Attack die, " +
		"and counts a symbol with count(faces = 'Hit')."
)

func tableLines(rows [][2]string) (lines []string) {
	for _, row := range rows {
		lines = append(lines, row[0]+": "+row[1])
	}
	return lines
}

var charts = listing[pack.Chart]{
	kind:   "chart",
	list:   func(p *pack.Pack) *[]pack.Chart { return &p.Charts },
	detail: func(_ *pack.Pack, c *pack.Chart) string { return english.Counted(len(c.Rows), "row") },
	read:   func(_ *pack.Pack, c *pack.Chart) []string { return tableLines(c.Table()) },
	form: func(e editor[pack.Chart]) {
		e.add(nameField(e), e.lines(written[pack.Chart]{
			name:        "Rows: one to a line, the lowest number or the word, and then what it gives",
			placeholder: "0: none\n1: pushed\n3: wounded", get: writeChart, set: readChart,
		}, 9))
		e.line(func() string { return strings.Join(tableLines(e.now().Table()), " · ") })
		e.line(func() string { return "In a formula, write " + e.now().Name + "(what to look up)." })
	},
}

func writeChart(c *pack.Chart) string {
	var lines []string
	for _, row := range c.Rows {
		lines = append(lines, fmt.Sprintf("%s: %s", row.From, row.Gives))
	}
	return strings.Join(lines, "\n")
}

func readChart(c *pack.Chart, text string) error {
	c.Rows = nil
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		from, gives, parted := strings.Cut(strings.Replace(line, "\t", ":", 1), ":")
		if line == "" {
			continue
		}
		if !parted {
			return fmt.Errorf("%q needs a colon, as in 3: wounded", line)
		}
		row := pack.ChartRow{From: pack.Cell(strings.TrimSpace(from)), Gives: pack.Cell(strings.TrimSpace(gives))}
		c.Rows = append(c.Rows, row)
	}
	return nil
}

func addChart(p *pack.Pack, e pack.Entry) string {
	return charts.add(p, pack.Chart{Entry: e, Rows: []pack.ChartRow{{From: "0", Gives: "0"}}})
}

var symbolDice = listing[pack.SymbolDie]{
	kind: "die",
	list: func(p *pack.Pack) *[]pack.SymbolDie { return &p.Dice },
	detail: func(_ *pack.Pack, d *pack.SymbolDie) string {
		if len(d.Faces) == 0 {
			return fmt.Sprintf("A d%d with numbers", d.Sides)
		}
		return fmt.Sprintf("A d%d with %s", len(d.Faces), english.Listed(d.Die().AllSymbols()))
	},
	read: func(_ *pack.Pack, d *pack.SymbolDie) []string { return tableLines(d.Table()) },
	form: symbolDieForm,
}

func signOptions() []widgets.Option {
	options := []widgets.Option{{Label: "Its initial"}}
	for _, sign := range pack.TokenSigns() {
		options = append(options, option(sign, sign))
	}
	return options
}

func symbolDieForm(e editor[pack.SymbolDie]) {
	const numbers = "numbers"
	shows := ""
	if len(e.now().Faces) == 0 {
		shows = numbers
	}
	kinds := []widgets.Option{{Label: "Symbols"}, option(numbers, "Numbers")}
	e.add(nameField(e), e.choices("Its faces have", kinds, shows, func(d *pack.SymbolDie, id string) {
		switch id {
		case shows:
		case numbers:
			*d = pack.SymbolDie{Entry: d.Entry, Sides: len(d.Faces)}
		default:
			*d = newSymbolDie(d.Entry)
		}
	}))
	if shows == numbers {
		e.add(widgets.Flow(e.number("Sides", "", func(d *pack.SymbolDie) *int { return &d.Sides })),
			note("A check rolls it by name, so that players can tell it from the other dice."))
		return
	}
	e.add(e.lines(written[pack.SymbolDie]{
		name:        "Faces: one to a line, with commas between its symbols",
		placeholder: "blank\nHit\nHit, Hit", get: writeFaces, set: readFaces,
	}, 7))
	symbols := func() []string { return e.now().Die().AllSymbols() }
	e.part(func() string { return fmt.Sprint(symbols()) }, func(f *form) {
		for _, symbol := range symbols() {
			f.add(e.choices(symbol+" is drawn as", signOptions(), e.now().Signs[symbol],
				func(d *pack.SymbolDie, sign string) { setSign(d, symbol, sign) }))
		}
	})
	e.add(note(aboutDice))
}

func setSign(d *pack.SymbolDie, symbol, sign string) {
	if d.Signs == nil {
		d.Signs = map[string]string{}
	}
	d.Signs[symbol] = sign
	if sign == "" {
		delete(d.Signs, symbol)
	}
}

func writeFaces(d *pack.SymbolDie) string {
	var lines []string
	for _, face := range d.Table() {
		lines = append(lines, face[1])
	}
	return strings.Join(lines, "\n")
}

func readFaces(d *pack.SymbolDie, text string) error {
	d.Faces, d.Sides = nil, 0
	for line := range strings.Lines(strings.TrimRight(text, " \n")) {
		face := []string{}
		if !pack.SameWords(line, "blank") && !pack.SameWords(line, "") {
			face = splitList(line)
		}
		d.Faces = append(d.Faces, face)
	}
	symbols := slices.Concat(d.Faces...)
	maps.DeleteFunc(d.Signs, func(symbol, _ string) bool { return !slices.Contains(symbols, symbol) })
	return nil
}

func newSymbolDie(e pack.Entry) pack.SymbolDie {
	return pack.SymbolDie{Entry: e, Faces: [][]string{{}, {}, {}, {"Hit"}, {"Hit"}, {"Hit", "Hit"}}}
}

func addSymbolDie(p *pack.Pack, e pack.Entry) string { return symbolDice.add(p, newSymbolDie(e)) }
