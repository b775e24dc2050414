package warbands

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// This file is for weapons that a kind of unit has one of in each slot, so that a click swaps one for another.

// fillsMounts reports whether a group is the weapons for the slots of one kind of unit, with nothing to add to them.
func (f *unitForm) fillsMounts(g *pack.Group) bool {
	isOwn := func(item pack.Item) bool { return item.Own }
	return startsWeapon(g) && g.For != "" && len(g.Slots) > 0 && g.Min == len(g.Slots) && g.Max == g.Min &&
		!slices.ContainsFunc(g.Items, isOwn) && !f.hasGroup(isUpgrade)
}

func isUpgrade(g *pack.Group) bool { return g.Use == pack.AsUpgrade }

// mountRows returns a row of choices for each of a unit's mounts, and the positions of the weapons that those show.
func (f *unitForm) mountRows(u *tree.Unit) (rows []fyne.CanvasObject, shown []int) {
	p := f.builder.resolved.Pack
	for i := range p.Groups {
		g := &p.Groups[i]
		if !f.fillsMounts(g) || !u.IsIn(g.Audience) {
			continue
		}
		for _, slot := range g.Slots {
			at := slices.IndexFunc(u.Weapons, func(w tree.Node) bool {
				return w.Slot == slot && len(w.Children) == 1 && w.Children[0].Item.Group == g
			})
			var held tree.Node
			if at >= 0 {
				held, shown = u.Weapons[at], append(shown, at)
			}
			rows = append(rows, f.mountRow(u, g, slot, held))
		}
	}
	return rows, shown
}

// mountRow offers a group's weapons for a slot. The weapon that is held is the zero Node if the slot is empty.
func (f *unitForm) mountRow(u *tree.Unit, g *pack.Group, slot string, held tree.Node) fyne.CanvasObject {
	chosen := ""
	if len(held.Children) > 0 {
		chosen = held.Children[0].ID
	}
	var options []widgets.Option
	for i := range g.Items {
		item := &g.Items[i]
		if item.ID != chosen && !u.MayTake(item) {
			continue
		}
		option := widgets.Option{ID: item.ID, Label: widgets.Shorten(item.Name, 36)}
		if item.Cost != 0 {
			option.Note = item.Cost.Grouped() + item.Provenance.Star()
		}
		options = append(options, option)
	}
	choices := widgets.NewChoices(func(id string) {
		if id != chosen {
			f.builder.changeUnit("", roster.ArmSlot{Slot: slot, ID: id})
		}
	})
	choices.Show(options, chosen)
	profile := widgets.Caption("").Wrapped()
	profile.SetOrHide(held.Profile.String())
	return widgets.Column(widgets.Near,
		widgets.Heading(slot), choices.Row, profile, widgets.Warning(sentences(held.Warnings()...)))
}
