package shell

import "muster/data/workspace"

// Watch registers a function to be called after every change to the library.
func (sh *Shell) Watch(changed func()) {
	sh.subscribe(func(workspace.Change) { changed() })
}

// Follow registers a function to be called for each document that is changed or deleted from outside this window. A
// screen that holds the old version must drop it, or its next edit would undo the other change.
func (sh *Shell) Follow(replaced func(id string)) {
	sh.subscribe(func(change workspace.Change) {
		if !change.Replaced {
			return
		}
		for _, id := range change.IDs {
			replaced(id)
		}
	})
}

// subscribe registers a function to be called on the UI thread after every change, wherever that was made.
func (sh *Shell) subscribe(tell func(workspace.Change)) {
	sh.Workspace.Subscribe(func(change workspace.Change) {
		if change.InBackground {
			sh.Loop.Do(func() { tell(change) })
		} else {
			tell(change)
		}
	})
}

// CatchUp takes in what other windows and commands have done, and says so if they have done anything.
func (sh *Shell) CatchUp() {
	if sh.Workspace.CatchUp() {
		sh.Status.Say("Brought up to date with another window or a command.")
	}
}

func (sh *Shell) tellOfClash(clash workspace.Clash) {
	what := "What you have just taken back had been changed in another window, or by a command."
	if clash.Name != "" {
		what = clash.Name + " was changed in another window too, or by a command. " +
			"This window's version is the one in the library now."
	}
	const remedy = " The other version is kept in the bin: to have it too, choose Bin in the File menu."
	sh.Tell("Changed in two places", what+remedy)
}
