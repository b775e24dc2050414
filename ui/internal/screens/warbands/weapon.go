package warbands

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

func (f *unitForm) weapons(u *tree.Unit) fyne.CanvasObject {
	mounts, mounted := f.mountRows(u)
	add := widgets.Subtle("Add a weapon", theme.ContentAddIcon(), f.addWeapon)
	add.Hidden = mounts != nil && !f.offers(u, func(g *pack.Group) bool { return startsWeapon(g) && !f.fillsMounts(g) })
	block := widgets.Column(widgets.Near, widgets.Line(widgets.Middle(widgets.Heading("Weapons")), nil, add))
	for i := range u.Weapons {
		if !slices.Contains(mounted, i) {
			block.Objects = append(block.Objects, f.weapon(u, i))
		}
	}
	block.Hidden = add.Hidden && len(mounted) == len(u.Weapons)
	warning := widgets.Warning(f.groupWarnings(u, (*pack.Group).InWeapon))
	if mounts == nil {
		block.Objects = append(block.Objects, warning)
		return block
	}
	return widgets.Column(widgets.Far, append(mounts, block, warning)...)
}

// changeWeapon is changeUnit for what is being typed into a field of weapon i.
func (b *builder) changeWeapon(i int, field string, edit roster.UnitEdit) {
	b.changeUnit(field+" of weapon "+strconv.Itoa(i), edit)
}

func (f *unitForm) weapon(u *tree.Unit, i int) fyne.CanvasObject {
	b, w := f.builder, u.Weapons[i]
	name := widgets.NewEntry("Name it, if you like", func(text string) {
		b.changeWeapon(i, "name", roster.RenameWeapon{Weapon: i, Name: text})
	})
	name.Put(u.Unit.Weapons[i].Name)
	remove := widgets.Subtle("", theme.DeleteIcon(), func() {
		b.changeUnit("", roster.RemoveWeapon{Weapon: i})
	})
	warning := widgets.Warning(sentences(w.Warnings()...))
	if w.Replaced {
		return widgets.Quiet(w.Name + " is replaced.").Clipped()
	}
	var cost, makeup fyne.CanvasObject
	if w.Own() {
		name.PlaceHolder = "Name of your weapon"
		cost, makeup = f.ownPrice(w, i, warning), f.ownProfile(w, i)
	} else {
		cost, makeup = widgets.Middle(widgets.NewText(w.Cost.Grouped()).Bold()), f.parts(u, i)
	}
	widgets.SetVisible(cost, b.resolved.Priced())
	heading := widgets.Line(nil, name, container.NewHBox(widgets.Gap(2), cost, remove))
	return widgets.Well(widgets.Column(widgets.Near, heading, makeup, f.mounts(u, i), warning))
}

func (f *unitForm) parts(u *tree.Unit, i int) fyne.CanvasObject {
	w, parts := u.Weapons[i], widgets.Flow()
	for at, part := range w.Children {
		parts.Objects = append(parts.Objects, f.removableChip(part, roster.RemovePart{Weapon: i, Part: at}))
	}
	if f.hasGroup(isUpgrade) {
		parts.Objects = append(parts.Objects, widgets.NewChip("+ Part", "", func() {
			f.pick("Add a part", i, (*pack.Group).InWeapon)
		}))
	}
	if own := f.builder.resolved.Pack.OwnWeapon(); own != nil && u.IsIn(own.Group.Audience) {
		adopt := widgets.NewChip("Edit its figures", "", func() {
			f.builder.changeUnit("", roster.MakeOwnWeapon{Weapon: i, Name: w.Name, Cost: w.Cost, Profile: w.Profile})
		})
		adopt.Faint, parts.Objects = true, append(parts.Objects, adopt)
	}
	var given pack.Profile
	for _, part := range w.Children {
		for _, figure := range part.Profile {
			if figure.Value != "" && figure.Value == w.Profile.Get(figure.Name) {
				given = append(given, figure)
			} else { // a blank, or one that the player filled in while it was
				entry := f.figure(i, pack.Figure{Name: figure.Name, Value: w.Profile.Get(figure.Name)})
				entry.PlaceHolder = "blank"
				label := widgets.Middle(widgets.Quiet(widgets.Shorten(figure.Name, 16)))
				parts.Objects = append(parts.Objects, container.NewHBox(widgets.Gap(2), label, widgets.Wide(64, entry)))
			}
		}
	}
	profile := widgets.Caption("").Wrapped()
	profile.SetOrHide(given.String())
	return widgets.Column(widgets.Near, parts, profile)
}

// figure is the field for a figure that the player writes.
func (f *unitForm) figure(weapon int, figure pack.Figure) *widgets.Entry {
	entry := widgets.NewEntry("", func(text string) {
		f.builder.changeWeapon(weapon, figure.Name, roster.SetFigure{Weapon: weapon, Name: figure.Name, Value: text})
	})
	entry.Put(figure.Value)
	return entry
}

// ownPrice follows what is typed. While that is no number, the price is as it was before the typing began.
func (f *unitForm) ownPrice(w tree.Node, i int, warning *widgets.Text) fyne.CanvasObject {
	settled := w.Cost
	price := widgets.NewEntry("Price", func(text string) {
		cost, err := shell.TypedAmount(text)
		warning.SetOrHide("")
		if err != nil {
			cost = settled
			warning.SetOrHide("The price is a number, such as 40.")
		}
		f.builder.changeWeapon(i, "price", roster.SetPrice{Weapon: i, Cost: cost})
	})
	price.OnLeft = func() {
		if now := f.shown.Weapons; i < len(now) {
			settled = now[i].Cost
			price.Put(settled.String())
			warning.SetOrHide("")
		}
	}
	if settled != 0 {
		price.Put(settled.String())
	}
	return container.NewHBox(widgets.Wide(56, price), widgets.Middle(widgets.Quiet(f.builder.resolved.Pack.Symbol)))
}

// ownProfile has a field for each figure. The last, which is often a list, gets a line to itself.
func (f *unitForm) ownProfile(w tree.Node, i int) fyne.CanvasObject {
	fields, block := widgets.Flow(), widgets.Column(widgets.Near)
	block.Objects = append(block.Objects, fields)
	for at, figure := range w.Profile {
		field := widgets.Column(1, widgets.Caption(figure.Name).Clipped(), f.figure(i, figure))
		if at < len(w.Profile)-1 {
			fields.Objects = append(fields.Objects, widgets.Wide(72, field))
		} else {
			block.Objects = append(block.Objects, field)
		}
	}
	hint := widgets.Caption("").Wrapped()
	hint.SetOrHide(w.Children[0].Item.Hint)
	block.Objects = append(block.Objects, hint)
	return block
}

func (f *unitForm) mounts(u *tree.Unit, i int) fyne.CanvasObject {
	p := f.builder.resolved.Pack
	var options []widgets.Option
	for _, slot := range u.Unit.Weapons[i].Mounts(p) {
		options = append(options, widgets.Option{ID: slot, Label: slot, Faint: true})
	}
	choices := widgets.NewChoices(func(slot string) {
		f.builder.changeUnit("", roster.MountWeapon{Weapon: i, Slot: slot})
	})
	choices.Show(options, u.Weapons[i].Slot)
	choices.Row.Hidden = options == nil
	return choices.Row
}
