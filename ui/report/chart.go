package report

import "muster/rules/game"

// chart follows the charted tracks of one piece: a row of headings, and then a row for each turn.
type chart struct {
	name string
	rows [][]string
}

func chartsOf(g *game.Game, now game.Moment) (charts []chart) {
	places := map[string]int{}
	for s := range g.Turns(now.Lines) {
		for _, p := range s.Pieces {
			headings, row := []string{"After"}, []string{"Set-up"}
			if s.Turn > 0 {
				row[0] = s.Term.Numbered(s.Turn)
			}
			if p.Out {
				row[0] += " (out)"
			} else if s.Turn == now.State.Turn && s.Result == nil && !s.Summed {
				row[0] += " (so far)"
			}
			for _, reading := range p.Tracks.Charted() {
				headings, row = append(headings, reading.Name), append(row, reading.Value)
			}
			if len(row) == 1 {
				continue
			}
			at, begun := places[p.ID]
			if !begun {
				at, charts = len(charts), append(charts, chart{rows: [][]string{headings}})
				places[p.ID] = at
			}
			charts[at].name, charts[at].rows = p.Name, append(charts[at].rows, row)
		}
	}
	return charts
}
