// Package widgets holds the widgets that Muster's screens share. They take data and
// callbacks, and know neither storage nor any system.
package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Near and Far are the two gaps that every screen's layout uses.
const (
	Near float32 = 4
	Far  float32 = 10
)

// Column stacks objects with a gap between them. Unlike a VBox it gives each
// its width before it asks for its height, so wrapped text is right at once.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap}, objects...)
}

type column struct{ gap float32 }

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var y float32
	for _, o := range objects {
		if o.Visible() {
			o.Resize(fyne.NewSize(size.Width, o.Size().Height))
			o.Resize(fyne.NewSize(size.Width, o.MinSize().Height))
			o.Move(fyne.NewPos(0, y))
			y += o.Size().Height + c.gap
		}
	}
}

func (c column) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		if o.Visible() {
			least := o.MinSize()
			size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height+c.gap)
		}
	}
	size.Height = max(0, size.Height-c.gap)
	return size
}

// Flow sets objects side by side, and wraps them. Unlike Fyne's wrapping layout
// it can be made narrower again once it has been wide.
func Flow(objects ...fyne.CanvasObject) *fyne.Container { return container.New(&flow{}, objects...) }

type flow struct{ width float32 }

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	f.arrange(objects, func(o fyne.CanvasObject, at fyne.Position, least fyne.Size) {
		o.Move(at)
		o.Resize(least)
	})
}

func (f *flow) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	f.arrange(objects, func(_ fyne.CanvasObject, at fyne.Position, least fyne.Size) {
		size = size.Max(fyne.NewSize(least.Width, at.Y+least.Height))
	})
	return size
}

func (f *flow) arrange(objects []fyne.CanvasObject, place func(fyne.CanvasObject, fyne.Position, fyne.Size)) {
	var at fyne.Position
	var rowHeight float32
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		least := o.MinSize()
		if at.X > 0 && f.width > 0 && at.X+least.Width > f.width {
			at, rowHeight = fyne.NewPos(0, at.Y+rowHeight+Near), 0
		}
		place(o, at, least)
		at.X, rowHeight = at.X+least.Width+Near, max(rowHeight, least.Height)
	}
}

// Across shares a width out between objects, in the given proportions.
func Across(shares []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(across(shares), objects...)
}

type across []float32

func (a across) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var total, x float32
	for _, share := range a {
		total += share
	}
	for i, o := range objects {
		width := (size.Width - Far*float32(len(a)-1)) * a[i] / total
		o.Move(fyne.NewPos(x, 0))
		o.Resize(fyne.NewSize(width, size.Height))
		x += width + Far
	}
}

func (a across) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size.Height = max(size.Height, o.MinSize().Height)
	}
	return size
}

// Wide gives an object a width of its own.
func Wide(width float32, o fyne.CanvasObject) *fyne.Container { return container.New(wide(width), o) }

type wide float32

func (w wide) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (w wide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(w), objects[0].MinSize().Height)
}

// Pad puts a margin around an object.
func Pad(vertical, horizontal float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), o)
}

// Middle centres an object from top to bottom, at its full width.
func Middle(o fyne.CanvasObject) *fyne.Container {
	return container.NewVBox(layout.NewSpacer(), o, layout.NewSpacer())
}

// Line sets an object that stretches between two that do not. Either may be nil.
func Line(left, middle, right fyne.CanvasObject) *fyne.Container {
	return inOrder(layout.NewBorderLayout(nil, nil, left, right), left, middle, right)
}

// Under sets an object that stretches between a top and a bottom. Either may be nil.
func Under(top, middle, bottom fyne.CanvasObject) *fyne.Container {
	if top != nil {
		top = container.New(layout.NewCustomPaddedLayout(0, Far-Near, 0, 0), top)
	}
	if bottom != nil {
		bottom = container.New(layout.NewCustomPaddedLayout(Far-Near, 0, 0, 0), bottom)
	}
	return inOrder(layout.NewBorderLayout(top, bottom, nil, nil), top, middle, bottom)
}

// inOrder keeps objects in the order that they are read in, which the Tab key
// then follows. Fyne's own border container puts its middle first.
func inOrder(l fyne.Layout, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(l, slices.DeleteFunc(objects, func(o fyne.CanvasObject) bool { return o == nil })...)
}

// Labelled sets a field beside its label.
func Labelled(label *Text, width float32, field fyne.CanvasObject) *fyne.Container {
	return Line(Wide(width, Column(0, Pad(6, 0, label))), field, nil)
}

// Gap is empty space in a row.
func Gap(width float32) fyne.CanvasObject { return Wide(width, layout.NewSpacer()) }
