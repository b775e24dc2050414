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

	"muster/roster"
	"muster/roster/adopt"
	"muster/roster/document"
	"muster/roster/force"
	"muster/roster/tree"
	"muster/rules/battle"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// forceSource is where a side's models come from.
type forceSource string

const (
	fromWarband forceSource = "warband"
	fromNames   forceSource = "names"
	fromBefore  forceSource = "before" // in a rematch, a force that is no warband of the library
)

var sideHeadings = []string{"First side", "Second side", "Third side", "Fourth side", "Fifth side", "Sixth side"}

// sideSetUp is the card of one side in the set-up.
type sideSetUp struct {
	page     *setUp
	neutral  bool
	source   forceSource
	resolved *tree.Warband // nil until a warband is chosen
	before   *battle.Force // nil unless the side can be fromBefore

	view, fromLibrary, fromPaper, teamField *fyne.Container
	asBefore                                *container.Scroll
	sources                                 *widgets.Choices
	heading, summary, overLimit, oldModels  *widgets.Text
	name, units, player, team               *widgets.Entry
	pick, remove, adopt                     *widget.Button
	title                                   *widgets.Text
	models                                  *deployList
}

func (u *setUp) newSide(neutral bool) *sideSetUp {
	sh := u.screen.shell
	typed := func(string) {
		u.drafting = true
		u.keepDraft()
	}
	s := &sideSetUp{
		page: u, neutral: neutral, source: fromWarband,
		heading:   widgets.Heading(""),
		title:     widgets.Subtitle("").Clipped(),
		summary:   widgets.Quiet("").Wrapped(),
		overLimit: widgets.Warning(""),
		oldModels: widgets.NewText("").Wrapped(),
		name:      widgets.NewEntry("Name of the side", typed),
		units:     widgets.NewStory("One unit to a line. For several alike, write\n3x Scout", 3, typed),
		player:    widgets.NewEntry("Player", func(string) { u.keepDraft() }),
		team: widgets.NewEntry("Team", func(string) {
			u.showWanted()
			u.keepDraft()
			widgets.Relayout(u.view)
		}),
		models: newDeployList(u.show),
	}
	for _, field := range []*widgets.Entry{s.name, s.units, s.player, s.team} {
		field.Draft = true
	}
	if neutral || len(sh.Workspace.List(document.KindRoster)) == 0 {
		s.source = fromNames
	}
	s.sources = widgets.NewChoices(func(id string) {
		s.source = forceSource(id)
		u.show()
	})
	s.remove = widgets.Subtle("", theme.CancelIcon(), func() { u.removeSide(s) })
	s.pick = widget.NewButtonWithIcon("Choose a warband", style.Banner, func() {
		sh.PickWarband(s.headingAt(slices.Index(u.sides, s)), u.system, anyWarband,
			func(r *roster.Roster) { u.choose(s, r) })
	})
	s.adopt = widgets.Primary("", nil, func() {
		sh.Adopt(s.offer(), func(r *roster.Roster) { u.choose(s, r) })
	})
	s.arrange()
	return s
}

func (s *sideSetUp) arrange() {
	about := widgets.Column(0, s.title, s.summary, s.overLimit)
	s.fromLibrary = widgets.Under(widgets.Column(widgets.Near, s.pick, about, s.adopt), s.models.view, nil)
	s.fromPaper = widgets.Under(s.name, s.units,
		widgets.Caption("Stats can be filled in during the game, with Fix details.").Wrapped())
	s.asBefore = widgets.Scroll(s.oldModels)
	s.teamField = offering(s.team, "No team", s.page.teamNames)
	players := container.NewGridWithRows(1,
		offering(s.player, "No name", s.page.screen.shell.Workspace.Players), s.teamField)
	top := widgets.Column(widgets.Near, widgets.Line(widgets.Middle(s.heading), nil, s.remove), s.sources.Row)
	s.view = widgets.Panel(widgets.Under(top, container.NewStack(s.fromLibrary, s.fromPaper, s.asBefore), players))
}

// offering sets a field beside a menu of names to fill it with. The menu's last item empties it.
func offering(field *widgets.Entry, none string, names func() []string) *fyne.Container {
	button := widgets.WithMenu(widgets.Subtle("", theme.MenuDropDownIcon(), nil), func() *fyne.Menu {
		var items []*fyne.MenuItem
		for _, name := range names() {
			items = append(items, fyne.NewMenuItem(widgets.Shorten(name, 40), func() { field.SetText(name) }))
		}
		return fyne.NewMenu("", append(items, fyne.NewMenuItem(none, func() { field.SetText("") }))...)
	})
	return widgets.Line(nil, field, button)
}

// teamNames returns the teams that sides are in, and some more to begin one with.
func (u *setUp) teamNames() (names []string) {
	for _, name := range append(u.teams(), "Team A", "Team B", "Team C") {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// field makes a warband the side's, with some of its models left at home.
func (s *sideSetUp) field(r *roster.Roster, atHome []string) {
	s.source, s.resolved = fromWarband, s.page.screen.shell.Workspace.Resolve(r)
	s.models.put(s.resolved, atHome)
}

// fieldStored is field for the id of a warband. It reports whether the library has one to open.
func (s *sideSetUp) fieldStored(id string, atHome []string) bool {
	library := s.page.screen.shell.Workspace
	if !library.Has(id) {
		return false
	}
	doc, err := library.Get(id)
	if err != nil || doc.Roster == nil {
		return false
	}
	s.field(doc.Roster, atHome)
	return true
}

func (s *sideSetUp) hasWarband() bool   { return s.source == fromWarband && s.resolved != nil }
func (s *sideSetUp) lacksWarband() bool { return s.source == fromWarband && s.resolved == nil }
func (s *sideSetUp) allAtHome() bool    { return s.hasWarband() && s.models.noneTicked() }

// system returns the id of the system of the side's warband, or "" if the side has no warband.
func (s *sideSetUp) system() string {
	if !s.hasWarband() {
		return ""
	}
	return s.resolved.Roster.System
}

func (s *sideSetUp) headingAt(place int) string {
	if s.neutral {
		return "Neutral side"
	}
	return sideHeadings[place]
}

func (s *sideSetUp) show(place int) {
	s.heading.In(style.Side(place)).Set(strings.ToUpper(s.headingAt(place)))
	options := []widgets.Option{
		{ID: string(fromWarband), Label: "A warband"}, {ID: string(fromNames), Label: "Just names"},
	}
	if s.before != nil {
		options = append(options, widgets.Option{ID: string(fromBefore), Label: "As before"})
	}
	s.sources.Show(options, string(s.source))
	widgets.SetVisible(s.remove, len(s.page.sides) > 2)
	widgets.SetVisible(s.teamField, s.page.hasTeams() && !s.neutral)
	widgets.SetVisible(s.fromLibrary, s.source == fromWarband)
	widgets.SetVisible(s.fromPaper, s.source == fromNames)
	widgets.SetVisible(s.asBefore, s.source == fromBefore)
	if s.resolved != nil {
		s.showWarband()
	}
	offer := s.offer()
	widgets.SetVisible(s.adopt, offer != nil)
	if offer != nil {
		s.adopt.SetText(widgets.Shorten(offer.Label(), 36))
	}
}

// offer returns the offer to field the side's imported roster as a game's own units.
// It is nil if there is none, or if the battle is by the rules of some other game.
func (s *sideSetUp) offer() *adopt.Offer {
	if !s.hasWarband() {
		return nil
	}
	offer := adopt.Find(s.resolved.Roster, s.page.screen.shell.Systems())
	if offer == nil || s.page.system != pack.Imported && s.page.system != offer.Pack.ID {
		return nil
	}
	return offer
}

// showWarband tells what the models that deploy come to.
func (s *sideSetUp) showWarband() {
	deployed := *s.resolved
	facts := []string{deployed.Pack.Name, deployed.Standing()}
	if len(s.models.atHome) > 0 {
		deployment := force.Deploy(s.resolved, s.models.atHome)
		deployed.Total = deployment.Total
		facts[1] = english.Counted(deployment.Models(), "model")
		if deployed.Priced() {
			facts[1] = deployed.Standing()
		}
		facts = append(facts, strconv.Itoa(len(deployment.AtHome))+" at home")
	}
	s.title.Set(deployed.Roster.Title())
	s.summary.Set(strings.Join(facts, " · "))
	s.overLimit.SetOrHide(overLimitWarning(&deployed))
}

// overLimitWarning says by how much a warband is over its limit, or is empty if it is not.
func overLimitWarning(warband *tree.Warband) string {
	if !warband.Over() {
		return ""
	}
	return "It is " + warband.Price(warband.Total-warband.Roster.Limit) + " over its limit."
}

// force returns the side as it comes to the table.
func (s *sideSetUp) force(p *pack.Pack, place int) (f battle.Force) {
	switch s.source {
	case fromWarband:
		f = force.Deploy(s.resolved, s.models.atHome).Force
	case fromBefore:
		f = *s.before
	case fromNames:
		unnamed := unnamedSide(place)
		if s.neutral {
			unnamed = "Neutrals"
		}
		f = battle.TypedForce(p, cmp.Or(strings.TrimSpace(s.name.Text), unnamed), s.units.Text)
	}
	f.Player, f.Neutral = tidied(s.player.Text), s.neutral
	return f
}

func unnamedSide(i int) string { return "Side " + strconv.Itoa(i+1) }

func anyWarband(*document.Summary) bool { return true }
