package battles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/workspace"
	"muster/roster"
	"muster/roster/document"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/pack"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// setUp is the page that chooses the two sides of a new battle.
type setUp struct {
	screen *Screen
	system string
	sides  [2]*sideSetUp

	view    *fyne.Container
	systems *widgets.Choices
	wanted  *widgets.Text
	start   *widget.Button
}

// sideSetUp is one side: a warband, or names typed in.
type sideSetUp struct {
	typed    bool
	resolved *tree.Warband // nil until a warband is chosen

	view, fromLibrary, fromPaper *fyne.Container
	source                       *widgets.Choices
	title, summary, models       *widgets.Text
	overLimit                    *widgets.Text
	name, units                  *widgets.Entry
}

const fromWarband, fromNames = "warband", "names"

func newSetUp(s *Screen, first *roster.Roster) *setUp {
	u := &setUp{screen: s, system: s.shell.Systems()[0].Pack.ID, wanted: widgets.Quiet("")}
	u.systems = widgets.NewChoices(func(id string) {
		u.system = id
		u.show()
	})
	u.start = widgets.Primary("Start the game", theme.MediaPlayIcon(), u.begin)
	for i, heading := range []string{"First side", "Second side"} {
		u.sides[i] = u.newSide(i, heading)
	}
	u.view = widgets.Under(
		widgets.Column(widgets.Far,
			container.NewHBox(widgets.Subtle("Games", theme.NavigateBackIcon(), s.close), widgets.Title("New game")),
			widgets.Panel(widgets.Labelled(widgets.Quiet("Rules"), 56, u.systems.Row))),
		widgets.Across([]float32{1, 1}, u.sides[0].view, u.sides[1].view),
		widgets.Line(nil, nil, container.NewHBox(widgets.Middle(u.wanted), widgets.Gap(2), u.start)))
	u.resumeDraft()
	if first != nil {
		u.choose(0, first)
	}
	u.show()
	return u
}

func (u *setUp) newSide(i int, heading string) *sideSetUp {
	sh := u.screen.shell
	side := &sideSetUp{
		typed:     len(sh.Workspace.List(document.KindRoster)) == 0,
		title:     widgets.Subtitle("").Wrapped(),
		summary:   widgets.Quiet("").Wrapped(),
		overLimit: widgets.Warning(""),
		models:    widgets.NewText("").Wrapped(),
		name:      widgets.NewEntry("Name of the side", nil),
		units:     widgets.NewStory("One unit to a line. For several alike, write\n3x Scout", 6, nil),
	}
	side.name.Typed = func(string) { u.keepDraft() }
	side.units.Typed = side.name.Typed
	side.source = widgets.NewChoices(func(id string) {
		side.typed = id == fromNames
		u.show()
	})
	pick := widget.NewButtonWithIcon("Choose a warband", style.Banner, func() {
		sh.PickWarband(heading, u.system, anyWarband, func(r *roster.Roster) { u.choose(i, r) })
	})
	about := widgets.Column(0, side.title, side.summary, side.overLimit)
	side.fromLibrary = widgets.Under(pick, widgets.Scroll(widgets.Column(widgets.Far, about, side.models)), nil)
	side.fromPaper = widgets.Under(side.name, side.units,
		widgets.Caption("Stats can be filled in during the game, with Fix details.").Wrapped())
	side.view = widgets.Panel(widgets.Under(
		widgets.Line(widgets.Middle(widgets.Heading(heading).In(style.Side(i))), nil,
			widgets.Wide(210, side.source.Row)),
		container.NewStack(side.fromLibrary, side.fromPaper), nil))
	return side
}

func (u *setUp) choose(i int, r *roster.Roster) {
	u.sides[i].resolved, u.sides[i].typed = u.screen.shell.Workspace.Resolve(r), false
	// A side from another builder has no rules here, so it plays by those of the other side if that has any.
	first, second := u.sides[0].system(), u.sides[1].system()
	u.system = cmp.Or(first, second)
	if u.system == pack.Imported {
		u.system = cmp.Or(second, first)
	}
	u.show()
}

// system returns the id of the system of the side's warband, or "" if the side has no warband.
func (s *sideSetUp) system() string {
	if s.typed || s.resolved == nil {
		return ""
	}
	return s.resolved.Roster.System
}

func (u *setUp) show() {
	options := u.screen.systems()
	if slices.Contains([]string{u.system, u.sides[0].system(), u.sides[1].system()}, pack.Imported) {
		options = append(options, widgets.Option{ID: pack.Imported, Label: "None: a plain log"})
	}
	u.systems.Show(options, u.system)
	u.keepDraft()
	wanted := ""
	for _, side := range u.sides {
		side.show()
		if !side.typed && side.resolved == nil {
			wanted = "Each side needs a warband, or names typed in."
		}
	}
	u.wanted.Set(wanted)
	widgets.SetEnabled(u.start, wanted == "")
	widgets.Relayout(u.view)
}

func (s *sideSetUp) show() {
	source := fromWarband
	if s.typed {
		source = fromNames
	}
	s.source.Show([]widgets.Option{{ID: fromWarband, Label: "A warband"}, {ID: fromNames, Label: "Just names"}}, source)
	widgets.SetVisible(s.fromLibrary, !s.typed)
	widgets.SetVisible(s.fromPaper, s.typed)
	if s.resolved == nil {
		return
	}
	var units []string
	for _, u := range s.resolved.Units {
		if !u.Option {
			units = append(units, u.Counted())
		}
	}
	s.title.Set(s.resolved.Roster.Title())
	s.summary.Set(s.resolved.Pack.Name + " · " + s.resolved.Standing())
	s.overLimit.SetOrHide(overLimitWarning(s.resolved))
	s.models.Set(strings.Join(units, "\n"))
}

// overLimitWarning says by how much a warband is over its limit, or is empty if it is not.
func overLimitWarning(warband *tree.Warband) string {
	if !warband.Over() {
		return ""
	}
	return "It is " + warband.Price(warband.Total-warband.Roster.Limit) + " over its limit."
}

func (u *setUp) begin() {
	p := u.screen.shell.Systems().Get(u.system).Pack
	var forces [2]battle.Force
	for i, side := range u.sides {
		if side.typed {
			forces[i] = battle.TypedForce(p, cmp.Or(strings.TrimSpace(side.name.Text), unnamedSide(i)), side.units.Text)
		} else {
			forces[i] = force.Of(side.resolved)
		}
	}
	if u.screen.start(battle.New(workspace.NewStamp(), p, forces[0], forces[1])) {
		u.screen.shell.Workspace.KeepDraft(draftSetUp, "")
	}
}

func unnamedSide(i int) string { return "Side " + strconv.Itoa(i+1) }

func anyWarband(*document.Summary) bool { return true }
