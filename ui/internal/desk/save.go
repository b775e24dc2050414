package desk

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"muster/roster/document"
	"muster/ui/internal/kit"
)

// File is something to save.
type File struct {
	Title   string // of the dialog
	Name    string // any text; it is made safe for a file name
	Ext     string
	Content func() ([]byte, error) // called off the UI thread
}

// AskToSave asks for a folder and a name, and saves the file there.
//
// Fyne's own save dialog is no use: it empties the chosen file before it
// returns, so an export that then failed would have destroyed the old one.
func (d *Desk) AskToSave(f File) {
	name, folder := kit.NewEntry("", nil), kit.NewEntry("", nil)
	name.Put(fileName(f.Name) + f.Ext)
	folder.Put(d.folder())
	browse := widget.NewButtonWithIcon("Choose…", theme.FolderOpenIcon(), func() {
		d.showFileDialog(dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder.Put(chosen.Path())
			}
		}, d.Window), folder.Text)
	})

	var box *dialog.CustomDialog
	save := func() {
		path, err := pathOf(folder.Text, name.Text, f.Ext)
		if err != nil {
			d.Fail("That cannot be saved", err)
			return
		}
		write := func() {
			d.write(f, path, func() {
				box.Hide()
				d.SetSetting("folder", filepath.Dir(path))
				d.Status.Offer("Saved "+path, "Open", func() { d.view(path) })
			})
		}
		if _, err := os.Stat(path); err != nil {
			write()
			return
		}
		d.Confirm("Replace the file?", filepath.Base(path)+" is already in that folder.", "Replace", write)
	}
	box = d.form(f.Title, "Save", save, kit.Column(kit.Far,
		kit.Labelled(kit.Quiet("Name"), 56, name),
		kit.Labelled(kit.Quiet("Folder"), 56, kit.Line(nil, folder, browse)),
	), name, folder)
}

// Export asks where to save a document of the library as a file of Muster's own.
func (d *Desk) Export(id string) {
	if doc, err := document.ForExport(id, d.held); err != nil {
		d.Fail("That cannot be exported", err)
	} else {
		d.ExportDocument(doc)
	}
}

// ExportDocument is Export for one that need not be in the library.
func (d *Desk) ExportDocument(doc document.Document) {
	d.AskToSave(File{"Export to a file", doc.Summary().Name, doc.Ext(), func() ([]byte, error) { return doc.Encode(), nil }})
}

// OpenInViewer shows a file in the system's viewer, without asking for a name.
func (d *Desk) OpenInViewer(f File) {
	path, err := xdg.CacheFile(filepath.Join("muster", fileName(f.Name)+f.Ext))
	if err != nil {
		d.Fail("That cannot be opened", err)
	} else {
		d.write(f, path, func() { d.view(path) })
	}
}

func (d *Desk) write(f File, path string, written func()) {
	d.Status.Say("Writing " + path + "…")
	d.exports.Add(1)
	d.background(func() {
		content, err := f.Content()
		if err == nil {
			err = document.WriteFile(path, content, d.spared...)
		}
		d.exports.Done()
		fyne.Do(func() {
			if d.Status.Say(""); err != nil {
				d.Fail("That cannot be saved", err)
			} else {
				written()
			}
		})
	})
}

func (d *Desk) view(path string) {
	address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if err := fyne.CurrentApp().OpenURL(address); err != nil {
		d.Fail("No viewer was found", fmt.Errorf("open the file yourself. It is at %s", path))
		return
	}
	d.Status.Say("If no viewer opens, the file is " + path)
}

// folder returns where the player last saved, or else their documents.
func (d *Desk) folder() string {
	for _, dir := range []string{d.Setting("folder"), xdg.UserDirs.Documents} {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return dir
		}
	}
	return xdg.Home
}

func (d *Desk) showFileDialog(box *dialog.FileDialog, folder string) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		box.SetLocation(start)
	}
	d.present(box, nil)
	box.Resize(fyne.NewSize(820, 560))
}

func pathOf(folder, name, ext string) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", errors.New("give the file a name")
	}
	if !strings.EqualFold(filepath.Ext(name), ext) {
		name += ext
	}
	if !filepath.IsAbs(name) && !strings.HasPrefix(name, "~/") {
		name = filepath.Join(strings.TrimSpace(folder), name)
	}
	if rest, ok := strings.CutPrefix(filepath.ToSlash(name), "~/"); ok {
		name = filepath.Join(xdg.Home, rest)
	}
	return filepath.Abs(name)
}

var (
	unsafeInName = regexp.MustCompile(`[\x00-\x1f<>:"/\\|?*]+`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// fileName turns a player's text into a name that any system takes as one file.
func fileName(text string) string {
	const longest = 60 // characters, of up to four bytes each
	name := []rune(strings.Join(strings.Fields(unsafeInName.ReplaceAllString(text, " ")), " "))
	safe := strings.Trim(string(name[:min(len(name), longest)]), ". ")
	if safe == "" || deviceName.MatchString(safe) {
		return strings.TrimSpace("Muster " + safe)
	}
	return safe
}
