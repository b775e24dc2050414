package shell

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/dialog"

	"muster/roster/document"
	"muster/ui/internal/widgets"
)

// File is something to save.
type File struct {
	Title   string // of the dialog
	Name    string // any text; it is made safe for a file name
	Ext     string
	Content Content
}

// Content makes the content of a file that will be saved at path. It is called off the UI thread.
type Content func(path string) (document.Output, error)

// Bytes returns the Content of a single file, which has no folder of pictures beside it.
func Bytes(content func() ([]byte, error)) Content {
	return func(string) (out document.Output, err error) {
		out.Content, err = content()
		return out, err
	}
}

// AskToSave asks for a folder and a name, and saves the file there.
//
// Fyne's own save dialog is no use: it empties the chosen file before it
// returns, so an export that then failed would have destroyed the old one.
func (sh *Shell) AskToSave(f File) {
	name, folder := widgets.NewEntry("", nil), widgets.NewEntry("", nil)
	name.Put(document.FileName(f.Name) + f.Ext)
	folder.Put(sh.folder(settingFolder))
	var box *dialog.CustomDialog
	save := func() {
		path, err := pathOf(folder.Text, name.Text, f.Ext)
		if err != nil {
			sh.Fail("That cannot be saved", err)
			return
		}
		write := func() {
			sh.write(f, path, func() {
				box.Hide()
				sh.Workspace.SetSetting(settingFolder, filepath.Dir(path))
				sh.Status.Offer("Saved "+path, "Open", func() { sh.view(path) })
			})
		}
		if _, err := os.Stat(path); err != nil {
			write()
			return
		}
		sh.Confirm("Replace the file?", filepath.Base(path)+" is already in that folder.", "Replace", write)
	}
	box = sh.form(f.Title, "Save", save, widgets.Column(widgets.Far,
		widgets.Labelled(widgets.Quiet("Name"), 56, name),
		sh.folderField(folder),
	), name, folder)
}

// Export asks where to save a document of the library as a file of Muster's own.
func (sh *Shell) Export(id string) {
	doc, err := sh.Workspace.ForExport(id)
	if err != nil {
		sh.Explain("That cannot be exported", err)
		return
	}
	sh.ExportDocument(doc)
}

// ExportDocument asks where to save a document, which need not be in the library.
func (sh *Shell) ExportDocument(doc document.Document) {
	sh.AskToSave(File{
		"Export to a file", doc.Summary().Name, doc.Ext(), Bytes(func() ([]byte, error) { return doc.Encode(), nil }),
	})
}

func (sh *Shell) write(f File, path string, written func()) {
	sh.Status.Say("Writing " + path + "…")
	sh.exports.Add(1)
	sh.background(func() {
		defer sh.exports.Done()
		out, err := f.Content(path)
		if err == nil {
			err = out.Write(path, sh.Spared...)
		}
		sh.Loop.Do(func() {
			sh.Status.Say("")
			if err != nil {
				sh.Fail("That cannot be saved", err)
				return
			}
			written()
			sh.ShowWarnings(out.Warnings)
		})
	})
}

func pathOf(folder, name, ext string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return "", errors.New("give the file a name")
	}
	if !strings.EqualFold(filepath.Ext(name), ext) {
		name += ext
	}
	if !filepath.IsAbs(name) && !strings.HasPrefix(name, "~/") {
		name = filepath.Join(strings.TrimSpace(folder), name)
	}
	return absolute(name)
}
