package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/roster/photo"
	"muster/ui/internal/page"
)

// Thumbnail shows a photo at a height, cropped to no more than half as wide again.
func Thumbnail(p *photo.Photo, height float32) fyne.CanvasObject {
	if p == nil {
		return Caption("A photo is missing.")
	}
	frame := &page.Page{H: float64(height), W: float64(int(float64(height) * max(0.7, min(p.Aspect(), 1.5))))}
	frame.Photo(p, page.Box(0, 0, frame.W, frame.H))
	sheet := NewSheet()
	sheet.Put(frame)
	return container.NewGridWrap(fyne.NewSize(float32(frame.W), height), sheet)
}
