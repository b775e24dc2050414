package printouts

import (
	"iter"
	"slices"

	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// QuickReference is a system's reference and its tables. It needs no warband.
var QuickReference = Printout{
	Name: "Quick reference", Blank: true,
	Pages: func(j Job) iter.Seq[*page.Page] {
		n := newNight(j, nil)
		pages := slices.Collect(n.reference())
		if n.hasScenario() {
			pages = slices.AppendSeq(pages, n.scenario())
		}
		return slices.Values(pages)
	},
}

// declaresRules reports whether the pack has any of what declaredRows prints.
func declaresRules(p *pack.Pack) bool {
	lists := len(p.Limits) + len(p.Currencies) + len(p.Factions) + len(p.Charts) + len(p.Dice) + len(p.Checks)
	return lists > 0 || p.Refereed() || p.ModelPrice.IsSet() || p.Limit > 0
}

// declaredRows lays out the rules that a pack declares: its play, its rolls, and how a force is built.
func (n *night) declaredRows(s sheet, size float64) (rows []page.Row) {
	p := n.pack
	// A built-in game's topics already give its rolls in words, so only those that a player has added are printed.
	rolls := pack.Additions{Checks: p.Checks, Charts: p.Charts, Dice: p.Dice}
	if original := n.System.Original(); original != nil {
		rolls = pack.Diff(original, p).Added
	}
	plain, strong := page.Plain(size, page.Black), page.Bold(size, page.Black)
	var body []page.Row
	named := func(name, text string) {
		body = append(body, s.point(size, strong.Span(english.Capitalised(name)+"."), plain.Span(text))...)
	}
	listed := func(lines []string) {
		for _, line := range lines {
			body = append(body, s.point(size, plain.Span(line))...)
		}
	}
	tabled := func(table [][2]string) {
		var cells [][][]page.Span
		for _, row := range table {
			cells = append(cells, [][]page.Span{{strong.Span(row[0])}, {plain.Span(row[1])}})
		}
		body = page.Table(s.width(), cells)
	}
	endUnder := func(heading string) {
		if len(body) > 0 {
			rows = append(rows, s.whole(s.headed(heading, size, body...))...)
		}
		body = nil
	}

	listed(p.PlayInWords())
	endUnder("Order of play")
	for _, m := range p.Moves {
		named(m.Name, p.MoveInWords(&m))
	}
	endUnder("Moves")
	for _, c := range rolls.Checks {
		listed(c.InWords())
		endUnder("Roll: " + c.Name)
	}
	for _, chart := range rolls.Charts {
		tabled(chart.Table())
		endUnder(chart.Name)
	}
	for _, die := range rolls.Dice {
		tabled(die.Table())
		endUnder(die.Name)
	}

	if p.Limit > 0 {
		named("Usual limit", p.Limit.Grouped()+" "+p.Money())
	}
	if p.ModelPrice.IsSet() {
		named("A model's price", p.ModelPrice.Printed())
	}
	for _, c := range p.Currencies {
		named(c.Name, c.InWords())
	}
	for _, l := range p.Limits {
		named(l.Name, l.InWords())
	}
	for _, k := range p.Keywords {
		if k.When.IsSet() {
			named(k.Name, "Any model with "+k.When.Printed()+".")
		}
	}
	endUnder("Force rules")
	for _, f := range p.Factions {
		named(f.Name, p.FactionInWords(&f))
	}
	endUnder("Factions")
	return rows
}
