package warbands

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/roster/catalogue/engine"
	"muster/roster/tree"
	"muster/ui/internal/page"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// optionForm shows the options of a unit from a catalogue. A line keeps its widgets from one edit to the next,
// which is quicker, and lets the keyboard stay where it is.
type optionForm struct {
	builder *builder
	column  *fyne.Container
	rows    map[rowKey]*optionRow
	open    map[string]bool // whether each set is unfolded, by its key
}

type rowKey struct {
	kind  lineKind
	key   string
	depth int
}

// optionsView shows where the chosen unit is, and what can be chosen for it.
func (f *unitForm) optionsView() fyne.CanvasObject {
	options := &optionForm{builder: f.builder, column: widgets.Column(widgets.Near), open: map[string]bool{}}
	place := widgets.Quiet("").Wrapped()
	f.onShow(func(*tree.Unit) {
		unit := f.builder.node()
		original := unit.Name()
		if original == unit.Title() {
			original = ""
		}
		place.Set(page.Joined(" · ", original, unit.RoleName(), unit.Parent.Title()))
		options.show(optionLines(f.builder.resolved, f.builder.at, options.open))
	})
	return widgets.Column(widgets.Far, place, options.column)
}

func (f *optionForm) show(lines []optionLine) {
	rows := map[rowKey]*optionRow{}
	var views []fyne.CanvasObject
	for _, line := range lines {
		key := rowKey{line.kind, line.key, line.depth}
		row := f.rows[key]
		if row == nil || rows[key] != nil {
			row = newOptionRow(f, line)
		}
		row.put(line)
		rows[key], views = row, append(views, row.view)
	}
	f.rows, f.column.Objects = rows, views
}

func (f *optionForm) tap(chip optionChip) {
	switch {
	case chip.edit != nil:
		f.builder.changeEntries(chip.edit)
	case chip.folds != "":
		f.open[chip.folds] = !f.open[chip.folds]
		f.builder.show(false)
	case chip.list != nil:
		picks := f.picksOf(chip.list.Within, "")
		widgets.ShowPicker(f.builder.screen.shell.Window.Canvas(), chip.list.Name, picks)
	}
}

// picksOf offers the selections among some offers under a heading, and then those of each group.
func (f *optionForm) picksOf(offers []engine.Offer, heading string) (picks []widgets.Pick) {
	for _, offer := range offers {
		if !offer.IsGroup() && !offer.Hidden {
			picks = append(picks, f.builder.pickOfOffer(offer, heading, "+"))
		}
	}
	for _, group := range offers {
		if group.IsGroup() {
			picks = append(picks, f.picksOf(group.Within, group.Name)...)
		}
	}
	return picks
}

// optionRow is the widgets of one line.
type optionRow struct {
	form              *optionForm
	line              optionLine
	view              fyne.CanvasObject
	text, note, count *widgets.Text
	chips             *fyne.Container
}

func newOptionRow(f *optionForm, line optionLine) *optionRow {
	const indent, deepest = 12, 4
	r := &optionRow{form: f, note: widgets.Caption("").Wrapped(), chips: widgets.Flow()}
	var content fyne.CanvasObject
	switch line.kind {
	case headingLine:
		r.text = widgets.Heading("").Wrapped()
		content = spaced(r.text)
	case setLine:
		r.text, r.chips = widgets.NewText("").In(theme.ColorNamePrimary).Bold().Wrapped(), container.NewHBox()
		title := widgets.Middle(widgets.Column(0, r.text, r.note))
		content = spaced(widgets.Line(nil, title, widgets.Middle(r.chips)))
	case remarkLine:
		r.text = widgets.Quiet("").Wrapped()
		content = r.text
	case warningLine:
		r.text = widgets.Warning("")
		content = r.text
	case chipsLine:
		content = r.chips
	case counterLine:
		r.text, r.count = widgets.NewText("").Bold().Wrapped(), widgets.NewText("").Bold().Centred()
		r.chips = container.NewHBox()
		content = widgets.Line(nil, widgets.Middle(widgets.Column(0, r.text, r.note)), widgets.Middle(r.chips))
	}
	r.view = content
	if line.depth > 0 {
		rule := widgets.Wide(2, widgets.NewSwatch(theme.ColorNameSeparator, "", 1))
		margin := container.NewHBox(widgets.Gap(float32(min(line.depth-1, deepest)*indent)), rule, widgets.Gap(1))
		r.view = widgets.Line(margin, content, nil)
	}
	return r
}

// spaced leaves room above something that starts a part of the form.
func spaced(o fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(widgets.Far-widgets.Near, 0, 0, 0), o)
}

func (r *optionRow) put(line optionLine) {
	was := r.line
	r.line = line
	text := line.text
	if line.kind == headingLine {
		text = page.Joined(" · ", strings.ToUpper(text), line.note)
	}
	if r.text != nil {
		r.text.SetOrHide(text)
	}
	ink := style.Muted
	if line.warns {
		ink = theme.ColorNameWarning
	}
	r.note.In(ink).SetOrHide(line.note)
	if r.count != nil {
		r.count.Set(strconv.Itoa(line.count))
	}
	if !slices.EqualFunc(was.chips, line.chips, optionChip.looksLike) {
		r.putChips()
	}
}

// putChips keeps each chip whose shape is as it was.
func (r *optionRow) putChips() {
	const longest = 46
	old := map[int]*widgets.Chip{}
	for _, o := range r.chips.Objects {
		if chip, isChip := o.(*widgets.Chip); isChip {
			old[len(old)] = chip
		}
	}
	r.chips.Objects = nil
	for i, want := range r.line.chips {
		chip, limit := old[i], widgets.Shorten(want.limit, longest)
		if chip == nil || chip.Label != want.label || chip.Chances != limit || chip.Faint != want.isFaint() {
			chip = widgets.NewChip(want.label, "", func() { r.form.tap(r.line.chips[i]) })
			chip.Chances, chip.Minor, chip.Longest = limit, r.line.kind == setLine, longest
		}
		chip.Note, chip.Selected, chip.Warn = want.price, want.selected, want.warns
		chip.Faint = want.isFaint()
		if chip == old[i] {
			chip.Refresh()
		}
		r.chips.Objects = append(r.chips.Objects, chip)
		if r.count != nil && i == 0 {
			r.chips.Objects = append(r.chips.Objects, widgets.Middle(widgets.Wide(26, r.count)))
		}
	}
}
