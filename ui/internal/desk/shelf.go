package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/document"
	"muster/ui/internal/kit"
)

// ShelfPlan says what a Shelf lists, and how.
type ShelfPlan struct {
	Kind  document.Kind
	Title string
	New   fyne.CanvasObject
	Empty fyne.CanvasObject
	// Filters, if set, go over the list. Sift then takes what the search found, and returns what to show. It must not change the slice.
	Filters fyne.CanvasObject
	Sift    func([]*document.Summary) []*document.Summary

	Row  func(*document.Summary) kit.RowData
	Open func(id string)
	Menu func(id string) *fyne.Menu
}

// Shelf is the searchable list of the warbands or of the games.
type Shelf struct {
	View *fyne.Container

	desk    *Desk
	plan    ShelfPlan
	finder  finder
	all     []*document.Summary
	shown   []*document.Summary
	rows    map[*document.Summary]kit.RowData
	search  *kit.Entry
	list    *widget.List
	nothing *kit.Text
}

// NewShelf returns a Shelf. It asks only for the rows that are in view.
func (d *Desk) NewShelf(plan ShelfPlan) *Shelf {
	s := &Shelf{desk: d, plan: plan, rows: map[*document.Summary]kit.RowData{}, nothing: kit.Quiet("Nothing matches that search.").Centred()}
	s.search = kit.NewEntry("Search", func(string) { s.narrow() })
	s.search.Draft = true
	s.search.Icon = theme.SearchIcon()
	s.search.OnSubmitted = func(string) {
		if len(s.shown) > 0 {
			plan.Open(s.shown[0].ID)
		}
	}
	s.list = kit.NewList(kit.Rows{
		Detailed: true, Length: func() int { return len(s.shown) }, Row: s.row,
		Tapped: func(i int) { plan.Open(s.shown[i].ID) },
		Menu:   func(i int) *fyne.Menu { return plan.Menu(s.shown[i].ID) },
	})
	tools := container.NewHBox(kit.Wide(260, s.search), widget.NewButtonWithIcon("Import…", theme.FolderOpenIcon(), d.AskToImport), plan.New)
	top := kit.Column(kit.Far, kit.Line(kit.Title(plan.Title), nil, tools))
	if plan.Filters != nil {
		top.Add(plan.Filters)
	}
	s.View = kit.Under(top, kit.Panel(container.NewStack(s.list, kit.Middle(s.nothing), plan.Empty)), nil)
	return s
}

// Refresh brings the shelf up to date with the library.
func (s *Shelf) Refresh() {
	s.all = s.desk.Workspace.List(s.plan.Kind)
	clear(s.rows)
	s.finder.reset()
	s.narrow()
}

func (s *Shelf) row(i int) kit.RowData {
	row, known := s.rows[s.shown[i]]
	if !known {
		row = s.plan.Row(s.shown[i])
		s.rows[s.shown[i]] = row
	}
	return row
}

// narrow shows what matches the search.
func (s *Shelf) narrow() {
	s.shown = s.finder.find(s.search.Text, s.all, s.desk.Systems())
	empty := len(s.all) == 0
	if s.plan.Filters != nil {
		s.shown = s.plan.Sift(s.shown)
		kit.Reveal(s.plan.Filters, !empty)
	}
	kit.Reveal(s.plan.Empty, empty)
	kit.Reveal(s.list, !empty)
	kit.Reveal(s.nothing, !empty && len(s.shown) == 0)
	s.list.Refresh()
	kit.Relayout(s.View)
}

// Find puts the keyboard in the search field.
func (s *Shelf) Find() {
	s.search.Retype(s.desk.Window.Canvas())
}
