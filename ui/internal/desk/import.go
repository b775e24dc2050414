package desk

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"muster/roster/document"
	"muster/rules/game"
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
	var warnings []string
	var clashes [][2]document.Document
	for _, path := range paths {
		found, more, err := document.Unpack(path, d.Systems)
		warnings, faults = append(warnings, more...), append(faults, err)
		for _, doc := range found {
			if mine, err := d.held(doc.Summary().ID); err == nil && doc.Rules != nil && !doc.Rules.Same(mine.Rules) {
				clashes = append(clashes, [2]document.Document{doc, mine})
			} else {
				docs = append(docs, doc)
			}
		}
	}
	d.adopt(docs, faults)
	for _, clash := range clashes {
		d.offerToReplace(clash[0], clash[1])
	}
	if warnings != nil {
		d.Tell("About this import", Abridged(warnings, 8))
	}
}

// AddExamples adds those of the bundled examples that the library lacks.
func (d *Desk) AddExamples() {
	examples, err := document.Examples(d.builtIn)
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
	var added, held []document.Summary
	for _, doc := range docs {
		kept, isNew, err := d.storage.Import(doc)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		s := kept.Summary()
		if isNew {
			added = append(added, s)
		} else {
			held = append(held, s)
		}
		d.hold(kept, s)
	}
	if len(added) > 0 {
		d.Status.Say("Added " + describe(added) + ".")
	} else if len(held) > 0 {
		d.Status.Say("You have " + describe(held) + " already.")
	}
	if err := errors.Join(faults...); err != nil {
		d.Fail("That cannot be imported", err)
	}
}

// describe names one document, or counts several.
func describe(list []document.Summary) string {
	var parts []string
	for _, kind := range []document.Kind{document.KindRoster, document.KindGame, document.KindPack} {
		these := slices.DeleteFunc(slices.Clone(list), func(s document.Summary) bool { return s.Kind != kind })
		if len(these) == 1 {
			parts = append(parts, "the "+kind.Noun()+" "+these[0].Name)
		} else if len(these) > 1 {
			parts = append(parts, game.Counted(len(these), kind.Noun()))
		}
	}
	return game.Listed(parts)
}
