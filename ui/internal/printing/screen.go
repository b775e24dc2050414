// Package printing is the screen that previews printouts and saves them.
package printing

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/rules/game"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/internal/page"
	"muster/ui/paper"
)

const settingPrintout = "print.printout"

// Screen is the Print screen. What the player has chosen is kept in the settings.
type Screen struct {
	desk      *desk.Desk
	printouts []paper.Printout
	job       paper.Job
	laying    *desk.Job

	view               *fyne.Container
	kinds              *kit.Choices
	source             *source
	options            *options
	warning, notice    *kit.Text
	preview            *kit.Preview
	empty, noticePanel fyne.CanvasObject
	save, open, png    *widget.Button
}

// New returns the screen. It calls openGame for the game that is being played, or nil.
func New(d *desk.Desk, printouts []paper.Printout, openGame func() *game.Game) *Screen {
	s := &Screen{desk: d, printouts: printouts, laying: d.NewJob(), preview: kit.NewPreview("Page").Zoomable(), warning: kit.Warning("")}
	s.source, s.options = newSource(s, openGame), newOptions(s)
	s.kinds = kit.NewChoices(func(name string) {
		s.preview.Rewind()
		s.set(settingPrintout, name)
	})
	s.save = kit.Primary("Save as PDF…", theme.DocumentSaveIcon(), func() { d.AskToSave(s.pdf()) })
	s.open = widget.NewButtonWithIcon("Open in PDF viewer", theme.DocumentPrintIcon(), func() { d.OpenInViewer(s.pdf()) })
	s.png = kit.Dropping(widget.NewButtonWithIcon("Save as PNG", theme.FileImageIcon(), nil), s.pngMenu)
	s.empty = kit.Panel(kit.Empty(look.Cards, "Nothing to print yet", "Choose a warband that has units, and its pages appear here.",
		kit.Primary("Choose a warband", nil, s.source.pick)))
	s.notice = kit.Quiet("").Centred().Wrapped()
	s.noticePanel = kit.Panel(kit.Middle(kit.Pad(0, 2*kit.Far, s.notice)))
	s.noticePanel.Hide()
	pages := container.NewBorder(nil, s.warning, nil, nil, s.preview.View, s.empty, s.noticePanel)

	side := kit.Wide(300, kit.Panel(kit.Scroll(kit.Column(kit.Far+kit.Near, s.kinds.Row, s.source.view, s.options.view))))
	advice := kit.Middle(kit.Pad(0, kit.Far, kit.Caption("Print at actual size (100%), so that cards fit sleeves and dice their spaces.").Wrapped()))
	s.view = kit.Under(
		kit.Line(kit.Title("Print"), advice, container.NewHBox(s.png, s.open, s.save)),
		kit.Line(side, kit.Line(kit.Gap(2), pages, nil), nil), nil)
	return s
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Choose sets the screen to print one warband, with its system's own printout if it has one.
func (s *Screen) Choose(r *roster.Roster) {
	printout, own := paper.Own(s.printouts, r.System)
	if !own {
		printout = s.printouts[0]
	}
	s.source.only(r)
	s.begin(printout)
}

// ChooseGame sets the screen to print the open game: its game-night pack or, while it is under way, its system's own
// sheet as that stands.
func (s *Screen) ChooseGame() {
	g := s.source.openGame()
	if g == nil {
		return
	}
	printout, own := paper.Own(s.printouts, g.System)
	if !own || !printout.OfGames || g.Glance().Turn == 0 {
		printout = s.printouts[max(0, slices.IndexFunc(s.printouts, func(p paper.Printout) bool { return p.Parts != nil }))]
	}
	s.source.ofGame = true
	s.begin(printout)
}

func (s *Screen) begin(p paper.Printout) {
	s.desk.Workspace.SetSetting(settingPrintout, p.Name)
	s.preview.Put(nil)
}

func (s *Screen) set(setting, value string) {
	s.desk.Workspace.SetSetting(setting, value)
	s.Refresh()
}

func (s *Screen) printout() paper.Printout {
	name := s.desk.Workspace.Setting(settingPrintout)
	return s.printouts[max(0, slices.IndexFunc(s.printouts, func(p paper.Printout) bool { return p.Name == name }))]
}

// Refresh lays the pages out again from the library.
func (s *Screen) Refresh() {
	printout := s.printout()
	var kinds []kit.Option
	for _, p := range s.printouts {
		if p.Name == printout.Name || s.source.has(p) {
			kinds = append(kinds, kit.Option{ID: p.Name, Label: p.Name})
		}
	}
	s.kinds.Show(kinds, printout.Name)
	s.job = s.options.apply(printout, s.source.job(printout))
	kit.Reveal(s.png, printout.Name == paper.Cards.Name)
	s.lay(printout, s.job)
	kit.Relayout(s.view)
}

// lay shows the first page as soon as it can, and the rest when they are ready.
// A large job is checked and laid out wholly in the background, so that the window goes on answering.
func (s *Screen) lay(printout paper.Printout, job paper.Job) {
	if !job.Large() {
		first, refusal := firstPage(printout, job)
		s.showFirst(first, refusal)
		s.layRest(printout, job, refusal)
		return
	}
	s.preview.Put(nil)
	s.showNotice("Laying out the pages…")
	s.laying.Start(func(context.Context) func() {
		first, refusal := firstPage(printout, job)
		return func() {
			s.showFirst(first, refusal)
			s.layRest(printout, job, refusal)
			kit.Relayout(s.view)
		}
	})
}

// firstPage returns a printout's first page, if it has one, or else why the job is refused.
func firstPage(printout paper.Printout, job paper.Job) ([]*page.Page, error) {
	if err := printout.Check(job); err != nil {
		return nil, err
	}
	for sheet := range printout.Sheets(job) {
		return []*page.Page{sheet}, nil
	}
	return nil, nil
}

func (s *Screen) showFirst(first []*page.Page, refusal error) {
	if refusal != nil {
		s.showNotice("This is too large to print. " + desk.Sentence(refusal))
		return
	}
	if s.preview.AtFirst() {
		s.preview.Put(first)
	}
	kit.Reveal(s.noticePanel, false)
	kit.Reveal(s.preview.View, first != nil)
	kit.Reveal(s.empty, first == nil)
	s.allowSaving(first != nil)
}

// showNotice puts a few words in the place of the pages.
func (s *Screen) showNotice(text string) {
	s.notice.Tell(text)
	s.warning.Tell("")
	kit.Reveal(s.noticePanel, true)
	kit.Reveal(s.preview.View, false)
	kit.Reveal(s.empty, false)
	s.allowSaving(false)
}

func (s *Screen) allowSaving(allowed bool) {
	for _, b := range []*widget.Button{s.save, s.open, s.png} {
		kit.Allow(b, allowed)
	}
}

// layRest lays every page out in the background, in the place of any earlier job. A refused job has no pages.
func (s *Screen) layRest(printout paper.Printout, job paper.Job, refusal error) {
	if refusal != nil {
		s.laying.Start(func(context.Context) func() { return func() { s.preview.Put(nil) } })
		return
	}
	s.laying.Start(func(ctx context.Context) func() {
		var doc paper.Document
		for sheet := range printout.Sheets(job) {
			if doc.Pages = append(doc.Pages, sheet); ctx.Err() != nil {
				break
			}
		}
		return func() {
			s.preview.Put(doc.Pages)
			s.warning.Tell(doc.Warning())
			kit.Relayout(s.view)
		}
	})
}

func (s *Screen) pdf() desk.File {
	printout, job := s.printout(), s.job
	return desk.File{Title: "Save as PDF", Name: printout.Title(job), Ext: ".pdf", Content: desk.Bytes(func() ([]byte, error) {
		return printout.Lay(job).PDF()
	})}
}

func (s *Screen) pngMenu() *fyne.Menu {
	job := s.job
	item := func(label, ext string, encode func() ([]byte, error)) *fyne.MenuItem {
		return fyne.NewMenuItem(label+"…", func() {
			name := paper.Cards.Title(job)
			s.desk.AskToSave(desk.File{Title: label, Name: name, Ext: ext, Content: desk.Bytes(encode)})
		})
	}
	zipped := func() ([]byte, error) { return job.Deck().Zip() }
	picture := func() ([]byte, error) {
		if err := job.CheckPicture(); err != nil {
			return nil, err
		}
		return job.Deck().Sheet()
	}
	return fyne.NewMenu("",
		item("A picture of each card, zipped", ".zip", zipped),
		item("One picture of the whole deck", ".png", picture))
}
