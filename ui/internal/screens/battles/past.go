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
	forces         []*battle.Force // set for a side that is a warband

	view              *fyne.Container
	systems, result   *widgets.Choices
	name, date, story *widgets.Entry
	sides             []*widgets.Entry
	sideRows          *fyne.Container
	another           *widget.Button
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
	p.date.Put(time.Now().Format(shell.DateLayout))
	p.story = widgets.NewStory("What happened, in your own words", 4, func(string) { p.remember() })
	p.add = widgets.Primary("Add the game", theme.ConfirmIcon(), p.record)

	p.sideRows = widgets.Column(widgets.Far)
	p.another = widgets.Subtle("Add a side", theme.ContentAddIcon(), func() {
		p.addSide()
		p.show()
	})
	p.addSide()
	p.addSide()

	p.view = widgets.Under(
		container.NewHBox(widgets.Subtle("Games", theme.NavigateBackIcon(), s.close), widgets.Title("A past game")),
		widgets.Panel(widgets.Scroll(widgets.Under(widgets.Column(widgets.Far,
			pastRow("Date",
				widgets.Line(widgets.Wide(220, p.date), widgets.Middle(widgets.Pad(0, widgets.Far, p.read)), nil)),
			pastRow("Rules", p.systems.Row),
			pastRow("Name", p.name),
			p.sideRows,
			pastRow("Winner", widgets.Line(nil, p.result.Row, p.another)),
		), pastRow("Story", p.story), nil))),
		widgets.Line(nil, nil, container.NewHBox(widgets.Middle(p.wanted), widgets.Gap(2), p.add)))
	p.recall()
	p.show()
	return p
}

func pastRow(label string, field fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Labelled(widgets.Quiet(label), labelWidth, field)
}

// settingPast keeps what has been typed until the battle is added, as the story may be a long one.
const settingPast = "games.past"

type pastDraft struct {
	Date, Name, Story, System, Winner string
	Sides                             []string
	Forces                            []*battle.Force
}

func (p *pastBattle) remember() {
	var draft *pastDraft
	var sides []string
	for _, side := range p.sides {
		sides = append(sides, side.Text)
	}
	if p.story.Text+p.name.Text+strings.Join(sides, "") != "" {
		draft = &pastDraft{p.date.Text, p.name.Text, p.story.Text, p.system, p.winner, sides, p.forces}
	}
	workspace.KeepForm(p.screen.shell.Workspace, settingPast, draft)
}

func (p *pastBattle) recall() {
	d, found := workspace.KeptForm[pastDraft](p.screen.shell.Workspace, settingPast)
	if !found {
		return
	}
	p.system, p.winner = d.System, d.Winner
	p.date.Put(d.Date)
	p.name.Put(d.Name)
	p.story.Put(d.Story)
	for i, name := range d.Sides[:min(len(d.Sides), battle.MostSides)] {
		if i == len(p.sides) {
			p.addSide()
		}
		p.sides[i].Put(name)
	}
	copy(p.forces, d.Forces)
}

func (p *pastBattle) addSide() {
	sh, i := p.screen.shell, len(p.sides)
	name := widgets.NewEntry(unnamedSide(i), func(string) { p.show() })
	name.Draft = true
	p.sides, p.forces = append(p.sides, name), append(p.forces, nil)
	pick := widget.NewButtonWithIcon("A warband…", style.Banner, func() {
		sh.PickWarband("Choose a warband", p.system, anyWarband, func(r *roster.Roster) {
			p.forces[i], p.system = new(force.Of(sh.Workspace.Resolve(r))), r.System
			p.sides[i].Put(r.Title())
			p.show()
		})
	})
	p.sideRows.Add(pastRow(sideHeadings[i], widgets.Line(nil, name, pick)))
	widgets.SetVisible(p.another, len(p.sides) < battle.MostSides)
}

// played returns the sides of the battle. Those after the second count only up to the last that has a name.
func (p *pastBattle) played() (sides []battle.Force) {
	count := len(p.sides)
	for count > 2 && strings.TrimSpace(p.sides[count-1].Text) == "" {
		count--
	}
	for i := range count {
		sides = append(sides, p.force(i))
	}
	return sides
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
	var results []widgets.Option
	for i, side := range p.played() {
		results = append(results, widgets.Option{ID: strconv.Itoa(i), Label: side.Name})
	}
	if battle.SideOf(p.winner) >= len(results) {
		p.winner = ""
	}
	p.result.Show(append(results, widgets.Option{ID: strconv.Itoa(battle.NoSide), Label: "A draw"}), p.winner)
	wanted := ""
	if p.winner == "" {
		wanted = "Choose the winner."
	}
	if date, err := shell.TypedDate(p.date.Text); err != nil {
		wanted = "The date cannot be read."
		p.read.In(theme.ColorNameWarning).Set(shell.Sentence(err))
	} else {
		p.read.In(style.Muted).Set(date.Format("Monday " + shell.DateLayout))
	}
	p.wanted.Set(wanted)
	widgets.SetEnabled(p.add, wanted == "")
	widgets.Relayout(p.view)
}

func (p *pastBattle) record() {
	system := p.screen.shell.Systems().Get(p.system)
	g := battle.New(workspace.NewStamp(), system.Pack, p.played()...)
	g.Name, g.Rulings = cmp.Or(strings.TrimSpace(p.name.Text), g.Name), nil
	g.Plain = !system.Referee.Knows(len(g.Sides))
	g.Date, _ = shell.TypedDate(p.date.Text) // the button waits for one that can be read
	log := battle.Open(g, system.Pack, battle.Referee{})
	_ = log.Play(battle.Note(p.story.Text), workspace.NewStamp())           // refused if there is no story
	_ = log.Play(battle.End(battle.SideOf(p.winner)), workspace.NewStamp()) // complete as it is
	if p.screen.start(g) {
		p.screen.past = nil
		p.screen.shell.Workspace.KeepDraft(settingPast, "")
	}
}
