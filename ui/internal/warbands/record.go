package warbands

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/roster/results"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// record is how the warband and its units have fared.
type record struct {
	builder  *builder
	job      *desk.Job
	career   *workspace.Career
	services results.Services

	button *widget.Button
	ofUnit *kit.Text
}

func newRecord(b *builder) *record {
	r := &record{builder: b, job: b.screen.desk.NewJob(), ofUnit: kit.Caption("").Clipped()}
	r.button = kit.Subtle("", theme.HistoryIcon(), r.present)
	r.button.Hidden = true
	return r
}

// follow reads the warband's games again if they have changed.
func (r *record) follow() {
	d := r.builder.screen.desk
	career := d.Workspace.Career(r.builder.bill.Roster.ID)
	if career == r.career {
		return
	}
	r.career, r.services = career, nil
	if kit.Reveal(r.button, career != nil); career != nil {
		r.button.SetText(career.String())
		r.job.Start(func(ctx context.Context) (show func()) {
			services := d.Workspace.Services(ctx, career)
			return func() {
				r.services = services
				r.showUnit()
			}
		})
	}
	r.showUnit()
	kit.Relayout(r.builder.view)
}

func (r *record) showUnit() {
	if service, played := r.services[r.builder.unitID()]; played && r.career != nil {
		r.ofUnit.Set(service.String())
	} else {
		r.ofUnit.Set("")
	}
}

func (r *record) present() {
	s, warband := r.builder.screen, r.builder.bill
	shares := []float32{4, 1, 1, 1}
	table := widget.NewList(func() int { return len(warband.Units) },
		func() fyne.CanvasObject {
			return kit.Across(shares, kit.Pad(6, 0, kit.NewText("").Bold().Clipped()), kit.Pad(6, 0, kit.NewText("")), kit.Pad(6, 0, kit.NewText("")), kit.Pad(6, 0, kit.NewText("")))
		},
		func(i int, row fyne.CanvasObject) {
			u := &warband.Units[i]
			service := r.services[u.ID]
			cells := []string{u.Counted(), strconv.Itoa(service.Games), strconv.Itoa(service.Kills), strconv.Itoa(service.Falls)}
			kit.Walk(row, func(cell fyne.CanvasObject) {
				cell.(*kit.Text).Set(cells[0])
				cells = cells[1:]
			})
		})
	table.OnSelected = table.Unselect
	var hide func()
	games := widget.NewButtonWithIcon("Show its games", look.Die, func() { hide(); s.links.Games(warband.Roster) })
	hide = s.desk.Present("The record of "+kit.Shorten(warband.Roster.Title(), 50), kit.Under(
		kit.Column(kit.Far, kit.Line(kit.Middle(kit.Subtitle(r.career.String())), nil, container.NewHBox(games)),
			kit.Across(shares, kit.Heading("Unit"), kit.Heading("Games"), kit.Heading("Kills"), kit.Heading("Falls"))),
		table, kit.Caption("A kill goes to the enemy that last hurt the unit. No one has those of a turn that was summed up.").Wrapped()))
}
