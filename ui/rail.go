package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

func (s *session) rail() fyne.CanvasObject {
	buttons := widgets.Column(widgets.Near)
	for i, p := range s.places {
		b := &railButton{label: p.name, icon: p.icon}
		b.Init(b, func() { s.show(i) })
		s.places[i].button = b
		buttons.Add(b)
	}
	return container.NewStack(widgets.NewSwatch(style.Rail, "", 0), widgets.Pad(widgets.Far, 5, buttons))
}

type railButton struct {
	widgets.Control
	label   string
	icon    fyne.Resource
	current bool
}

func (b *railButton) setCurrent(current bool) {
	b.current = current
	b.Refresh()
}

func (b *railButton) CreateRenderer() fyne.WidgetRenderer {
	back, icon := &canvas.Rectangle{CornerRadius: 8}, &canvas.Image{FillMode: canvas.ImageFillContain}
	icon.SetMinSize(fyne.NewSquareSize(26))
	label := &canvas.Text{
		Text: b.label, TextSize: 11, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true},
	}
	return widgets.Painted(container.NewStack(back, widgets.Pad(8, 5, widgets.Column(2, icon, label))), func() {
		fill, ink := style.Rail, style.OnRail
		if b.current {
			fill, ink = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
		}
		b.Paint(back, fill)
		icon.Resource, label.Color = theme.NewColoredResource(b.icon, ink), theme.Color(ink)
	})
}
