package games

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
	"muster/rules/game"
	"muster/rules/pack"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// setUp is the page that chooses the two sides of a new game.
type setUp struct {
	screen *Screen
	system string
	sides  [2]*sideSetUp

	view    *fyne.Container
	systems *kit.Choices
	wanted  *kit.Text
	start   *widget.Button
}

// sideSetUp is one side: a warband, or names typed in.
type sideSetUp struct {
	typed bool
	bill  *tree.Warband // nil until a warband is chosen

	view, fromLibrary, fromPaper *fyne.Container
	source                       *kit.Choices
	title, summary, models       *kit.Text
	name, units                  *kit.Entry
}

const fromWarband, fromNames = "warband", "names"

func newSetUp(s *Screen, first *roster.Roster) *setUp {
	u := &setUp{screen: s, system: s.desk.Systems()[0].Pack.ID, wanted: kit.Quiet("")}
	u.systems = kit.NewChoices(func(id string) {
		u.system = id
		u.show()
	})
	u.start = kit.Primary("Start the game", theme.MediaPlayIcon(), u.begin)
	for i, heading := range []string{"First side", "Second side"} {
		u.sides[i] = u.newSide(i, heading)
	}
	u.view = kit.Under(
		kit.Column(kit.Far,
			container.NewHBox(kit.Subtle("Games", theme.NavigateBackIcon(), s.close), kit.Title("New game")),
			kit.Panel(kit.Labelled(kit.Quiet("Rules"), 56, u.systems.Row))),
		kit.Across([]float32{1, 1}, u.sides[0].view, u.sides[1].view),
		kit.Line(nil, nil, container.NewHBox(kit.Middle(u.wanted), kit.Gap(2), u.start)))
	u.resumeDraft()
	if first != nil {
		u.choose(0, first)
	}
	u.show()
	return u
}

func (u *setUp) newSide(i int, heading string) *sideSetUp {
	d := u.screen.desk
	side := &sideSetUp{
		typed: len(d.Workspace.List(document.KindRoster)) == 0,
		title: kit.Subtitle("").Wrapped(), summary: kit.Quiet("").Wrapped(), models: kit.NewText("").Wrapped(),
		name:  kit.NewEntry("Name of the side", nil),
		units: kit.NewStory("One unit to a line. For several alike, write\n3x Scout", 6, nil),
	}
	side.name.Typed = func(string) { u.keepDraft() }
	side.units.Typed = side.name.Typed
	side.source = kit.NewChoices(func(id string) {
		side.typed = id == fromNames
		u.show()
	})
	pick := widget.NewButtonWithIcon("Choose a warband", look.Banner, func() {
		d.PickWarband(heading, u.system, anyWarband, func(r *roster.Roster) { u.choose(i, r) })
	})
	side.fromLibrary = kit.Under(pick, kit.Scroll(kit.Column(kit.Far, kit.Column(0, side.title, side.summary), side.models)), nil)
	side.fromPaper = kit.Under(side.name, side.units, kit.Caption("Stats can be filled in during the game, with Fix details.").Wrapped())
	side.view = kit.Panel(kit.Under(
		kit.Line(kit.Middle(kit.Heading(heading).In(look.Side(i))), nil, kit.Wide(210, side.source.Row)),
		container.NewStack(side.fromLibrary, side.fromPaper), nil))
	return side
}

func (u *setUp) choose(i int, r *roster.Roster) {
	u.sides[i].bill, u.sides[i].typed = u.screen.desk.Workspace.Cost(r), false
	// A side from another builder has no rules here, so it plays by those of the other side if that has any.
	first, second := u.sides[0].system(), u.sides[1].system()
	if u.system = cmp.Or(first, second); u.system == pack.Imported {
		u.system = cmp.Or(second, first)
	}
	u.show()
}

// system returns the id of the system of the side's warband, or "" if the side has no warband.
func (s *sideSetUp) system() string {
	if s.typed || s.bill == nil {
		return ""
	}
	return s.bill.Roster.System
}

func (u *setUp) show() {
	options := u.screen.systems()
	if slices.Contains([]string{u.system, u.sides[0].system(), u.sides[1].system()}, pack.Imported) {
		options = append(options, kit.Option{ID: pack.Imported, Label: "None: a plain log"})
	}
	u.systems.Show(options, u.system)
	u.keepDraft()
	wanted := ""
	for _, side := range u.sides {
		side.show()
		if !side.typed && side.bill == nil {
			wanted = "Each side needs a warband, or names typed in."
		}
	}
	u.wanted.Set(wanted)
	kit.Allow(u.start, wanted == "")
	kit.Relayout(u.view)
}

func (s *sideSetUp) show() {
	source := fromWarband
	if s.typed {
		source = fromNames
	}
	s.source.Show([]kit.Option{{ID: fromWarband, Label: "A warband"}, {ID: fromNames, Label: "Just names"}}, source)
	kit.Reveal(s.fromLibrary, !s.typed)
	kit.Reveal(s.fromPaper, s.typed)
	if s.bill == nil {
		return
	}
	var units []string
	for _, u := range s.bill.Units {
		if !u.Option {
			units = append(units, u.Counted())
		}
	}
	s.title.Set(s.bill.Roster.Title())
	s.summary.Set(s.bill.Pack.Name + " · " + s.bill.Standing())
	s.models.Set(strings.Join(units, "\n"))
}

func (u *setUp) begin() {
	p := u.screen.desk.Systems().Get(u.system).Pack
	var forces [2]game.Force
	for i, side := range u.sides {
		if side.typed {
			forces[i] = game.TypedForce(p, cmp.Or(strings.TrimSpace(side.name.Text), unnamedSide(i)), side.units.Text)
		} else {
			forces[i] = force.Of(side.bill)
		}
	}
	if u.screen.start(game.New(workspace.NewStamp(), p, forces[0], forces[1])) {
		u.screen.desk.Workspace.KeepDraft(draftSetUp, "")
	}
}

func unnamedSide(i int) string { return "Side " + strconv.Itoa(i+1) }

func anyWarband(*document.Summary) bool { return true }
