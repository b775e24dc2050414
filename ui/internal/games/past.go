package games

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
	"muster/rules/game"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// pastGame is the page that takes a game which was played without a log.
type pastGame struct {
	screen         *Screen
	system, winner string
	forces         [2]*game.Force // set for a side that is a warband

	view              *fyne.Container
	systems, result   *kit.Choices
	name, date, story *kit.Entry
	sides             [2]*kit.Entry
	read, wanted      *kit.Text
	add               *widget.Button
}

func newPastGame(s *Screen) *pastGame {
	p := &pastGame{screen: s, system: s.desk.Systems()[0].Pack.ID, read: kit.Quiet("").Wrapped(), wanted: kit.Quiet("")}
	typed := func(string) { p.show() }
	p.systems = kit.NewChoices(func(id string) { p.system = id; p.show() })
	p.result = kit.NewChoices(func(id string) { p.winner = id; p.show() })
	p.name, p.date = kit.NewEntry("If it has one", typed), kit.NewEntry("Day, month and year", typed)
	p.date.Draft = true
	p.date.Put(time.Now().Format(dateLayout))
	p.story = kit.NewStory("What happened, in your own words", 4, func(string) { p.remember() })
	p.add = kit.Primary("Add the game", theme.ConfirmIcon(), p.record)

	row := func(label string, field fyne.CanvasObject) fyne.CanvasObject {
		return kit.Labelled(kit.Quiet(label), labelWidth, field)
	}
	p.view = kit.Under(
		container.NewHBox(kit.Subtle("Games", theme.NavigateBackIcon(), s.close), kit.Title("A past game")),
		kit.Panel(kit.Under(kit.Column(kit.Far,
			row("Date", kit.Line(kit.Wide(220, p.date), kit.Middle(kit.Pad(0, kit.Far, p.read)), nil)),
			row("Rules", p.systems.Row),
			row("Name", p.name),
			row("First side", p.newSide(0, typed)),
			row("Second side", p.newSide(1, typed)),
			row("Winner", p.result.Row),
		), row("Story", p.story), nil)),
		kit.Line(nil, nil, container.NewHBox(kit.Middle(p.wanted), kit.Gap(2), p.add)))
	p.recall()
	p.show()
	return p
}

// settingPast keeps what has been typed until the game is added, as the story may be a long one.
const settingPast = "games.past"

type pastDraft struct {
	Date, Name, Story, System, Winner string
	Sides                             [2]string
	Forces                            [2]*game.Force
}

func (p *pastGame) remember() {
	var draft *pastDraft
	sides := [2]string{p.sides[0].Text, p.sides[1].Text}
	if p.story.Text != "" || p.name.Text != "" || sides != [2]string{} {
		draft = &pastDraft{p.date.Text, p.name.Text, p.story.Text, p.system, p.winner, sides, p.forces}
	}
	workspace.KeepForm(p.screen.desk.Workspace, settingPast, draft)
}

func (p *pastGame) recall() {
	d, found := workspace.KeptForm[pastDraft](p.screen.desk.Workspace, settingPast)
	if !found {
		return
	}
	p.system, p.winner, p.forces = d.System, d.Winner, d.Forces
	for field, text := range map[*kit.Entry]string{p.date: d.Date, p.name: d.Name, p.story: d.Story, p.sides[0]: d.Sides[0], p.sides[1]: d.Sides[1]} {
		field.Put(text)
	}
}

func (p *pastGame) newSide(i int, typed func(string)) fyne.CanvasObject {
	d := p.screen.desk
	p.sides[i] = kit.NewEntry(unnamedSide(i), typed)
	p.sides[i].Draft = true
	return kit.Line(nil, p.sides[i], widget.NewButtonWithIcon("A warband…", look.Banner, func() {
		d.PickWarband("Choose a warband", p.system, anyWarband, func(r *roster.Roster) {
			p.forces[i], p.system = new(force.Of(d.Workspace.Cost(r))), r.System
			p.sides[i].Put(r.Title())
			p.show()
		})
	}))
}

// force returns one side of the game. The side is linked to the chosen warband only while its name is still that
// warband's.
func (p *pastGame) force(i int) game.Force {
	force := game.Force{Name: cmp.Or(strings.TrimSpace(p.sides[i].Text), unnamedSide(i)), System: p.system, Units: []game.Unit{}}
	if chosen := p.forces[i]; chosen != nil && chosen.Name == force.Name {
		force = *chosen
		force.Counters = nil // no one knows what they came to
	}
	return force
}

func (p *pastGame) show() {
	p.remember()
	p.systems.Show(p.screen.systems(), p.system)
	p.result.Show([]kit.Option{
		{ID: "0", Label: p.force(0).Name}, {ID: "1", Label: p.force(1).Name}, {ID: strconv.Itoa(game.NoSide), Label: "A draw"},
	}, p.winner)
	wanted := ""
	if p.winner == "" {
		wanted = "Choose the winner."
	}
	if date, err := parseDate(p.date.Text); err != nil {
		wanted = "The date cannot be read."
		p.read.In(theme.ColorNameWarning).Set(desk.Sentence(err))
	} else {
		p.read.In(look.Muted).Set(date.Format("Monday " + dateLayout))
	}
	p.wanted.Set(wanted)
	kit.Allow(p.add, wanted == "")
	kit.Relayout(p.view)
}

func (p *pastGame) record() {
	system := p.screen.desk.Systems().Get(p.system)
	g := game.New(workspace.NewStamp(), system.Pack, p.force(0), p.force(1))
	g.Name, g.Rulings = cmp.Or(strings.TrimSpace(p.name.Text), g.Name), nil
	g.Date, _ = parseDate(p.date.Text) // the button waits for one that can be read
	log := game.Open(g, system.Pack, game.Referee{})
	_ = log.Play(game.Note(p.story.Text), workspace.NewStamp())         // refused if there is no story
	_ = log.Play(game.End(game.SideOf(p.winner)), workspace.NewStamp()) // complete as it is
	if p.screen.start(g) {
		p.screen.past = nil
		p.screen.desk.Workspace.KeepDraft(settingPast, "")
	}
}
