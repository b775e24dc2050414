package battles

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/rules/battle"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// forces shows the state of a battle: each side's counters, and its pieces.
type forces struct {
	table  *table
	panels []*sidePanel // one for each side
	lists  []*pieceList // which share the sides out
}

// newForces returns forces with one list for each group of sides.
func newForces(t *table, groups ...[]int) *forces {
	f := &forces{table: t}
	for side := range t.state().Sides {
		f.panels = append(f.panels, newSidePanel(t, side))
	}
	for _, sides := range groups {
		f.lists = append(f.lists, newPieceList(t, sides))
	}
	return f
}

// counters returns the sides' panels, in rows.
func (f *forces) counters() *fyne.Container {
	const mostInRow = 4
	rows := (len(f.panels) + mostInRow - 1) / mostInRow
	inRow := (len(f.panels) + rows - 1) / rows
	view := widgets.Column(widgets.Near)
	for panels := range slices.Chunk(f.panels, inRow) {
		row := widgets.Across(slices.Repeat([]float32{1}, inRow))
		for _, panel := range panels {
			row.Objects = append(row.Objects, panel.view)
		}
		view.Objects = append(view.Objects, row)
	}
	return view
}

func (f *forces) show() {
	for i, side := range f.table.state().Sides {
		edge, phase := theme.ColorNameSeparator, ""
		if i == f.table.due.Side {
			edge, phase = style.Side(i), f.table.due.Phase
		}
		f.panels[i].show(side, phase, edge)
	}
	f.showPieces()
}

func (f *forces) showPieces() {
	for _, list := range f.lists {
		list.show()
	}
}

func (f *forces) targets() (targets []target) {
	for _, list := range f.lists {
		targets = append(targets, list.targets()...)
	}
	return targets
}

// views returns the panels, for the finder to look for counters in.
func (f *forces) views() (views []fyne.CanvasObject) {
	for _, panel := range f.panels {
		views = append(views, panel.view)
	}
	return views
}

// sidePanel is a side's name, its marks and its counters.
type sidePanel struct {
	view   *fyne.Container
	back   *widgets.Swatch
	marks  *widgets.Text
	counts []*widgets.Chip
}

func newSidePanel(t *table, i int) *sidePanel {
	side := t.state().Sides[i]
	panel := &sidePanel{marks: widgets.Caption("")}
	counters := widgets.Flow()
	for _, c := range side.Counters {
		chip := widgets.NewChip(c.Name, "", func() {
			if t.live() {
				t.moves.choose(battle.Adjust(i, c.ID))
			}
		})
		chip.Figure = true
		if t.fromAfar {
			chip.FigureSize = figureSize(len(t.state().Sides))
		}
		panel.counts = append(panel.counts, chip)
		counters.Objects = append(counters.Objects, chip)
	}
	widgets.SetVisible(counters, len(side.Counters) > 0)

	name := widgets.NewText(side.Name).Bold()
	if t.fromAfar {
		name = widgets.Large(side.Name)
	}
	heading := widgets.Line(nil, name.In(style.Side(i)).Clipped(), widgets.Middle(panel.marks))
	content := widgets.Column(widgets.Near, heading, counters)
	panel.back = widgets.NewSwatch(style.Panel, theme.ColorNameSeparator, 8)
	panel.view = container.NewStack(panel.back, widgets.Pad(6, widgets.Far, content))
	return panel
}

func (p *sidePanel) show(side battle.Side, phase string, edge fyne.ThemeColorName) {
	inUse := side.InUse()
	for at, c := range side.Counters {
		chip := p.counts[at]
		widgets.SetVisible(chip, slices.Contains(inUse, c))
		note := strconv.Itoa(c.Value)
		if note != chip.Note {
			chip.Note, chip.Pips, chip.Lit = note, c.Pips, c.Value
			if c.Value > c.Pips {
				chip.Pips = 0
			}
			chip.Refresh()
		}
	}
	p.marks.Set(widgets.Shorten(cmp.Or(phase, side.Marks.String(), side.Player, side.Team), 18))
	if p.back.Edge != edge {
		p.back.Edge = edge
		p.back.Refresh()
	}
}
