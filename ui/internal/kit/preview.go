package kit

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
	// Steady keeps the buttons for a single page, so that it does not jump when others join it.
	Steady bool

	noun       string
	pages      []*page.Page
	at         int
	sheet      *Sheet
	place      *Text
	back, next *widget.Button
	turner     *fyne.Container
}

// NewPreview returns a Preview that calls its pages by a noun.
func NewPreview(noun string) *Preview {
	p := &Preview{noun: noun, sheet: NewSheet(), place: Quiet("")}
	p.back = Subtle("", theme.NavigateBackIcon(), func() { p.turnTo(p.at - 1) })
	p.next = Subtle("", theme.NavigateNextIcon(), func() { p.turnTo(p.at + 1) })
	p.turner = container.NewCenter(container.NewHBox(p.back, Middle(p.place), p.next))
	p.View = container.NewBorder(p.turner, nil, nil, nil, p.sheet)
	return p
}

// Put shows other pages, staying on the same one of them if it can.
func (p *Preview) Put(pages []*page.Page) {
	p.pages = pages
	p.turnTo(p.at)
}

// AtFirst reports whether the first page is the one that is shown.
func (p *Preview) AtFirst() bool { return p.at == 0 }

// Rewind turns back to it.
func (p *Preview) Rewind() { p.turnTo(0) }

func (p *Preview) turnTo(i int) {
	p.at = max(0, min(len(p.pages)-1, i))
	var shown *page.Page
	if len(p.pages) > 0 {
		shown = p.pages[p.at]
	}
	p.sheet.Put(shown)
	p.place.Set(fmt.Sprintf("%s %d of %d", p.noun, p.at+1, len(p.pages)))
	Allow(p.back, p.at > 0)
	Allow(p.next, p.at < len(p.pages)-1)
	Reveal(p.turner, len(p.pages) > 1 || p.Steady)
	p.View.Refresh()
}
