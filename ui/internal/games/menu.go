package games

import (
	"fyne.io/fyne/v2"

	"muster/roster/document"
	"muster/ui/internal/desk"
	"muster/ui/report"
)

func (s *Screen) menu(id string) *fyne.Menu {
	return fyne.NewMenu("",
		fyne.NewMenuItem("Battle report…", func() { s.saveReport(id) }),
		fyne.NewMenuItem("Export…", func() { s.desk.Export(id) }),
		fyne.NewMenuItem("Change the date…", func() { s.changeDate(id) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() {
			s.close()
			s.history.Delete(id, func() { s.history.Undo() })
		}),
	)
}

func (s *Screen) changeDate(id string) {
	s.desk.With(id, func(doc document.Document) {
		s.desk.AskFor("Date of the game", "Change", doc.Game.Date.Format(dateLayout), func(text string) error {
			date, err := parseDate(text)
			if err != nil {
				return err
			}
			g := new(*doc.Game)
			if g.Date = date; s.Current() == id {
				s.table.game.Date = date
			}
			s.desk.Put(document.Document{Game: g})
			s.desk.Status.Say("The game is dated " + date.Format(dateLayout) + ".")
			return nil
		})
	})
}

// Report saves the battle report of the open game.
func (s *Screen) Report() {
	if s.table == nil {
		s.desk.Status.Say("Open a game to save its report.")
		return
	}
	s.saveReport(s.Current())
}

func (s *Screen) saveReport(id string) {
	const ext = ".md"
	s.desk.With(id, func(doc document.Document) {
		s.desk.AskToSave(desk.File{
			Title: "Save the battle report", Name: doc.Game.Heading(), Ext: ext,
			Content: func() ([]byte, error) { return report.For(doc.Game, ext) },
		})
	})
}
