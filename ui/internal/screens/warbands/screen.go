// Package warbands is the screen that builds warbands. It draws whatever a pack
// describes, and knows no system.
package warbands

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/roster"
	"muster/roster/document"
	"muster/rules"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
	"muster/ui/printouts"
)

const settingOpen = "warbands.open"

// Links lead from a warband to the other screens.
type Links struct {
	Print, Play, Battles func(*roster.Roster)
}

// Screen shows either the list of warbands or one of them in the builder.
type Screen struct {
	shell     *shell.Shell
	links     Links
	printouts []printouts.Printout
	history   *shell.History
	view      *fyne.Container
	shelf     *shell.Shelf
	builder   *builder // nil unless a warband is open
	paste     *paste   // nil unless a list is being read

	weaponSearch *shell.Job
}

// New returns the screen as it was last left.
func New(sh *shell.Shell, printouts []printouts.Printout, links Links) *Screen {
	s := &Screen{shell: sh, printouts: printouts, links: links, history: sh.NewHistory(), view: container.NewStack()}
	s.weaponSearch = sh.NewJob()
	s.shelf = sh.NewShelf(shell.ShelfPlan{
		Kind: document.KindRoster, Title: "Warbands", Row: s.row, Menu: s.menu,
		Open: s.Open,
		New: container.NewHBox(
			widget.NewButtonWithIcon("Paste a list", theme.ContentPasteIcon(), s.Paste),
			widgets.Primary("New warband", theme.ContentAddIcon(), s.Create)),
		Empty: widgets.Empty(style.Banner, "Muster your first warband",
			"Look through the examples to see how it all works, paste a list that you have, or start on your own.",
			widgets.Primary("Add the examples", nil, sh.AddExamples), widget.NewButton("Start from nothing", s.Create)),
	})
	s.view.Add(s.shelf.View)
	s.open(sh.Resumed(settingOpen), "")
	s.resumePaste()
	sh.Follow(func(id string) {
		if s.Current() == id {
			s.reopen()
		}
	})
	return s
}

// View returns what the screen draws.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Refresh brings the screen up to date with the library.
func (s *Screen) Refresh() {
	switch {
	case s.paste != nil:
		s.paste.read()
	case s.builder == nil:
		s.shelf.Refresh()
	case s.shell.Workspace.Outdated(s.builder.resolved.Pack): // its widgets are made from the pack
		s.reopen()
	default:
		s.builder.record.follow()
	}
}

func (s *Screen) reopen() {
	old := s.builder
	s.builder = nil
	s.open(old.resolved.Roster.ID, old.unitID())
}

// Open shows a warband in the builder.
func (s *Screen) Open(id string) {
	s.open(id, "")
	s.readWeaponsAhead()
}

// Current returns the id of the warband in the builder, or "".
func (s *Screen) Current() string {
	if s.builder == nil {
		return ""
	}
	return s.builder.resolved.Roster.ID
}

// Find goes to the search.
func (s *Screen) Find() {
	s.close()
	s.shelf.Find()
}

// Create asks which system a new warband is for, and opens it.
func (s *Screen) Create() {
	var picks []widgets.Pick
	for _, system := range s.shell.Systems() {
		p := system.Pack
		picks = append(picks, widgets.Pick{
			Name: p.Name, Detail: cmp.Or(p.Credit, "Your own game"), Words: p.ID, Chosen: func() { s.CreateFor(p) },
		})
	}
	widgets.ShowPicker(s.shell.Window.Canvas(), "A warband for which game?", picks)
}

// CreateFor opens a new warband for a system.
func (s *Screen) CreateFor(p *pack.Pack) {
	r := roster.New(p, "New warband")
	r.Limit = p.Limit
	s.history.Put(document.Document{Roster: r}, "", "")
	s.Open(r.ID)
	s.builder.header.name.Retype(s.shell.Window.Canvas())
}

// Undo takes back the latest change to any warband, and shows where it was.
func (s *Screen) Undo() { s.follow(s.history.Undo()) }

// Redo makes the change again.
func (s *Screen) Redo() { s.follow(s.history.Redo()) }

func (s *Screen) follow(step workspace.Step, taken bool) {
	switch {
	case !taken:
	case s.isRules(step.ID):
		s.Refresh()
	case s.builder != nil || step.Place != "":
		s.open(step.ID, step.Place)
	}
}

// isRules reports whether an id is that of the player's rules for a system, which writing a reminder changes.
func (s *Screen) isRules(id string) bool {
	return slices.ContainsFunc(s.shell.Systems(), func(system rules.System) bool {
		return document.PackID(system.Pack.ID) == id
	})
}

// open shows a warband, with a unit selected if it has that one. It shows the
// list instead if there is no such warband.
func (s *Screen) open(id, unit string) {
	if !s.shell.Workspace.Has(id) {
		s.close()
		return
	}
	s.shell.With(id, func(doc document.Document) {
		resolved := s.shell.Workspace.Resolve(doc.Roster)
		if s.Current() != id {
			s.shell.Window.Canvas().Unfocus()
			s.shell.Status.Say("")
			s.builder, s.paste = newBuilder(s, resolved), nil
			widgets.Fill(s.view, s.builder.view)
			s.shell.Workspace.SetSetting(settingOpen, id)
		}
		s.builder.load(resolved, unit)
	})
}

func (s *Screen) close() {
	s.builder, s.paste = nil, nil
	s.shell.Window.Canvas().Unfocus()
	widgets.Fill(s.view, s.shelf.View)
	s.shelf.Refresh()
	s.shell.Workspace.SetSetting(settingOpen, "")
}

func (s *Screen) row(listed *document.Summary) widgets.RowData {
	doc, err := s.shell.Workspace.Get(listed.ID)
	if err != nil {
		return widgets.RowData{
			Name: listed.Name, Detail: shell.Sentence(err), Icon: theme.NewErrorThemedResource(theme.ErrorIcon()),
		}
	}
	resolved := s.shell.Workspace.Resolve(doc.Roster)
	details := []string{resolved.Pack.Name}
	if resolved.Priced() {
		details = append(details, english.Counted(resolved.Models(), "model"))
	}
	for _, t := range resolved.Tallies {
		details = append(details, t.String())
	}
	details = append(details, resolved.OtherCosts()...)
	if career := s.shell.Workspace.Career(listed.ID); career != nil {
		details = append(details, career.String())
	}
	row := widgets.RowData{
		Name: doc.Roster.Title(), Detail: strings.Join(details, " · "), Figure: resolved.Standing(),
	}
	if len(resolved.Warnings()) > 0 {
		row.Icon = style.Warning
	}
	return row
}

func (s *Screen) menu(id string) *fyne.Menu {
	return fyne.NewMenu("",
		fyne.NewMenuItem("Rename…", func() { s.shell.With(id, s.rename) }),
		fyne.NewMenuItem("Duplicate", func() { s.shell.With(id, s.duplicate) }),
		fyne.NewMenuItem("Export…", func() { s.shell.Export(id) }),
		fyne.NewMenuItem("Save as CSV…", func() { s.shell.With(id, s.saveAsCSV) }),
		fyne.NewMenuItem("Copy as text", func() { s.CopyAsText(id) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() {
			s.history.Delete(id, s.Undo)
			s.close()
		}),
	)
}

func (s *Screen) rename(doc document.Document) {
	s.shell.AskFor("Rename", "Rename", doc.Roster.Name, func(name string) error {
		s.put(doc.As(doc.Roster.ID, name).Roster)
		return nil
	})
}

func (s *Screen) duplicate(doc document.Document) {
	if s.put(doc.Roster.Duplicate()) {
		s.shell.Status.Say("Made a copy of " + doc.Roster.Title() + ".")
	}
}

func (s *Screen) put(r *roster.Roster) (taken bool) {
	taken = s.history.Put(document.Document{Roster: r}, "", "")
	s.follow(workspace.Step{ID: r.ID}, taken)
	return taken
}
