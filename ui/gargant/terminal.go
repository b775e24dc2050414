// Package gargant draws the command terminals of Gargants and Titans: the sheet that players put their dice and
// markers on, and the same alive on the table. The files gargant*.go, krew*.go and titan*.go have what is special
// to each, and the rest is shared.
package gargant

import (
	"cmp"
	"iter"

	"muster/roster"
	"muster/roster/statcard"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/gargant"
	"muster/ui/internal/page"
	"muster/ui/printouts"
)

// Terminal returns the printout of a terminal for each engine of a warband, or of a battle as it stands.
func Terminal(p *pack.Pack) printouts.Printout {
	pages := func(j printouts.Job) iter.Seq[*page.Page] {
		return func(yield func(*page.Page) bool) {
			for _, d := range drawingsOf(j, p) {
				for _, sheet := range sheets(d.terminal(j.Sheet()), j.Sheet(), p.Credit) {
					if !yield(sheet) {
						return
					}
				}
			}
		}
	}
	return printouts.Printout{
		Name: "Command terminal", System: p.ID, Blank: true, OfBattles: true,
		Pages: pages, Limits: validateSize,
	}
}

func drawingsOf(j printouts.Job, p *pack.Pack) []*drawing {
	switch {
	case j.Battle != nil:
		return inPlay(j.Battle.Replay().State, j.System.Pack)
	case len(j.Sides) == 0:
		prices := j.System.Pack
		r := roster.New(prices, "")
		r.Units = append(r.Units, roster.NewUnit(prices, p.PlainUnit))
		j.Sides = printouts.ForWarbands(nil, tree.Resolve(r, prices)).Sides
	}
	return unused(j, p)
}

// unused returns the engines of a job's warbands, with empty terminals. A job with no rulings has the pack's defaults.
func unused(j printouts.Job, p *pack.Pack) (drawings []*drawing) {
	rulings := j.Rulings
	if len(rulings) == 0 {
		rulings, _ = p.Settle(nil) // only a choice can be wrong
	}
	add := func(prices *pack.Pack, points, notes string, models ...battle.Unit) {
		for _, model := range models {
			if e, is := gargant.UnusedEngine(model, rulings); is {
				d := newDrawing(e, onPaper, prices)
				d.corner, d.story = pack.Figure{Name: "Points", Value: points}, notes
				drawings = append(drawings, d)
			}
		}
	}
	for _, side := range j.Sides {
		b := side.Bill
		if b == nil {
			add(j.System.Pack, "–", "", side.Force().Units...)
			continue
		}
		for i, u := range b.Units {
			model := b.Model(i)
			if isEngine(model) {
				add(b.Pack, statcard.Of(b, i).Cost, u.Unit.Notes, model.Copies(u.Unit.Count)...)
			}
		}
	}
	return drawings
}

// inPlay returns the engines of a battle that are not out.
func inPlay(s *battle.State, p *pack.Pack) (drawings []*drawing) {
	for _, piece := range s.Pieces {
		e, ok := gargant.ReadEngine(s, piece)
		if !ok || piece.Out {
			continue
		}
		d := newDrawing(e, onPaper, p)
		d.inPlay = true
		d.corner = pack.Figure{Name: cmp.Or(e.Phase().String(), "After"), Value: s.Term.Numbered(s.Turn)}
		if s.Turn == 0 {
			d.corner = pack.Figure{Name: "Before", Value: s.Term.Numbered(1)}
		}
		drawings = append(drawings, d)
	}
	return drawings
}
