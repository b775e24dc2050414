// Package rulebook is the Rules screen. It shows each game's reference and
// prices, takes a player's changes to them, and makes games of their own.
package rulebook

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/roster"
	"muster/roster/document"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

const settingOpen = "rules.open"

// Screen shows either the list of games or the rules of one.
type Screen struct {
	desk    *desk.Desk
	build   func(*pack.Pack)
	history *desk.History

	view, shelf *fyne.Container
	games       []string // the ids in the list, with those whose rules have a mistake
	book        *book    // nil while the list is shown
}

// New returns the screen as it was last left. It calls build to have a warband begun for a game.
func New(d *desk.Desk, build func(*pack.Pack)) *Screen {
	s := &Screen{desk: d, build: build, history: d.NewHistory()}
	list := kit.NewList(kit.Rows{
		Detailed: true, Length: func() int { return len(s.games) }, Row: func(i int) kit.RowData { return s.row(s.games[i]) },
		Tapped: func(i int) { s.open(s.games[i], "") },
		Menu:   func(i int) *fyne.Menu { return s.menu(s.games[i]) },
	})
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Import…", theme.FolderOpenIcon(), d.AskToImport),
		kit.Primary("A game of your own", theme.ContentAddIcon(), s.Create))
	advice := kit.Quiet("Open a game to read its rules, or to change its prices and profiles. The original is always there to go back to.").Wrapped()
	s.shelf = kit.Under(kit.Line(kit.Title("Rules"), nil, tools), kit.Panel(kit.Under(nil, list, advice)), nil)
	s.view = container.NewStack(s.shelf)
	if id := d.Resumed(settingOpen); d.Systems().Has(id) && d.Workspace.RulesFault(id) == nil {
		s.open(id, "")
	}
	return s
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Refresh brings the screen up to date with the library.
func (s *Screen) Refresh() {
	if s.book != nil && s.desk.Systems().Has(s.book.id) {
		s.book.refresh()
		return
	}
	s.games = nil
	for _, system := range s.desk.Systems() {
		s.games = append(s.games, system.Pack.ID)
	}
	for _, stored := range s.desk.Workspace.List(document.KindPack) {
		if !slices.Contains(s.games, stored.System) {
			s.games = append(s.games, stored.System)
		}
	}
	s.book = nil
	s.desk.Workspace.SetSetting(settingOpen, "")
	kit.Fill(s.view, s.shelf)
}

// Current returns the id of the game whose rules are open, or "".
func (s *Screen) Current() string {
	if s.book == nil {
		return ""
	}
	return s.book.id
}

// Find goes to the search of the open game's price list.
func (s *Screen) Find() {
	if s.book != nil {
		s.book.find()
	}
}

// Undo takes back the latest change to any game's rules, and shows where it was.
func (s *Screen) Undo() { s.travel(s.history.Undo) }

// Redo makes the change again.
func (s *Screen) Redo() { s.travel(s.history.Redo) }

func (s *Screen) travel(take func() (workspace.Step, bool)) {
	systems := s.desk.Systems()
	step, taken := take()
	for _, system := range systems {
		if id := system.Pack.ID; taken && step.Place != "" && document.PackID(id) == step.ID && s.desk.Systems().Has(id) {
			s.open(id, step.Place)
			s.book.compare(system.Pack)
		}
	}
}

// Create asks for the name of a game of the player's own, and opens it.
func (s *Screen) Create() {
	s.desk.AskFor("What is your game called?", "Create", "", func(name string) error {
		p, err := pack.New(newID(name), strings.TrimSpace(name))
		if err != nil {
			return errors.New("give the game a name")
		}
		s.adopt(p)
		return nil
	})
}

// newID has a random end, so that two players' games of one name are not taken for each other.
func newID(name string) string {
	return pack.IDFor(name, func(string) bool { return false }) + "-" + roster.NewID()[:4]
}

func (s *Screen) adopt(p *pack.Pack) {
	s.history.Put(document.Document{Rules: &document.Rules{Pack: p}}, "", "")
	s.open(p.ID, "")
}

func (s *Screen) open(id, key string) {
	if err := s.desk.Workspace.RulesFault(id); err != nil {
		s.desk.Tell("Your rules for "+s.name(id)+" have a mistake",
			desk.Sentence(err)+"\n\nThey are left out until it is mended. From the … beside the game, export them, correct the file and import it again; or drop them.")
		return
	}
	if s.Current() != id {
		s.desk.Window.Canvas().Unfocus()
		s.book = newBook(s, id)
		kit.Fill(s.view, s.book.view)
		s.desk.Workspace.SetSetting(settingOpen, id)
	}
	s.book.goTo(key)
}

func (s *Screen) close() {
	s.book = nil
	s.desk.Window.Canvas().Unfocus()
	s.Refresh()
}

// name returns a system's name, even if its stored rules cannot be read.
func (s *Screen) name(id string) string {
	for _, stored := range s.desk.Workspace.List(document.KindPack) {
		if stored.System == id && !s.desk.Systems().Has(id) {
			return stored.Name
		}
	}
	return s.desk.Systems().Get(id).Pack.Name
}

func (s *Screen) row(id string) kit.RowData {
	system := s.desk.Systems().Get(id)
	row := kit.RowData{Name: s.name(id), Detail: cmp.Or(system.Pack.Credit, "Your own game")}
	if err := s.desk.Workspace.RulesFault(id); err != nil {
		row.Detail, row.Icon = "Your rules have a mistake. "+desk.Sentence(err), theme.NewErrorThemedResource(theme.ErrorIcon())
	} else if original := system.Original(); original != nil && original != system.Pack {
		row.Figure = english.Counted(pack.Diff(original, system.Pack).Count(), "change")
	}
	if lapsed := s.desk.Workspace.Lapsed(id); len(lapsed) > 0 {
		row.Detail, row.Icon = strings.Join(lapsed, " "), look.Warning
	}
	return row
}
