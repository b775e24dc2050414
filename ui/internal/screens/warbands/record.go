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
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// record is how the warband and its units have fared.
type record struct {
	builder  *builder
	job      *shell.Job
	career   *workspace.Career
	services results.Services

	button *widget.Button
	ofUnit *widgets.Text
}

func newRecord(b *builder) *record {
	r := &record{builder: b, job: b.screen.shell.NewJob(), ofUnit: widgets.Caption("").Clipped()}
	r.button = widgets.Subtle("", theme.HistoryIcon(), r.present)
	r.button.Hidden = true
	return r
}

// follow reads the warband's battles again if they have changed.
func (r *record) follow() {
	sh := r.builder.screen.shell
	career := sh.Workspace.Career(r.builder.resolved.Roster.ID)
	if career == r.career {
		return
	}
	r.career, r.services = career, nil
	widgets.SetVisible(r.button, career != nil)
	if career != nil {
		r.button.SetText(career.String())
		r.job.Start(func(ctx context.Context) (show func()) {
			services := sh.Workspace.Services(ctx, career)
			return func() {
				r.services = services
				r.showUnit()
			}
		})
	}
	r.showUnit()
	widgets.Relayout(r.builder.view)
}

func (r *record) showUnit() {
	if service, played := r.services[r.builder.unitID()]; played && r.career != nil {
		r.ofUnit.Set(service.String())
	} else {
		r.ofUnit.Set("")
	}
}

func (r *record) present() {
	s, warband := r.builder.screen, r.builder.resolved
	shares := []float32{4, 1, 1, 1}
	table := widget.NewList(func() int { return len(warband.Units) },
		func() fyne.CanvasObject {
			figure := func() fyne.CanvasObject { return widgets.Pad(6, 0, widgets.NewText("")) }
			name := widgets.Pad(6, 0, widgets.NewText("").Bold().Clipped())
			return widgets.Across(shares, name, figure(), figure(), figure())
		},
		func(i int, row fyne.CanvasObject) {
			u := &warband.Units[i]
			service := r.services[u.ID]
			cells := []string{
				u.Counted(), strconv.Itoa(service.Games), strconv.Itoa(service.Kills), strconv.Itoa(service.Falls),
			}
			widgets.Walk(row, func(cell fyne.CanvasObject) {
				cell.(*widgets.Text).Set(cells[0])
				cells = cells[1:]
			})
		})
	table.OnSelected = table.Unselect
	var hide func()
	games := widget.NewButtonWithIcon("Show its games", style.Die, func() {
		hide()
		s.links.Battles(warband.Roster)
	})
	hide = s.shell.Present("The record of "+widgets.Shorten(warband.Roster.Title(), 50), widgets.Under(
		widgets.Column(widgets.Far,
			widgets.Line(widgets.Middle(widgets.Subtitle(r.career.String())), nil, container.NewHBox(games)),
			widgets.Across(shares, widgets.Heading("Unit"), widgets.Heading("Games"), widgets.Heading("Kills"),
				widgets.Heading("Falls"))),
		table,
		widgets.Caption(
			"A kill goes to the enemy that last hurt the unit. No one has those of a turn that was summed up.").
			Wrapped()))
}
