package battles

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/roster"
	"muster/roster/force"
	"muster/rules/battle"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// pastBattle is the page that takes a battle which was played without a log.
type pastBattle struct {
	screen         *Screen
	system, winner string
	forces         [2]*battle.Force // set for a side that is a warband

	view              *fyne.Container
	systems, result   *widgets.Choices
	name, date, story *widgets.Entry
	sides             [2]*widgets.Entry
	read, wanted      *widgets.Text
	add               *widget.Button
}

func newPastBattle(s *Screen) *pastBattle {
	p := &pastBattle{
		screen: s, system: s.shell.Systems()[0].Pack.ID, read: widgets.Quiet("").Wrapped(), wanted: widgets.Quiet(""),
	}
	typed := func(string) { p.show() }
	p.systems = widgets.NewChoices(func(id string) {
		p.system = id
		p.show()
	})
	p.result = widgets.NewChoices(func(id string) {
		p.winner = id
		p.show()
	})
	p.name, p.date = widgets.NewEntry("If it has one", typed), widgets.NewEntry("Day, month and year", typed)
	p.date.Draft = true
	p.date.Put(time.Now().Format(dateLayout))
	p.story = widgets.NewStory("What happened, in your own words", 4, func(string) { p.remember() })
	p.add = widgets.Primary("Add the game", theme.ConfirmIcon(), p.record)

	row := func(label string, field fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Labelled(widgets.Quiet(label), labelWidth, field)
	}
	p.view = widgets.Under(
		container.NewHBox(widgets.Subtle("Games", theme.NavigateBackIcon(), s.close), widgets.Title("A past game")),
		widgets.Panel(widgets.Under(widgets.Column(widgets.Far,
			row("Date",
				widgets.Line(widgets.Wide(220, p.date), widgets.Middle(widgets.Pad(0, widgets.Far, p.read)), nil)),
			row("Rules", p.systems.Row),
			row("Name", p.name),
			row("First side", p.newSide(0, typed)),
			row("Second side", p.newSide(1, typed)),
			row("Winner", p.result.Row),
		), row("Story", p.story), nil)),
		widgets.Line(nil, nil, container.NewHBox(widgets.Middle(p.wanted), widgets.Gap(2), p.add)))
	p.recall()
	p.show()
	return p
}

// settingPast keeps what has been typed until the battle is added, as the story may be a long one.
const settingPast = "games.past"

type pastDraft struct {
	Date, Name, Story, System, Winner string
	Sides                             [2]string
	Forces                            [2]*battle.Force
}

func (p *pastBattle) remember() {
	var draft *pastDraft
	sides := [2]string{p.sides[0].Text, p.sides[1].Text}
	if p.story.Text != "" || p.name.Text != "" || sides != [2]string{} {
		draft = &pastDraft{p.date.Text, p.name.Text, p.story.Text, p.system, p.winner, sides, p.forces}
	}
	workspace.KeepForm(p.screen.shell.Workspace, settingPast, draft)
}

func (p *pastBattle) recall() {
	d, found := workspace.KeptForm[pastDraft](p.screen.shell.Workspace, settingPast)
	if !found {
		return
	}
	p.system, p.winner, p.forces = d.System, d.Winner, d.Forces
	for field, text := range map[*widgets.Entry]string{
		p.date: d.Date, p.name: d.Name, p.story: d.Story, p.sides[0]: d.Sides[0], p.sides[1]: d.Sides[1],
	} {
		field.Put(text)
	}
}

func (p *pastBattle) newSide(i int, typed func(string)) fyne.CanvasObject {
	sh := p.screen.shell
	p.sides[i] = widgets.NewEntry(unnamedSide(i), typed)
	p.sides[i].Draft = true
	return widgets.Line(nil, p.sides[i], widget.NewButtonWithIcon("A warband…", style.Banner, func() {
		sh.PickWarband("Choose a warband", p.system, anyWarband, func(r *roster.Roster) {
			p.forces[i], p.system = new(force.Of(sh.Workspace.Resolve(r))), r.System
			p.sides[i].Put(r.Title())
			p.show()
		})
	}))
}

// force returns one side of the battle. The side is linked to the chosen warband only while its name is still that
// warband's.
func (p *pastBattle) force(i int) battle.Force {
	force := battle.Force{
		Name: cmp.Or(strings.TrimSpace(p.sides[i].Text), unnamedSide(i)), System: p.system, Units: []battle.Unit{},
	}
	if chosen := p.forces[i]; chosen != nil && chosen.Name == force.Name {
		force = *chosen
		force.Counters = nil // no one knows what they came to
	}
	return force
}

func (p *pastBattle) show() {
	p.remember()
	p.systems.Show(p.screen.systems(), p.system)
	p.result.Show([]widgets.Option{
		{ID: "0", Label: p.force(0).Name},
		{ID: "1", Label: p.force(1).Name},
		{ID: strconv.Itoa(battle.NoSide), Label: "A draw"},
	}, p.winner)
	wanted := ""
	if p.winner == "" {
		wanted = "Choose the winner."
	}
	if date, err := parseDate(p.date.Text); err != nil {
		wanted = "The date cannot be read."
		p.read.In(theme.ColorNameWarning).Set(shell.Sentence(err))
	} else {
		p.read.In(style.Muted).Set(date.Format("Monday " + dateLayout))
	}
	p.wanted.Set(wanted)
	widgets.SetEnabled(p.add, wanted == "")
	widgets.Relayout(p.view)
}

func (p *pastBattle) record() {
	system := p.screen.shell.Systems().Get(p.system)
	g := battle.New(workspace.NewStamp(), system.Pack, p.force(0), p.force(1))
	g.Name, g.Rulings = cmp.Or(strings.TrimSpace(p.name.Text), g.Name), nil
	g.Date, _ = parseDate(p.date.Text) // the button waits for one that can be read
	log := battle.Open(g, system.Pack, battle.Referee{})
	_ = log.Play(battle.Note(p.story.Text), workspace.NewStamp())           // refused if there is no story
	_ = log.Play(battle.End(battle.SideOf(p.winner)), workspace.NewStamp()) // complete as it is
	if p.screen.start(g) {
		p.screen.past = nil
		p.screen.shell.Workspace.KeepDraft(settingPast, "")
	}
}
