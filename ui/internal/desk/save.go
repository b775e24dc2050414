package desk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/dialog"

	"muster/roster/document"
	"muster/ui/internal/kit"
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
func (d *Desk) AskToSave(f File) {
	name, folder := kit.NewEntry("", nil), kit.NewEntry("", nil)
	name.Put(document.FileName(f.Name) + f.Ext)
	folder.Put(d.folder(settingFolder))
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
				d.Workspace.SetSetting(settingFolder, filepath.Dir(path))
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
		d.folderField(folder),
	), name, folder)
}

// Export asks where to save a document of the library as a file of Muster's own.
func (d *Desk) Export(id string) {
	doc, err := d.Workspace.ForExport(id)
	if err != nil {
		d.Explain("That cannot be exported", err)
		return
	}
	d.ExportDocument(doc)
}

// ExportDocument asks where to save a document, which need not be in the library.
func (d *Desk) ExportDocument(doc document.Document) {
	d.AskToSave(File{"Export to a file", doc.Summary().Name, doc.Ext(), Bytes(func() ([]byte, error) { return doc.Encode(), nil })})
}

func (d *Desk) write(f File, path string, written func()) {
	d.Status.Say("Writing " + path + "…")
	d.exports.Add(1)
	d.background(func() {
		defer d.exports.Done()
		out, err := f.Content(path)
		if err == nil {
			err = out.Write(path, d.Spared...)
		}
		d.Loop.Do(func() {
			if d.Status.Say(""); err != nil {
				d.Fail("That cannot be saved", err)
				return
			}
			written()
			d.Caution(out.Warnings)
		})
	})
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
	return absolute(name)
}
