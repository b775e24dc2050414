package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// undrawnShortcut works as the shortcut that it holds. Fyne does not draw it, as it does not say which keys it has.
type undrawnShortcut struct{ fyne.Shortcut }

// mainMenu returns a menu bar whose shortcuts can be read. Fyne draws them at a fifth of the text's strength, whatever
// the theme, so they go into the items' own text instead. macOS draws its menus itself.
func mainMenu(menus ...*fyne.Menu) *fyne.MainMenu {
	if runtime.GOOS != "darwin" {
		for _, menu := range menus {
			writeShortcuts(menu)
		}
	}
	return fyne.NewMainMenu(menus...)
}

// writeShortcuts adds each item's keys to its label, after enough tabs to line them up.
func writeShortcuts(menu *fyne.Menu) {
	var column float32
	for _, item := range menu.Items {
		column = max(column, labelWidth(item.Label+"  \t"))
	}
	for _, item := range menu.Items {
		shortcut, hasKeys := item.Shortcut.(fyne.KeyboardShortcut)
		if !hasKeys {
			continue
		}
		const mostTabs = 12
		for range mostTabs {
			item.Label += "\t"
			if labelWidth(item.Label) >= column {
				break
			}
		}
		item.Label += "Ctrl+" + string(shortcut.Key())
		item.Shortcut = undrawnShortcut{shortcut}
	}
}

func labelWidth(label string) float32 {
	return fyne.MeasureText(label, theme.TextSize(), fyne.TextStyle{}).Width
}
