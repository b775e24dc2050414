// Package printing is the screen that previews printouts and saves them as PDF.
package printing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/game"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/paper"
)

const (
	settingPaper    = "print.paper"
	settingPrintout = "print.printout"
	settingWarbands = "print.warbands"

	fromWarbands, fromGame = "warbands", "game"
)

// Screen is the Print screen. What the player has chosen is kept in the settings.
type Screen struct {
	desk      *desk.Desk
	printouts []paper.Printout
	openGame  func() *game.Game // nil if there is none
	ofGame    bool              // that is what is printed, and not warbands
	doc       *paper.Document

	view                  *fyne.Container
	kinds, sources, sizes *kit.Choices
	picking, warbands     *fyne.Container
	note, warning         *kit.Text
	preview               *kit.Preview
	empty                 fyne.CanvasObject
	save, open            *widget.Button
}

// New returns the screen.
func New(d *desk.Desk, printouts []paper.Printout, openGame func() *game.Game) *Screen {
	s := &Screen{
		desk: d, printouts: printouts, openGame: openGame, preview: kit.NewPreview("Page"),
		warbands: kit.Column(kit.Near), note: kit.Caption("").Wrapped(), warning: kit.Warning(""),
	}
	s.kinds = kit.NewChoices(func(name string) { s.set(settingPrintout, name) })
	s.sources = kit.NewChoices(func(id string) {
		s.ofGame = id == fromGame
		s.Refresh()
	})
	s.sizes = kit.NewChoices(func(name string) { s.set(settingPaper, name) })
	s.save = kit.Primary("Save as PDF…", theme.DocumentSaveIcon(), func() { d.AskToSave(s.file()) })
	s.open = widget.NewButtonWithIcon("Open in PDF viewer", theme.DocumentPrintIcon(), func() { d.OpenInViewer(s.file()) })
	s.empty = kit.Panel(kit.Empty(look.Cards, "Nothing to print yet", "Choose a warband that has units, and its pages appear here.",
		kit.Primary("Choose a warband", nil, s.pick)))

	s.picking = kit.Column(kit.Near, kit.Heading("Warbands"), s.warbands, widget.NewButtonWithIcon("Add a warband", theme.ContentAddIcon(), s.pick))
	options := kit.Column(2*kit.Far,
		kit.Column(kit.Near, kit.Heading("Print"), s.kinds.Row),
		kit.Column(kit.Far, s.sources.Row, s.picking, s.note),
		kit.Column(kit.Near, kit.Heading("Paper"), s.sizes.Row),
		s.warning)
	actions := kit.Column(kit.Near, kit.Caption("Print at actual size (100%), so that cards fit sleeves and dice fit their spaces.").Wrapped(), s.open, s.save)
	side := kit.Wide(264, kit.Panel(kit.Under(nil, kit.Scroll(options), actions)))
	s.view = kit.Under(kit.Title("Print"), kit.Line(side, kit.Line(kit.Gap(2), container.NewStack(s.preview.View, s.empty), nil), nil), nil)
	return s
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Choose sets the screen to print one warband, with the printout that is most its own.
func (s *Screen) Choose(r *roster.Roster) {
	s.ofGame = false
	s.suit(r.System)
	s.desk.SetSetting(settingWarbands, r.ID)
}

// ChooseGame sets the screen to print the open game as it stands, if there is a printout for that.
func (s *Screen) ChooseGame() {
	if g := s.openGame(); g != nil {
		if own, _ := paper.Own(s.printouts, g.System); own.InPlay != nil {
			s.ofGame = true
			s.suit(g.System)
		}
	}
}

func (s *Screen) suit(system string) {
	printout, own := paper.Own(s.printouts, system)
	if !own {
		printout = s.printouts[0]
	}
	s.desk.SetSetting(settingPrintout, printout.Name)
}

func (s *Screen) set(setting, value string) {
	s.desk.SetSetting(setting, value)
	s.Refresh()
}

func (s *Screen) printout() paper.Printout {
	name := s.desk.Setting(settingPrintout)
	return s.printouts[max(0, slices.IndexFunc(s.printouts, func(p paper.Printout) bool { return p.Name == name }))]
}

func (s *Screen) chosen() []string {
	return slices.DeleteFunc(strings.Split(s.desk.Setting(settingWarbands), "\n"), func(id string) bool { return !s.desk.Has(id) })
}

func (s *Screen) setChosen(ids []string) { s.set(settingWarbands, strings.Join(ids, "\n")) }

func (s *Screen) pick() {
	printout, chosen := s.printout(), s.chosen()
	s.desk.PickWarband("Print which warband?", "",
		func(d document.Summary) bool { return printout.Suits(d.System) && !slices.Contains(chosen, d.ID) },
		func(r *roster.Roster) { s.setChosen(append(chosen, r.ID)) })
}

// Refresh lays the pages out again from the library.
func (s *Screen) Refresh() {
	printout := s.printout()
	size, _ := paper.SizeNamed(s.desk.Setting(settingPaper)) // A4 until one is chosen
	var kinds []kit.Option
	for _, p := range s.printouts {
		kinds = append(kinds, kit.Option{ID: p.Name, Label: p.Name})
	}
	s.kinds.Show(kinds, printout.Name)
	s.sizes.Show([]kit.Option{{ID: paper.A4.Name, Label: paper.A4.Name}, {ID: paper.Letter.Name, Label: paper.Letter.Name}}, size.Name)

	s.lay(printout, size)
	s.warning.Tell(s.doc.Warning())
	s.preview.Put(s.doc.Pages)
	ready := len(s.doc.Pages) > 0
	kit.Reveal(s.preview.View, ready)
	kit.Reveal(s.empty, !ready)
	kit.Allow(s.save, ready)
	kit.Allow(s.open, ready)
	kit.Relayout(s.view)
}

// lay makes the pages from the open game, if that is chosen and can be printed, or else from the warbands.
func (s *Screen) lay(printout paper.Printout, size paper.Size) {
	g, source, note := s.openGame(), fromWarbands, ""
	playing := g != nil && printout.InPlay != nil && printout.Suits(g.System)
	if playing && s.ofGame {
		s.doc, source = printout.LayGame(g, size), fromGame
		note = kit.Shorten(g.Heading(), 80) + ", with every marker and die where it now is."
	} else if bills := s.showWarbands(printout); len(bills) > 0 {
		s.doc = printout.Lay(bills, size)
	} else if s.doc = printout.LayBlank(s.desk.Systems, size); len(s.doc.Pages) > 0 {
		note = "With no warband chosen, this is the default sheet, to fill in by hand."
	}
	s.sources.Show([]kit.Option{{ID: fromWarbands, Label: "Blank"}, {ID: fromGame, Label: "As the game stands"}}, source)
	kit.Reveal(s.sources.Row, playing)
	kit.Reveal(s.picking, source == fromWarbands)
	s.note.Tell(note)
}

// showWarbands lists the chosen warbands that suit the printout, and costs them.
func (s *Screen) showWarbands(printout paper.Printout) (bills []*roster.Bill) {
	s.warbands.Objects = nil
	for _, id := range s.chosen() {
		s.desk.With(id, func(doc document.Document) {
			if doc.Roster == nil || !printout.Suits(doc.Roster.System) {
				return
			}
			bills = append(bills, s.desk.Cost(doc.Roster))
			remove := kit.Subtle("", theme.CancelIcon(), func() {
				s.setChosen(slices.DeleteFunc(s.chosen(), func(other string) bool { return other == id }))
			})
			s.warbands.Add(kit.Well(kit.Line(nil, kit.Middle(kit.NewText(doc.Roster.Title()).Bold().Clipped()), remove)))
		})
	}
	return bills
}

func (s *Screen) file() desk.File {
	return desk.File{Title: "Save as PDF", Name: s.doc.Title, Ext: ".pdf", Content: s.doc.PDF}
}
