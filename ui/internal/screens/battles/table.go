package battles

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/board"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// table is a battle being played: the board, the move being entered, and the log.
type table struct {
	screen *Screen
	match  *workspace.Match // makes every change to the battle
	log    *battle.Log      // the match's, as the table last drew it
	pack   *pack.Pack       // that the table was laid out for

	beforePhotos *battle.Narrative // the report before the photos that were added, while those are the latest change

	task     task
	seen     int             // how many lines of the log lie behind position
	position battle.Position // what the board shows, and moves are judged in
	due      battle.Due      // what the battle is waiting for there
	actor    string          // the id of the selected piece, or ""

	view, middle  *fyne.Container
	turn          *widgets.Text
	note          *widgets.Entry
	back, forward *widget.Button
	forces        *forces
	stage         *stage // nil unless the system has a view
	moves         *moves
	review        *review
	knockOn       *knockOn
	journal       *widgets.Journal[logged]
	finder        *finder
}

func newTable(s *Screen, match *workspace.Match) *table {
	t := &table{screen: s, match: match, log: match.Log(), turn: widgets.Subtitle("")}
	stored := t.battle()
	t.pack = s.shell.Systems().Get(stored.System).Pack
	t.finder, t.knockOn = &finder{table: t}, newKnockOn(t)
	t.goTo(playing, 0)
	t.forces, t.moves, t.review, t.journal = newForces(t), newMoves(t), newReview(t), t.newJournal()
	i := slices.IndexFunc(s.views, func(v board.View) bool { return v.System == stored.System })
	if i >= 0 && !stored.Plain {
		t.stage = newStage(t, s.views[i])
	}

	name := widgets.NewEntry("Name of the game", func(text string) {
		t.record(match.Describe(func(g *battle.Battle) { g.Name = text }))
	})
	name.TextStyle.Bold = true
	name.Put(stored.Name)
	name.OnKey = widgets.LeaveOnEscape(t.canvas())
	t.back = widgets.Subtle("Undo", theme.ContentUndoIcon(), t.undo)
	t.forward = widgets.Subtle("", theme.ContentRedoIcon(), t.redo)
	header := widgets.Line(widgets.Subtle("Games", theme.NavigateBackIcon(), s.close), name, container.NewHBox(
		widgets.Gap(2), widgets.Middle(t.turn), widgets.Gap(2), t.back, t.forward,
		widget.NewButtonWithIcon("Print", style.Cards, s.print),
		widget.NewButtonWithIcon("Luck", style.Bars, t.showLuck),
		widget.NewButtonWithIcon("Report", theme.DocumentIcon(), s.Report),
		widgets.MenuButton(func() *fyne.Menu { return s.menu(stored.ID) })))

	t.note = widgets.NewEntry("Add a note, then Enter", func(string) { t.keepDraft() })
	t.note.Draft = true
	t.note.OnKey = widgets.LeaveOnEscape(t.canvas())
	t.note.OnSubmitted = func(text string) {
		if strings.TrimSpace(text) != "" {
			t.addNote(text)
		}
	}
	t.middle = container.NewStack(t.moves.view, t.review.view, t.knockOn.view)
	t.view = t.arrange(header, widgets.Panel(widgets.Under(t.review.slider, t.journal, t.note)))
	t.resumeDraft()
	return t
}

func (t *table) arrange(header, log fyne.CanvasObject) *fyne.Container {
	ofTable := container.NewStack(t.moves.ofTable.view, t.review.banner)
	if t.stage != nil {
		t.stage.columns = container.New(pictureLayout{t.needsRoom}, t.stage.frame, widgets.Panel(t.middle), log)
		tabs := widgets.Across([]float32{1, 1.02}, t.stage.tabs.Row, ofTable)
		return widgets.Under(widgets.Column(widgets.Near+2, header, tabs), t.stage.columns, nil)
	}
	acting := widgets.Under(ofTable,
		widgets.Across([]float32{0.46, 1}, widgets.Panel(t.forces.pieces), widgets.Panel(t.middle)), nil)
	return widgets.Under(widgets.Column(widgets.Far, header, t.forces.counters),
		widgets.Across([]float32{1, 0.46}, acting, log), nil)
}

// needsRoom reports whether the middle of the table would scroll in a panel of some height.
func (t *table) needsRoom(height float32) bool {
	return t.knockOn.view.Visible() || t.moves.view.Visible() && t.moves.height() > height
}

func (t *table) battle() *battle.Battle { return t.log.Battle() }
func (t *table) state() *battle.State   { return t.position.State }
func (t *table) lines() []battle.Line   { return t.log.Now().Lines }
func (t *table) canvas() fyne.Canvas    { return t.screen.shell.Window.Canvas() }

func (t *table) show() {
	t.turn.Set(widgets.Shorten(t.state().Progress(), 34))
	widgets.SetEnabled(t.back, t.log.CanUndo())
	widgets.SetEnabled(t.forward, t.log.CanRedo())
	reviewing := t.knockOn.revision != nil
	widgets.SetVisible(t.knockOn.view, reviewing)
	widgets.SetVisible(t.moves.view, !reviewing && t.task != looking)
	widgets.SetVisible(t.moves.ofTable.view, t.moves.view.Visible())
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
	t.journal.Put(len(t.lines()), t.logged, t.highlighted())
	t.keepDraft()
	widgets.Relayout(t.view)
}

// clearMove drops the move being entered, and shows the table ready for the next.
func (t *table) clearMove() {
	t.moves.clear()
	t.show()
	t.moves.focus()
}

// live reports whether the board takes moves, and says why not if it does not.
func (t *table) live() bool {
	if !t.moves.view.Visible() {
		t.screen.shell.Status.Say("This is the board as it was. Choose what to do with this entry, or go back to now.")
	}
	return t.moves.view.Visible()
}

// tap handles a click on a piece. If the open move has a question that the piece can answer, it answers that. Otherwise
// it selects the piece. A move that the referee opened takes the piece only for an unanswered question, so that the
// players can skip that move by clicking another piece.
func (t *table) tap(p *battle.Piece) {
	if t.live() && !t.moves.answerWith(p.ID, t.moves.wasDue) {
		t.moves.setAside()
		t.actor = p.ID
		if t.stage != nil {
			t.stage.shown = p.ID
		}
		t.clearMove()
	}
}
