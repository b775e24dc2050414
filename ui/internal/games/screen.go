// Package games is the screen that starts games and logs them. It draws the
// moves and the board that a referee describes, and knows no game.
package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/game"
	"muster/ui/board"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/internal/reporting"
)

const settingOpen = "games.open"

// Screen shows the list of games, the set-up of a new one, or one being played.
type Screen struct {
	desk    *desk.Desk
	views   []board.View
	print   func()
	history *desk.History // of deleted games; a game's own undo is in its log
	view    *fyne.Container
	shelf   *desk.Shelf
	table   *table            // nil unless a game is open
	report  *reporting.Editor // nil unless that is shown in the place of its table
	filters *filters
	past    *pastGame // kept until it is added
}

// New returns the screen as it was last left. It calls toPrint to have the open game printed.
func New(d *desk.Desk, views []board.View, toPrint func()) *Screen {
	s := &Screen{desk: d, views: views, print: toPrint, history: d.NewHistory()}
	s.filters = newFilters(d, func() { s.shelf.Refresh() })
	s.shelf = d.NewShelf(desk.ShelfPlan{
		Kind: document.KindGame, Title: "Games", Row: s.filters.row, Open: s.Open, Menu: s.menu,
		Filters: s.filters.view, Sift: s.filters.sift,
		New: container.NewHBox(
			widget.NewButtonWithIcon("Past game", theme.HistoryIcon(), s.CreatePast),
			kit.Primary("New game", theme.ContentAddIcon(), s.Create)),
		Empty: kit.Empty(look.Die, "No battles yet", "Start a game from two warbands, or just type in the names of the units.",
			kit.Primary("Start a game", nil, s.Create)),
	})
	s.view = container.NewStack(s.shelf.View)
	if id := d.Resumed(settingOpen); d.Workspace.Has(id) {
		s.Open(id)
	}
	d.Follow(s.follow)
	return s
}

// follow shows the open game as another program has left it.
func (s *Screen) follow(id string) {
	if s.Current() != id {
		return
	}
	reporting := s.report != nil
	if s.close(); s.desk.Workspace.Has(id) {
		if s.Open(id); reporting {
			s.Report()
		}
	}
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Refresh brings the screen up to date with the library.
func (s *Screen) Refresh() {
	if s.table == nil {
		s.shelf.Refresh()
	} else if s.desk.Workspace.Outdated(s.table.pack) {
		s.Open(s.Current())
	}
}

// Current returns the id of the open game, or "".
func (s *Screen) Current() string {
	if s.table == nil {
		return ""
	}
	return s.table.game().ID
}

// Game returns the open game, or nil.
func (s *Screen) Game() *game.Game {
	if s.table == nil {
		return nil
	}
	return s.table.game()
}

// Find goes to the search.
func (s *Screen) Find() {
	s.close()
	s.shelf.Find()
}

// ListFor goes to the list of a warband's games.
func (s *Screen) ListFor(r *roster.Roster) {
	s.filters.only(r)
	s.close()
}

// Create goes to the set-up of a new game.
func (s *Screen) Create() { s.CreateWith(nil) }

// CreateWith is Create with a warband already chosen as the first side.
func (s *Screen) CreateWith(first *roster.Roster) { s.show(newSetUp(s, first).view, nil) }

// CreatePast goes to the page for a game that was played without a log.
func (s *Screen) CreatePast() {
	if s.past == nil {
		s.past = newPastGame(s)
	}
	s.show(s.past.view, nil)
	s.past.date.Retype(s.desk.Window.Canvas())
}

// Undo takes back the latest change to the open report or game, or else the latest delete.
func (s *Screen) Undo() {
	switch {
	case s.report != nil:
		s.report.Undo()
	case s.table != nil:
		s.table.undo()
	default:
		s.history.Undo()
	}
}

// Redo reverses Undo.
func (s *Screen) Redo() {
	switch {
	case s.report != nil:
		s.report.Redo()
	case s.table != nil:
		s.table.redo()
	default:
		s.history.Redo()
	}
}

// TypedKey takes a key that no widget has the focus for.
func (s *Screen) TypedKey(e *fyne.KeyEvent) {
	if s.report != nil {
		s.report.TypedKey(e)
	} else if s.table != nil {
		s.table.key(e)
	}
}

// TypedRune takes a character that no widget has the focus for.
func (s *Screen) TypedRune(r rune) {
	if s.table != nil && s.report == nil {
		s.table.strayRune(r)
	}
}

// start adds a new game to the library and opens it, unless it is beyond the limits.
func (s *Screen) start(g *game.Game) (started bool) {
	leftOut := document.FitPortraits(g)
	if err := g.Check(); err != nil {
		s.desk.Fail("That game cannot be started", err)
		return false
	}
	if !s.desk.Put(document.Document{Game: g}) {
		return false
	}
	s.Open(g.ID)
	s.desk.Status.Say(leftOut)
	return true
}

func (s *Screen) systems() (options []kit.Option) {
	for _, system := range s.desk.Systems() {
		options = append(options, kit.Option{ID: system.Pack.ID, Label: system.Pack.Name})
	}
	return options
}

// Open shows a game at the table.
func (s *Screen) Open(id string) {
	match, err := s.desk.Workspace.Match(id)
	if err != nil {
		s.desk.Explain("That cannot be opened", err)
		return
	}
	t := newTable(s, match)
	s.show(t.view, t)
	t.show()
}

func (s *Screen) close() { s.show(s.shelf.View, nil) }

func (s *Screen) show(view fyne.CanvasObject, t *table) {
	if s.table != nil {
		s.table.finder.find("")
	}
	s.table, s.report = t, nil
	s.desk.Window.Canvas().Unfocus()
	kit.Fill(s.view, view)
	s.desk.Workspace.SetSetting(settingOpen, s.Current())
	s.Refresh()
}
