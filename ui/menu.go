package ui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/roster/document"
	"muster/ui/internal/games"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

func (w *window) menu() *fyne.MainMenu {
	quit := w.item("Quit", key(fyne.KeyQ), w.quit)
	quit.IsQuit = true
	file := fyne.NewMenu("File",
		w.item("New warband…", key(fyne.KeyN), func() { w.show(w.warbands); w.warbands.Create() }),
		w.item("New game", key(fyne.KeyG), func() { w.show(w.games); w.games.Create() }),
		w.item("Past game", nil, func() { w.show(w.games); w.games.CreatePast() }),
		w.item("Rules of your own…", nil, func() { w.show(w.rules); w.rules.Create() }),
		fyne.NewMenuItemSeparator(),
		w.item("Paste a list…", key(fyne.KeyL), func() { w.show(w.warbands); w.warbands.Paste() }),
		w.item("Import…", key(fyne.KeyO), w.desk.AskToImport),
		w.item("Export…", key(fyne.KeyE), w.export),
		w.item("Print", key(fyne.KeyP), w.print),
		w.item("Battle report", key(fyne.KeyR), func() { w.show(w.games); w.games.Report() }),
		fyne.NewMenuItemSeparator(),
		quit,
	)
	redo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	edit := fyne.NewMenu("Edit",
		w.undoItem("Undo", &fyne.ShortcutUndo{}, editor.Undo),
		w.undoItem("Redo", &fyne.ShortcutRedo{}, editor.Redo),
		fyne.NewMenuItemSeparator(),
		w.item("Copy the warband as text", nil, w.copyAsText),
		w.item("Search", key(fyne.KeyF), w.inEditor(editor.Find)),
	)
	w.Canvas().AddShortcut(redo, func(fyne.Shortcut) { edit.Items[1].Action() })
	help := fyne.NewMenu("Help", fyne.NewMenuItem("Add the examples", w.desk.AddExamples),
		w.item("Keys at the table", nil, func() { w.desk.Tell("Keys at the table", games.Keys) }), fyne.NewMenuItem("About Muster", w.about))
	return fyne.NewMainMenu(file, edit, w.viewMenu(), help)
}

func key(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

// item returns a menu item. Shortcuts reach the menu even past a dialog, so it
// does nothing while one is open.
func (w *window) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if w.Canvas().Overlays().Top() == nil {
			do()
		}
	}}
}

func (w *window) inEditor(do func(editor)) func() {
	return func() {
		if e, ok := w.current.(editor); ok {
			do(e)
		}
	}
}

// undoItem returns Undo or Redo. They go to the screen, unless the player is
// typing something that is not yet part of a warband or a game.
func (w *window) undoItem(label string, shortcut fyne.Shortcut, do func(editor)) *fyne.MenuItem {
	item := w.item(label, shortcut, w.inEditor(do))
	onScreen := item.Action
	item.Action = func() {
		if entry, ok := w.Canvas().Focused().(*kit.Entry); ok && entry.Draft && entry.Text != "" {
			entry.TypedShortcut(shortcut)
		} else {
			onScreen()
		}
	}
	return item
}

func (w *window) viewMenu() *fyne.Menu {
	view := fyne.NewMenu("View")
	for i, p := range w.places {
		view.Items = append(view.Items, w.item(p.name, key(fyne.KeyName(strconv.Itoa(i+1))), func() { w.show(p.screen) }))
	}
	view.Items = append(view.Items, fyne.NewMenuItemSeparator())
	themes := map[look.Mode]*fyne.MenuItem{}
	tick := func() {
		for mode, item := range themes {
			item.Checked = string(mode) == w.desk.Setting(settingTheme)
		}
	}
	for _, t := range []struct {
		label string
		mode  look.Mode
	}{{"Light", look.Light}, {"Dark", look.Dark}, {"As the system", look.System}} {
		themes[t.mode] = fyne.NewMenuItem(t.label, func() {
			w.desk.SetSetting(settingTheme, string(t.mode))
			w.app.Settings().SetTheme(look.Theme(t.mode))
			tick()
			view.Refresh()
		})
		view.Items = append(view.Items, themes[t.mode])
	}
	tick()
	return view
}

func (w *window) export() {
	switch e, ok := w.current.(editor); {
	case !ok || e.Current() == "":
		w.desk.Status.Say("Open a warband, a game or a game's rules to export it.")
	case w.current == screen(w.rules):
		w.rules.Export(e.Current())
	default:
		w.desk.Export(e.Current())
	}
}

func (w *window) copyAsText() {
	if id := w.warbands.Current(); id != "" && w.current == screen(w.warbands) {
		w.warbands.CopyAsText(id)
	} else {
		w.desk.Status.Say("Open a warband to copy it.")
	}
}

func (w *window) print() {
	if id := w.warbands.Current(); id != "" && w.current == screen(w.warbands) {
		w.desk.With(id, func(doc document.Document) { w.printing.Choose(doc.Roster) })
	} else if w.current == screen(w.games) {
		w.printing.ChooseGame()
	}
	w.show(w.printing)
}

func (w *window) about() {
	lines := []string{"Cost it, print it, play it, tell it. Muster is an unofficial aid: you still need the rulebooks."}
	for _, s := range w.desk.Systems {
		if original := s.Original(); original != nil {
			lines = append(lines, original.Credit+".")
		}
	}
	w.desk.Tell("Muster "+w.app.Metadata().Version, strings.Join(lines, "\n\n"))
}
