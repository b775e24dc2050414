// Package paper turns warbands into pages to print. It does not use Fyne.
package paper

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules"
	"muster/rules/game"
	"muster/rules/pack"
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
	Blank func(*pack.Pack) *roster.Bill
	// InPlay, if set, gives the pages for a game of the system as it stands.
	InPlay func(*game.State, Size) []*page.Page
}

// Suits reports whether the printout can be made for a system's warbands.
func (p Printout) Suits(system string) bool { return p.System == "" || p.System == system }

// LayBlank lays the printout out with no warband, by its system's pack. It has no pages if it cannot be.
func (p Printout) LayBlank(systems rules.Systems, size Size) *Document {
	doc := &Document{Title: p.Name}
	if p.Blank != nil {
		doc.Pages = p.Pages([]*roster.Bill{p.Blank(systems.Get(p.System).Pack)}, size)
	}
	return doc
}

// Lay lays the printout out for some warbands.
func (p Printout) Lay(bills []*roster.Bill, size Size) *Document {
	var names []string
	for _, b := range bills {
		names = append(names, b.Roster.Title())
	}
	return &Document{Title: p.Name + " - " + strings.Join(names, ", "), Pages: p.Pages(bills, size)}
}

// LayGame lays the printout out for a game as it stands. It has no pages if it cannot be.
func (p Printout) LayGame(g *game.Game, size Size) *Document {
	doc := &Document{Title: p.Name + " - " + g.Heading()}
	if p.InPlay != nil && p.Suits(g.System) {
		doc.Pages = p.InPlay(g.Replay().State, size)
	}
	return doc
}

// Own returns the first of the printouts that is a system's own, and whether there is one.
func Own(printouts []Printout, system string) (Printout, bool) {
	if i := slices.IndexFunc(printouts, func(p Printout) bool { return p.System == system }); i >= 0 {
		return printouts[i], true
	}
	return Printout{}, false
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
