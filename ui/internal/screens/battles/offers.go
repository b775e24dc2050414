package battles

import (
	"reflect"

	"fyne.io/fyne/v2"

	"muster/rules/battle"
	"muster/ui/internal/widgets"
)

// offers draws moves as chips. One with variants has a row to itself. Each keeps
// its place, and is faint while it makes little sense.
type offers struct {
	view   *fyne.Container
	chosen func(battle.Move)
	shown  []battle.Offer
	kind   string
}

func newOffers(chosen func(battle.Move)) *offers {
	return &offers{view: widgets.Column(8), chosen: chosen}
}

// show draws the offers, and marks the one whose kind is being entered.
func (o *offers) show(list []battle.Offer, kind string) {
	if kind == o.kind && reflect.DeepEqual(list, o.shown) {
		return
	}
	o.shown, o.kind = list, kind
	var rows, rest []fyne.CanvasObject
	width := float32(62)
	for _, offer := range list {
		if len(offer.Variants) > 0 {
			width = max(width, o.chip(offer).MinSize().Width)
		}
	}
	for _, offer := range list {
		if len(offer.Variants) == 0 {
			rest = append(rest, o.chip(offer))
			continue
		}
		variants := widgets.Flow()
		for _, v := range offer.Variants {
			chip := o.chip(v)
			chip.Minor, variants.Objects = true, append(variants.Objects, chip)
		}
		rows = append(rows, widgets.Line(widgets.Wide(width, widgets.Column(0, o.chip(offer))), variants, nil))
	}
	if len(rest) > 0 {
		rows = append(rows, widgets.Flow(rest...))
	}
	o.view.Objects = rows
}

func (o *offers) chip(offer battle.Offer) *widgets.Chip {
	chip := widgets.NewChip(offer.Label, "", func() { o.chosen(offer.Move) })
	chip.Faint, chip.Selected = offer.Unusual, offer.Move.Kind == o.kind
	return chip
}
