package widgets

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/internal/page"
)

// Preview shows pages one at a time, with buttons to turn them if there are several.
type Preview struct {
	View *fyne.Container

	noun             string
	pages            []*page.Page
	at               int
	sheet            *Sheet
	place            *Text
	scroll           *container.Scroll
	back, next, zoom *widget.Button
	turner           *fyne.Container
}

// NewPreview returns a Preview that calls its pages by a noun.
func NewPreview(noun string) *Preview {
	p := &Preview{noun: noun, sheet: NewSheet(), place: Quiet("")}
	p.back = Subtle("", theme.NavigateBackIcon(), func() { p.turnTo(p.at - 1) })
	p.next = Subtle("", theme.NavigateNextIcon(), func() { p.turnTo(p.at + 1) })
	p.zoom = Subtle("Zoom", theme.ZoomInIcon(), func() {
		p.sheet.wide = !p.sheet.wide
		p.turnTo(p.at)
	})
	p.zoom.Hidden = true
	p.turner = container.NewCenter(container.NewHBox(p.back, Middle(p.place), p.next, p.zoom))
	p.scroll = container.NewVScroll(p.sheet)
	p.View = container.NewBorder(p.turner, nil, nil, nil, p.scroll)
	return p
}

// Zoomable lets the player have the page as wide as the view. The buttons are then there for a single page too.
func (p *Preview) Zoomable() *Preview {
	p.zoom.Hidden = false
	return p
}

// Put shows other pages, staying on the same one of them if it can.
func (p *Preview) Put(pages []*page.Page) {
	p.pages = pages
	p.turnTo(p.at)
}

// AtFirst reports whether the first page is the one that is shown.
func (p *Preview) AtFirst() bool { return p.at == 0 }

// Rewind turns back to the first page.
func (p *Preview) Rewind() { p.turnTo(0) }

func (p *Preview) turnTo(i int) {
	p.at = max(0, min(len(p.pages)-1, i))
	var shown *page.Page
	if len(p.pages) > 0 {
		shown = p.pages[p.at]
	}
	p.sheet.Put(shown)
	p.place.Set(fmt.Sprintf("%s %d of %d", p.noun, p.at+1, len(p.pages)))
	SetEnabled(p.back, p.at > 0)
	SetEnabled(p.next, p.at < len(p.pages)-1)
	SetVisible(p.turner, len(p.pages) > 1 || p.zoom.Visible())
	p.View.Refresh()
	Relayout(p.scroll)
}
