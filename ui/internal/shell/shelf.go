package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/document"
	"muster/ui/internal/widgets"
)

// ShelfPlan says what a Shelf lists, and how.
type ShelfPlan struct {
	Kind  document.Kind
	Title string
	New   fyne.CanvasObject
	Empty fyne.CanvasObject
	// Filters, if set, go over the list. Sift then takes what the search found, and returns what to show.
	// It must not change the slice.
	Filters fyne.CanvasObject
	Sift    func([]*document.Summary) []*document.Summary

	Row  func(*document.Summary) widgets.RowData
	Open func(id string)
	Menu func(id string) *fyne.Menu
}

// Shelf is the searchable list of the warbands or of the battles.
type Shelf struct {
	View *fyne.Container

	shell   *Shell
	plan    ShelfPlan
	finder  finder
	all     []*document.Summary
	shown   []*document.Summary
	rows    map[*document.Summary]widgets.RowData
	search  *widgets.Entry
	list    *widget.List
	nothing *widgets.Text
}

// NewShelf returns a Shelf. It asks only for the rows that are in view.
func (sh *Shell) NewShelf(plan ShelfPlan) *Shelf {
	s := &Shelf{
		shell:   sh,
		plan:    plan,
		rows:    map[*document.Summary]widgets.RowData{},
		nothing: widgets.Quiet("Nothing matches that search.").Centred(),
	}
	s.search = widgets.NewEntry("Search", func(string) { s.narrow() })
	s.search.Draft = true
	s.search.Icon = theme.SearchIcon()
	s.search.OnSubmitted = func(string) {
		if len(s.shown) > 0 {
			plan.Open(s.shown[0].ID)
		}
	}
	s.list = widgets.NewList(widgets.Rows{
		Detailed: true, Length: func() int { return len(s.shown) }, Row: s.row,
		Tapped: func(i int) { plan.Open(s.shown[i].ID) },
		Menu:   func(i int) *fyne.Menu { return plan.Menu(s.shown[i].ID) },
	})
	tools := container.NewHBox(widgets.Wide(260, s.search),
		widget.NewButtonWithIcon("Import…", theme.FolderOpenIcon(), sh.AskToImport), plan.New)
	top := widgets.Column(widgets.Far, widgets.Line(widgets.Title(plan.Title), nil, tools))
	if plan.Filters != nil {
		top.Add(plan.Filters)
	}
	s.View = widgets.Under(top, widgets.Panel(container.NewStack(s.list, widgets.Middle(s.nothing), plan.Empty)), nil)
	return s
}

// Refresh brings the shelf up to date with the library.
func (s *Shelf) Refresh() {
	s.all = s.shell.Workspace.List(s.plan.Kind)
	clear(s.rows)
	s.finder.reset()
	s.narrow()
}

func (s *Shelf) row(i int) widgets.RowData {
	row, known := s.rows[s.shown[i]]
	if !known {
		row = s.plan.Row(s.shown[i])
		s.rows[s.shown[i]] = row
	}
	return row
}

// narrow shows what matches the search.
func (s *Shelf) narrow() {
	s.shown = s.finder.find(s.search.Text, s.all, s.shell.Systems())
	empty := len(s.all) == 0
	if s.plan.Filters != nil {
		s.shown = s.plan.Sift(s.shown)
		widgets.SetVisible(s.plan.Filters, !empty)
	}
	widgets.SetVisible(s.plan.Empty, empty)
	widgets.SetVisible(s.list, !empty)
	widgets.SetVisible(s.nothing, !empty && len(s.shown) == 0)
	s.list.Refresh()
	widgets.Relayout(s.View)
}

// Find puts the keyboard in the search field.
func (s *Shelf) Find() {
	s.search.Retype(s.shell.Window.Canvas())
}
