package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Meter is a bar that shows an amount against a limit.
type Meter struct {
	widget.BaseWidget
	Ink    fyne.ThemeColorName // if not that of success
	Halved bool                // the middle is marked
	share  float32
}

// NewMeter returns an empty Meter.
func NewMeter() *Meter {
	m := &Meter{}
	m.ExtendBaseWidget(m)
	return m
}

// Put shows an amount. With a limit of 0 the bar is empty.
func (m *Meter) Put(amount, limit float32) {
	m.share = 0
	if limit > 0 {
		m.share = max(0, amount/limit)
	}
	m.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (m *Meter) CreateRenderer() fyne.WidgetRenderer {
	track, bar := &canvas.Rectangle{CornerRadius: 4}, &canvas.Rectangle{CornerRadius: 4}
	middle := &canvas.Rectangle{}
	return Painted(container.New(meterLayout{m}, track, bar, middle), func() {
		middle.FillColor, middle.Hidden = theme.Color(theme.ColorNameForeground), !m.Halved
		track.FillColor = theme.Color(theme.ColorNameButton)
		bar.FillColor = theme.Color(cmp.Or(m.Ink, theme.ColorNameSuccess))
		if m.share > 1 {
			bar.FillColor = theme.Color(theme.ColorNameError)
		}
	})
}

type meterLayout struct{ meter *Meter }

func (meterLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(40, 8) }

func (l meterLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	objects[1].Resize(fyne.NewSize(size.Width*min(1, l.meter.share), size.Height))
	objects[2].Move(fyne.NewPos(size.Width/2-1, -3))
	objects[2].Resize(fyne.NewSize(2, size.Height+6))
}
