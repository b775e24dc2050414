package battles

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/rules/battle"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// settingAfar is set while games open in the table view.
const settingAfar = "games.table-view"

// afar holds what only the table view has. That view is for a laptop at the table's edge: it gives the log's room to
// large counters and models, and takes the same moves and keys.
type afar struct {
	table  *table
	banner *widgets.Text
	latest *fyne.Container
	line   battle.Line // that latest shows
}

// ToggleTableView shows the open battle in the table view, or with its log again.
func (s *Screen) ToggleTableView() {
	if s.table == nil {
		s.shell.Status.Say("Open a game to see it in the table view.")
		return
	}
	setting := "on"
	if s.table.fromAfar {
		setting = ""
	}
	s.shell.Workspace.SetSetting(settingAfar, setting)
	s.Open(s.Current())
}

// figureSize returns the size of a counter's figure, which has less room the more sides there are.
func figureSize(sides int) float32 {
	switch {
	case sides <= 2:
		return 56
	case sides <= 4:
		return 44
	}
	return 26
}

// rowsFromAfar returns the largest rows in which the pieces of some sides are likely to fit.
func rowsFromAfar(s *battle.State, sides []int) rowSize {
	const mostLarge = 6
	pieces := 0
	for _, side := range sides {
		pieces += len(s.Fielded(side))
	}
	if pieces <= mostLarge && len(sides) == 1 {
		return rowSize{height: 46, name: style.SizeLarge, state: theme.SizeNameText, flagged: true}
	}
	return rowSize{
		height: 22, name: theme.SizeNameSubHeadingText, state: theme.SizeNameText, flagged: true, oneLine: true,
	}
}

// arrangeFromAfar lays the table out with half of the sides to the left of the move, and half to the right.
func (t *table) arrangeFromAfar() *fyne.Container {
	var halves [2][]int
	for side := range t.state().Sides {
		halves[side%2] = append(halves[side%2], side)
	}
	t.forces = newForces(t, halves[0], halves[1])
	t.afar = &afar{table: t, banner: widgets.Huge("").Clipped(), latest: widgets.Column(0)}
	t.moves.addCard()

	column := func(half int) fyne.CanvasObject {
		counters := widgets.Column(widgets.Near)
		for _, side := range halves[half] {
			counters.Objects = append(counters.Objects, t.forces.panels[side].view)
		}
		return widgets.Under(counters, t.forces.lists[half].view, nil)
	}
	back := widgets.Subtle("Log view", theme.ViewRestoreIcon(), t.screen.ToggleTableView)
	header := widgets.Line(nil, t.afar.banner, widgets.Middle(container.NewHBox(t.back, t.forward, back)))
	ofTable := container.NewStack(t.moves.ofTable.view, t.review.banner)
	latest := widgets.Column(2, t.afar.latest, t.followUps.view)
	middle := widgets.Under(latest, widgets.Panel(t.middle), nil)
	body := widgets.Across([]float32{0.6, 1, 0.6}, column(0), middle, column(1))
	return widgets.Under(widgets.Column(0, header, ofTable), body, nil)
}

func (a *afar) show() {
	t := a.table
	state := t.state()
	text, ink := state.Progress(), theme.ColorNameForeground
	switch {
	case state.Result != nil:
		text = state.Result.Text
	case t.due.Title != "" && state.Turn > 0:
		text += " · " + t.due.Title
	default:
		text = cmp.Or(t.due.Title, text)
	}
	if t.due.Side != battle.NoSide {
		ink = style.Side(t.due.Side)
	}
	a.banner.In(ink).Set(text)
	a.showLatest()
}

// showLatest shows the latest entry, unless a form or a card needs its room.
func (a *afar) showLatest() {
	t := a.table
	var line battle.Line
	if t.seen > 0 {
		line = t.lines()[t.seen-1]
	}
	if line != a.line {
		a.line, a.latest.Objects = line, nil
		if line.Entry != nil {
			a.latest.Objects = []fyne.CanvasObject{drawLine(line)}
		}
	}
	widgets.SetVisible(a.latest, t.moves.move.Kind == "" && (t.actor == "" || !t.actorClicked))
}
