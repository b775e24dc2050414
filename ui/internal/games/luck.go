package games

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// showLuck sets each side's rolls against what was to be expected.
func (t *table) showLuck() {
	now := t.log.Now()
	luck := now.Luck()
	if luck.Turns == nil {
		t.screen.desk.Tell("Luck", "No dice have been logged yet. A result that is given without its dice does not count.")
		return
	}
	shares := []float32{0.36, 1, 1}
	row := func(name string, runs []game.Run) fyne.CanvasObject {
		return kit.Across(shares, kit.NewText(name).Bold().Clipped(), drawRun(0, runs[0]), drawRun(1, runs[1]))
	}
	side := func(i int) fyne.CanvasObject { return kit.Subtitle(now.State.SideName(i)).In(look.Side(i)).Clipped() }
	view := kit.Column(kit.Near+2, kit.Across(shares, kit.Gap(0), side(0), side(1)), row("Whole game", luck.Whole),
		widget.NewSeparator(), kit.Heading("The least likely rolls"))
	for _, r := range luck.Rarest {
		view.Add(kit.Column(1, kit.NewText(r.Tell(now.State)).Bold().In(look.Side(r.Luck.Side)).Wrapped(), kit.Quiet(kit.Squeeze(r.Line.Text, 240)).Wrapped()))
	}
	for _, turn := range luck.Turns {
		view.Add(widget.NewSeparator())
		view.Add(row(turn.Name, turn.Sides))
	}
	t.screen.desk.Present("Luck", kit.Under(nil, kit.Scroll(view), kit.Caption(game.AboutLuck).Wrapped()))
}

func drawRun(side int, r game.Run) fyne.CanvasObject {
	lines := r.Lines()
	if r.Rolls == 0 {
		return kit.Quiet(lines[0])
	}
	meter := kit.NewMeter()
	meter.Ink, meter.Halved = look.Side(side), true
	meter.Put(float32(r.Score()), 100)
	score := kit.Wide(150, kit.NewText(lines[0]).Bold())
	return kit.Column(1, kit.Line(score, kit.Middle(meter), kit.Gap(kit.Far)), kit.Quiet(strings.Join(lines[1:], "\n")).Wrapped())
}
