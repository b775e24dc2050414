package warbands

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// unitForm edits the chosen unit. Its widgets are made once, from the pack, and
// each brings a function that shows a unit in it.
type unitForm struct {
	builder *builder
	view    *fyne.Container
	name    *widgets.Entry
	labels  float32 // the width of those beside rows of choices
	gear    *fyne.Container
	shown   *tree.Unit // the unit that the form last showed
	geared  *tree.Unit // the unit that the widgets of the gear were made for
	shows   []func(*tree.Unit)

	unfolded bool // the player has asked to see the figures that are folded away
}

func newUnitForm(b *builder) *unitForm {
	f := &unitForm{builder: b, gear: widgets.Column(widgets.Far), labels: labelWidth(b.resolved.Pack)}
	f.name = widgets.NewEntry("Name of the unit", func(text string) {
		b.changeUnit("name", roster.RenameUnit{Name: text})
	})
	f.name.TextStyle.Bold = true
	count := widgets.NewStepper(func(n int) { b.changeUnit("count", roster.SetCount{Count: n}) })
	notes := widgets.NewStory("Anything else that the card should say", 4, func(text string) {
		b.changeUnit("notes", roster.SetNotes{Notes: text})
	})
	f.onShow(func(u *tree.Unit) {
		f.name.Put(u.Unit.Name)
		least, most := f.sizeRange(u)
		count.Show(u.Unit.Count, least, most)
		notes.Put(u.Unit.Notes)
	})

	noting := widgets.Column(widgets.Near, widgets.Heading("Notes"), notes)
	if b.resolved.Offers.Entries {
		f.view = widgets.Under(f.name, widgets.Scroll(widgets.Column(widgets.Far, f.optionsView(), noting)), nil)
		return f
	}
	if !b.resolved.Offers.Choices {
		f.view = widgets.Under(f.name, widgets.Scroll(widgets.Column(widgets.Far, noting, f.entryView())), nil)
		return f
	}
	main := f.section("", func(u *tree.Unit, s *pack.Stat) bool { return !f.foldsFigures(u) || s.Kind == pack.Text })
	legend := f.legend(func(u *tree.Unit) bool { return !f.foldsFigures(u) })
	parts := []fyne.CanvasObject{
		f.unitWarning(), main, legend, f.budgets(), newSquadForm(f).view, f.ranksAndKinds(), f.loadouts(), f.gear,
		f.workings(), f.figures(), noting,
	}
	f.view = widgets.Under(
		widgets.Line(nil, f.name,
			container.NewHBox(widgets.Gap(2), widgets.Middle(widgets.Quiet("Models")), count.Row)),
		widgets.Scroll(widgets.Column(widgets.Far, parts...)), nil)
	return f
}

// sizeRange returns how many models a unit can be given. A squad keeps to its members' ranges, once it is within them.
func (f *unitForm) sizeRange(u *tree.Unit) (least, most int) {
	t := f.builder.resolved.Pack.Template(u.Template().ID)
	switch {
	case t.IsSquad():
		least, most = t.SizeRange()
		return min(least, u.Number), min(roster.MaxCount, max(most, u.Number))
	case u.Unit.IsSquad():
		return u.Number, u.Number
	}
	return 1, roster.MaxCount
}

// unitWarning shows the rules that the unit as a whole breaks. Those of its groups stand beside the groups.
func (f *unitForm) unitWarning() fyne.CanvasObject {
	warning := widgets.Warning("")
	f.onShow(func(u *tree.Unit) {
		var texts []string
		for _, issue := range u.Issues {
			if issue.Code != tree.TooFew && issue.Code != tree.TooMany {
				texts = append(texts, issue.Text)
			}
		}
		warning.SetOrHide(sentences(texts...))
	})
	return warning
}

func (f *unitForm) budgets() fyne.CanvasObject {
	meters := newBudgets()
	f.onShow(func(u *tree.Unit) { meters.show(f.builder.resolved.ModelBudgets(u)) })
	return meters.view
}

// workings shows how each formula comes to its price.
func (f *unitForm) workings() fyne.CanvasObject {
	text := widgets.Quiet("").Wrapped()
	block := widgets.Column(widgets.Near, widgets.Heading("The working"), text)
	f.onShow(func(u *tree.Unit) {
		var lines []string
		for _, working := range u.Workings() {
			lines = append(lines, working.Of+": "+working.Text)
		}
		text.Set(strings.Join(lines, "\n"))
		widgets.SetVisible(block, len(lines) > 0)
	})
	return block
}

func labelWidth(p *pack.Pack) float32 {
	const least, most = 56, 130
	width := float32(least)
	fit := func(label string) {
		width = max(width, fyne.MeasureText(label, theme.TextSize(), fyne.TextStyle{}).Width+widgets.Far)
	}
	for i := range p.Stats {
		if hasRow(&p.Stats[i]) || p.Stats[i].Blank {
			fit(p.Stats[i].Name)
		}
	}
	for _, g := range p.Groups {
		if g.Single() {
			fit(g.Name)
		}
	}
	return min(width, most)
}

// loadouts returns the choice of weapons that a unit's template has, if it has one.
func (f *unitForm) loadouts() fyne.CanvasObject {
	p, warning := f.builder.resolved.Pack, widgets.Warning("")
	choices := widgets.NewChoices(func(id string) {
		loadout, _ := strconv.Atoi(id) // it is one of the options
		f.builder.changeUnit("", roster.TakeLoadout{Loadout: loadout})
	})
	heading := widgets.Heading("").Clipped()
	block := widgets.Column(widgets.Near, heading, choices.Row, warning)
	f.onShow(func(u *tree.Unit) {
		template := p.Template(u.Template().ID)
		widgets.SetVisible(block, template != nil && len(template.Loadouts) > 0)
		if !block.Visible() {
			return
		}
		var options []widgets.Option
		for i, name := range p.Loadouts(template) {
			options = append(options, widgets.Option{ID: strconv.Itoa(i), Label: name})
		}
		heading.Set(strings.ToUpper(template.Name + " takes one of"))
		choices.Show(options, strconv.Itoa(u.Unit.Loadout(template)))
		warning.SetOrHide(u.Template().Warning())
	})
	return block
}

func (f *unitForm) isTypingInGear() bool {
	run := f.builder.run
	return strings.Contains(run, " of weapon ") || strings.HasPrefix(run, "value of ")
}

func (f *unitForm) onShow(show func(*tree.Unit)) { f.shows = append(f.shows, show) }

func (f *unitForm) show(afresh bool) {
	u := &f.builder.resolved.Units[f.builder.at]
	for _, show := range f.shows {
		show(u)
	}
	// A formula's price may follow from what is being typed elsewhere.
	if afresh || f.builder.resolved.HasRules() && !f.isTypingInGear() {
		f.showGear(u)
	}
	f.shown = u
}
