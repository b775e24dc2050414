// Package warbands is the screen that builds warbands. It draws whatever a pack
// describes, and knows no game.
package warbands

import (
	"cmp"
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
	"muster/ui/paper"
)

const settingOpen = "warbands.open"

// Links lead from a warband to the other screens.
type Links struct {
	Print, Play, Games func(*roster.Roster)
}

// Screen shows either the list of warbands or one of them in the builder.
type Screen struct {
	desk      *desk.Desk
	links     Links
	printouts []paper.Printout
	history   *desk.History
	view      *fyne.Container
	shelf     *desk.Shelf
	builder   *builder // nil unless a warband is open
	paste     *paste   // nil unless a list is being read
}

// New returns the screen as it was last left.
func New(d *desk.Desk, printouts []paper.Printout, links Links) *Screen {
	s := &Screen{desk: d, printouts: printouts, links: links, history: d.NewHistory(), view: container.NewStack()}
	s.shelf = d.NewShelf(desk.ShelfPlan{
		Kind: document.KindRoster, Title: "Warbands", Row: s.row, Menu: s.menu,
		Open: s.Open,
		New: container.NewHBox(
			widget.NewButtonWithIcon("Paste a list", theme.ContentPasteIcon(), s.Paste), kit.Primary("New warband", theme.ContentAddIcon(), s.Create)),
		Empty: kit.Empty(look.Banner, "Muster your first warband",
			"Look through the examples to see how it all works, paste a list that you have, or start on your own.",
			kit.Primary("Add the examples", nil, d.AddExamples), widget.NewButton("Start from nothing", s.Create)),
	})
	s.view.Add(s.shelf.View)
	s.open(d.Resumed(settingOpen), "")
	s.resumePaste()
	d.Follow(func(id string) {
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
	case s.desk.Workspace.Outdated(s.builder.bill.Pack): // its widgets are made from the pack
		s.reopen()
	default:
		s.builder.record.follow()
	}
}

func (s *Screen) reopen() {
	old := s.builder
	s.builder = nil
	s.open(old.bill.Roster.ID, old.unitID())
}

// Open shows a warband in the builder.
func (s *Screen) Open(id string) { s.open(id, "") }

// Current returns the id of the warband in the builder, or "".
func (s *Screen) Current() string {
	if s.builder == nil {
		return ""
	}
	return s.builder.bill.Roster.ID
}

// Find goes to the search.
func (s *Screen) Find() {
	s.close()
	s.shelf.Find()
}

// Create asks which game a new warband is for, and opens it.
func (s *Screen) Create() {
	var picks []kit.Pick
	for _, system := range s.desk.Systems() {
		p := system.Pack
		picks = append(picks, kit.Pick{Name: p.Name, Detail: cmp.Or(p.Credit, "Your own game"), Words: p.ID, Chosen: func() { s.CreateFor(p) }})
	}
	kit.ShowPicker(s.desk.Window.Canvas(), "A warband for which game?", picks)
}

// CreateFor opens a new warband for a game.
func (s *Screen) CreateFor(p *pack.Pack) {
	r := roster.New(p, "New warband")
	s.history.Put(document.Document{Roster: r}, "", "")
	s.open(r.ID, "")
	s.builder.header.name.Retype(s.desk.Window.Canvas())
}

// Undo takes back the latest change to any warband, and shows where it was.
func (s *Screen) Undo() { s.follow(s.history.Undo()) }

// Redo makes the change again.
func (s *Screen) Redo() { s.follow(s.history.Redo()) }

func (s *Screen) follow(step workspace.Step, taken bool) {
	if taken && (s.builder != nil || step.Place != "") {
		s.open(step.ID, step.Place)
	}
}

// open shows a warband, with a unit selected if it has that one. It shows the
// list instead if there is no such warband.
func (s *Screen) open(id, unit string) {
	if !s.desk.Workspace.Has(id) {
		s.close()
		return
	}
	s.desk.With(id, func(doc document.Document) {
		bill := s.desk.Workspace.Cost(doc.Roster)
		if s.Current() != id {
			s.desk.Window.Canvas().Unfocus()
			s.desk.Status.Say("")
			s.builder, s.paste = newBuilder(s, bill), nil
			kit.Fill(s.view, s.builder.view)
			s.desk.Workspace.SetSetting(settingOpen, id)
		}
		s.builder.load(bill, unit)
	})
}

func (s *Screen) close() {
	s.builder, s.paste = nil, nil
	s.desk.Window.Canvas().Unfocus()
	kit.Fill(s.view, s.shelf.View)
	s.shelf.Refresh()
	s.desk.Workspace.SetSetting(settingOpen, "")
}

func (s *Screen) row(listed *document.Summary) kit.RowData {
	doc, err := s.desk.Workspace.Get(listed.ID)
	if err != nil {
		return kit.RowData{Name: listed.Name, Detail: desk.Sentence(err), Icon: theme.NewErrorThemedResource(theme.ErrorIcon())}
	}
	bill := s.desk.Workspace.Cost(doc.Roster)
	details := []string{bill.Pack.Name}
	if bill.Priced() {
		details = append(details, english.Counted(bill.Models(), "model"))
	}
	for _, t := range bill.Tallies {
		details = append(details, t.String())
	}
	details = append(details, bill.OtherCosts()...)
	if career := s.desk.Workspace.Career(listed.ID); career != nil {
		details = append(details, career.String())
	}
	row := kit.RowData{
		Name: doc.Roster.Title(), Detail: strings.Join(details, " · "), Figure: bill.Standing(),
	}
	if len(bill.Warnings()) > 0 {
		row.Icon = look.Warning
	}
	return row
}

func (s *Screen) menu(id string) *fyne.Menu {
	return fyne.NewMenu("",
		fyne.NewMenuItem("Rename…", func() { s.desk.With(id, s.rename) }),
		fyne.NewMenuItem("Duplicate", func() { s.desk.With(id, s.duplicate) }),
		fyne.NewMenuItem("Export…", func() { s.desk.Export(id) }),
		fyne.NewMenuItem("Save as CSV…", func() { s.desk.With(id, s.saveAsCSV) }),
		fyne.NewMenuItem("Copy as text", func() { s.CopyAsText(id) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() {
			s.history.Delete(id, s.Undo)
			s.close()
		}),
	)
}

func (s *Screen) rename(doc document.Document) {
	s.desk.AskFor("Rename", "Rename", doc.Roster.Name, func(name string) error {
		s.put(doc.As(doc.Roster.ID, name).Roster)
		return nil
	})
}

func (s *Screen) duplicate(doc document.Document) {
	if s.put(doc.Roster.Duplicate()) {
		s.desk.Status.Say("Made a copy of " + doc.Roster.Title() + ".")
	}
}

func (s *Screen) put(r *roster.Roster) (taken bool) {
	taken = s.history.Put(document.Document{Roster: r}, "", "")
	s.follow(workspace.Step{ID: r.ID}, taken)
	return taken
}
