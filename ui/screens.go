package ui

import (
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/pack"
	"muster/ui/internal/games"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/internal/odds"
	"muster/ui/internal/printing"
	"muster/ui/internal/rulebook"
	"muster/ui/internal/warbands"
)

// screen is one of the places on the rail. It may also be an editor.
type screen interface {
	View() fyne.CanvasObject
	Refresh()
}

// editor is a screen with things to search, undo and export.
type editor interface {
	Undo()
	Redo()
	Find()
	Current() string
}

type place struct {
	name   string
	icon   fyne.Resource
	screen func() screen
	button *railButton
}

// The places, in their order on the rail.
const (
	atWarbands = iota
	atPrint
	atGames
	atOdds
	atRules
)

// screens are each made when they are first needed, so that the window opens at once.
type screens struct {
	warbands func() *warbands.Screen
	printing func() *printing.Screen
	games    func() *games.Screen
	rules    func() *rulebook.Screen

	places  []place
	at      int
	current screen
	stage   *fyne.Container
	content fyne.CanvasObject
}

// furnish builds the content of the window, at the screen that it was closed on.
func (s *session) furnish() {
	d, c := s.desk, s.config.Games()
	d.Workspace.TakeRescuedDrafts()
	s.games = sync.OnceValue(func() *games.Screen { return games.New(d, c.Boards, s.print) })
	s.printing = sync.OnceValue(func() *printing.Screen { return printing.New(d, c.Printouts, s.games().Game) })
	s.warbands = sync.OnceValue(func() *warbands.Screen {
		return warbands.New(d, c.Printouts, warbands.Links{
			Print: func(r *roster.Roster) { s.printing().Choose(r); s.show(atPrint) },
			Play:  func(r *roster.Roster) { s.toGames().CreateWith(r) },
			Games: func(r *roster.Roster) { s.toGames().ListFor(r) },
		})
	})
	s.rules = sync.OnceValue(func() *rulebook.Screen {
		return rulebook.New(d, func(p *pack.Pack) { s.toWarbands().CreateFor(p) })
	})
	s.places = []place{
		atWarbands: {name: "Warbands", icon: look.Banner, screen: func() screen { return s.warbands() }},
		atPrint:    {name: "Print", icon: look.Cards, screen: func() screen { return s.printing() }},
		atGames:    {name: "Games", icon: look.Die, screen: func() screen { return s.games() }},
		atOdds:     {name: "Odds", icon: look.Bars, screen: sync.OnceValue(func() screen { return odds.New(d) })},
		atRules:    {name: "Rules", icon: look.Book, screen: func() screen { return s.rules() }},
	}
	d.ShowList = func(name, text string) { s.toWarbands().ShowList(name, text) }
	d.Watch(func() { s.current.Refresh() })

	s.stage = container.NewStack()
	page := container.New(layout.NewCustomPaddedLayout(kit.Far, 0, kit.Far-kit.Near, kit.Far), container.NewBorder(nil, d.Status.View, nil, nil, s.stage))
	s.content = withFloor(kit.Line(s.rail(), page, nil))
	s.show(max(0, slices.IndexFunc(s.places, func(p place) bool { return p.name == d.Resumed(settingScreen) })))
}

func (s *session) show(at int) {
	s.at, s.current = at, s.places[at].screen()
	for i, p := range s.places {
		p.button.setCurrent(i == at)
	}
	s.desk.Workspace.SetSetting(settingScreen, s.places[at].name)
	s.Canvas().Unfocus()
	s.desk.Status.Say("")
	kit.Fill(s.stage, s.current.View())
	s.current.Refresh()
}

func (s *session) toWarbands() *warbands.Screen { s.show(atWarbands); return s.warbands() }

func (s *session) toGames() *games.Screen { s.show(atGames); return s.games() }

// atTable reports whether stray keys belong to the Games screen.
func (s *session) atTable() bool {
	return s != nil && s.at == atGames && s.Canvas().Overlays().Top() == nil
}

// openFiles imports the files that Muster was started with, and shows the warband or the game if there is just one.
func (s *session) openFiles(paths []string) {
	kept := slices.DeleteFunc(s.desk.ImportFiles(paths...), func(d document.Summary) bool { return d.Kind == document.KindPack })
	if len(kept) != 1 {
		return
	}
	news := s.desk.Status.News()
	if kept[0].Kind == document.KindGame {
		s.toGames().Open(kept[0].ID)
	} else {
		s.toWarbands().Open(kept[0].ID)
	}
	s.desk.Status.Say(news)
}
