package games

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/roster/document"
	"muster/rules/english"
	"muster/rules/game"
	"muster/ui/internal/kit"
	"muster/ui/internal/reporting"
)

// Report goes to the battle report of the open game.
func (s *Screen) Report() {
	t := s.table
	if t == nil {
		s.desk.Status.Say("Open a game to write its report.")
		return
	}
	editor := reporting.New(s.desk, reporting.Subject{
		Game: s.Game, Retell: t.retell, AddPhotos: func(passage string, paths ...string) { s.addPhotos(passage, paths) },
		Back: func() { s.show(t.view, t); t.show() },
	})
	s.desk.Status.Say("")
	s.show(editor.View, t)
	s.report = editor
	kit.Relayout(s.view)
}

func (t *table) retell(telling game.Telling) {
	t.record(t.match.Describe(func(g *game.Game) { g.Telling = telling }))
}

// DropPhotos takes pictures that were let go at a point of the window, and reports whether there is a game to take them.
// They go to the entry that is there, or else to the one in hand, or else to the latest.
func (s *Screen) DropPhotos(point fyne.Position, paths []string) bool {
	switch t := s.table; {
	case s.report != nil:
		s.addPhotos(s.report.At(point), paths)
	case t != nil:
		places := []int{t.journal.At(point), t.marked(), len(t.lines()) - 1}
		t.addPhotos(places[max(0, slices.IndexFunc(places, func(at int) bool { return at >= 0 }))], paths...)
	}
	return s.table != nil
}

// AskWherePhotosGo is DropPhotos with no point. It lets the player choose the entry, with the latest first.
func (s *Screen) AskWherePhotosGo(paths []string) bool {
	if s.table == nil {
		return false
	}
	pick := func(name, detail, passage string) kit.Pick {
		return kit.Pick{Name: name, Detail: detail, Chosen: func() { s.addPhotos(passage, paths) }}
	}
	var picks []kit.Pick
	for _, line := range slices.Backward(s.table.lines()) {
		if !line.Struck && line.Words() != "" {
			picks = append(picks, pick(line.Words(), line.TurnName(), line.ID))
		}
	}
	picks = append(picks,
		pick("The opening of the report", "Before the battle", game.Opening),
		pick("The end of the report", "After the battle", game.Closing))
	kit.ShowPicker(s.desk.Window.Canvas(), "Which entry does this show?", picks)
	return true
}

// addPhotos adds pictures to the line at an index. If there is no such line, they go to the report's opening.
func (t *table) addPhotos(at int, paths ...string) {
	if at < 0 || at >= len(t.lines()) {
		t.screen.addPhotos(game.Opening, paths)
	} else {
		t.screen.addPhotos(t.lines()[at].ID, paths)
	}
}

func (s *Screen) addPhotos(passage string, paths []string) {
	s.desk.ReadPhotos(s.Current(), paths, func(doc document.Document, ids []string) {
		was := doc.Game.Telling
		now := was.Retold(passage, func(p *game.Passage) {
			for _, photo := range ids {
				p.Photos = append(p.Photos, game.Captioned{Photo: photo})
			}
		})
		switch t := s.table; {
		case s.Current() != doc.Game.ID: // it was closed in the meantime
			s.describe(doc.Game.ID, func(g *game.Game) { g.Telling = now })
		case s.report != nil:
			s.report.Take(now, passage)
		default:
			t.retell(now)
			t.untold = &was
			t.show()
			if at := slices.IndexFunc(t.lines(), func(l game.Line) bool { return l.ID == passage }); at >= 0 {
				t.journal.Reveal(at)
			}
			s.desk.Status.Offer("Added "+english.Counted(len(ids), "photo")+" to the report, where you can write captions.", "Undo", t.takeBackPhotos)
		}
	})
}

func (t *table) takeBackPhotos() {
	if t.untold != nil {
		t.retell(*t.untold)
		t.show()
	}
}
