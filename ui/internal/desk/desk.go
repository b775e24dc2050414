// Package desk is what the screens share: the open library, and the dialogs and the status strip through which its
// results reach the player. It holds no documents and makes no decisions about them: see package workspace.
package desk

import (
	"errors"
	"sync"

	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules"
)

// Desk is used from the UI thread alone.
type Desk struct {
	*Dialogs
	Workspace *workspace.Workspace
	Status    *Status
	// ShowList shows how a list in text or CSV is read, for the player to add.
	ShowList func(name, text string)
	// Afresh keeps the screens from going back to what they last showed, as that may be what crashed.
	Afresh bool

	background  func(func())
	exports     sync.WaitGroup  // the files that are being written, which quitting waits for
	previews    string          // this window's folder of them, once it has one
	toldDamaged map[string]bool // by id
}

// New opens a workspace on a library. Its writes, and all other slow work, are started with background.
func New(dialogs *Dialogs, builtIn rules.Systems, store workspace.Store, background func(func())) (*Desk, error) {
	d := &Desk{Dialogs: dialogs, background: background, toldDamaged: map[string]bool{}}
	opened, err := workspace.New(store, workspace.Options{
		BuiltIn:    builtIn,
		Background: background,
		Rescue:     true,
		OnSaving:   func() { d.Loop.Do(d.showSaving) },
		OnClash:    func(clash workspace.Clash) { d.Loop.Do(func() { d.tellOfClash(clash) }) },
	})
	if err != nil {
		return nil, err
	}
	d.Workspace = opened
	d.Status = newStatus(opened.Retry, func() { d.askToSaveElsewhere(func() {}) })
	if store.ReadOnly() {
		d.showSaving()
	}
	return d, nil
}

// Systems returns the systems as the player has them.
func (d *Desk) Systems() rules.Systems { return d.Workspace.Systems() }

// With calls use on a document, or tells the player why it cannot be opened.
func (d *Desk) With(id string, use func(document.Document)) {
	doc, err := d.Workspace.Get(id)
	if err != nil {
		d.Explain("That cannot be opened", err)
		return
	}
	use(doc)
}

// Put adds a document to the library, or changes it, and reports whether it did. If not, the player is told why.
func (d *Desk) Put(doc document.Document) bool { return d.Made(d.Workspace.Put(doc)) }

// Made takes the result of an edit, and reports whether the edit was made. If not, the player is told why.
func (d *Desk) Made(refusal error) bool {
	if refusal == nil {
		return true
	}
	limit, tooLarge := errors.AsType[*workspace.LimitError](refusal)
	if !tooLarge {
		d.Status.Say(Sentence(refusal))
		return false
	}
	why := "With it, " + limit.Error() + ". Muster could not read such a " + limit.Kind.Noun() + " from a file."
	d.Tell("That change has not been made", why)
	return false
}

// Resumed returns the setting for what a screen last showed, or "" if the screens are to start afresh.
func (d *Desk) Resumed(name string) string {
	if d.Afresh {
		return ""
	}
	return d.Workspace.Setting(name)
}
