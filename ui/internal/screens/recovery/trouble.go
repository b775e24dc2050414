package recovery

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/sqlite"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

func page(icon fyne.Resource, title, text string, actions ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewCenter(widgets.Wide(720, widgets.Empty(icon, title, text, actions...)))
}

// Waiting returns the page that is shown while the library is being restored or replaced.
func Waiting(what string) fyne.CanvasObject {
	return page(theme.HistoryIcon(), what, "With a large library this takes some seconds.")
}

// Refused returns the page for a library that cannot be opened, and is not damaged.
func Refused(err error, retry func()) fyne.CanvasObject {
	return page(theme.WarningIcon(), "Your library cannot be opened",
		shell.Sentence(err)+"\nNothing in it has been changed.",
		widgets.Primary("Try again", theme.ViewRefreshIcon(), retry))
}

// Damaged returns the page for a library whose file is damaged. Good is its latest good backup, or the zero Backup if
// there is none.
func (k BackupDialogs) Damaged(err error, good sqlite.Backup, startEmpty func()) fyne.CanvasObject {
	actions := []fyne.CanvasObject{
		widget.NewButton("Start with an empty library", startEmpty),
		widget.NewButton("Choose a backup…", k.ShowBackups),
	}
	offer := "No good backup was found."
	if good.Path != "" {
		offer = "The latest good backup is from " + good.At.Format(sqlite.TimeLayout) + "."
		actions = append(actions,
			widgets.Primary("Restore that backup", theme.HistoryIcon(), func() { k.Restore(good.Path) }))
	}
	return page(theme.WarningIcon(), "Your library needs restoring",
		shell.Sentence(err)+"\n\n"+offer+"\nWhichever you choose, the damaged file is set aside and kept as it is.",
		actions...)
}
