package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"muster/roster/disk"
	"muster/ui/internal/widgets"
)

const settingFolder, settingPhotos = "folder", "folder.photos"

type fileFilter func(fyne.URI) bool

func (f fileFilter) Matches(file fyne.URI) bool { return f(file) }

// ChooseFile lets the player choose a file, with one of some extensions if any are given.
func (d *Dialogs) ChooseFile(folder string, extensions []string, chosen func(path string)) {
	box := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			d.Fail("That file cannot be opened", err)
		} else if file != nil {
			_ = file.Close() // it has not been read
			chosen(file.URI().Path())
		}
	}, d.Window)
	box.SetFilter(fileFilter(func(file fyne.URI) bool {
		// Fyne itself opens the files that it lists, to choose their icons.
		if disk.Held(file.Path()) {
			return false
		}
		return extensions == nil || slices.Contains(extensions, strings.ToLower(file.Extension()))
	}))
	d.browse(box, folder)
}

// ChooseFolder lets the player choose a folder.
func (d *Dialogs) ChooseFolder(start string, chosen func(path string)) {
	d.browse(dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			chosen(folder.Path())
		}
	}, d.Window), start)
}

func (d *Dialogs) browse(box *dialog.FileDialog, folder string) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		box.SetLocation(start)
	}
	box.SetView(dialog.ListView) // which has room for a name
	d.present(box, nil)
	box.Resize(fyne.NewSize(820, 560))
}

// folderField sets a button beside a field for a folder's path.
func (d *Dialogs) folderField(folder *widgets.Entry) fyne.CanvasObject {
	browse := widget.NewButtonWithIcon("Choose…", theme.FolderOpenIcon(), func() {
		d.ChooseFolder(folder.Text, folder.Put)
	})
	return widgets.Labelled(widgets.Quiet("Folder"), 56, widgets.Line(nil, folder, browse))
}

// absolute turns a path that the player typed, which may begin with ~, into an absolute one.
func absolute(path string) (string, error) {
	path = strings.TrimSpace(path)
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); ok {
		path = filepath.Join(xdg.Home, rest)
	}
	return filepath.Abs(path)
}

// askForFile lets the player choose a file. It opens in the folder that a setting holds, and stores the new folder
// there.
func (sh *Shell) askForFile(setting string, extensions []string, chosen func(path string)) {
	sh.ChooseFile(sh.folder(setting), extensions, func(path string) {
		sh.Workspace.SetSetting(setting, filepath.Dir(path))
		chosen(path)
	})
}

// folder returns the folder that a setting holds. Failing that, it returns where the player last saved, or their
// documents.
func (sh *Shell) folder(setting string) string {
	for _, dir := range []string{
		sh.Workspace.Setting(setting), sh.Workspace.Setting(settingFolder), xdg.UserDirs.Documents,
	} {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return dir
		}
	}
	return xdg.Home
}
