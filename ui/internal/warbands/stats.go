package warbands

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/roster"
	"muster/rules/pack"
	"muster/ui/internal/kit"
)

// stats returns the fields of the main stats, and a block for each other section.
func (f *unitForm) stats() (main fyne.CanvasObject, sections []fyne.CanvasObject) {
	blocks := map[string]*fyne.Container{"": kit.Column(kit.Near)}
	p := f.builder.bill.Pack
	for i := range p.Stats {
		s := &p.Stats[i]
		if blocks[s.Section] == nil {
			blocks[s.Section] = kit.Column(kit.Near, kit.Heading(s.Section))
			sections = append(sections, blocks[s.Section])
		}
		warning := kit.Warning("")
		f.onShow(func(u *roster.UnitBill) { warning.Tell(u.Stats[i].Warning) })
		blocks[s.Section].Objects = append(blocks[s.Section].Objects, f.stat(i, s), warning)
	}
	return blocks[""], sections
}

func (f *unitForm) stat(i int, s *pack.Stat) fyne.CanvasObject {
	const wideLabel = 124
	set := func(run, value string) { f.builder.changeUnit(run, func(u *roster.Unit) { u.SetStat(s.ID, value) }) }
	label := kit.Quiet(s.Name).Clipped()
	switch {
	case s.Kind == pack.Text:
		entry := kit.NewEntry("", func(text string) { set("stat "+s.ID, text) })
		f.onShow(func(u *roster.UnitBill) { entry.Put(u.Stats[i].Value) })
		return kit.Labelled(label, wideLabel, entry)

	case len(s.Prices) > 0:
		choices := kit.NewChoices(func(value string) { set("", value) })
		choices.Stacked = true
		var options []kit.Option
		for step, price := range s.Prices {
			value := strconv.Itoa(s.Min + step)
			note := price.String() + s.Mark.Star() + " " + f.builder.bill.Pack.Symbol
			options = append(options, kit.Option{ID: value, Label: s.Show(value), Note: strings.TrimSpace(note)})
		}
		f.onShow(func(u *roster.UnitBill) { choices.Show(options, u.Stats[i].Value) })
		return kit.Labelled(label, labelWidth, choices.Row)
	}

	stepper, note := kit.NewStepper(func(n int) { set("stat "+s.ID, strconv.Itoa(n)) }), kit.Caption("")
	f.onShow(func(u *roster.UnitBill) {
		n, _ := strconv.Atoi(u.Stats[i].Value) // the line has a warning if it is no number
		stepper.Show(n, s.Min, s.Max)
		var notes []string
		if s.Each != 0 {
			notes = append(notes, f.builder.bill.Price(u.Stats[i].Cost))
		} else if shown := s.Show(u.Stats[i].Value); shown != u.Stats[i].Value {
			notes = append(notes, shown)
		}
		if u.Stats[i].Assumed {
			notes = append(notes, "assumed")
		}
		note.Set(strings.Join(notes, ", "))
	})
	return kit.Labelled(label, wideLabel, container.NewHBox(stepper.Row, kit.Middle(note)))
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
