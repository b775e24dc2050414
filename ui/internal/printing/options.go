package printing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/rules/pack"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/paper"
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
	partBoxes                        map[string]*kit.Check
}

// either is a setting that has one of two values. The first is the usual one.
type either struct {
	screen  *Screen
	setting string
	values  []kit.Option
	choices *kit.Choices
	view    *fyne.Container
}

func newEither(s *Screen, label, setting string, usual, other kit.Option) *either {
	e := &either{screen: s, setting: setting, values: []kit.Option{usual, other}}
	e.choices = kit.NewChoices(func(id string) { s.set(setting, id) })
	e.view = kit.Labelled(kit.Quiet(label), labelWidth, e.choices.Row)
	return e
}

// show draws the setting's two choices, and reports whether the second is chosen.
func (e *either) show() (other bool) {
	chosen := e.values[0].ID
	if other = e.screen.desk.Workspace.Setting(e.setting) == e.values[1].ID; other {
		chosen = e.values[1].ID
	}
	e.choices.Show(e.values, chosen)
	return other
}

func newOptions(s *Screen) *options {
	sized := func(size paper.Size) kit.Option { return kit.Option{ID: size.Name, Label: size.Name} }
	o := &options{
		screen: s, checks: container.NewGridWithColumns(2), rulings: kit.Column(kit.Near), partBoxes: map[string]*kit.Check{},
		paper:  newEither(s, "Paper", desk.SettingPaper, sized(paper.A4), sized(paper.Letter)),
		ink:    newEither(s, "Ink", "print.ink", kit.Option{ID: "colour", Label: "Colour"}, kit.Option{ID: "saving", Label: "Ink-saving"}),
		card:   newEither(s, "Cards", "print.card", sized(paper.Poker), sized(paper.A6)),
		models: newEither(s, "Alike", "print.alike", kit.Option{ID: "together", Label: "On one card"}, kit.Option{ID: "apart", Label: "One each"}),
		photos: newEither(s, "Photos", "print.photos", kit.Option{ID: "with", Label: "With"}, kit.Option{ID: "without", Label: "Without"}),
	}
	o.cards = kit.Column(kit.Near, o.card.view, o.models.view, o.photos.view)
	o.parts = kit.Column(0, kit.Heading("Parts"), o.checks)
	o.view = kit.Column(kit.Far+kit.Near, o.parts, kit.Column(kit.Near, o.paper.view, o.ink.view, o.cards), o.rulings)
	return o
}

// apply shows the options that a printout has, and returns the job with them.
func (o *options) apply(printout paper.Printout, j paper.Job) paper.Job {
	d := o.screen.desk
	o.paper.show()
	j.Paper, j.SaveInk, j.Apart, j.Without = d.Paper(), o.ink.show(), o.models.show() && printout.Carded, strings.Fields(d.Workspace.Setting(settingWithout))
	if o.card.show() {
		j.Card = paper.A6
	}
	if !o.photos.show() {
		j.Photos = d.Workspace.Photo
	}
	parted := printout.Parts != nil && j.Sides != nil
	kit.Reveal(o.cards, printout.Carded && (!parted || !slices.Contains(j.Without, "cards")))
	kit.Reveal(o.parts, parted)
	kit.Release(d.Window.Canvas(), o.rulings)
	if o.rulings.Objects = nil; parted && j.Game == nil {
		j.Rulings = o.showRulings(j.System.Pack)
	}
	if parted {
		o.showParts(printout.Parts(j), j.Without)
	}
	return j
}

func (o *options) showParts(parts []paper.Part, without []string) {
	s := o.screen
	o.checks.Objects = nil
	for _, part := range parts {
		if o.partBoxes[part.ID] == nil {
			o.partBoxes[part.ID] = kit.NewCheck(part.Name, func(wanted bool) {
				s.set(settingWithout, strings.Join(kit.Toggled(s.job.Without, part.ID, !wanted), " "))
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
		made[r.ID] = r.Chosen(pack.Rulings{r.ID: s.desk.Workspace.Setting(setting(r))}).ID
	}
	for _, r := range p.InForce(made) {
		var options []kit.Option
		for _, option := range r.Options {
			options = append(options, kit.Option{ID: option.ID, Label: option.Title()})
		}
		choices := kit.NewChoices(func(id string) { s.set(setting(r), id) })
		choices.Show(options, made[r.ID])
		o.rulings.Objects = append(o.rulings.Objects, kit.Heading("Ruling: "+r.Name).Clipped(), choices.Row)
	}
	return made
}
