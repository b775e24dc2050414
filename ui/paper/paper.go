// Package paper turns warbands into pages to print. It does not use Fyne.
package paper

import (
	"fmt"
	"strings"

	"muster/roster"
	"muster/ui/internal/page"
)

type (
	// Size is a size of paper.
	Size = page.Size
	// Document is laid-out pages. Its PDF method gives the file.
	Document = page.Document
)

// The sizes of paper.
var (
	A4     = Size{Name: "A4", W: 210, H: 297}
	Letter = Size{Name: "Letter", W: 215.9, H: 279.4}
)

// Printout is one kind of thing to print.
type Printout struct {
	Name   string
	System string // if set, it is only for warbands of this system
	Pages  func([]*roster.Bill, Size) []*page.Page
	// Blank, if set, gives a warband to print when the player has chosen none.
	Blank func() *roster.Bill
}

// Suits reports whether the printout can be made for a system's warbands.
func (p Printout) Suits(system string) bool { return p.System == "" || p.System == system }

// Lay lays the printout out for some warbands.
func (p Printout) Lay(bills []*roster.Bill, size Size) *Document {
	if len(bills) == 0 && p.Blank != nil {
		return &Document{Title: p.Name, Pages: p.Pages([]*roster.Bill{p.Blank()}, size)}
	}
	var names []string
	for _, b := range bills {
		names = append(names, b.Roster.Title())
	}
	return &Document{Title: p.Name + " - " + strings.Join(names, ", "), Pages: p.Pages(bills, size)}
}

// SizeNamed returns the size of paper with the given name.
func SizeNamed(name string) (Size, error) {
	for _, size := range []Size{A4, Letter} {
		if strings.EqualFold(size.Name, name) {
			return size, nil
		}
	}
	return A4, fmt.Errorf("the paper must be a4 or letter, not %q", name)
}
