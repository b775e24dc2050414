package desk

import (
	"context"
	"errors"
	"slices"

	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules/english"
)

// AskToImport lets the player choose a file, and imports it.
func (d *Desk) AskToImport() {
	d.askForFile(settingFolder, nil, func(path string) { d.ImportFiles(path) })
}

// ImportFiles adds files to the library. One that is bad does not stop the rest.
// A list that comes by itself is shown first, as it was read. It returns what the files held, as the library has it.
func (d *Desk) ImportFiles(paths ...string) []document.Summary {
	const longestShown = 50_000 // bytes; a text field is slow beyond that
	var files []workspace.File
	var faults []error
	for _, path := range paths {
		file, err := workspace.ReadFile(path, d.Systems(), workspace.Likeliest)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		if len(paths) == 1 && file.List != "" && len(file.List) <= longestShown {
			d.ShowList(file.Title, file.List)
			return nil
		}
		files = append(files, file)
	}
	docs, otherRules := d.sortOut(files)
	kept := d.add(docs, faults)
	for _, theirs := range otherRules {
		d.offerToReplace(theirs)
	}
	var warnings []string
	for _, file := range files {
		if file.Prices != nil {
			d.offerPrices(file.Prices)
			continue
		}
		for _, warning := range file.Warnings {
			if len(paths) > 1 {
				warning = file.Title + ": " + warning
			}
			warnings = append(warnings, warning)
		}
	}
	if warnings != nil {
		d.Tell("About this import", Abridged(warnings, 8))
	}
	return kept
}

// sortOut separates the documents that can simply be added from rules that differ from the player's own. Price lists
// are in neither result.
func (d *Desk) sortOut(files []workspace.File) (docs, otherRules []document.Document) {
	for _, file := range files {
		if file.Prices != nil {
			continue
		}
		for _, doc := range file.Documents {
			_, differs := d.Workspace.OtherRules(doc)
			if differs {
				otherRules = append(otherRules, doc)
			} else {
				docs = append(docs, doc)
			}
		}
	}
	return docs, otherRules
}

// AddExamples adds those of the bundled examples that the library lacks.
func (d *Desk) AddExamples() {
	docs, err := d.Workspace.MissingExamples()
	if len(docs) == 0 {
		d.Status.Say("You have all the examples already.")
	}
	d.add(docs, []error{err})
}

// add imports documents, and tells the player what became of them and of some earlier faults.
func (d *Desk) add(docs []document.Document, faults []error) []document.Summary {
	var added, held []document.Summary
	for _, doc := range docs {
		imported, err := d.Workspace.Import(doc)
		switch {
		case err != nil:
			faults = append(faults, err)
		case imported.Added:
			added = append(added, imported.Summary)
		default:
			held = append(held, imported.Summary)
		}
		if err != nil && d.Workspace.Saving().Fault != nil {
			break // the library takes nothing, and each of the rest would wait only to say the same
		}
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

// offerToReplace asks what to do with imported rules for a system that the player has other rules for.
func (d *Desk) offerToReplace(theirs document.Document) {
	mine, _ := d.Workspace.OtherRules(theirs)
	name := mine.Summary().Name
	text := "The file has another version of " + name + ". It can take the place of yours, or be a separate game."
	if theirs.Rules.Changes != nil {
		text = "You have made other changes to " + name + ". " +
			"The file's can take the place of yours, or be a separate game with a plain log."
	}
	inForce := d.Systems().Get(mine.System()).Pack
	impacts := d.Workspace.Impacts(context.Background(), inForce, theirs.Rules.Pack)
	if impacts != nil {
		text += "\n\nIf it replaces yours:\n" + Abridged(impacts, 8)
	} else {
		text += "\n\nNo warband of yours is affected either way."
	}
	keepBoth := func() { d.add([]document.Document{theirs}, nil) }
	replace := func() {
		d.Workspace.Replace(theirs)
		d.Status.Offer("Replaced your version of "+name+".", "Undo", func() { d.Workspace.Replace(mine) })
	}
	d.choose("You have this game already", text, choice{"Keep both", keepBoth}, choice{"Replace mine", replace})
}

// describe names one document of each kind, or counts several.
func describe(all []document.Summary) string {
	var parts []string
	for _, kind := range document.Kinds() {
		these := slices.DeleteFunc(slices.Clone(all), func(s document.Summary) bool { return s.Kind != kind })
		if len(these) == 1 {
			parts = append(parts, "the "+kind.Noun()+" "+these[0].Name)
		} else if len(these) > 1 {
			parts = append(parts, english.Counted(len(these), kind.Noun()))
		}
	}
	return english.Listed(parts)
}
