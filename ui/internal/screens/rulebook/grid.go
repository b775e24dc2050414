package rulebook

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// gridRows is how many rows a grid shows at once.
const gridRows = 25

// grid is fields in rows and columns. Each row begins with its menu and its name.
type grid struct {
	columns []gridColumn
	rows    []gridRow
}

type gridColumn struct {
	heading string
	width   float32
}

type gridRow struct {
	name  func() string
	cells []fyne.CanvasObject // one for each column, or fewer
}

func newGrid(columns []gridColumn) *grid {
	const menuWidth = 32
	return &grid{columns: append([]gridColumn{{"", menuWidth}, {"Name", middling}}, columns...)}
}

func textCell(text string) fyne.CanvasObject { return widgets.Middle(widgets.NewText(text).Clipped()) }

// addTo puts the grid in a form. Columns that do not fit go on underneath, with the rows' names beside them again.
func (g *grid) addTo(f *form) {
	const widest = 590
	first, width := 0, float32(0)
	for i, c := range g.columns {
		if width+c.width > widest {
			f.add(g.band(f, first, i))
			first, width = i, middling
		}
		width += c.width + widgets.Near
	}
	f.add(g.band(f, first, len(g.columns)))
}

// band lays out the columns from first up to end.
func (g *grid) band(f *form, first, end int) fyne.CanvasObject {
	headings := container.NewHBox()
	if first > 0 {
		headings.Add(widgets.Gap(middling))
	}
	for _, c := range g.columns[first:end] {
		headings.Add(widgets.Wide(c.width, widgets.Caption(c.heading).Clipped()))
	}
	band := widgets.Column(2, headings)
	for _, row := range g.rows {
		line := container.NewHBox()
		if first > 0 {
			name := widgets.NewText("").Clipped()
			f.shows = append(f.shows, func() { name.Set(row.name()) })
			line.Objects = append(line.Objects, widgets.Wide(middling, widgets.Middle(name)))
		}
		for i := first; i < min(end, len(row.cells)); i++ {
			line.Objects = append(line.Objects, widgets.Wide(g.columns[i].width, row.cells[i]))
		}
		band.Objects = append(band.Objects, line)
	}
	return band
}

// page returns the part of a long list that is in view, and adds the buttons that choose another.
func page[T any](f *form, list []T) []T {
	if len(list) <= gridRows {
		return list
	}
	var options []widgets.Option
	for first := 0; first < len(list); first += gridRows {
		label := fmt.Sprintf("%d–%d", first+1, min(len(list), first+gridRows))
		options = append(options, option(strconv.Itoa(first), label))
	}
	first := min(f.firstRow, (len(list)-1)/gridRows*gridRows)
	pages := widgets.NewChoices(func(id string) {
		f.firstRow, _ = strconv.Atoi(id)
		f.book.show()
	})
	pages.Show(options, strconv.Itoa(first))
	f.add(pages.Row)
	return list[first:min(len(list), first+gridRows)]
}

// rowMenu returns the button that opens, moves, duplicates and deletes the entry of a row.
func (f *form) rowMenu(e entry, more ...*fyne.MenuItem) fyne.CanvasObject {
	return widgets.MenuButton(func() *fyne.Menu {
		items := []*fyne.MenuItem{fyne.NewMenuItem("Open", func() { f.choose(e.key) })}
		if e.shift != nil {
			items = slices.Concat(items, f.arrangeMenu(e, true).Items, more)
		}
		if e.remove != nil {
			items = append(items, fyne.NewMenuItem("Delete", func() { f.takeOut(e.remove) }))
		}
		return fyne.NewMenu("", items...)
	})
}

func statGrid(f *form) {
	const figure = 68
	stats := page(f, f.pack.Stats)
	g := newGrid([]gridColumn{
		{"Lowest", figure}, {"Highest", figure}, {"Starts at", figure}, {"Price per point", 100},
	})
	for _, s := range stats {
		e := statEditor{edit(f, func(p *pack.Pack) *pack.Stat { return p.Stat(s.ID) })}
		e.prefix = s.ID + " "
		cells := []fyne.CanvasObject{f.rowMenu(f.statEntry(&s)), nameEntry(e.editor)}
		switch {
		case s.Formula.IsSet():
			cells = append(cells, textCell("derived"))
		case s.Kind == pack.Text:
			cells = append(cells, textCell("words"))
		case len(s.Prices) > 0:
			cells = append(cells, e.lowest(), e.highest(), e.startsAt(), textCell("per value"))
		default:
			cells = append(cells, e.lowest(), e.highest(), e.startsAt(), e.eachPrice())
		}
		g.rows = append(g.rows, gridRow{func() string { return e.now().Name }, cells})
	}
	g.addTo(f)
	f.add(note("Tab goes to the next field. Open a stat for its kind, its labels, or a formula."))
	f.noteModelPrice()
}

func itemGrid(f *form, group *pack.Group) {
	items := slices.DeleteFunc(slices.Clone(group.Items), func(item pack.Item) bool { return item.Own })
	if len(items) == 0 {
		f.add(note("It has no items yet. Add one with the Item button."))
		return
	}
	var figures pack.Profile
	for _, item := range items {
		figures = figures.With(item.Profile...)
	}
	columns := []gridColumn{{"Price", middling - 20}}
	for _, c := range f.pack.Currencies {
		columns = append(columns, gridColumn{c.Name, narrow})
	}
	for _, figure := range figures {
		columns = append(columns, gridColumn{figure.Name, narrow - 12})
	}
	g := newGrid(columns)
	notes := widgets.Column(2)
	for _, item := range page(f, items) {
		e := itemEditor{edit(f, func(p *pack.Pack) *pack.Item { return p.Item(item.ID) })}
		e.prefix = item.ID + " "
		cells := append([]fyne.CanvasObject{f.rowMenu(f.itemEntry(&item), e.groupMenu()...)}, e.priceCells(notes)...)
		for _, figure := range figures {
			cells = append(cells, e.figureEntry(figure.Name, ""))
		}
		g.rows = append(g.rows, gridRow{func() string { return e.now().Name }, cells})
	}
	g.addTo(f)
	f.add(notes)
}

// priceCells returns the cells for an item's name and its costs. What their formulas have to say goes in notes.
func (e itemEditor) priceCells(notes *fyne.Container) []fyne.CanvasObject {
	if !e.isMine() {
		cells := []fyne.CanvasObject{textCell(e.now().Name), e.costEntry()}
		if e.now().Price.IsSet() {
			cells[1] = textCell(e.now().Price.Text)
		}
		for _, c := range e.pack.Currencies {
			cells = append(cells, textCell(e.now().Costs[c.ID].Text))
		}
		return cells
	}
	cells := []fyne.CanvasObject{nameEntry(e.editor)}
	formulas := []written[pack.Item]{itemPrice()}
	for _, c := range e.pack.Currencies {
		formulas = append(formulas, formulaIn("cost "+c.ID, "0", itemScope, c.ID, itemCosts))
	}
	for _, w := range formulas {
		w.example = func() string { return e.labelledExample(w.get(e.now())) }
		field := e.formulaField(w)
		field.Entry.MultiLine, field.Entry.Whole = false, true
		field.Entry.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
		cells = append(cells, field.Entry)
		notes.Objects = append(notes.Objects, field.Notes)
	}
	return cells
}

func (e itemEditor) groupMenu() []*fyne.MenuItem {
	var groups []*fyne.MenuItem
	for _, g := range e.pack.Groups {
		if g.ID != e.now().Group.ID {
			groups = append(groups, fyne.NewMenuItem("Move to "+widgets.Shorten(g.Name, 30), func() { e.moveTo(g.ID) }))
		}
	}
	return groups
}
