package desk

import (
	"errors"
	"slices"

	"muster/roster/document"
	"muster/roster/list"
	"muster/rules/game"
)

// AskToImport lets the player choose a file, and imports it.
func (d *Desk) AskToImport() {
	d.askForFile(settingFolder, nil, func(path string) { d.ImportFiles(path) })
}

// haul is what has been read from some files.
type haul struct {
	docs     []document.Document
	faults   []error
	warnings []string
	clashes  [][2]document.Document // rules from a file, and the player's for the same game
	prices   []*list.Prices
}

// ImportFiles adds files to the library. One that is bad does not stop the rest.
// A list that comes by itself is shown first, as it was read. It returns what the files held, as the library has it.
func (d *Desk) ImportFiles(paths ...string) (kept []document.Summary) {
	var h haul
	for _, path := range paths {
		source, err := document.Open(path)
		if err != nil {
			h.faults = append(h.faults, err)
		} else if d.take(&h, source, len(paths) == 1) {
			return nil
		}
	}
	kept = d.adopt(h.docs, h.faults)
	for _, clash := range h.clashes {
		d.offerToReplace(clash[0], clash[1])
	}
	for _, prices := range h.prices {
		d.offerPrices(prices)
	}
	if h.warnings != nil {
		d.Tell("About this import", Abridged(h.warnings, 8))
	}
	return kept
}

// take adds a file to a haul, unless it has shown it instead.
func (d *Desk) take(h *haul, source document.Source, alone bool) (shown bool) {
	const longestShown = 50_000 // bytes; a text field is slow beyond that
	system := ""
	if text, isList := source.List(d.Systems); isList {
		system = list.Likeliest(text, d.Systems)
		if prices, err := list.ReadPrices(text, d.Systems, system); err == nil {
			h.prices = append(h.prices, prices)
			return false
		}
		if alone && len(text) <= longestShown && d.readsAsList(text, system) {
			d.ShowList(source.Title(), text)
			return true
		}
	}
	found, warnings, err := source.Unpack(d.Systems, system)
	h.faults = append(h.faults, err)
	for _, w := range warnings {
		if !alone {
			w = source.Title() + ": " + w
		}
		h.warnings = append(h.warnings, w)
	}
	for _, doc := range found {
		if mine, err := d.held(doc.ID()); err == nil && doc.Rules != nil && !doc.Rules.Same(mine.Rules) {
			h.clashes = append(h.clashes, [2]document.Document{doc, mine})
		} else {
			h.docs = append(h.docs, doc)
		}
	}
	return false
}

func (d *Desk) readsAsList(text, system string) bool {
	_, err := list.Read(text, d.Systems, system)
	return err == nil
}

// AddExamples adds those of the bundled examples that the library lacks.
func (d *Desk) AddExamples() {
	examples, err := document.Examples(d.builtIn)
	var docs []document.Document
	for _, e := range slices.Backward(examples) { // the shelf shows the latest first
		if !d.Has(e.ID()) {
			docs = append(docs, e.Document)
		}
	}
	if len(docs) == 0 {
		d.Status.Say("You have all the examples already.")
	}
	d.adopt(docs, []error{err})
}

// settle has the desk and the disk agree, as they must before an import compares against the disk.
func (d *Desk) settle() error {
	err := d.flush()
	d.CatchUp()
	return err
}

func (d *Desk) adopt(docs []document.Document, faults []error) (kept []document.Summary) {
	if len(docs) > 0 {
		if err := d.settle(); err != nil {
			docs, faults = nil, append(faults, err)
		}
	}
	var added, held []document.Summary
	for _, doc := range docs {
		doc, isNew, err := d.storage.Import(doc)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		s := doc.Summary()
		if isNew {
			added = append(added, s)
		} else {
			held = append(held, s)
		}
		d.hold(doc, s)
	}
	if len(added) > 0 {
		d.Status.Say("Added " + describe(added) + ".")
	} else if len(held) > 0 {
		d.Status.Say("You have " + describe(held) + " already.")
	}
	if err := errors.Join(faults...); err != nil {
		d.Fail("That cannot be imported", err)
	}
	return append(added, held...)
}

// describe names one document, or counts several.
func describe(all []document.Summary) string {
	var parts []string
	for _, kind := range []document.Kind{document.KindRoster, document.KindGame, document.KindPack} {
		these := slices.DeleteFunc(slices.Clone(all), func(s document.Summary) bool { return s.Kind != kind })
		if len(these) == 1 {
			parts = append(parts, "the "+kind.Noun()+" "+these[0].Name)
		} else if len(these) > 1 {
			parts = append(parts, game.Counted(len(these), kind.Noun()))
		}
	}
	return game.Listed(parts)
}
