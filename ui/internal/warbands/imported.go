package warbands

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/ui/internal/kit"
)

// importedOptions shows what a unit from another builder has. None of it can be changed here.
func (f *unitForm) importedOptions() fyne.CanvasObject {
	const most, indent = 200, 14
	rows, place := kit.Column(2), kit.Quiet("").Wrapped()
	var shown *roster.Selection
	f.onShow(func(u *roster.UnitBill) {
		if shown == u.Unit.Selection {
			return
		}
		b := f.builder.bill
		force := b.Roster.Import.Forces[u.Unit.Force]
		place.Set(strings.TrimSuffix(force.Name+" · "+force.Catalogue, " · "))
		shown, rows.Objects = u.Unit.Selection, nil
		for depth, s := range shown.All {
			if len(rows.Objects) == most {
				rows.Objects = append(rows.Objects, kit.Quiet("The rest is on the card."))
				break
			}
			label, notes, cost := kit.NewText(s.Label()).Wrapped(), kit.Caption("").Wrapped(), kit.Quiet("")
			if notes.Tell(s.Notes); depth == 0 || s.Type == "model" {
				label.Bold()
			}
			var costs []string
			for _, c := range s.Costs {
				costs = append(costs, c.String())
			}
			cost.Set(kit.Shorten(strings.Join(costs, ", "), 30))
			rows.Objects = append(rows.Objects, kit.Line(kit.Gap(float32(min(depth, 8)*indent)), kit.Column(0, label, notes), cost))
		}
	})
	return kit.Column(kit.Far, place, kit.Column(kit.Near, kit.Heading("Options, as imported"), rows),
		kit.Caption("To change these, edit the roster where it was built and import it again.").Wrapped())
}
