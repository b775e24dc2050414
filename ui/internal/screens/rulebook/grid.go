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

// grid is fields in rows and columns.
type grid struct {
	rows   *fyne.Container
	widths []float32
}

type gridColumn struct {
	heading string
	width   float32
}

const menuWidth = 32

// newGrid returns a grid whose first column is for each row's menu.
func newGrid(columns []gridColumn) *grid {
	g := &grid{rows: widgets.Column(2), widths: []float32{menuWidth}}
	headings := []fyne.CanvasObject{blankCell()}
	for _, c := range columns {
		g.widths = append(g.widths, c.width)
		headings = append(headings, widgets.Caption(c.heading).Clipped())
	}
	g.addRow(headings...)
	return g
}

func blankCell() fyne.CanvasObject { return widgets.Gap(0) }

func textCell(text string) fyne.CanvasObject { return widgets.Middle(widgets.NewText(text).Clipped()) }

func (g *grid) addRow(cells ...fyne.CanvasObject) {
	row := container.NewHBox()
	for i, cell := range cells {
		row.Objects = append(row.Objects, widgets.Wide(g.widths[i], cell))
	}
	g.rows.Objects = append(g.rows.Objects, row)
}

// view lets a grid that is wider than the pane scroll sideways.
func (g *grid) view() fyne.CanvasObject {
	const widestThatFits = 560
	var width float32
	for _, w := range g.widths {
		width += w + widgets.Near
	}
	if width <= widestThatFits {
		return g.rows
	}
	return container.NewHScroll(widgets.Pad(widgets.Near, 0, g.rows))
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
		{"Name", middling}, {"Lowest", figure}, {"Highest", figure}, {"Starts at", figure}, {"Price per point", 100},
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
		g.addRow(cells...)
	}
	f.add(g.view(), note("Tab goes to the next field. Open a stat for its kind, its labels, or a formula."))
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
	columns := []gridColumn{{"Name", middling - 10}, {"Price", middling - 20}}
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
		g.addRow(cells...)
	}
	f.add(g.view(), notes)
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
