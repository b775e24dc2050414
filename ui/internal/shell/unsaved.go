package shell

import (
	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules/english"
	"muster/ui/internal/widgets"
)

func (sh *Shell) showSaving() { sh.Status.showSaving(sh.Workspace.Saving()) }

// Quit calls quit once everything is saved. If something cannot be, it asks the player what to do, and offers to keep
// it for the next start.
func (sh *Shell) Quit(quit func()) { sh.leave("Quit", quit, true) }

// Leave calls leave once everything is saved. If something cannot be, the player may save it elsewhere, give it up, or
// cancel.
func (sh *Shell) Leave(verb string, leave func()) { sh.leave(verb, leave, false) }

func (sh *Shell) leave(verb string, leave func(), forGood bool) {
	decide := func(err error) {
		unsaved := sh.Workspace.Unsaved()
		if err == nil || unsaved == nil {
			leave()
			return
		}
		abandon := func() {
			sh.Workspace.Abandon()
			leave()
		}
		text := Sentence(err) + "\n\nYou can save " + describe(summaries(unsaved)) +
			" in another folder, to import later."
		choices := []choice{
			{verb + " without saving", abandon},
			{"Save elsewhere…", func() { sh.askToSaveElsewhere(abandon) }},
		}
		if forGood && sh.Workspace.Saving().RescuedTo != "" {
			text += " Or Muster can keep its own copy, and offer that when it next starts."
			choices = append(choices, choice{"Keep for next time", leave})
		}
		sh.choose("Some changes are not saved", text, choices...)
	}
	fault := sh.Workspace.Saving().Fault
	if fault != nil { // another try might take seconds to say the same
		decide(fault)
		return
	}
	sh.background(func() {
		err := sh.Workspace.Wait()
		sh.Loop.Do(func() { decide(err) })
	})
}

// Finish waits for the exports, and closes the workspace. It is called after the window has closed.
func (sh *Shell) Finish() error {
	sh.exports.Wait()
	sh.removePreviews()
	return sh.Workspace.Close()
}

func summaries(docs []document.Document) (all []document.Summary) {
	for _, doc := range docs {
		all = append(all, doc.Summary())
	}
	return all
}

func (sh *Shell) askToSaveElsewhere(saved func()) {
	folder := widgets.NewEntry("", nil)
	folder.Put(sh.folder(settingFolder))
	about := "Muster makes a folder named “" + workspace.RescueName + "” here, with " +
		english.Counted(len(sh.Workspace.Unsaved()), "file") + " to import later."
	var hide func()
	hide = sh.form("Save the changes elsewhere", "Save", func() {
		made, err := sh.saveElsewhere(folder.Text)
		if err != nil {
			sh.Fail("That cannot be saved", err)
			return
		}
		hide()
		sh.Status.Say("Saved in " + made)
		saved()
	}, widgets.Column(widgets.Far, widgets.NewText(about).Wrapped(), sh.folderField(folder)), folder).Hide
}

// saveElsewhere writes what is unsaved to a new folder within one that the player has typed, and returns that.
func (sh *Shell) saveElsewhere(typed string) (folder string, err error) {
	parent, err := absolute(typed)
	if err != nil {
		return "", err
	}
	return sh.Workspace.SaveElsewhere(parent)
}
