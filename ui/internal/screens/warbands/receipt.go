package warbands

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/roster/tree"
	"muster/ui/internal/widgets"
)

// receipt shows how the cost of a unit adds up.
type receipt struct {
	view, lines *fyne.Container
	texts       [][2]*widgets.Text
	label, sum  *widgets.Text
}

func newReceipt() *receipt {
	r := &receipt{lines: widgets.Column(0), label: widgets.NewText("").Bold(), sum: widgets.NewText("").Bold()}
	totalLine := widgets.Line(r.label, nil, r.sum)
	r.view = widgets.Panel(widgets.Column(widgets.Near, r.lines, widget.NewSeparator(), totalLine))
	return r
}

func (r *receipt) show(b *tree.Warband, unit int) {
	u := &b.Units[unit]
	terms, extras := u.Breakdown(), u.Extras()
	for _, extra := range extras {
		extra.Name += ", once"
		terms = append(terms, extra)
	}
	widgets.SetVisible(r.view, b.Priced() && u.Entry == nil)
	for len(r.texts) < len(terms) {
		name, cost := widgets.Quiet(""), widgets.NewText("")
		r.texts = append(r.texts, [2]*widgets.Text{name, cost})
		r.lines.Add(widgets.Line(name, nil, cost))
	}
	for i, line := range r.lines.Objects {
		widgets.SetVisible(line, i < len(terms))
		if i < len(terms) {
			r.texts[i][0].Set(widgets.Shorten(terms[i].Name, 30))
			r.texts[i][1].Set(terms[i].Cost.Grouped())
		}
	}
	switch {
	case u.Pieces() > 1 && len(extras) > 0:
		r.label.Set(fmt.Sprintf("%d × %s, and the rest", u.Pieces(), u.Each))
	case u.Pieces() > 1:
		r.label.Set(fmt.Sprintf("%d × %s", u.Pieces(), u.Each))
	default:
		r.label.Set("This unit")
	}
	r.sum.Set(cmp.Or(b.Price(u.Cost), u.Cost.Grouped()))
}
