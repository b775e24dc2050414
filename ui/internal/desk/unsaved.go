package desk

import (
	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules/english"
	"muster/ui/internal/kit"
)

func (d *Desk) showSaving() { d.Status.showSaving(d.Workspace.Saving()) }

// Quit calls quit once everything is saved. If something cannot be, it asks the player what to do, and offers to keep
// it for the next start.
func (d *Desk) Quit(quit func()) { d.leave("Quit", quit, true) }

// Leave calls leave once everything is saved. If something cannot be, the player may save it elsewhere, give it up, or
// cancel.
func (d *Desk) Leave(verb string, leave func()) { d.leave(verb, leave, false) }

func (d *Desk) leave(verb string, leave func(), forGood bool) {
	decide := func(err error) {
		unsaved := d.Workspace.Unsaved()
		if err == nil || unsaved == nil {
			leave()
			return
		}
		abandon := func() {
			d.Workspace.Abandon()
			leave()
		}
		text := Sentence(err) + "\n\nYou can save " + describe(summaries(unsaved)) + " in another folder, to import later."
		choices := []choice{
			{verb + " without saving", abandon},
			{"Save elsewhere…", func() { d.askToSaveElsewhere(abandon) }},
		}
		if forGood && d.Workspace.Saving().RescuedTo != "" {
			text += " Or Muster can keep its own copy, and offer that when it next starts."
			choices = append(choices, choice{"Keep for next time", leave})
		}
		d.choose("Some changes are not saved", text, choices...)
	}
	fault := d.Workspace.Saving().Fault
	if fault != nil { // another try might take seconds to say the same
		decide(fault)
		return
	}
	d.background(func() {
		err := d.Workspace.Wait()
		d.Loop.Do(func() { decide(err) })
	})
}

// Finish waits for the exports, and closes the workspace. It is called after the window has closed.
func (d *Desk) Finish() error {
	d.exports.Wait()
	d.removePreviews()
	return d.Workspace.Close()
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
	about := "Muster makes a folder named “" + workspace.RescueName + "” here, with " +
		english.Counted(len(d.Workspace.Unsaved()), "file") + " to import later."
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
	return d.Workspace.SaveElsewhere(parent)
}
