package warbands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/rules/pack"
	"muster/ui/internal/kit"
)

// stats returns the fields of the main stats, and a block for each other section.
func (f *unitForm) stats() (main fyne.CanvasObject, sections []fyne.CanvasObject) {
	var names []string
	for _, s := range f.builder.bill.Pack.Stats {
		if s.Section != "" && !slices.Contains(names, s.Section) {
			names, sections = append(names, s.Section), append(sections, f.section(s.Section))
		}
	}
	return f.section(""), sections
}

// section sets a section's plain numbers side by side, and each other stat on a line of its own.
func (f *unitForm) section(name string) fyne.CanvasObject {
	block, warning := kit.Column(kit.Near), kit.Warning("")
	var numbers *fyne.Container
	var places []int
	for i, s := range f.builder.bill.Pack.Stats {
		if s.Section != name {
			continue
		}
		places = append(places, i)
		switch {
		case s.Kind == pack.Text:
			block.Objects, numbers = append(block.Objects, f.textStat(i, &s)), nil
		case len(s.Prices) > 0:
			block.Objects, numbers = append(block.Objects, f.pricedStat(i, &s)), nil
		case numbers == nil:
			numbers = kit.Flow(f.numberStat(i, &s))
			block.Objects = append(block.Objects, numbers)
		default:
			numbers.Objects = append(numbers.Objects, f.numberStat(i, &s))
		}
	}
	f.onShow(func(u *roster.UnitBill) {
		var warnings []string
		for _, i := range places {
			warnings = append(warnings, u.Stats[i].Warning)
		}
		warning.Tell(sentences(warnings...))
	})
	block.Objects = append(block.Objects, warning)
	if name != "" {
		block.Objects = slices.Insert(block.Objects, 0, fyne.CanvasObject(kit.Line(kit.Heading(name), kit.Middle(widget.NewSeparator()), nil)))
	}
	return block
}

func (f *unitForm) setStat(s *pack.Stat, run, value string) {
	f.builder.changeUnit(run, func(u *roster.Unit) { u.SetStat(s.ID, value) })
}

func (f *unitForm) textStat(i int, s *pack.Stat) fyne.CanvasObject {
	entry := kit.NewEntry("", func(text string) { f.setStat(s, "stat "+s.ID, text) })
	f.onShow(func(u *roster.UnitBill) { entry.Put(u.Stats[i].Value) })
	return kit.Column(1, kit.Caption(s.Name).Clipped(), entry)
}

func (f *unitForm) pricedStat(i int, s *pack.Stat) fyne.CanvasObject {
	choices := kit.NewChoices(func(value string) { f.setStat(s, "", value) })
	choices.Stacked = true
	var options []kit.Option
	for step, price := range s.Prices {
		value := strconv.Itoa(s.Min + step)
		note := price.String() + s.Mark.Star() + " " + f.builder.bill.Pack.Symbol
		options = append(options, kit.Option{ID: value, Label: s.Show(value), Note: strings.TrimSpace(note)})
	}
	f.onShow(func(u *roster.UnitBill) { choices.Show(options, u.Stats[i].Value) })
	return kit.Labelled(kit.Quiet(s.Name).Clipped(), labelWidth, choices.Row)
}

// numberStat has a * while its figure is assumed, and once it is edited a way back to that.
func (f *unitForm) numberStat(i int, s *pack.Stat) fyne.CanvasObject {
	const width = 124
	stepper := kit.NewStepper(func(n int) { f.setStat(s, "stat "+s.ID, strconv.Itoa(n)) })
	stepper.OnLimit = func() {
		f.builder.screen.desk.Status.Say(fmt.Sprintf("%s goes from %d to %d.", s.FullName(), s.Min, s.Max))
	}
	label := kit.Caption("").Clipped()
	reset := container.NewStack(
		kit.NewSpot(func() { f.builder.changeUnit("", func(u *roster.Unit) { u.ResetStat(s.ID) }) }),
		kit.Pad(0, 3, kit.Caption("reset").In(theme.ColorNameHyperlink)))
	f.onShow(func(u *roster.UnitBill) {
		line := u.Stats[i]
		n, _ := strconv.Atoi(line.Value) // the line has a warning if it is no number
		stepper.Show(n, s.Min, s.Max)
		name := s.Name
		if line.Assumed {
			name += "*"
		}
		if line.Cost != 0 && line.Cost != pack.Whole(n) {
			name += " · " + line.Cost.String() + " " + f.builder.bill.Pack.Symbol
		}
		label.Set(name)
		kit.Reveal(reset, s.Mark == pack.Assumed && !line.Assumed)
	})
	return kit.Wide(width, kit.Column(1, kit.Line(nil, label, kit.Line(reset, nil, kit.Gap(2))), stepper.Row))
}

// price writes what an item would add to the unit's cost.
func price(item *pack.Item) string {
	text := item.Cost.String() + item.Mark.Star()
	if item.Cost < 0 {
		return text
	}
	return "+" + text
}

// ranksAndKinds returns a row for each group of which a unit has one item at most.
func (f *unitForm) ranksAndKinds() fyne.CanvasObject {
	rows, p := kit.Column(kit.Near), f.builder.bill.Pack
	for i := range p.Groups {
		g := &p.Groups[i]
		if !g.Single() {
			continue
		}
		var options []kit.Option
		if g.Min == 0 {
			options = append(options, kit.Option{Label: "None"})
		}
		for _, item := range g.Items {
			option := kit.Option{ID: item.ID, Label: item.Name}
			if item.Cost != 0 {
				option.Note = price(&item)
			}
			options = append(options, option)
		}
		warning := kit.Warning("")
		choices := kit.NewChoices(func(id string) {
			f.builder.changeUnit("", func(u *roster.Unit) {
				if u.Clear(g); id != "" {
					u.Add(p.Item(id))
				}
			})
		})
		f.onShow(func(u *roster.UnitBill) {
			var held roster.Line
			if at := slices.IndexFunc(u.Items, func(l roster.Line) bool { return l.Item != nil && l.Item.Group == g }); at >= 0 {
				held = u.Items[at]
			}
			choices.Show(options, held.ID)
			warning.Tell(sentences(u.Limits[g.ID], held.Warning))
		})
		rows.Objects = append(rows.Objects, kit.Labelled(kit.Quiet(g.Name).Clipped(), labelWidth, choices.Row), warning)
	}
	return rows
}
