package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/chart"
	"muster/ui/internal/page"
	"muster/ui/internal/style"
)

// Figure shows a chart on a panel, in the colours of the theme. It scrolls if the chart needs more room.
type Figure struct {
	widget.BaseWidget
	chart   chart.Chart
	picture *picture
	scroll  *container.Scroll
}

// NewFigure returns a Figure with no chart. It tells the details of whatever is pointed at.
func NewFigure(tell func(details string)) *Figure {
	f := &Figure{picture: &picture{pageImage: newPageImage(), tell: tell}}
	f.picture.ExtendBaseWidget(f.picture)
	f.scroll = container.NewScroll(f.picture)
	f.ExtendBaseWidget(f)
	return f
}

// Put shows a chart, or none if it is nil.
func (f *Figure) Put(c chart.Chart) {
	f.chart = c
	f.Refresh()
}

// Runs returns the text of the chart as it is drawn.
func (f *Figure) Runs() []page.Run {
	if f.picture.drawing == nil {
		return nil
	}
	return f.picture.drawing.Runs()
}

// Resize implements fyne.CanvasObject.
func (f *Figure) Resize(size fyne.Size) {
	if size != f.Size() {
		f.BaseWidget.Resize(size)
		f.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (f *Figure) CreateRenderer() fyne.WidgetRenderer {
	return Painted(f.scroll, func() {
		ink := func(name fyne.ThemeColorName) color.RGBA {
			return color.RGBAModel.Convert(theme.Color(name)).(color.RGBA)
		}
		f.picture.drawing = nil
		f.picture.put(nil)
		if f.chart != nil {
			f.picture.drawing = f.chart.Draw(float64(int(f.Size().Width)), float64(int(f.Size().Height)), chart.Inks{
				Paper:  ink(style.Panel),
				Text:   ink(theme.ColorNameForeground),
				Quiet:  ink(style.Muted),
				Rule:   ink(theme.ColorNameSeparator),
				Series: [2]color.RGBA{ink(style.Side(0)), ink(style.Side(1))},
			})
			f.picture.put(&f.picture.drawing.Page)
		}
		f.picture.Refresh()
	})
}

// picture is a drawing at its own size.
type picture struct {
	widget.BaseWidget
	*pageImage
	drawing *chart.Drawing
	tell    func(string)
}

func (p *picture) CreateRenderer() fyne.WidgetRenderer {
	return Painted(container.NewWithoutLayout(p.raster), func() { p.raster.Resize(p.MinSize()) })
}

func (p *picture) MinSize() fyne.Size {
	if p.drawing == nil {
		return fyne.Size{}
	}
	return fyne.NewSize(float32(p.drawing.W), float32(int(p.drawing.H+0.5)))
}

func (p *picture) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }
func (p *picture) MouseOut()                     { p.tell("") }

func (p *picture) MouseMoved(e *desktop.MouseEvent) {
	if p.drawing != nil {
		p.tell(p.drawing.At(page.Pt(float64(e.Position.X), float64(e.Position.Y))))
	}
}
