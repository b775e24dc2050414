// Package ui is Muster's window. The screens are under internal; paper and
// report make what leaves the program, and do not use Fyne.
package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"muster/roster"
	"muster/roster/photo"
	"muster/rules"
	"muster/rules/pack"
	"muster/ui/board"
	"muster/ui/internal/desk"
	"muster/ui/internal/games"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
	"muster/ui/internal/odds"
	"muster/ui/internal/printing"
	"muster/ui/internal/rulebook"
	"muster/ui/internal/warbands"
	"muster/ui/paper"
)

// Config is what the window works with.
type Config struct {
	Library   desk.Storage
	Spared    []string // files that no export may replace
	Systems   rules.Systems
	Printouts []paper.Printout
	Boards    []board.View
}

// Run shows the window until it is closed, and returns once all is saved.
func Run(app fyne.App, c Config) error {
	w, err := newWindow(app, c, func(work func()) { go work() })
	if err != nil {
		return err
	}
	w.ShowAndRun()
	return w.desk.Finish()
}

const (
	settingScreen = "window.screen"
	settingSize   = "window.size"
	settingTheme  = "window.theme"
)

var (
	smallest = fyne.NewSize(1024, 700)
	usual    = fyne.NewSize(1200, 720)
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
	screen screen
	button *railButton
}

type window struct {
	fyne.Window
	app     fyne.App
	desk    *desk.Desk
	places  []place
	current screen
	stage   *fyne.Container

	warbands *warbands.Screen
	printing *printing.Screen
	games    *games.Screen
	rules    *rulebook.Screen
}

func newWindow(app fyne.App, c Config, background func(func())) (*window, error) {
	w := &window{Window: app.NewWindow("Muster"), app: app, stage: container.NewStack()}
	var err error
	if w.desk, err = desk.New(w.Window, c.Systems, c.Library, c.Spared, background); err != nil {
		return nil, err
	}
	app.Settings().SetTheme(look.Theme(look.Mode(w.desk.Setting(settingTheme))))

	w.games = games.New(w.desk, c.Boards, w.print)
	w.printing = printing.New(w.desk, c.Printouts, w.games.Game)
	w.warbands = warbands.New(w.desk, c.Printouts, warbands.Links{
		Print: func(r *roster.Roster) { w.printing.Choose(r); w.show(w.printing) },
		Play:  func(r *roster.Roster) { w.show(w.games); w.games.CreateWith(r) },
		Games: func(r *roster.Roster) { w.show(w.games); w.games.ListFor(r) },
	})
	w.desk.ShowList = func(name, text string) { w.show(w.warbands); w.warbands.ShowList(name, text) }
	w.rules = rulebook.New(w.desk, func(p *pack.Pack) { w.show(w.warbands); w.warbands.CreateFor(p) })
	w.places = []place{
		{name: "Warbands", icon: look.Banner, screen: w.warbands},
		{name: "Print", icon: look.Cards, screen: w.printing},
		{name: "Games", icon: look.Die, screen: w.games},
		{name: "Odds", icon: look.Bars, screen: odds.New(w.desk)},
		{name: "Rules", icon: look.Book, screen: w.rules},
	}
	w.SetPadded(false)
	w.SetMainMenu(w.menu())
	floor := canvas.NewRectangle(nil) // keeps the window from shrinking until panels overlap
	floor.SetMinSize(smallest.SubtractWidthHeight(120, 100))
	page := container.NewBorder(nil, w.desk.Status.View, nil, nil, floor, w.stage)
	w.SetContent(kit.Line(w.rail(), container.New(layout.NewCustomPaddedLayout(kit.Far, 0, kit.Far-kit.Near, kit.Far), page), nil))
	w.desk.Watch(func() { w.current.Refresh() })
	w.SetOnDropped(w.dropped)
	w.SetCloseIntercept(w.quit)
	w.SetMaster()
	w.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if !w.desk.TypedKey(e) && w.atTable() {
			w.games.TypedKey(e)
		}
	})
	w.Canvas().SetOnTypedRune(func(r rune) {
		if w.atTable() {
			w.games.TypedRune(r)
		}
	})
	w.resume()
	return w, nil
}

// resume goes back to where the window was closed.
func (w *window) resume() {
	size := usual
	_, _ = fmt.Sscan(w.desk.Setting(settingSize), &size.Width, &size.Height) // else the usual size stays
	w.Resize(size.Max(smallest))
	last := w.places[0].screen
	for _, p := range w.places {
		if p.name == w.desk.Setting(settingScreen) {
			last = p.screen
		}
	}
	w.show(last)
}

func (w *window) show(s screen) {
	w.current = s
	for _, p := range w.places {
		p.button.setCurrent(p.screen == s)
		if p.screen == s {
			w.desk.SetSetting(settingScreen, p.name)
		}
	}
	w.Canvas().Unfocus()
	w.desk.Status.Say("")
	kit.Fill(w.stage, s.View())
	s.Refresh()
}

// atTable reports whether stray keys belong to the Games screen.
func (w *window) atTable() bool {
	return w.current == screen(w.games) && w.Canvas().Overlays().Top() == nil
}

// album is a screen that photos can be dropped on.
type album interface {
	DropPhotos(at fyne.Position, paths []string) (taken bool)
}

// dropped gives pictures to the screen, and imports any other files.
func (w *window) dropped(at fyne.Position, files []fyne.URI) {
	var pictures, others []string
	for _, f := range files {
		if photo.Meant(f.Path()) {
			pictures = append(pictures, f.Path())
		} else {
			others = append(others, f.Path())
		}
	}
	if a, takes := w.current.(album); pictures != nil && (!takes || w.Canvas().Overlays().Top() != nil || !a.DropPhotos(at, pictures)) {
		w.desk.Status.Say("To add a photo, drop it on a unit of a warband, or on an entry of a game.")
	}
	if others != nil {
		w.desk.ImportFiles(others...)
	}
}

func (w *window) quit() {
	size := w.Canvas().Size()
	w.desk.SetSetting(settingSize, fmt.Sprint(size.Width, size.Height))
	if w.desk.Finish() == nil {
		w.Close()
		return
	}
	w.desk.Confirm("Some changes are not saved",
		"They will be lost if you quit now. To keep them, stay and use Export in the File menu.", "Quit anyway", w.Close)
}
