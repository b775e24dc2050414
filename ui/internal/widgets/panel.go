package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/style"
)

// painter is a renderer for a widget that needs only to update some objects.
type painter struct {
	fyne.WidgetRenderer
	paint func()
}

// Painted returns a renderer that calls paint before it first draws the
// content, and again on every refresh.
func Painted(content fyne.CanvasObject, paint func()) fyne.WidgetRenderer {
	paint()
	return painter{widget.NewSimpleRenderer(content), paint}
}

func (p painter) Refresh() {
	p.paint()
	p.WidgetRenderer.Refresh()
}

// Swatch is an area in a colour of the theme, which follows a change of theme.
type Swatch struct {
	widget.BaseWidget
	Fill, Edge fyne.ThemeColorName // either may be empty
	Radius     float32
}

// CreateRenderer implements fyne.Widget.
func (s *Swatch) CreateRenderer() fyne.WidgetRenderer {
	rect := &canvas.Rectangle{}
	return Painted(rect, func() {
		rect.FillColor, rect.StrokeWidth, rect.CornerRadius = nil, 0, s.Radius
		if s.Fill != "" {
			rect.FillColor = theme.Color(s.Fill)
		}
		if s.Edge != "" {
			rect.StrokeColor, rect.StrokeWidth = theme.Color(s.Edge), 1
		}
	})
}

// NewSwatch returns a Swatch.
func NewSwatch(fill, edge fyne.ThemeColorName, radius float32) *Swatch {
	s := &Swatch{Fill: fill, Edge: edge, Radius: radius}
	s.ExtendBaseWidget(s)
	return s
}

// Panel sets content on a raised card.
func Panel(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSwatch(style.Panel, theme.ColorNameSeparator, 8), Pad(Far, Far, content))
}

// Well sets content in a recess within a panel.
func Well(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSwatch(theme.ColorNameBackground, "", 6), Pad(6, 6, content))
}

// Empty is what a screen shows in place of content: what to do next.
func Empty(icon fyne.Resource, title, advice string, actions ...fyne.CanvasObject) fyne.CanvasObject {
	picture := container.NewGridWrap(fyne.NewSquareSize(56),
		widget.NewIcon(theme.NewColoredResource(icon, theme.ColorNamePrimary)))
	return Middle(Column(Far,
		container.NewCenter(picture),
		Subtitle(title).Centred(),
		Pad(0, 2*Far, Quiet(advice).Centred().Wrapped()),
		container.NewCenter(container.NewHBox(actions...)),
	))
}

// Primary returns the button for what a screen is mostly used to do.
func Primary(label string, icon fyne.Resource, tapped func()) *widget.Button {
	b := widget.NewButtonWithIcon(label, icon, tapped)
	b.Importance = widget.HighImportance
	return b
}

// Subtle returns a button with no background.
func Subtle(label string, icon fyne.Resource, tapped func()) *widget.Button {
	b := widget.NewButtonWithIcon(label, icon, tapped)
	b.Importance = widget.LowImportance
	return b
}

// Scroll lets content run past the bottom, clear of the scroll bar.
func Scroll(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Line(nil, content, Gap(2)))
}

// MenuButton returns a button that drops down a menu.
func MenuButton(menu func() *fyne.Menu) *widget.Button {
	return WithMenu(Subtle("", theme.MoreHorizontalIcon(), nil), menu)
}

// WithMenu makes a button open a menu, and returns the button.
func WithMenu(b *widget.Button, menu func() *fyne.Menu) *widget.Button {
	b.OnTapped = func() {
		c := fyne.CurrentApp().Driver().CanvasForObject(b)
		widget.ShowPopUpMenuAtRelativePosition(menu(), c, fyne.NewPos(0, b.Size().Height), b)
	}
	return b
}
