package warbands

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/roster"
	"muster/ui/internal/kit"
)

const labelWidth = 56

// unitForm edits the chosen unit. Its widgets are made once, from the pack, and
// each brings a function that shows a unit in it.
type unitForm struct {
	builder *builder
	view    *fyne.Container
	name    *kit.Entry
	gear    *fyne.Container
	geared  *roster.UnitBill // the unit that gear was last right for
	shows   []func(*roster.UnitBill)
}

func newUnitForm(b *builder) *unitForm {
	f := &unitForm{builder: b, gear: kit.Column(kit.Far)}
	f.name = kit.NewEntry("Name of the unit", func(text string) {
		b.changeUnit("name", func(u *roster.Unit) { u.Name = text })
	})
	f.name.TextStyle.Bold = true
	count := kit.NewStepper(func(n int) { b.changeUnit("count", func(u *roster.Unit) { u.Count = n }) })
	notes := kit.NewStory("Anything else that the card should say", 4, func(text string) {
		b.changeUnit("notes", func(u *roster.Unit) { u.Notes = text })
	})
	f.onShow(func(u *roster.UnitBill) {
		f.name.Put(u.Unit.Name)
		count.Show(u.Unit.Count, 1, roster.MaxCount)
		notes.Put(u.Unit.Notes)
	})

	main, sections := f.stats()
	legend := kit.Caption("* No source gives this figure. Set your own, and it prints without the star.").Wrapped()
	f.onShow(func(u *roster.UnitBill) {
		kit.Reveal(legend, slices.ContainsFunc(u.Stats, func(l roster.Line) bool { return l.Assumed }))
	})
	parts := append([]fyne.CanvasObject{main, legend, f.ranksAndKinds(), f.gear}, sections...)
	parts = append(parts, kit.Column(kit.Near, kit.Heading("Notes"), notes))
	f.view = kit.Under(
		kit.Line(nil, f.name, container.NewHBox(kit.Gap(2), kit.Middle(kit.Quiet("Models")), count.Row)),
		kit.Scroll(kit.Column(kit.Far, parts...)), nil)
	return f
}

func (f *unitForm) onShow(show func(*roster.UnitBill)) { f.shows = append(f.shows, show) }

func (f *unitForm) show(afresh bool) {
	u := &f.builder.bill.Units[f.builder.at]
	for _, show := range f.shows {
		show(u)
	}
	if afresh {
		f.showGear(u)
	}
	f.geared = u
}
