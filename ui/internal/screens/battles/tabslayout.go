package battles

import (
	"fyne.io/fyne/v2"

	"muster/ui/internal/widgets"
)

// tabsLayout sets the stage's tabs on the left, and the moves of the whole table on the right. If the tabs need more
// than their half, they go on a line of their own underneath, next to the picture.
type tabsLayout struct{ width float32 }

// half returns the width that the tabs have beside the moves.
func (l *tabsLayout) half() float32 { return (l.width - widgets.Far) * 0.495 }

func (l *tabsLayout) fitsBeside(tabs fyne.CanvasObject) bool {
	needed := -float32(widgets.Near)
	for _, tab := range tabs.(*fyne.Container).Objects {
		needed += tab.MinSize().Width + widgets.Near
	}
	return l.width == 0 || needed <= l.half()
}

func (l *tabsLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	tabs, moves := objects[0].MinSize().Height, objects[1].MinSize().Height
	if l.fitsBeside(objects[0]) {
		return fyne.NewSize(0, max(tabs, moves))
	}
	return fyne.NewSize(0, moves+widgets.Near+tabs)
}

func (l *tabsLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	tabs, moves := objects[0], objects[1]
	movesX := l.half() + widgets.Far
	moves.Move(fyne.NewPos(movesX, 0))
	moves.Resize(fyne.NewSize(size.Width-movesX, moves.MinSize().Height))
	if l.fitsBeside(tabs) {
		tabs.Move(fyne.NewPos(0, 0))
		tabs.Resize(fyne.NewSize(l.half(), size.Height))
		return
	}
	tabs.Move(fyne.NewPos(0, moves.Size().Height+widgets.Near))
	tabs.Resize(fyne.NewSize(size.Width, tabs.MinSize().Height))
}
