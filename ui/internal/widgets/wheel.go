package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	r := e.Entry.CreateRenderer()
	if e.MultiLine && !e.grows {
		return r
	}
	cover := &wheelCover{entry: e}
	cover.ExtendBaseWidget(cover)
	return covered{r, cover}
}

// wheelCover hands the mouse wheel on from a field of one line to the form that
// it is in. Fyne's field would swallow it, and so stop a long form halfway.
type wheelCover struct {
	widget.BaseWidget
	entry *Entry
}

func (w *wheelCover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack())
}

func (w *wheelCover) Scrolled(e *fyne.ScrollEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(w.entry); c != nil {
		if around, _ := scrollAround(c.Content(), w.entry, nil); around != nil {
			around.Scrolled(e)
		}
	}
}

func scrollAround(o, target fyne.CanvasObject, nearest *container.Scroll) (*container.Scroll, bool) {
	switch o := o.(type) {
	case *container.Scroll:
		return scrollAround(o.Content, target, o)
	case *fyne.Container:
		for _, child := range o.Objects {
			if around, found := scrollAround(child, target, nearest); found {
				return around, true
			}
		}
		return nil, false
	}
	return nearest, o == target
}

type covered struct {
	fyne.WidgetRenderer
	cover fyne.CanvasObject
}

func (c covered) Objects() []fyne.CanvasObject {
	return append(slices.Clip(c.WidgetRenderer.Objects()), c.cover)
}

func (c covered) Layout(size fyne.Size) {
	c.WidgetRenderer.Layout(size)
	c.cover.Resize(size)
}
