package games

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/document"
	"muster/rules/game"
	"muster/ui/internal/kit"
)

// table is a game being played: the board, the move being entered, and the log.
type table struct {
	screen *Screen
	game   *game.Game // the table's own copy, which the log appends to
	log    *game.Log
	actor  string // the id of the selected piece, or ""

	view          *fyne.Container
	turn          *kit.Text
	back, forward *widget.Button
	board         *board
	moves         *moves
	journal       *journal
}

func newTable(s *Screen, stored *game.Game) *table {
	t := &table{screen: s, game: new(*stored), turn: kit.Subtitle("")}
	t.game.Events = slices.Clip(t.game.Events)
	system := s.desk.Systems.Get(stored.System)
	t.log = game.Open(t.game, system.Pack, system.Referee)
	t.board, t.moves, t.journal = newBoard(t), newMoves(t), newJournal()

	name := kit.NewEntry("Name of the game", func(text string) {
		t.game.Name = text
		t.save()
	})
	name.TextStyle.Bold = true
	name.Put(stored.Name)
	t.back, t.forward = kit.Subtle("Undo", theme.ContentUndoIcon(), t.undo), kit.Subtle("", theme.ContentRedoIcon(), t.redo)
	header := kit.Line(kit.Subtle("Games", theme.NavigateBackIcon(), s.close), name, container.NewHBox(
		kit.Gap(2), kit.Middle(t.turn), kit.Gap(2), t.back, t.forward,
		widget.NewButtonWithIcon("Report…", theme.DocumentIcon(), func() { s.saveReport(stored.ID) }),
		kit.MenuButton(func() *fyne.Menu { return s.menu(stored.ID) })))

	note := kit.NewEntry("Add a note, then Enter", nil)
	note.OnSubmitted = func(text string) {
		if strings.TrimSpace(text) != "" && t.record(game.Note(text)) {
			note.Put("")
			t.show() // and the move being entered stays as it is
		}
	}
	t.view = kit.Under(kit.Column(kit.Far, header, t.board.counters, t.moves.offers[game.OfTable].Row), kit.Across([]float32{0.52, 1, 0.78},
		kit.Panel(t.board.pieces), kit.Panel(t.moves.view), kit.Panel(kit.Under(nil, t.journal, note))), nil)
	return t
}

func (t *table) state() *game.State { return t.log.Now().State }

func (t *table) show() {
	t.turn.Set(kit.Shorten(progress(t.state()), 34))
	kit.Allow(t.back, t.log.CanUndo())
	kit.Allow(t.forward, t.log.CanRedo())
	t.board.show()
	t.moves.show()
	t.journal.put(t.log.Now().Lines)
	kit.Relayout(t.view)
}

// tap answers the question of the move that is waiting for a piece, if this is
// one of them. Otherwise it selects the piece.
func (t *table) tap(p *game.Piece) {
	if !t.moves.answerWith(p) {
		t.moves.setAside()
		t.actor = p.ID
		t.moves.clear()
	}
	t.show()
	t.moves.focus()
}

func (t *table) record(m game.Move) bool {
	if err := t.log.Play(m, stamp()); err != nil {
		t.screen.desk.Status.Say(err.Error())
		return false
	}
	t.save()
	return true
}

func (t *table) play(m game.Move) {
	if t.record(m) {
		if _, due := t.log.Due(); due || m.Actor == "" {
			t.actor = ""
		}
		t.moves.clear()
		t.show()
		t.moves.focus()
	}
}

// undo takes back the latest answer to the move being entered, or else the latest entry.
func (t *table) undo() {
	if !t.moves.stepBack() && t.log.CanUndo() {
		text := t.latest()
		t.travel(t.log.Undo)
		t.screen.desk.Status.Offer("Took back: "+text, "Redo", t.redo)
	}
}

func (t *table) redo() {
	if t.log.CanRedo() {
		t.travel(t.log.Redo)
		t.screen.desk.Status.Say("Put back: " + t.latest())
	}
}

func (t *table) latest() string {
	lines := t.log.Now().Lines
	return lines[len(lines)-1].Text
}

func (t *table) travel(step func(game.Stamp)) {
	t.moves.setAside()
	step(stamp())
	t.save()
	t.moves.clear()
	t.show()
}

// save hands the desk a copy. Events are only appended, so it can share them.
func (t *table) save() {
	t.screen.desk.Status.Say("")
	t.screen.desk.Put(document.Document{Game: new(*t.game)})
}
