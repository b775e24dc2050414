package battles

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/rules/battle"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// showLuck sets each side's rolls against what was to be expected.
func (t *table) showLuck() {
	now := t.log.Now()
	luck := now.Luck()
	if luck.Turns == nil {
		t.screen.shell.Tell("Luck",
			"No dice have been logged yet. A result that is given without its dice does not count.")
		return
	}
	shares := []float32{0.36, 1, 1}
	row := func(name string, runs []battle.Run) fyne.CanvasObject {
		return widgets.Across(shares, widgets.NewText(name).Bold().Clipped(), drawRun(0, runs[0]), drawRun(1, runs[1]))
	}
	side := func(i int) fyne.CanvasObject {
		return widgets.Subtitle(now.State.SideName(i)).In(style.Side(i)).Clipped()
	}
	view := widgets.Column(widgets.Near+2, widgets.Across(shares, widgets.Gap(0), side(0), side(1)),
		row("Whole game", luck.Whole),
		widget.NewSeparator(), widgets.Heading("The least likely rolls"))
	for _, r := range luck.Rarest {
		headline := widgets.NewText(r.Tell(now.State)).Bold().In(style.Side(r.Luck.Side)).Wrapped()
		entry := widgets.Quiet(widgets.Squeeze(r.Line.Text, 240)).Wrapped()
		view.Add(widgets.Column(1, headline, entry))
	}
	for _, turn := range luck.Turns {
		view.Add(widget.NewSeparator())
		view.Add(row(turn.Name, turn.Sides))
	}
	t.screen.shell.Present("Luck",
		widgets.Under(nil, widgets.Scroll(view), widgets.Caption(battle.AboutLuck).Wrapped()))
}

func drawRun(side int, r battle.Run) fyne.CanvasObject {
	lines := r.Lines()
	if r.Rolls == 0 {
		return widgets.Quiet(lines[0])
	}
	meter := widgets.NewMeter()
	meter.Ink, meter.Halved = style.Side(side), true
	meter.Put(float32(r.Score()), 100)
	score := widgets.Wide(150, widgets.NewText(lines[0]).Bold())
	counts := widgets.Quiet(strings.Join(lines[1:], "\n")).Wrapped()
	return widgets.Column(1, widgets.Line(score, widgets.Middle(meter), widgets.Gap(widgets.Far)), counts)
}
