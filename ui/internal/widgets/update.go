package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Fill replaces what a container holds.
func Fill(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = objects
	c.Refresh()
}

// Relayout settles the places of everything under an object after a change to
// its parts. Unlike Refresh, it does not make each widget measure and draw its
// text again.
func Relayout(o fyne.CanvasObject) {
	// Twice, since wrapped content knows its height only once it has its width.
	arrange(o)
	arrange(o)
	canvas.Refresh(o)
}

func arrange(o fyne.CanvasObject) {
	switch o := o.(type) {
	case *container.Scroll:
		o.Content.Resize(o.Content.MinSize().Max(o.Size()))
		arrange(o.Content)
		o.Base.Refresh()
	case *fyne.Container:
		if o.Visible() {
			o.Layout.Layout(o.Objects, o.Size())
			for _, child := range o.Objects {
				arrange(child)
			}
		}
	}
}

// Walk visits what is in view within a container, in the order that it is read in.
func Walk(o fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if !o.Visible() {
		return
	}
	switch o := o.(type) {
	case *container.Scroll:
		Walk(o.Content, visit)
	case *fyne.Container:
		for _, child := range o.Objects {
			Walk(child, visit)
		}
	default:
		visit(o)
	}
}

// ReleaseFocus takes the keyboard away from a container whose widgets are about to
// be replaced. Fyne would go on sending keys to one that is no longer shown.
func ReleaseFocus(c fyne.Canvas, old *fyne.Container) {
	Walk(old, func(o fyne.CanvasObject) {
		if f, ok := o.(fyne.Focusable); ok && f == c.Focused() {
			c.Unfocus()
		}
	})
}

// scrollTo scrolls no further than it takes to bring a band of the content into view.
func scrollTo(s *container.Scroll, top, height float32) {
	s.ScrollToOffset(fyne.NewPos(0, min(top, max(s.Offset.Y, top+height-s.Size().Height))))
}

// ScrollToObject is scrollTo for an object that is somewhere in the content.
func ScrollToObject(s *container.Scroll, o fyne.CanvasObject) {
	Walk(s, func(found fyne.CanvasObject) {
		driver := fyne.CurrentApp().Driver()
		if found == o {
			scrollTo(s,
				driver.AbsolutePositionForObject(o).Y-driver.AbsolutePositionForObject(s.Content).Y, o.Size().Height)
		}
	})
}

// within returns where a point of the window is in an object, and whether that is on it.
func within(o fyne.CanvasObject, at fyne.Position) (fyne.Position, bool) {
	at = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(o))
	return at, at.X >= 0 && at.Y >= 0 && at.X < o.Size().Width && at.Y < o.Size().Height
}

// SetVisible shows an object or hides it.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

// SetEnabled enables a widget or disables it.
func SetEnabled(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}
