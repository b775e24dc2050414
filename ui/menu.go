package ui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/roster/document"
	"muster/ui/internal/screens/battles"
	"muster/ui/internal/screens/recovery"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

func (s *session) menu() *fyne.MainMenu {
	file := fyne.NewMenu("File",
		s.item("New warband…", key(fyne.KeyN), func() { s.toWarbands().Create() }),
		s.item("New game", key(fyne.KeyG), func() { s.toBattles().Create() }),
		s.item("Past game", nil, func() { s.toBattles().CreatePast() }),
		s.item("New campaign…", nil, func() { s.toCampaigns().Create() }),
		s.item("Rules of your own…", nil, func() {
			s.show(atRules)
			s.rules().Create()
		}),
		fyne.NewMenuItemSeparator(),
		s.item("Paste a list…", key(fyne.KeyL), func() { s.toWarbands().Paste() }),
		s.item("Import…", key(fyne.KeyO), s.shell.AskToImport),
		s.item("Export…", key(fyne.KeyE), s.export),
		s.item("Print", key(fyne.KeyP), s.print),
		s.item("Battle report", key(fyne.KeyR), func() { s.toBattles().Report() }),
		fyne.NewMenuItemSeparator(),
		s.item("Bin", nil, func() { recovery.ShowBin(s.shell) }),
		s.item("Backups", nil, func() { s.backupDialogs().ShowBackups() }),
		fyne.NewMenuItemSeparator(),
		s.quitItem(),
	)
	redo := &desktop.CustomShortcut{
		KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift,
	}
	edit := fyne.NewMenu("Edit",
		s.undoItem("Undo", &fyne.ShortcutUndo{}, editor.Undo),
		s.undoItem("Redo", &fyne.ShortcutRedo{}, editor.Redo),
		fyne.NewMenuItemSeparator(),
		s.item("Copy the warband as text", nil, s.copyAsText),
		s.item("Search", key(fyne.KeyF), s.inEditor(editor.Find)),
	)
	s.Canvas().AddShortcut(redo, func(fyne.Shortcut) { edit.Items[1].Action() })
	help := fyne.NewMenu("Help", fyne.NewMenuItem("Add the examples", s.shell.AddExamples),
		s.item("Keys at the table", nil, func() { s.shell.Tell("Keys at the table", battles.Keys) }),
		fyne.NewMenuItem("About Muster", s.about))
	return mainMenu(file, edit, s.viewMenu(), help)
}

// quitItem returns the menu's Quit. Unlike the other items, it works while a dialog is open.
func (w *window) quitItem() *fyne.MenuItem {
	return &fyne.MenuItem{Label: "Quit", Shortcut: key(fyne.KeyQ), Action: w.quit, IsQuit: true}
}

func key(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

// item returns a menu item. Shortcuts reach the menu even past a dialog, so it
// does nothing while one is open.
func (s *session) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if s.Canvas().Overlays().Top() == nil && s.holds(s) {
			do()
		}
	}}
}

func (s *session) inEditor(do func(editor)) func() {
	return func() {
		if e, ok := s.current.(editor); ok {
			do(e)
		}
	}
}

// undoItem returns Undo or Redo. They go to the screen, unless the player is
// typing something that is not yet part of a warband or a battle.
func (s *session) undoItem(label string, shortcut fyne.Shortcut, do func(editor)) *fyne.MenuItem {
	item := s.item(label, shortcut, s.inEditor(do))
	onScreen := item.Action
	item.Action = func() {
		if entry, ok := s.Canvas().Focused().(*widgets.Entry); ok && entry.Draft && entry.Text != "" {
			entry.TypedShortcut(shortcut)
		} else {
			onScreen()
		}
	}
	return item
}

func (s *session) viewMenu() *fyne.Menu {
	view := fyne.NewMenu("View")
	for i, p := range s.places {
		view.Items = append(view.Items, s.item(p.name, key(fyne.KeyName(strconv.Itoa(i+1))), func() { s.show(i) }))
	}
	view.Items = append(view.Items, fyne.NewMenuItemSeparator(),
		s.item("Table view", key(fyne.KeyT), func() { s.toBattles().ToggleTableView() }),
		fyne.NewMenuItemSeparator())
	themes := map[style.Mode]*fyne.MenuItem{}
	tick := func() {
		for mode, item := range themes {
			item.Checked = string(mode) == s.shell.Workspace.Setting(settingTheme)
		}
	}
	for _, t := range []struct {
		label string
		mode  style.Mode
	}{{"Light", style.Light}, {"Dark", style.Dark}, {"As the system", style.System}} {
		themes[t.mode] = fyne.NewMenuItem(t.label, func() {
			s.shell.Workspace.SetSetting(settingTheme, string(t.mode))
			s.app.Settings().SetTheme(style.Theme(t.mode))
			tick()
			view.Refresh()
		})
		view.Items = append(view.Items, themes[t.mode])
	}
	tick()
	return view
}

func (s *session) export() {
	e, ok := s.current.(editor)
	switch {
	case !ok || e.Current() == "":
		s.shell.Status.Say("Open a warband, a game, a campaign or a game's rules to export it.")
	case s.at == atRules:
		s.rules().Export(e.Current())
	default:
		s.shell.Export(e.Current())
	}
}

// openWarband returns the id of the warband in view, or "".
func (s *session) openWarband() string {
	if s.at != atWarbands {
		return ""
	}
	return s.warbands().Current()
}

func (s *session) copyAsText() {
	if id := s.openWarband(); id != "" {
		s.warbands().CopyAsText(id)
	} else {
		s.shell.Status.Say("Open a warband to copy it.")
	}
}

func (s *session) print() {
	if id := s.openWarband(); id != "" {
		s.shell.With(id, func(doc document.Document) { s.printing().Choose(doc.Roster) })
	} else if s.at == atBattles {
		s.printing().ChooseBattle()
	}
	s.show(atPrint)
}

func (s *session) about() {
	lines := []string{"Cost it, print it, play it, tell it. Muster is an unofficial aid: you still need the rulebooks."}
	for _, system := range s.shell.Systems() {
		if original := system.Original(); original != nil {
			lines = append(lines, original.Credit+".")
		}
	}
	s.shell.Tell("Muster "+s.app.Metadata().Version, strings.Join(lines, "\n\n"))
}
