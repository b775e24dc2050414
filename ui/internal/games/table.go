package games

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/rules/game"
	"muster/rules/pack"
	"muster/ui/board"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// table is a game being played: the board, the move being entered, and the log.
type table struct {
	screen *Screen
	match  *workspace.Match // makes every change to the game
	log    *game.Log        // the match's, as the table last drew it
	pack   *pack.Pack       // that the table was laid out for

	untold *game.Telling // the report before the photos that were added, while those are the latest change

	task     task
	seen     int           // how many lines of the log lie behind position
	position game.Position // what the board shows, and moves are judged in
	due      game.Due      // what the game is waiting for there
	actor    string        // the id of the selected piece, or ""

	view, middle  *fyne.Container
	turn          *kit.Text
	note          *kit.Entry
	back, forward *widget.Button
	forces        *forces
	stage         *stage // nil unless the game has a view
	moves         *moves
	review        *review
	knockOn       *knockOn
	journal       *kit.Journal[logged]
	finder        *finder
}

func newTable(s *Screen, match *workspace.Match) *table {
	t := &table{screen: s, match: match, log: match.Log(), turn: kit.Subtitle("")}
	stored := t.game()
	t.pack = s.desk.Systems().Get(stored.System).Pack
	t.finder, t.knockOn = &finder{table: t}, newKnockOn(t)
	t.goTo(playing, 0)
	t.forces, t.moves, t.review, t.journal = newForces(t), newMoves(t), newReview(t), t.newJournal()
	if i := slices.IndexFunc(s.views, func(v board.View) bool { return v.System == stored.System }); i >= 0 {
		t.stage = newStage(t, s.views[i])
	}

	name := kit.NewEntry("Name of the game", func(text string) {
		t.record(match.Describe(func(g *game.Game) { g.Name = text }))
	})
	name.TextStyle.Bold = true
	name.Put(stored.Name)
	name.OnKey = kit.LeaveOnEscape(t.canvas())
	t.back, t.forward = kit.Subtle("Undo", theme.ContentUndoIcon(), t.undo), kit.Subtle("", theme.ContentRedoIcon(), t.redo)
	header := kit.Line(kit.Subtle("Games", theme.NavigateBackIcon(), s.close), name, container.NewHBox(
		kit.Gap(2), kit.Middle(t.turn), kit.Gap(2), t.back, t.forward,
		widget.NewButtonWithIcon("Print", look.Cards, s.print),
		widget.NewButtonWithIcon("Luck", look.Bars, t.showLuck),
		widget.NewButtonWithIcon("Report", theme.DocumentIcon(), s.Report),
		kit.MenuButton(func() *fyne.Menu { return s.menu(stored.ID) })))

	t.note = kit.NewEntry("Add a note, then Enter", func(string) { t.keepDraft() })
	t.note.Draft = true
	t.note.OnKey = kit.LeaveOnEscape(t.canvas())
	t.note.OnSubmitted = func(text string) {
		if strings.TrimSpace(text) != "" {
			t.addNote(text)
		}
	}
	t.middle = container.NewStack(t.moves.view, t.review.view, t.knockOn.view)
	t.view = t.arrange(header, kit.Panel(kit.Under(t.review.slider, t.journal, t.note)))
	t.resumeDraft()
	return t
}

func (t *table) arrange(header, log fyne.CanvasObject) *fyne.Container {
	ofTable := container.NewStack(t.moves.ofTable.view, t.review.banner)
	if t.stage != nil {
		t.stage.beside = container.New(beside{t.needsRoom}, t.stage.frame, kit.Panel(t.middle), log)
		return kit.Under(kit.Column(kit.Near+2, header, kit.Across([]float32{1, 1.02}, t.stage.tabs.Row, ofTable)), t.stage.beside, nil)
	}
	acting := kit.Under(ofTable, kit.Across([]float32{0.46, 1}, kit.Panel(t.forces.pieces), kit.Panel(t.middle)), nil)
	return kit.Under(kit.Column(kit.Far, header, t.forces.counters), kit.Across([]float32{1, 0.46}, acting, log), nil)
}

// needsRoom reports whether the middle of the table would scroll in a panel of some height.
func (t *table) needsRoom(height float32) bool {
	return t.knockOn.view.Visible() || t.moves.view.Visible() && t.moves.height() > height
}

func (t *table) game() *game.Game    { return t.log.Game() }
func (t *table) state() *game.State  { return t.position.State }
func (t *table) lines() []game.Line  { return t.log.Now().Lines }
func (t *table) canvas() fyne.Canvas { return t.screen.desk.Window.Canvas() }

func (t *table) show() {
	t.turn.Set(kit.Shorten(t.state().Progress(), 34))
	kit.Allow(t.back, t.log.CanUndo())
	kit.Allow(t.forward, t.log.CanRedo())
	weighing := t.knockOn.revision != nil
	kit.Reveal(t.knockOn.view, weighing)
	kit.Reveal(t.moves.view, !weighing && t.task != looking)
	kit.Reveal(t.moves.ofTable.view, t.moves.view.Visible())
	t.forces.show(t.due.Side)
	if t.moves.view.Visible() {
		t.moves.show()
	}
	if t.stage != nil {
		if t.task == looking && t.seen > 0 {
			t.stage.follow(t.lines()[t.seen-1].Move, nil)
		}
		t.stage.show()
	}
	t.review.show()
	t.journal.Put(len(t.lines()), t.logged, t.marked())
	t.keepDraft()
	kit.Relayout(t.view)
}

// afresh drops the move being entered, and shows the table ready for the next.
func (t *table) afresh() {
	t.moves.clear()
	t.show()
	t.moves.focus()
}

// live reports whether the board takes moves, and says why not if it does not.
func (t *table) live() bool {
	if !t.moves.view.Visible() {
		t.screen.desk.Status.Say("This is the board as it was. Choose what to do with this entry, or go back to now.")
	}
	return t.moves.view.Visible()
}

// tap handles a click on a piece. If the open move has a question that the piece can answer, it answers that. Otherwise
// it selects the piece. A move that the referee opened takes the piece only for an unanswered question, so that the
// players can skip that move by clicking another piece.
func (t *table) tap(p *game.Piece) {
	if t.live() && !t.moves.answerWith(p.ID, t.moves.wasDue) {
		t.moves.setAside()
		if t.actor = p.ID; t.stage != nil {
			t.stage.shown = p.ID
		}
		t.afresh()
	}
}
