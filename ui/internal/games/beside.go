package games

import (
	"fyne.io/fyne/v2"

	"muster/ui/internal/kit"
)

// beside is the layout of a table that has a picture: the picture on the left, and the current move over the log on the
// right. In a wide window the move and the log have a column each.
type beside struct {
	needsRoom func(height float32) bool
}

func (beside) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 400) }

func (b beside) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const narrowest, widest, bestAspect, logWidth, leastLog = 335, 440, 1.15, 290, 150
	place := func(i int, x, y, width, height float32) {
		objects[i].Move(fyne.NewPos(x, y))
		objects[i].Resize(fyne.NewSize(width, height))
	}
	spare := size.Width - size.Height*bestAspect - kit.Far
	if spare >= narrowest+kit.Far+logWidth {
		width := min(widest, (spare-kit.Far)*0.55)
		logW := min(widest, spare-kit.Far-width)
		x := size.Width - logW - kit.Far - width
		place(0, 0, 0, x-kit.Far, size.Height)
		place(1, x, 0, width, size.Height)
		kit.Reveal(objects[2], true)
		place(2, size.Width-logW, 0, logW, size.Height)
		return
	}
	// A long form takes room from the log in steps, so that its buttons do not move with every answer.
	width, height := max(narrowest, min(widest, spare)), size.Height
	for _, step := range []float32{480, 405, 310} {
		if step = min(step, size.Height-leastLog); !b.needsRoom(step) {
			height = step
		}
	}
	place(0, 0, 0, size.Width-width-kit.Far, size.Height)
	place(1, size.Width-width, 0, width, height)
	if kit.Reveal(objects[2], height < size.Height); height < size.Height {
		place(2, size.Width-width, height+kit.Near+2, width, size.Height-height-kit.Near-2)
	}
}
