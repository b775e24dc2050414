package battles

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/roster/document"
	"muster/rules/battle"
	"muster/ui/internal/shell"
)

func (s *Screen) menu(id string) *fyne.Menu {
	menu := fyne.NewMenu("",
		fyne.NewMenuItem("Battle report", func() {
			s.Open(id)
			s.Report()
		}),
		fyne.NewMenuItem("Export…", func() { s.shell.Export(id) }),
		fyne.NewMenuItem("Change the date…", func() { s.changeDate(id) }),
		fyne.NewMenuItem("Rematch", func() { s.Rematch(id) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() {
			s.close()
			s.shell.Workspace.KeepDraft(tableDraftName(id), "")
			s.history.Delete(id, func() { s.history.Undo() })
		}),
	)
	if g := s.Battle(); g != nil && g.ID == id && g.Scenario != nil {
		read := fyne.NewMenuItem("Read the scenario", func() { s.showScenario(g.Scenario) })
		menu.Items = slices.Insert(menu.Items, 0, read)
	}
	return menu
}

func (s *Screen) changeDate(id string) {
	s.shell.With(id, func(doc document.Document) {
		s.shell.AskFor("Date of the game", "Change", doc.Battle.Date.Format(shell.DateLayout), func(text string) error {
			date, err := shell.TypedDate(text)
			if err != nil {
				return err
			}
			if s.describe(id, func(g *battle.Battle) { g.Date = date }) {
				s.shell.Status.Say("The game is dated " + date.Format(shell.DateLayout) + ".")
			}
			return nil
		})
	})
}

// describe is Match.Describe for a battle that may not be the open one. It reports whether the change was made.
func (s *Screen) describe(id string, edit func(*battle.Battle)) bool {
	if s.Current() == id {
		return s.table.record(s.table.match.Describe(edit))
	}
	match, err := s.shell.Workspace.Match(id)
	if err == nil {
		err = match.Describe(edit)
	}
	return s.shell.Made(err)
}
