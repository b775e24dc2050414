package desk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"muster/roster/disk"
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

func (d *Desk) showWrites() {
	busy, fault := d.writes.state()
	d.Status.showWrites(saving{busy: busy, fault: fault, readOnly: d.storage.ReadOnly(), rescuedTo: d.rescue.where()})
}

// reviewRescue is called off the UI thread. If no copy can be made, the status strip names none.
func (d *Desk) reviewRescue() { _ = d.rescue.update() }

// Quit is Leave for closing the window, when what is unsaved can also be left for the next window to offer.
func (d *Desk) Quit(quit func()) { d.leave("Quit", quit, true) }

// Leave calls leave once everything is saved: in the library, or else where the player says. They may stay instead.
func (d *Desk) Leave(verb string, leave func()) { d.leave(verb, leave, false) }

func (d *Desk) leave(verb string, leave func(), forGood bool) {
	decide := func(err error) {
		unsaved := d.unsaved()
		if err == nil || unsaved == nil {
			leave()
			return
		}
		abandon := func() {
			d.writes.drop()
			leave()
		}
		text := Sentence(err) + "\n\nYou can save " + describe(summaries(unsaved)) + " in another folder, to import later."
		choices := []choice{
			{verb + " without saving", abandon},
			{"Save elsewhere…", func() { d.askToSaveElsewhere(abandon) }},
		}
		if forGood && d.rescue.where() != "" {
			text += " Or Muster can keep its own copy, and offer that when it next starts."
			choices = append(choices, choice{"Keep for next time", leave})
		}
		d.choose("Some changes are not saved", text, choices...)
	}
	if err := d.Unwritten(); err != nil { // another try might take seconds to say the same
		decide(err)
		return
	}
	d.background(func() {
		d.writes.wait()
		err := d.Unwritten()
		d.Loop.Do(func() { decide(err) })
	})
}

// Finish is for when the window has gone. It waits for the exports and the writes.
// What the library will not take stays in the rescue's folder, and the error says where that is.
func (d *Desk) Finish() error {
	d.errands.Wait()
	d.removePreviews()
	err := d.flush()
	notRescued := d.rescue.update()
	switch {
	case err == nil || d.unsaved() == nil:
		return nil
	case notRescued != nil:
		return fmt.Errorf("the latest changes are lost: %w", err)
	}
	const kept = "%w. The changes that were not saved are in %s, and Muster offers them when it next starts"
	return fmt.Errorf(kept, err, d.rescue.where())
}

// unsaved returns the documents that the library lacks the latest of, each with its rules.
func (d *Desk) unsaved() (docs []document.Document) {
	for _, w := range d.writes.unsaved() {
		if w.document != nil {
			docs = append(docs, *w.document)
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

func (d *Desk) askToSaveElsewhere(saved func()) {
	folder := kit.NewEntry("", nil)
	folder.Put(d.folder(settingFolder))
	about := "Muster makes a folder named “" + rescueName + "” here, with " +
		game.Counted(len(d.unsaved()), "file") + " to import later."
	var hide func()
	hide = d.form("Save the changes elsewhere", "Save", func() {
		made, err := d.saveElsewhere(folder.Text)
		if err != nil {
			d.Fail("That cannot be saved", err)
			return
		}
		hide()
		d.Status.Say("Saved in " + made)
		saved()
	}, kit.Column(kit.Far, kit.NewText(about).Wrapped(), d.folderField(folder)), folder).Hide
}

// saveElsewhere writes what is unsaved to a new folder within one that the player has typed, and returns that.
func (d *Desk) saveElsewhere(typed string) (folder string, err error) {
	parent, err := absolute(typed)
	if err != nil {
		return "", err
	}
	folder, err = makeRescueFolder(parent, 0o777)
	if err != nil {
		return "", err
	}
	for i, doc := range d.unsaved() {
		file := disk.Target{Path: filepath.Join(folder, rescueFileName(i+1, doc))}
		if err := file.Write(doc.Carrying(d.Photo).Encode()); err != nil {
			return "", errors.Join(err, os.RemoveAll(folder))
		}
	}
	return folder, nil
}
