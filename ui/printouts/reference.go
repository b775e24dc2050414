package printouts

import (
	"cmp"
	"iter"
	"slices"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/page"
)

// topics returns those of the scenario, or else of the rules, that have something to say in this battle.
func (n *night) topics(ofScenario bool) []pack.Topic {
	chosen, choice := battle.MemoScenario.Lookup(n.State)
	return slices.DeleteFunc(slices.Clone(n.pack.Reference), func(t pack.Topic) bool {
		return t.Scenario != ofScenario || t.Scenario && choice && t.ID != chosen || len(n.points(t)) == 0
	})
}

func (n *night) points(t pack.Topic) []pack.Point {
	return slices.DeleteFunc(n.pack.Points(t), func(p pack.Point) bool { return !n.pack.Holds(p.When, n.Rulings) })
}

func (n *night) tables() []pack.Table {
	return slices.DeleteFunc(slices.Clone(n.pack.Tables), func(t pack.Table) bool {
		return t.IsBlank() || !n.pack.Holds(t.When, n.Rulings)
	})
}

// reference lays out the quick reference. It includes the scenario if both fit one page at 10 pt or more, and then sets
// scenarioDone.
func (n *night) reference() iter.Seq[*page.Page] {
	s := n.newSheet(n.pack.Name, "Quick reference")
	rules := func(size float64) []page.Row {
		var rulings []page.Row
		for _, r := range n.pack.InForce(n.Rulings) {
			chosen := r.Chosen(n.Rulings)
			name := page.Bold(size, page.Black).Span(r.Name + ".")
			about := page.Plain(size, page.Black).Span(chosen.About)
			rulings = append(rulings, s.point(size, name, about)...)
		}
		return slices.Concat(n.topicRows(s, false, size), n.declaredRows(s, size),
			s.whole(s.headed("Rulings in this game", size, rulings...)))
	}
	s.columns = 2
	if n.hasScenario() && !slices.Contains(n.Without, scenarioID) {
		both := s
		both.subtitle += " and scenario"
		pages := fitted(both, []float64{11, 10.5, 10}, func(size float64) []page.Row {
			return append(rules(size), n.scenarioRows(s, size)...)
		})
		if len(pages) == 1 {
			n.scenarioDone = true
			return slices.Values(pages)
		}
	}
	if page.Height(rules(11)) <= s.area().H {
		s.columns = 1
	}
	// Text that is too long for one page is set at a size that is good to read.
	return slices.Values(fitted(s, []float64{12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 9}, rules))
}

func (n *night) hasScenario() bool {
	return n.ownScenario() != nil || len(n.tables())+len(n.topics(true)) > 0
}

// ownScenario returns the scenario that the players wrote for the battle, or nil.
func (n *night) ownScenario() *battle.Scenario {
	if n.Battle == nil {
		return nil
	}
	return n.Battle.Scenario
}

func (n *night) ownScenarioRows(s sheet, size float64) []page.Row {
	scenario := n.ownScenario()
	if scenario == nil {
		return nil
	}
	plain := page.Plain(size, page.Black)
	text := cmp.Or(scenario.Text, "It has no text of its own.")
	rows := s.headed(scenario.Name, size, page.Paragraph(s.width(), plain.Span(text))...)
	var objectives []page.Row
	for _, objective := range scenario.Objectives {
		objectives = append(objectives, s.point(size, plain.Span(objective))...)
	}
	return append(rows, s.whole(s.headed("Objectives", size, objectives...))...)
}

func (n *night) scenario() iter.Seq[*page.Page] {
	var pages []*page.Page
	s := n.newSheet(n.pack.Name, "Scenario and tables")
	if !n.scenarioDone {
		pages = fitted(s, []float64{12, 11, 10, 9, 8, 10}, func(size float64) []page.Row {
			return n.scenarioRows(s, size)
		})
	}
	return slices.Values(pages)
}

func (n *night) scenarioRows(s sheet, size float64) []page.Row {
	rows := append(n.ownScenarioRows(s, size), n.topicRows(s, true, size)...)
	plain, strong := page.Plain(size, page.Black), page.Bold(size, page.Black)
	for _, t := range n.tables() {
		cells := [][][]page.Span{{{strong.Span(t.Dice.String())}, {strong.Span("Result")}}}
		for _, row := range t.Rows {
			cells = append(cells, [][]page.Span{{strong.Span(row.Roll.String())}, {plain.Span(row.Result)}})
		}
		rows = append(rows, s.whole(s.headed(t.Name, size, page.Table(s.width(), cells)...))...)
	}
	return rows
}

// whole groups rows so that a column break does not split them, unless they are taller than a third of a column.
func (s sheet) whole(rows []page.Row) []page.Row { return page.Together(s.area().H/3, rows) }

func (n *night) topicRows(s sheet, ofScenario bool, size float64) (rows []page.Row) {
	for _, t := range n.topics(ofScenario) {
		var body []page.Row
		for _, p := range n.points(t) {
			text := page.Plain(size, page.Black).Span(p.Text)
			if p.Listed {
				body = append(body, s.point(size, text)...)
			} else {
				body = append(body, page.Beside(page.Cell{Rows: page.Paragraph(s.width(), text)})...)
				body = append(body, page.Space(size/9))
			}
		}
		rows = append(rows, s.whole(s.headed(t.Name, size, body...))...)
	}
	return rows
}

func (s sheet) point(size float64, text ...page.Span) []page.Row {
	return append(page.Bullet(s.width(), size*0.36, page.Bold(size, s.accent), text...), page.Space(size/9))
}
