package desk

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"muster/roster/document"
)

// AskToImport lets the player choose a file, and imports it.
func (d *Desk) AskToImport() {
	box := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			d.Fail("That file cannot be imported", err)
		} else if file != nil {
			_ = file.Close() // it has not been read
			d.ImportFiles(file.URI().Path())
		}
	}, d.Window)
	d.showFileDialog(box, d.folder())
}

// ImportFiles adds files to the library. One that is bad does not stop the rest.
func (d *Desk) ImportFiles(paths ...string) {
	var docs []document.Document
	var faults []error
	for _, path := range paths {
		if doc, err := document.Read(path); err != nil {
			faults = append(faults, err)
		} else {
			docs = append(docs, doc)
		}
	}
	d.adopt(docs, faults)
}

// AddExamples adds those of the bundled examples that the library lacks.
func (d *Desk) AddExamples() {
	examples, err := document.Examples(d.Systems)
	var docs []document.Document
	for _, e := range slices.Backward(examples) { // the shelf shows the latest first
		if !d.Has(e.Summary().ID) {
			docs = append(docs, e.Document)
		}
	}
	if len(docs) == 0 {
		d.Status.Say("You have all the examples already.")
	}
	d.adopt(docs, []error{err})
}

func (d *Desk) adopt(docs []document.Document, faults []error) {
	if len(docs) > 0 {
		// An import compares against the disk, so that must be up to date.
		if err := d.Flush(); err != nil {
			docs, faults = nil, append(faults, err)
		}
	}
	count := 0
	for _, doc := range docs {
		kept, added, err := d.storage.Import(doc)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		d.hold(kept)
		switch name := kept.Summary().Name; {
		case added && count == 0:
			d.Status.Say("Added " + name + ".")
		case added:
			d.Status.Say(fmt.Sprintf("Added %s and %d more.", name, count))
		case count == 0:
			d.Status.Say("You have " + name + " already.")
		}
		if added {
			count++
		}
	}
	if err := errors.Join(faults...); err != nil {
		d.Fail("That cannot be imported", err)
	}
}
