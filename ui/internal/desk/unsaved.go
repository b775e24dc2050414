package desk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"muster/roster/document"
	"muster/rules/game"
	"muster/ui/internal/kit"
)

// Retry tries again the writes that have failed.
func (d *Desk) Retry() { d.writes.retry() }

// Unwritten says why a change is not saved, if one is not.
func (d *Desk) Unwritten() error {
	_, err := d.writes.state()
	return err
}

// flush waits for the writes, tries those that failed once more, and returns an
// error if something is still not saved.
func (d *Desk) flush() error {
	d.writes.wait()
	d.writes.retry()
	d.writes.wait()
	return d.Unwritten()
}

// Leave calls leave once everything is saved: in the library, or else where the player says. They may stay instead.
func (d *Desk) Leave(verb string, leave func()) {
	decide := func(err error) {
		abandon := func() { d.writes.drop(); leave() }
		if err == nil || d.unsaved() == nil {
			leave()
			return
		}
		d.choose("Some changes are not saved",
			Sentence(err)+"\n\nYou can save "+describe(summaries(d.unsaved()))+" in another folder, to import later.",
			choice{verb + " without saving", abandon}, choice{"Save elsewhere…", func() { d.askToRescue(abandon) }})
	}
	if err := d.Unwritten(); err != nil { // another try might take seconds to say the same
		decide(err)
		return
	}
	d.background(func() {
		d.writes.wait()
		err := d.Unwritten()
		fyne.Do(func() { decide(err) })
	})
}

// Finish is for when the window has gone. It waits for the exports and the writes.
// What the library will not take goes to the first folder that will, and the error says which.
func (d *Desk) Finish() error {
	d.exports.Wait()
	err := d.flush()
	if err == nil || d.unsaved() == nil {
		return nil
	}
	for _, parent := range []string{xdg.UserDirs.Documents, xdg.Home, os.TempDir()} {
		if folder, failed := d.rescue(parent); failed == nil {
			return fmt.Errorf("%w. The changes that were not saved are in %s, to import", err, folder)
		}
	}
	return fmt.Errorf("the latest changes are lost: %w", err)
}

// unsaved returns the documents that the library lacks the latest of, ready for export.
func (d *Desk) unsaved() (docs []document.Document) {
	for _, id := range d.writes.unsaved() {
		if doc, err := document.ForExport(id, d.held, d.Photo); err == nil { // else it was a delete
			docs = append(docs, doc)
		}
	}
	return docs
}

func summaries(docs []document.Document) (all []document.Summary) {
	for _, doc := range docs {
		all = append(all, doc.Summary())
	}
	return all
}

func (d *Desk) askToRescue(saved func()) {
	folder := kit.NewEntry("", nil)
	folder.Put(d.folder(settingFolder))
	var hide func()
	hide = d.form("Save the changes elsewhere", "Save", func() {
		parent, err := absolute(folder.Text)
		if err == nil {
			parent, err = d.rescue(parent)
		}
		if err != nil {
			d.Fail("That cannot be saved", err)
			return
		}
		hide()
		d.Status.Say("Saved in " + parent)
		saved()
	}, kit.Column(kit.Far,
		kit.NewText("Muster makes a folder named “"+rescueName+"” here, with "+game.Counted(len(d.unsaved()), "file")+" to import later.").Wrapped(),
		d.folderField(folder),
	), folder).Hide
}

const rescueName = "Muster unsaved"

// rescue writes what is unsaved to a new folder within another, and returns that.
func (d *Desk) rescue(parent string) (folder string, err error) {
	folder = filepath.Join(parent, rescueName+time.Now().Format(" 2006-01-02 150405"))
	if failed, ok := errors.AsType[*os.PathError](os.Mkdir(folder, 0o777)); ok {
		return "", fmt.Errorf("cannot write in %s: %w", parent, failed.Err)
	}
	for i, doc := range d.unsaved() {
		name := fmt.Sprint(i+1, " ", document.FileName(doc.Summary().Name), doc.Ext())
		if err := (document.Output{Content: doc.Encode()}).Write(filepath.Join(folder, name)); err != nil {
			return "", errors.Join(err, os.RemoveAll(folder))
		}
	}
	return folder, nil
}
