package games

import (
	"fyne.io/fyne/v2"

	"muster/roster/document"
)

func (s *Screen) menu(id string) *fyne.Menu {
	return fyne.NewMenu("",
		fyne.NewMenuItem("Battle report", func() { s.Open(id); s.Report() }),
		fyne.NewMenuItem("Export…", func() { s.desk.Export(id) }),
		fyne.NewMenuItem("Change the date…", func() { s.changeDate(id) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() {
			s.close()
			s.desk.KeepDraft(tableDraftName(id), "")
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
