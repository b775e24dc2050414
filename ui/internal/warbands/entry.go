package warbands

import (
	"reflect"
	"strings"

	"fyne.io/fyne/v2"

	"muster/roster/tree"
	"muster/ui/internal/kit"
)

// entryView shows the Entry of a unit that offers no choices, as an indented list.
func (f *unitForm) entryView() fyne.CanvasObject {
	const most, indent = 200, 14
	rows, place := kit.Column(2), kit.Quiet("").Wrapped()
	var shown *tree.Node
	f.onShow(func(u *tree.Unit) {
		b := f.builder.bill
		force := b.Forces[u.Force]
		place.Set(strings.TrimSuffix(force.Name+" · "+force.Catalogue, " · "))
		if reflect.DeepEqual(shown, u.Entry) {
			return
		}
		shown, rows.Objects = u.Entry, nil
		for depth, s := range shown.All {
			if len(rows.Objects) == most {
				rows.Objects = append(rows.Objects, kit.Quiet("The rest is on the card."))
				break
			}
			label, notes, cost := kit.NewText(s.Label()).Wrapped(), kit.Caption("").Wrapped(), kit.Quiet("")
			notes.Tell(s.Details().Notes)
			if depth == 0 || s.Kind == tree.KindModel {
				label.Bold()
			}
			var costs []string
			for _, c := range s.Details().Costs {
				costs = append(costs, c.String())
			}
			cost.Set(kit.Shorten(strings.Join(costs, ", "), 30))
			rows.Objects = append(rows.Objects, kit.Line(kit.Gap(float32(min(depth, 8)*indent)), kit.Column(0, label, notes), cost))
		}
	})
	return kit.Column(kit.Far, place, kit.Column(kit.Near, kit.Heading("Options, as imported"), rows),
		kit.Caption("To change these, edit the roster where it was built and import it again.").Wrapped())
}
