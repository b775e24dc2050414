package campaigns

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/roster/campaign"
	"muster/rules/battle"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

const mostKills = 999

// resultForm enters a game's result by hand, or corrects one. It shows what that changes before it is taken.
type resultForm struct {
	page  *page
	game  *campaign.Game // a copy, which the fields change
	isNew bool

	name, date, story *widgets.Entry
	winner            *widgets.Choices
	fault, changes    *widgets.Text
	view              *fyne.Container
	hide              func()
}

func (p *page) showResultForm(g *campaign.Game) {
	f := &resultForm{page: p, game: g, isNew: p.Game(g.ID) == nil}
	f.name, f.date = entryWith("The game's name", g.Name), entryWith("Its date", g.Date.Format(shell.DateLayout))
	widgets.SetEnabled(f.date, !g.Logged)
	f.story = widgets.NewStory("Your own words, for the chronicle", 2, nil)
	f.story.Put(g.Story)
	f.winner = widgets.NewChoices(f.setWinner)
	f.fault, f.changes = widgets.Warning(""), widgets.NewText("").Wrapped()

	sides := widgets.Column(widgets.Far)
	for i := range g.Sides {
		sides.Add(f.sideFields(&g.Sides[i]))
	}
	fields := widgets.Column(widgets.Far, widgets.Across([]float32{3, 2}, f.name, f.date), f.winner.Row, sides, f.story)
	title, verb := "Correct the result", "Correct it"
	if f.isNew {
		title, verb = "Add a result", "Add the game"
	}
	preview := widgets.Under(widgets.Heading("What this changes"), widgets.Scroll(f.changes),
		widgets.Column(widgets.Near, f.fault, widgets.Primary(verb, nil, f.save)))
	f.view = widgets.Across([]float32{3, 2}, widgets.Scroll(fields), widgets.Well(preview))
	f.show()
	f.hide = p.shell.Present(title, f.view)
}

const noWinner = "draw"

func (f *resultForm) setWinner(id string) {
	for i := range f.game.Sides {
		side := &f.game.Sides[i]
		switch {
		case id == noWinner:
			side.Outcome = battle.Drawn
		case id == strconv.Itoa(i):
			side.Outcome = battle.Won
		default:
			side.Outcome = battle.Lost
		}
	}
	f.show()
}

func (f *resultForm) show() {
	var options []widgets.Option
	var chosen []string
	for i, side := range f.game.Sides {
		options = append(options, widgets.Option{ID: strconv.Itoa(i), Label: side.Name + " won"})
		switch side.Outcome {
		case battle.Won:
			chosen = append(chosen, strconv.Itoa(i))
		case battle.Drawn:
			chosen = append(chosen, noWinner)
		}
	}
	f.winner.Show(append(options, widgets.Option{ID: noWinner, Label: "A draw"}), chosen...)
	f.changes.Set(strings.ReplaceAll(f.page.consequencesOf(f.change(), 40), "\n", "\n\n"))
	widgets.Relayout(f.view)
}

func (f *resultForm) change() campaign.Change {
	if f.isNew {
		return f.page.AddGame(f.game.Clone())
	}
	return f.page.Correct(f.game)
}

func (f *resultForm) sideFields(side *campaign.Side) fyne.CanvasObject {
	var total *widgets.Stepper
	setTotal := func(kills int) {
		side.Kills = max(0, kills)
		total.Show(side.Kills, 0, mostKills)
		f.show()
	}
	total = widgets.NewStepper(setTotal)
	total.Show(side.Kills, 0, mostKills)
	kills := container.NewHBox(widgets.Middle(widgets.Quiet("Kills")), total.Row)
	column := widgets.Column(0, widgets.Line(nil, widgets.Middle(widgets.Heading(side.Name).Clipped()), kills))
	w := f.page.Warband(side.Warband)
	if w == nil {
		return column
	}
	for _, v := range w.Roll() {
		if _, played := side.Part(v.ID); played || !v.Dead || v.FellAt != nil && v.FellAt.Date.After(f.game.Date) {
			column.Add(f.modelFields(side, v, func(more int) { setTotal(side.Kills + more) }))
		}
	}
	return column
}

// modelFields returns the row of a model. It tells how many more kills each change gives the side.
func (f *resultForm) modelFields(side *campaign.Side, v *campaign.Veteran, changed func(kills int)) fyne.CanvasObject {
	part, played := side.Part(v.ID)
	part.Model = v.ID
	var plays, out *widgets.Checkbox
	var kills *widgets.Stepper
	put := func(isPlaying, isOut bool, count int) {
		before := part.Kills
		part.Out, part.Kills = isPlaying && isOut, count
		if !part.Out {
			part.By = ""
		}
		setPart(side, part, isPlaying)
		plays.Put(isPlaying)
		out.Put(part.Out)
		kills.Show(count, 0, mostKills)
		changed(count - before)
	}
	plays = widgets.NewCheckbox(widgets.Squeeze(v.Name, 24), func(is bool) { put(is, false, 0) })
	out = widgets.NewCheckbox("Out", func(is bool) { put(true, is, part.Kills) })
	kills = widgets.NewStepper(func(count int) { put(true, part.Out, count) })
	plays.Put(played)
	out.Put(part.Out)
	kills.Show(part.Kills, 0, mostKills)
	return widgets.Line(plays, nil, container.NewHBox(out, kills.Row))
}

func setPart(side *campaign.Side, part campaign.Part, played bool) {
	at := slices.IndexFunc(side.Parts, func(old campaign.Part) bool { return old.Model == part.Model })
	switch {
	case at >= 0 && played:
		side.Parts[at] = part
	case at >= 0:
		side.Parts = slices.Delete(side.Parts, at, at+1)
	case played:
		side.Parts = append(side.Parts, part)
	}
}

func (f *resultForm) save() {
	g := f.game
	if f.date.Text != g.Date.Format(shell.DateLayout) {
		date, err := shell.TypedDate(f.date.Text)
		if err != nil {
			f.fault.SetOrHide("The date: " + err.Error() + ".")
			widgets.Relayout(f.view)
			return
		}
		g.Date = date
	}
	g.Name, g.Story = cmp.Or(strings.TrimSpace(f.name.Text), g.Name), strings.TrimSpace(f.story.Text)
	f.hide()
	if f.isNew {
		f.page.addGame(g)
	} else {
		f.page.do(f.change())
	}
}
