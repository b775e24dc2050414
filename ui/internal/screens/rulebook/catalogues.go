package rulebook

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/catalogue"
	"muster/roster/document"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// catalogueRow is the row, in the list of games, of one whose rules are BattleScribe data.
func (s *Screen) catalogueRow(listed *document.Summary) widgets.RowData {
	row := widgets.RowData{Name: listed.Name}
	doc, err := s.shell.Workspace.Get(listed.ID)
	switch {
	case err != nil:
		row.Detail, row.Icon = shell.Sentence(err), theme.NewErrorThemedResource(theme.ErrorIcon())
	case !doc.Catalogue.HasSystem():
		row.Detail, row.Icon = "BattleScribe data. Its game system, a .gst file, is missing.", style.Warning
	default:
		row.Detail = "BattleScribe data · " + english.Counted(len(doc.Catalogue.Catalogues()), "catalogue")
		row.Figure = fmt.Sprint("revision ", doc.Catalogue.System().Revision)
	}
	return row
}

func (s *Screen) catalogueMenu(id string) *fyne.Menu {
	build := func(doc document.Document) { s.links.BuildFrom(doc.Catalogue, "") }
	return fyne.NewMenu("",
		fyne.NewMenuItem("New warband", func() { s.shell.With(id, build) }),
		fyne.NewMenuItem("Export…", func() { s.shell.Export(id) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() {
			s.history.Delete(id, s.Undo)
			s.close()
		}),
	)
}

// OpenCatalogue shows a game's catalogue data: its files, their revisions, and what is wrong with them.
func (s *Screen) OpenCatalogue(id string) {
	s.shell.With(id, func(doc document.Document) {
		game := doc.Catalogue
		s.shell.WithBooks(game, game.IDs(), func() {
			s.book, s.game = nil, game
			widgets.Fill(s.view, s.cataloguePage(game))
		})
	})
}

// refreshCatalogue keeps the open page up to date. It reports whether there still is one.
func (s *Screen) refreshCatalogue() bool {
	if s.game == nil {
		return false
	}
	id := document.CatalogueID(s.game.ID)
	doc, err := s.shell.Workspace.Get(id)
	changed := err == nil && doc.Catalogue != s.game
	s.game = doc.Catalogue
	if changed {
		s.OpenCatalogue(id)
	}
	return err == nil
}

func (s *Screen) cataloguePage(game *catalogue.Game) fyne.CanvasObject {
	id, survey := document.CatalogueID(game.ID), game.Survey()
	build := widgets.Primary("New warband", theme.ContentAddIcon(), func() { s.links.BuildFrom(game, "") })
	widgets.SetEnabled(build, game.HasSystem())
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Add or update files…", theme.FolderOpenIcon(), s.shell.AskToImport),
		build, widgets.MenuButton(func() *fyne.Menu { return s.catalogueMenu(id) }))
	back := widgets.Subtle("Rules", theme.NavigateBackIcon(), s.close)
	top := widgets.Line(back, widgets.Middle(widgets.Title(game.Name()).Clipped()), tools)

	about := widgets.Column(widgets.Near)
	if game.HasSystem() {
		const text = "BattleScribe data, revision %d. Choose a catalogue to start a warband from it. " +
			"To update the data, drop the newer files here: Muster shows what they do to your warbands first."
		about.Add(widgets.Quiet(fmt.Sprintf(text, survey.Revision)).Wrapped())
	}
	if len(survey.Warnings) > 0 {
		about.Add(s.warningsAbout(survey.Warnings))
	}
	contents := survey.Catalogues
	list := widgets.NewList(widgets.Rows{
		Detailed: true,
		Length:   func() int { return len(contents) },
		Row:      func(i int) widgets.RowData { return contentsRow(contents[i]) },
		Menu:     func(i int) *fyne.Menu { return s.fileMenu(game, contents[i]) },
		Tapped: func(i int) {
			if !contents[i].Library && game.HasSystem() {
				s.links.BuildFrom(game, contents[i].ID)
			}
		},
	})
	return widgets.Under(top, widgets.Panel(widgets.Under(about, list, nil)), nil)
}

// warningsAbout shows the first few warnings, and a way to the rest.
func (s *Screen) warningsAbout(warnings []string) fyne.CanvasObject {
	const most = 3
	var first []string
	for _, warning := range warnings[:min(most, len(warnings))] {
		first = append(first, widgets.Shorten(warning, 240))
	}
	shown := widgets.Warning(strings.Join(first, "\n"))
	if len(warnings) <= most {
		return shown
	}
	all := widget.NewButton(fmt.Sprintf("All %d warnings", len(warnings)), func() {
		text := widgets.NewText(shell.Abridged(warnings, 200)).Wrapped()
		s.shell.Present("What is wrong with the data", widgets.Scroll(text))
	})
	return widgets.Line(nil, shown, widgets.Middle(all))
}

func contentsRow(contents catalogue.Contents) widgets.RowData {
	row := widgets.RowData{Name: contents.Name, Figure: fmt.Sprint("revision ", contents.Revision)}
	row.Detail = english.Counted(len(contents.Units), "unit") + " · " + strings.Join(contents.Forces, ", ")
	if contents.Library {
		row.Detail, row.Ink = "A library, which other catalogues draw on", style.Muted
	}
	return row
}

func (s *Screen) fileMenu(game *catalogue.Game, contents catalogue.Contents) *fyne.Menu {
	return fyne.NewMenu("", fyne.NewMenuItem("Remove this catalogue", func() {
		rest := game.Without(contents.ID)
		if rest == nil {
			s.history.Delete(document.CatalogueID(game.ID), s.Undo)
		} else if s.history.Put(document.Document{Catalogue: rest}, "", "") {
			s.shell.Status.Offer("Removed "+contents.Name+". Its warbands keep their last prices.", "Undo", s.Undo)
		}
		s.Refresh()
	}))
}
