package printing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
	"muster/ui/printouts"
)

const (
	settingWithout = "print.without"
	settingRuling  = "print.ruling." // and the ids of the system and the ruling

	labelWidth = 54
)

// options is how things are printed.
type options struct {
	screen *Screen

	paper, ink, card, models, photos *either
	view, cards, parts, rulings      *fyne.Container
	checks                           *fyne.Container
	partBoxes                        map[string]*widgets.Checkbox
}

// either is a setting that has one of two values. The first is the usual one.
type either struct {
	screen  *Screen
	setting string
	values  []widgets.Option
	choices *widgets.Choices
	view    *fyne.Container
}

func newEither(s *Screen, label, setting string, usual, other widgets.Option) *either {
	e := &either{screen: s, setting: setting, values: []widgets.Option{usual, other}}
	e.choices = widgets.NewChoices(func(id string) { s.set(setting, id) })
	e.view = widgets.Labelled(widgets.Quiet(label), labelWidth, e.choices.Row)
	return e
}

// show draws the setting's two choices, and reports whether the second is chosen.
func (e *either) show() (other bool) {
	chosen := e.values[0].ID
	other = e.screen.shell.Workspace.Setting(e.setting) == e.values[1].ID
	if other {
		chosen = e.values[1].ID
	}
	e.choices.Show(e.values, chosen)
	return other
}

func newOptions(s *Screen) *options {
	sized := func(size printouts.Size) widgets.Option { return widgets.Option{ID: size.Name, Label: size.Name} }
	o := &options{
		screen:    s,
		checks:    container.NewGridWithColumns(2),
		rulings:   widgets.Column(widgets.Near),
		partBoxes: map[string]*widgets.Checkbox{},
		paper:     newEither(s, "Paper", shell.SettingPaper, sized(printouts.A4), sized(printouts.Letter)),
		ink: newEither(s, "Ink", "print.ink", widgets.Option{ID: "colour", Label: "Colour"}, widgets.Option{
			ID: "saving", Label: "Ink-saving",
		}),
		card: newEither(s, "Cards", "print.card", sized(printouts.Poker), sized(printouts.A6)),
		models: newEither(s, "Alike", "print.alike", widgets.Option{ID: "together", Label: "On one card"},
			widgets.Option{ID: "apart", Label: "One each"}),
		photos: newEither(s, "Photos", "print.photos", widgets.Option{ID: "with", Label: "With"}, widgets.Option{
			ID: "without", Label: "Without",
		}),
	}
	o.cards = widgets.Column(widgets.Near, o.card.view, o.models.view, o.photos.view)
	o.parts = widgets.Column(0, widgets.Heading("Parts"), o.checks)
	o.view = widgets.Column(widgets.Far+widgets.Near, o.parts,
		widgets.Column(widgets.Near, o.paper.view, o.ink.view, o.cards), o.rulings)
	return o
}

// apply shows the options that a printout has, and returns the job with them.
func (o *options) apply(printout printouts.Printout, j printouts.Job) printouts.Job {
	sh := o.screen.shell
	o.paper.show()
	j.Paper = sh.Paper()
	j.SaveInk = o.ink.show()
	j.Apart = o.models.show() && printout.Carded
	j.Without = strings.Fields(sh.Workspace.Setting(settingWithout))
	if o.card.show() {
		j.Card = printouts.A6
	}
	if !o.photos.show() {
		j.Photos = sh.Workspace.Photo
	}
	parted := printout.Parts != nil && j.Sides != nil
	widgets.SetVisible(o.cards, printout.Carded && (!parted || !slices.Contains(j.Without, "cards")))
	widgets.SetVisible(o.parts, parted)
	widgets.ReleaseFocus(sh.Window.Canvas(), o.rulings)
	o.rulings.Objects = nil
	if parted && j.Battle == nil {
		j.Rulings = o.showRulings(j.System.Pack)
	}
	if parted {
		o.showParts(printout.Parts(j), j.Without)
	}
	return j
}

func (o *options) showParts(parts []printouts.Part, without []string) {
	s := o.screen
	o.checks.Objects = nil
	for _, part := range parts {
		if o.partBoxes[part.ID] == nil {
			o.partBoxes[part.ID] = widgets.NewCheckbox(part.Name, func(wanted bool) {
				s.set(settingWithout, strings.Join(widgets.Toggled(s.job.Without, part.ID, !wanted), " "))
			})
		}
		o.partBoxes[part.ID].Put(!slices.Contains(without, part.ID))
		o.checks.Objects = append(o.checks.Objects, o.partBoxes[part.ID])
	}
}

// showRulings draws a row of options for each of a pack's rulings, and returns those that are chosen.
func (o *options) showRulings(p *pack.Pack) pack.Rulings {
	s, made := o.screen, pack.Rulings{}
	setting := func(r pack.Ruling) string { return settingRuling + p.ID + "." + r.ID }
	for _, r := range p.Rulings {
		made[r.ID] = r.Chosen(pack.Rulings{r.ID: s.shell.Workspace.Setting(setting(r))}).ID
	}
	for _, r := range p.InForce(made) {
		var options []widgets.Option
		for _, option := range r.Options {
			options = append(options, widgets.Option{ID: option.ID, Label: option.Title()})
		}
		choices := widgets.NewChoices(func(id string) { s.set(setting(r), id) })
		choices.Show(options, made[r.ID])
		o.rulings.Objects = append(o.rulings.Objects, widgets.Heading("Ruling: "+r.Name).Clipped(), choices.Row)
	}
	return made
}
