// Package rulebook is the Rules screen. It shows each system's reference and
// prices, takes a player's changes to them, and makes systems of their own.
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
	"muster/roster/catalogue"
	"muster/roster/document"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

const settingOpen = "rules.open"

// Links lead from a game to a new warband for it.
type Links struct {
	Build     func(*pack.Pack)
	BuildFrom func(game *catalogue.Game, catalogueID string) // the id may be ""
}

// Screen shows either the list of systems or the rules of one.
type Screen struct {
	shell   *shell.Shell
	links   Links
	history *shell.History

	view, shelf *fyne.Container
	systems     []string            // the ids in the list, with those whose rules have a mistake
	catalogues  []*document.Summary // the games in the list whose rules are BattleScribe data
	book        *book               // nil unless a system is shown
	game        *catalogue.Game     // nil unless such data is shown
}

// New returns the screen as it was last left.
func New(sh *shell.Shell, links Links) *Screen {
	s := &Screen{shell: sh, links: links, history: sh.NewHistory()}
	list := widgets.NewList(s.rows())
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Import…", theme.FolderOpenIcon(), sh.AskToImport),
		widget.NewButton("Import a folder…", sh.AskToImportFolder),
		widget.NewButtonWithIcon("Start from an example", theme.ContentCopyIcon(), s.pickExample),
		widgets.Primary("A game of your own", theme.ContentAddIcon(), s.Create))
	const about = "Open a game to read its rules, or to change its prices and profiles. " +
		"The original is always there to go back to. For a game with BattleScribe data, drop its files, " +
		"its folder or its zip on this window."
	body := widgets.Panel(widgets.Under(nil, list, widgets.Quiet(about).Wrapped()))
	s.shelf = widgets.Under(widgets.Line(widgets.Title("Rules"), nil, tools), body, nil)
	s.view = container.NewStack(s.shelf)
	if id := sh.Resumed(settingOpen); sh.Systems().Has(id) && sh.Workspace.RulesFault(id) == nil {
		s.open(id, "")
	}
	return s
}

// rows lists the systems, and then the games of catalogues.
func (s *Screen) rows() widgets.Rows {
	listed := func(i int) *document.Summary { return s.catalogues[i-len(s.systems)] }
	return widgets.Rows{
		Detailed: true,
		Length:   func() int { return len(s.systems) + len(s.catalogues) },
		Row: func(i int) widgets.RowData {
			if i >= len(s.systems) {
				return s.catalogueRow(listed(i))
			}
			return s.row(s.systems[i])
		},
		Tapped: func(i int) {
			if i >= len(s.systems) {
				s.OpenCatalogue(listed(i).ID)
			} else {
				s.open(s.systems[i], "")
			}
		},
		Menu: func(i int) *fyne.Menu {
			if i >= len(s.systems) {
				return s.catalogueMenu(listed(i).ID)
			}
			return s.menu(s.systems[i])
		},
	}
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Refresh brings the screen up to date with the library.
func (s *Screen) Refresh() {
	if s.book != nil && s.shell.Systems().Has(s.book.id) {
		s.book.refresh()
		return
	}
	if s.refreshCatalogue() {
		return
	}
	s.systems, s.catalogues = nil, s.shell.Workspace.List(document.KindCatalogue)
	for _, system := range s.shell.Systems() {
		s.systems = append(s.systems, system.Pack.ID)
	}
	for _, stored := range s.shell.Workspace.List(document.KindPack) {
		if !slices.Contains(s.systems, stored.System) {
			s.systems = append(s.systems, stored.System)
		}
	}
	s.book = nil
	s.shell.Workspace.SetSetting(settingOpen, "")
	widgets.Fill(s.view, s.shelf)
}

// Current returns the id of the system whose rules are open, or "".
func (s *Screen) Current() string {
	if s.book == nil {
		return ""
	}
	return s.book.id
}

// Find goes to the search of the open system's price list.
func (s *Screen) Find() {
	if s.book != nil {
		s.book.find()
	}
}

// Undo takes back the latest change to any system's rules, and shows where it was.
func (s *Screen) Undo() { s.travel(s.history.Undo) }

// Redo makes the change again.
func (s *Screen) Redo() { s.travel(s.history.Redo) }

func (s *Screen) travel(take func() (workspace.Step, bool)) {
	systems := s.shell.Systems()
	step, taken := take()
	if taken && s.book == nil {
		s.Refresh()
	}
	for _, system := range systems {
		id := system.Pack.ID
		if taken && step.Place != "" && document.PackID(id) == step.ID && s.shell.Systems().Has(id) {
			s.open(id, step.Place)
			s.book.compare(system.Pack)
		}
	}
}

// Create asks for the name of a system of the player's own, and opens it.
func (s *Screen) Create() {
	s.shell.AskFor("What is your game called?", "Create", "", func(name string) error {
		p, err := pack.New(newID(name), strings.TrimSpace(name))
		if err != nil {
			return errors.New("give the game a name")
		}
		s.adopt(p)
		return nil
	})
}

// newID has a random end, so that two players' systems of one name are not taken for each other.
func newID(name string) string {
	return pack.IDFor(name, func(string) bool { return false }) + "-" + roster.NewID()[:4]
}

func (s *Screen) adopt(p *pack.Pack) {
	s.history.Put(document.Document{Rules: &document.Rules{Pack: p}}, "", "")
	s.open(p.ID, "")
}

func (s *Screen) open(id, key string) {
	if err := s.shell.Workspace.RulesFault(id); err != nil {
		s.shell.Tell("Your rules for "+s.name(id)+" have a mistake",
			shell.Sentence(err)+
				"\n\nThey are left out until it is mended. From the … beside the game, export them, "+
				"correct the file and import it again; or drop them.")
		return
	}
	if s.Current() != id {
		s.shell.Window.Canvas().Unfocus()
		s.book, s.game = newBook(s, id), nil
		widgets.Fill(s.view, s.book.view)
		s.shell.Workspace.SetSetting(settingOpen, id)
	}
	s.book.goTo(key)
}

func (s *Screen) close() {
	s.book, s.game = nil, nil
	s.shell.Window.Canvas().Unfocus()
	s.Refresh()
}

// name returns a system's name, even if its stored rules cannot be read.
func (s *Screen) name(id string) string {
	for _, stored := range s.shell.Workspace.List(document.KindPack) {
		if stored.System == id && !s.shell.Systems().Has(id) {
			return stored.Name
		}
	}
	return s.shell.Systems().Get(id).Pack.Name
}

func (s *Screen) row(id string) widgets.RowData {
	system := s.shell.Systems().Get(id)
	row := widgets.RowData{Name: s.name(id), Detail: cmp.Or(system.Pack.Credit, "Your own game")}
	if err := s.shell.Workspace.RulesFault(id); err != nil {
		row.Detail = "Your rules have a mistake. " + shell.Sentence(err)
		row.Icon = theme.NewErrorThemedResource(theme.ErrorIcon())
	} else if original := system.Original(); original != nil && original != system.Pack {
		row.Figure = english.Counted(pack.Diff(original, system.Pack).Count(), "change")
	}
	if lapsed := s.shell.Workspace.Lapsed(id); len(lapsed) > 0 {
		row.Detail, row.Icon = strings.Join(lapsed, " "), style.Warning
	}
	return row
}
