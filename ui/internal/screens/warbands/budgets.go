package warbands

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/costing"
	"muster/ui/internal/widgets"
)

// budgets shows a meter for each budget of a force or of a model.
type budgets struct {
	view   *fyne.Container
	labels []*widgets.Text
	meters []*widgets.Meter
}

func newBudgets() *budgets { return &budgets{view: widgets.Flow()} }

func (b *budgets) show(gauges []costing.Gauge) {
	const meterWidth = 64
	widgets.SetVisible(b.view, len(gauges) > 0)
	for len(b.meters) < len(gauges) {
		label, meter := widgets.NewText(""), widgets.NewMeter()
		b.labels, b.meters = append(b.labels, label), append(b.meters, meter)
		b.view.Objects = append(b.view.Objects, container.NewHBox(
			widgets.Middle(label), widgets.Middle(widgets.Wide(meterWidth, meter)), widgets.Gap(widgets.Far)))
	}
	for i, row := range b.view.Objects {
		widgets.SetVisible(row, i < len(gauges))
	}
	for i, g := range gauges {
		const scale = 1000
		spent, _ := g.Count.Scaled(scale) // it is only for the length of a bar
		budget, _ := g.Bound.Scaled(scale)
		b.labels[i].Set(widgets.Shorten(g.String(), 40))
		b.meters[i].Put(float32(spent), float32(max(1, budget)))
	}
}
