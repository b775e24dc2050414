package recovery

import (
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"muster/data/sqlite"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// Backups are a library's backups on disk.
// Restore and SetAside need the library closed, and return where the old one is kept.
type Backups interface {
	Folder() string
	List() []sqlite.Backup
	LatestGood() (sqlite.Backup, bool)
	Second() string
	SetSecond(parent string) error
	Restore(backup string) (kept string, err error)
	SetAside() (kept string, err error)
}

// BackupDialogs shows the dialogs about backups. Its functions, which the window supplies, do the work.
type BackupDialogs struct {
	*shell.Dialogs
	Backups Backups
	Restore func(backup string)
	// These are nil while the library is not open.
	BackUp func(done func(error))
	CopyTo func(path string, done func(error))
}

type backupList struct {
	BackupDialogs
	backups         []sqlite.Backup
	view            *fyne.Container
	list            *widget.List
	second, news    *widgets.Text
	now, copy, stop *widget.Button
	nothing         fyne.CanvasObject
}

// ShowBackups lists the backups, for the player to restore one or to name a second folder.
func (k BackupDialogs) ShowBackups() {
	b := &backupList{BackupDialogs: k, second: widgets.NewText("").Wrapped(), news: widgets.Quiet("").Wrapped()}
	b.nothing = widgets.Empty(theme.HistoryIcon(), "No backups yet",
		"The first is made within ten minutes of your first change, or when you quit.")
	b.list = widgets.NewList(widgets.Rows{
		Detailed: true, Length: func() int { return len(b.backups) }, Row: b.row,
		Action: "Restore…",
		Act: func(i int) {
			k.askToRestore(b.backups[i].Path, "the backup of "+b.backups[i].At.Format(sqlite.TimeLayout))
		},
	})
	b.now = widget.NewButtonWithIcon("Back up now", theme.DocumentSaveIcon(), b.backUp)
	b.copy = widget.NewButtonWithIcon("Save a copy…", theme.ContentCopyIcon(), func() {
		k.ChooseFolder(xdg.Home, b.saveCopy)
	})
	b.stop = widget.NewButton("Stop using it", func() { b.setSecond("") })
	choose := widget.NewButtonWithIcon("Choose…", theme.FolderOpenIcon(), func() {
		k.ChooseFolder(xdg.Home, b.setSecond)
	})
	fromFile := widget.NewButtonWithIcon("Restore from a file…", theme.FolderOpenIcon(), func() {
		k.ChooseFile(xdg.Home, nil, func(path string) { k.askToRestore(path, path) })
	})
	b.view = widgets.Under(widgets.Column(widgets.Near,
		widgets.Quiet(
			"Muster backs up each hour that you work, and when you quit. It keeps the latest of each day, "+
				"then of each week, then of each month.").Wrapped(),
		widgets.Labelled(widgets.Quiet("Folder"), 100,
			widgets.Pad(6, 0, widgets.NewText(k.Backups.Folder()).Wrapped())),
		widgets.Labelled(widgets.Quiet("Second folder"), 100,
			widgets.Line(nil, widgets.Pad(6, 0, b.second), widgets.Column(0, container.NewHBox(b.stop, choose)))),
		widget.NewSeparator(),
	), container.NewStack(b.list, b.nothing),
		widgets.Column(widgets.Near, container.NewHBox(b.now, b.copy, fromFile), b.news))
	k.PresentAt(fyne.NewSize(860, 580), "Backups", b.view)
	b.show()
}

func (b *backupList) show() {
	b.backups = b.Backups.List()
	second := b.Backups.Second()
	b.second.Set(second)
	if second == "" {
		b.second.Set("None. Choose one on another disk, or one that is synced, in case this disk fails.")
	}
	widgets.SetVisible(b.stop, second != "")
	widgets.SetVisible(b.now, b.BackUp != nil)
	widgets.SetVisible(b.copy, b.CopyTo != nil)
	widgets.SetVisible(b.nothing, len(b.backups) == 0)
	b.list.Refresh()
	widgets.Relayout(b.view)
}

func (b *backupList) row(i int) widgets.RowData {
	backup := b.backups[i]
	detail := fmt.Sprintf("%s · %s · %.1f MB", english.Counted(backup.Warbands, "warband"),
		english.Counted(backup.Battles, "game"), max(0.1, float64(backup.Size)/1e6))
	if backup.Before != "" {
		detail += " · your library as it was before the " + backup.Before
	}
	if backup.Damaged {
		detail += " · something in it was damaged already"
	}
	if backup.Second {
		detail += " · in the second folder"
	}
	return widgets.RowData{Name: backup.At.Format("Monday " + sqlite.TimeLayout + ":05"), Detail: detail}
}

func (b *backupList) setSecond(parent string) {
	if err := b.Backups.SetSecond(parent); err != nil {
		b.Fail("That folder cannot be used", err)
		return
	}
	b.show()
	if parent != "" && b.BackUp != nil {
		b.backUp()
	}
}

func (b *backupList) backUp() {
	b.BackUp(
		b.working(
			"The latest backup has all that is saved. It will be thinned like the rest; to keep one for good, " +
				"save a copy."))
}

func (b *backupList) saveCopy(folder string) {
	path := filepath.Join(folder, time.Now().Format("Muster library 2006-01-02 150405.db"))
	b.CopyTo(path, b.working("Saved "+path))
}

// working says that a backup is under way, and returns what to call when it is over.
func (b *backupList) working(success string) (done func(error)) {
	b.now.Disable()
	b.copy.Disable()
	b.news.Set("Backing up…")
	return func(err error) {
		b.now.Enable()
		b.copy.Enable()
		b.news.Set(success)
		if err != nil {
			b.news.Set("")
			b.Fail("The backup failed", err)
		}
		b.show()
	}
}

func (k BackupDialogs) askToRestore(path, what string) {
	k.Confirm("Restore this backup?",
		"Your whole library goes back to "+what+". What it holds now is kept, beside the backups.", "Restore",
		func() { k.Restore(path) })
}
