package warbands

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/roster/tree"
	"muster/ui/internal/widgets"
)

// values returns a row for each of a unit's items and parts that has a value or an option.
// For one of a squad's sets, wrap turns an edit of the set into one of the squad.
func (f *unitForm) values(u *tree.Unit, wrap func(roster.UnitEdit) roster.UnitEdit) fyne.CanvasObject {
	rows := widgets.Column(widgets.Near)
	add := func(n tree.Node, place roster.SetValue) {
		if n.Item == nil || n.Value == "" || n.Replaced {
			return
		}
		rows.Objects = append(rows.Objects, f.valueRow(n, func(value string) roster.UnitEdit {
			place.Value = value
			return wrap(place)
		}))
	}
	for w, weapon := range u.Weapons {
		for at, part := range weapon.Children {
			add(part, roster.SetValue{Weapon: w, Item: at})
		}
	}
	for at, item := range u.Items {
		add(item, roster.SetValue{Weapon: -1, Item: at})
	}
	rows.Hidden = len(rows.Objects) == 0
	return rows
}

// valueRow offers an item's options or its values, each with what it would change the price by.
func (f *unitForm) valueRow(n tree.Node, editFor func(value string) roster.UnitEdit) fyne.CanvasObject {
	const longestRow, labelWidth = 12, 90
	b, label := f.builder, widgets.Quiet(n.Name).Clipped()
	if n.Item.MaxValue-n.Item.LowestValue() >= longestRow {
		return widgets.Labelled(label, labelWidth, widgets.Line(f.valueStepper(n, editFor), nil, nil))
	}
	values := slices.Clone(n.Item.Options)
	for value := n.Item.LowestValue(); value <= n.Item.MaxValue; value++ {
		values = append(values, strconv.Itoa(value))
	}
	var options []widgets.Option
	for _, value := range values {
		option := widgets.Option{ID: value, Label: value}
		if change := b.resolved.OutlookOf(b.at, editFor(value)).Price; change != 0 {
			option.Note = f.price(change, "")
		}
		options = append(options, option)
	}
	choices := widgets.NewChoices(func(value string) { b.changeUnit("", editFor(value)) })
	choices.Show(options, n.Value)
	return widgets.Labelled(label, labelWidth, choices.Row)
}

func (f *unitForm) valueStepper(n tree.Node, editFor func(value string) roster.UnitEdit) fyne.CanvasObject {
	var stepper *widgets.Stepper
	show := func(value int) { stepper.Show(value, n.Item.LowestValue(), n.Item.MaxValue) }
	stepper = widgets.NewStepper(func(value int) {
		f.builder.changeUnit("value of "+n.ID, editFor(strconv.Itoa(value)))
		show(value)
	})
	value, _ := strconv.Atoi(n.Value) // it has a warning if it is no number
	show(value)
	return stepper.Row
}
