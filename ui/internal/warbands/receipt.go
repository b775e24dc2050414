package warbands

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/roster/tree"
	"muster/ui/internal/kit"
)

// receipt shows how the cost of a unit adds up.
type receipt struct {
	view, lines *fyne.Container
	texts       [][2]*kit.Text
	label, sum  *kit.Text
}

func newReceipt() *receipt {
	r := &receipt{lines: kit.Column(0), label: kit.NewText("").Bold(), sum: kit.NewText("").Bold()}
	r.view = kit.Panel(kit.Column(kit.Near, r.lines, widget.NewSeparator(), kit.Line(r.label, nil, r.sum)))
	return r
}

func (r *receipt) show(b *tree.Warband, unit int) {
	u := &b.Units[unit]
	terms := u.Breakdown()
	kit.Reveal(r.view, b.Priced() && u.Entry == nil)
	for len(r.texts) < len(terms) {
		name, cost := kit.Quiet(""), kit.NewText("")
		r.texts = append(r.texts, [2]*kit.Text{name, cost})
		r.lines.Add(kit.Line(name, nil, cost))
	}
	for i, line := range r.lines.Objects {
		if kit.Reveal(line, i < len(terms)); i < len(terms) {
			r.texts[i][0].Set(terms[i].Name)
			r.texts[i][1].Set(terms[i].Cost.Grouped())
		}
	}
	if u.Unit.Count > 1 {
		r.label.Set(fmt.Sprintf("%d × %s", u.Unit.Count, u.Each))
	} else {
		r.label.Set("This unit")
	}
	r.sum.Set(cmp.Or(b.Price(u.Cost), u.Cost.Grouped()))
}
