package warbands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// stats returns the fields of the main stats, and a block for each other section.
func (f *unitForm) stats() (main fyne.CanvasObject, sections []fyne.CanvasObject) {
	var names []string
	for _, s := range f.builder.resolved.Pack.Stats {
		if s.Section != "" && !slices.Contains(names, s.Section) {
			names, sections = append(names, s.Section), append(sections, f.section(s.Section))
		}
	}
	return f.section(""), sections
}

// section sets a section's plain numbers side by side, and each other stat on a line of its own.
func (f *unitForm) section(name string) fyne.CanvasObject {
	block, warning := widgets.Column(widgets.Near), widgets.Warning("")
	var numbers *fyne.Container
	var places []int
	for i, s := range f.builder.resolved.Pack.Stats {
		if s.Section != name {
			continue
		}
		places = append(places, i)
		switch {
		case s.Kind == pack.Text:
			block.Objects, numbers = append(block.Objects, f.textStat(i, &s)), nil
		case hasRow(&s):
			block.Objects, numbers = append(block.Objects, f.statRow(i, &s)), nil
		case s.Blank:
			block.Objects, numbers = append(block.Objects, f.blankStat(i, &s)), nil
		case numbers == nil:
			numbers = widgets.Flow(f.numberStat(i, &s))
			block.Objects = append(block.Objects, numbers)
		default:
			numbers.Objects = append(numbers.Objects, f.numberStat(i, &s))
		}
	}
	f.onShow(func(u *tree.Unit) {
		var warnings []string
		for _, i := range places {
			warnings = append(warnings, u.Stats[i].Warning())
		}
		warning.SetOrHide(sentences(warnings...))
	})
	block.Objects = append(block.Objects, warning)
	if name != "" {
		block.Objects = slices.Insert(block.Objects, 0,
			fyne.CanvasObject(widgets.Line(widgets.Heading(name), widgets.Middle(widget.NewSeparator()), nil)))
	}
	return block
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
	return s.Kind == pack.Die || len(s.Prices) > 0 && len(s.Prices) <= longestRow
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
		line := u.Stats[i]
		n, _ := strconv.Atoi(line.Value) // the line has a warning if it is no number
		stepper.Show(n, s.Min, s.Max)
		name := s.Name
		if line.Assumed {
			name += "*"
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
		f.onShow(func(u *tree.Unit) {
			var held tree.Node
			at := slices.IndexFunc(u.Items, func(l tree.Node) bool { return l.Item != nil && l.Item.Group == g })
			if at >= 0 {
				held = u.Items[at]
			}
			choices.Show(options, held.ID)
			warning.SetOrHide(sentences(u.GroupWarning(g.ID), held.Warning()))
		})
		rows.Objects = append(rows.Objects,
			widgets.Labelled(widgets.Quiet(g.Name).Clipped(), f.labels, choices.Row), warning)
	}
	return rows
}
