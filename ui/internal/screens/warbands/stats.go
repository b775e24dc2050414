package warbands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// statField is the field of the pack's stat at a place.
type statField struct {
	place int
	view  fyne.CanvasObject
}

// sections returns a block for each section of stats but the main one.
func (f *unitForm) sections(shown statTest) (blocks []fyne.CanvasObject) {
	var names []string
	for _, s := range f.builder.resolved.Pack.Stats {
		if s.Section != "" && !slices.Contains(names, s.Section) {
			names, blocks = append(names, s.Section), append(blocks, f.section(s.Section, shown))
		}
	}
	return blocks
}

// statTest reports whether a block shows one of a unit's stats.
type statTest func(*tree.Unit, *pack.Stat) bool

// section shows those of a section's stats that are for the unit and that pass a test.
// A stat's warning goes with its field.
func (f *unitForm) section(name string, shown statTest) fyne.CanvasObject {
	p := f.builder.resolved.Pack
	editable, locked, fields := f.sectionFields(name)
	warning := widgets.Warning("")
	block := widgets.Column(widgets.Near, editable, locked, warning)
	if name != "" {
		heading := widgets.Line(widgets.Heading(name), widgets.Middle(widget.NewSeparator()), nil)
		block.Objects = slices.Insert(block.Objects, 0, fyne.CanvasObject(heading))
	}
	f.onShow(func(u *tree.Unit) {
		var warnings []string
		for _, field := range fields {
			s := &p.Stats[field.place]
			isShown := u.IsIn(s.Audience) && shown(u, s)
			widgets.SetVisible(field.view, isShown)
			if isShown {
				warnings = append(warnings, u.Stats[field.place].Warning())
			}
		}
		warning.SetOrHide(sentences(warnings...))
		template := p.Template(u.Template().ID)
		widgets.SetVisible(editable, len(editable.Objects) > 0 && (template == nil || !template.Fixed))
		widgets.SetVisible(locked, slices.ContainsFunc(locked.Objects, fyne.CanvasObject.Visible))
		widgets.SetVisible(block, len(warnings) > 0)
	})
	return block
}

// sectionFields sets a section's plain numbers side by side, and each other stat on a line of its own.
func (f *unitForm) sectionFields(name string) (editable, locked *fyne.Container, fields []statField) {
	editable, locked = widgets.Column(widgets.Near), widgets.Flow()
	var numbers *fyne.Container
	for i, s := range f.builder.resolved.Pack.Stats {
		if s.Section != name {
			continue
		}
		if f.builder.resolved.HasRules() {
			locked.Objects = append(locked.Objects, f.lockedStat(i, &s))
		}
		var view fyne.CanvasObject
		switch {
		case s.Locked(nil):
			fields = append(fields, statField{i, widgets.Gap(0)}) // it has no field, but may have a warning
			continue
		case s.Kind == pack.Text:
			view = f.textStat(i, &s)
		case hasRow(&s):
			view = f.statRow(i, &s)
		case s.Blank:
			view = f.blankStat(i, &s)
		default:
			if numbers == nil {
				numbers = widgets.Flow()
				editable.Objects = append(editable.Objects, numbers)
			}
			view = f.numberStat(i, &s)
			numbers.Objects, fields = append(numbers.Objects, view), append(fields, statField{i, view})
			continue
		}
		editable.Objects, numbers = append(editable.Objects, view), nil
		fields = append(fields, statField{i, view})
	}
	return editable, locked, fields
}

// lockedStat shows a stat that is fixed or derived, or that an item has set.
func (f *unitForm) lockedStat(i int, s *pack.Stat) fyne.CanvasObject {
	label, value := widgets.Caption(""), widgets.Subtitle("")
	view := container.NewHBox(widgets.Column(1, label, value), widgets.Gap(2*widgets.Far))
	f.onShow(func(u *tree.Unit) {
		stat, template := u.Stats[i], f.builder.resolved.Pack.Template(u.Template().ID)
		name := widgets.Shorten(s.Name, 24)
		isSet := stat.Shown != stat.Value && !s.Formula.IsSet()
		if isSet {
			name += ", set by gear"
		}
		label.Set(name)
		value.Set(widgets.Shorten(cmp.Or(s.Show(stat.Shown), "–"), 24))
		widgets.SetVisible(view, u.IsIn(s.Audience) && (isSet || s.Locked(template)))
	})
	return view
}

func (f *unitForm) setStat(s *pack.Stat, run, value string) {
	f.builder.changeUnit(run, roster.SetStat{ID: s.ID, Value: value})
}

func (f *unitForm) textStat(i int, s *pack.Stat) fyne.CanvasObject {
	entry := widgets.NewEntry("", func(text string) { f.setStat(s, "stat "+s.ID, text) })
	f.onShow(func(u *tree.Unit) { entry.Put(u.Stats[i].Value) })
	return widgets.Column(1, widgets.Caption(s.Name).Clipped(), entry)
}

// hasRow reports whether a stat is chosen from a row of all its values.
func hasRow(s *pack.Stat) bool {
	const longestRow = 20
	isWritten := len(s.Labels) > 0 && s.Max-s.Min < longestRow
	return s.Kind == pack.Die || isWritten || len(s.Prices) > 0 && len(s.Prices) <= longestRow
}

func (f *unitForm) statRow(i int, s *pack.Stat) fyne.CanvasObject {
	p := f.builder.resolved.Pack
	choices := widgets.NewChoices(func(value string) { f.setStat(s, "", value) })
	choices.Stacked = len(s.Prices) > 0 || s.Each != 0
	var options []widgets.Option
	for _, n := range s.Values() {
		option := widgets.Option{ID: strconv.Itoa(n), Label: s.ShowNumber(n)}
		if choices.Stacked {
			option.Note = strings.TrimSpace(s.PriceOf(n).Grouped() + s.Provenance.Star() + " " +
				widgets.Shorten(p.Symbol, 4))
		}
		options = append(options, option)
	}
	if s.Blank {
		options = append(options, widgets.Option{Label: "Blank", Faint: true})
	}
	f.onShow(func(u *tree.Unit) { choices.Show(options, u.Stats[i].Value) })
	return widgets.Labelled(widgets.Quiet(s.Name).Clipped(), f.labels, choices.Row)
}

// blankStat is a number that may be left empty.
func (f *unitForm) blankStat(i int, s *pack.Stat) fyne.CanvasObject {
	typing := false
	entry := widgets.NewEntry("blank", func(text string) {
		if n, ok := s.Read(text); ok {
			text = strconv.Itoa(n)
		}
		typing = true
		f.setStat(s, "stat "+s.ID, strings.TrimSpace(text)) // the line has a warning if it is no number
		typing = false
	})
	show := func(u *tree.Unit) {
		value := u.Stats[i].Value
		if u.Stats[i].Warning() == "" && !typing {
			entry.Put(s.Show(value))
		} else if !typing {
			entry.Put(value)
		}
	}
	f.onShow(show)
	entry.OnLeft = func() { show(f.shown) }
	return widgets.Labelled(widgets.Quiet(s.Name).Clipped(), f.labels, widgets.Line(widgets.Wide(72, entry), nil, nil))
}

// numberStat returns the stepper for a numeric stat. Its label has a * while the value is assumed, and a reset link
// puts back the assumed value or the template's.
func (f *unitForm) numberStat(i int, s *pack.Stat) fyne.CanvasObject {
	const width = 124
	stepper := widgets.NewStepper(func(n int) { f.setStat(s, "stat "+s.ID, strconv.Itoa(n)) })
	stepper.OnLimit = func() {
		f.builder.screen.shell.Status.Say(fmt.Sprintf("%s goes from %d to %d.", s.FullName(), s.Min, s.Max))
	}
	label := widgets.Caption("").Clipped()
	reset := widgets.Link("reset", func() { f.builder.changeUnit("", roster.ResetStat{ID: s.ID}) })
	f.onShow(func(u *tree.Unit) {
		if !u.IsIn(s.Audience) {
			return
		}
		line := u.Stats[i]
		n, _ := strconv.Atoi(line.Value) // the line has a warning if it is no number
		stepper.Show(n, s.Min, s.Max)
		name := s.Name
		if line.Assumed {
			name += "*"
		}
		if (s.Signed || len(s.Labels) > 0) && s.ShowNumber(n) != line.Value {
			name += " " + s.ShowNumber(n)
		}
		if line.Cost != 0 && (line.Cost != pack.Whole(n) || s.Section == "") {
			name += " · " + line.Cost.Grouped() + " " + cmp.Or(f.builder.resolved.Pack.Symbol,
				widgets.Shorten(f.builder.resolved.Pack.Money(), 8))
		}
		label.Set(name)
		template := f.builder.resolved.Pack.Template(u.Template().ID)
		widgets.SetVisible(reset, template == nil && s.Provenance == pack.Assumed && !line.Assumed ||
			template != nil && template.Value(s) != line.Value)
	})
	return widgets.Wide(width,
		widgets.Column(1, widgets.Line(nil, label, widgets.Line(reset, nil, widgets.Gap(2))), stepper.Row))
}

// price writes what something would add to the unit's cost, or nothing in a system without prices.
func (f *unitForm) price(cost pack.Amount, mark pack.Provenance) string {
	text := cost.Grouped() + mark.Star()
	switch {
	case !f.builder.resolved.Priced():
		return ""
	case cost < 0:
		return text
	default:
		return "+" + text
	}
}

// ranksAndKinds returns a row for each group of which a unit has one item at most.
func (f *unitForm) ranksAndKinds() fyne.CanvasObject {
	rows, p := widgets.Column(widgets.Near), f.builder.resolved.Pack
	for i := range p.Groups {
		g := &p.Groups[i]
		if !g.Single() {
			continue
		}
		var options []widgets.Option
		if g.Min == 0 {
			options = append(options, widgets.Option{Label: "None"})
		}
		for _, item := range g.Items {
			option := widgets.Option{ID: item.ID, Label: item.Name}
			if item.Cost != 0 {
				option.Note = f.price(item.Cost, item.Provenance)
			}
			options = append(options, option)
		}
		warning := widgets.Warning("")
		choices := widgets.NewChoices(func(id string) {
			f.builder.changeUnit("", roster.ChooseItem{Group: g.ID, ID: id})
		})
		row := widgets.Labelled(widgets.Quiet(g.Name).Clipped(), f.labels, choices.Row)
		f.onShow(func(u *tree.Unit) {
			var held tree.Node
			at := slices.IndexFunc(u.Items, func(l tree.Node) bool { return l.Item != nil && l.Item.Group == g })
			if at >= 0 {
				held = u.Items[at]
			}
			offered := f.allowedAmong(options, u, g, held.ID)
			choices.Show(offered, held.ID)
			isItem := func(o widgets.Option) bool { return o.ID != "" }
			widgets.SetVisible(row, slices.ContainsFunc(offered, isItem) && (at >= 0 || u.IsIn(g.Audience)))
			warning.SetOrHide(sentences(u.GroupWarning(g.ID), held.Warning()))
		})
		rows.Objects = append(rows.Objects, row, warning)
	}
	return rows
}

// allowedAmong returns those of a group's options that a unit has or may take, with what each would change its price
// by. One that would break a rule has the colour of a warning, and that rule under it.
func (f *unitForm) allowedAmong(options []widgets.Option, u *tree.Unit, g *pack.Group, held string) []widgets.Option {
	b := f.builder
	if !b.resolved.HasRules() {
		return options
	}
	var allowed []widgets.Option
	for _, option := range options {
		item := b.resolved.Pack.Item(option.ID)
		if item != nil && option.ID != held && !u.MayTake(item) {
			continue
		}
		outlook := b.resolved.OutlookOf(b.at, roster.ChooseItem{Group: g.ID, ID: option.ID})
		option.Note = ""
		if outlook.Price != 0 && option.ID != held {
			option.Note = f.price(outlook.Price, "")
		}
		if len(outlook.Breaks) > 0 && option.ID != held {
			option.Ink, option.Chances = theme.ColorNameWarning, widgets.Shorten(outlook.Breaks[0], 48)
		}
		allowed = append(allowed, option)
	}
	return allowed
}
