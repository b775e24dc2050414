// Package desk is what the screens share: the library as the player sees it,
// the writes on their way to disk, and the means to tell the player things.
package desk

import (
	"fmt"
	"sync"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/photo"
	"muster/rules"
)

// Desk is used from the UI thread alone. It keeps what the player has opened or
// changed in memory, so the screens never wait for a write, and an edit outlives
// one that fails. The documents that it hands out must not be changed in place.
type Desk struct {
	*Dialogs
	Systems rules.Systems // as the player has them: with their own games, and their changes
	Status  *Status
	// ShowList shows how a list in text or CSV is read, for the player to add.
	ShowList func(name, text string)
	// Afresh keeps the screens from going back to what they last showed, as that may be what crashed.
	Afresh bool

	builtIn     rules.Systems
	packs       map[*document.Rules]installed
	storage     Storage
	limits      document.Checker
	writes      *queue
	rescue      *rescue
	errands     sync.WaitGroup // the work on files that quitting waits for
	previews    string         // this window's folder of them, once it has one
	background  func(func())
	listing     listing
	open        map[string]document.Document
	toldDamaged map[string]bool // by id
	album       album
	careers     *careers // nil until they are asked for
	settings    map[string]string
	watchers    []func()
	followers   []func(id string)
}

// New reads the library's listing. Writes run in background.
func New(dialogs *Dialogs, systems rules.Systems, storage Storage, background func(func())) (*Desk, error) {
	list, err := storage.List()
	if err != nil {
		return nil, err
	}
	d := &Desk{
		Dialogs: dialogs, builtIn: systems, storage: storage, background: background,
		listing: newListing(list), open: map[string]document.Document{}, settings: map[string]string{},
		toldDamaged: map[string]bool{},
		album:       album{unstored: map[string]*photo.Photo{}, recent: map[string]*photo.Photo{}},
	}
	d.rescue = newRescue(storage.Path(), d.Photo)
	d.writes = newQueue(background, func() { d.Loop.Do(d.showWrites) }, d.reviewRescue)
	d.rescue.writes = d.writes
	d.Status = newStatus(d.Retry, func() { d.askToSaveElsewhere(func() {}) })
	if storage.ReadOnly() {
		d.showWrites()
	}
	d.install()
	return d, nil
}

// Watch has changed called after every change to the library.
func (d *Desk) Watch(changed func()) { d.watchers = append(d.watchers, changed) }

// Get returns a document.
func (d *Desk) Get(id string) (document.Document, error) {
	doc, ok := d.open[id]
	if ok {
		return doc, nil
	}
	doc, err := d.storage.Get(id)
	if err == nil {
		d.open[id] = doc
	}
	return doc, err
}

// held is Get for an id that the library may well lack. It does not look for it on the disk.
func (d *Desk) held(id string) (document.Document, error) {
	if !d.Has(id) {
		return document.Document{}, fmt.Errorf("%w %q", document.ErrMissing, id)
	}
	return d.Get(id)
}

// With calls use on a document, or tells the player why it cannot.
func (d *Desk) With(id string, use func(document.Document)) {
	if doc, err := d.Get(id); err != nil {
		d.Explain("That cannot be opened", err)
	} else {
		use(doc)
	}
}

// Cost prices a warband against its system's pack.
func (d *Desk) Cost(r *roster.Roster) *roster.Bill {
	return roster.Cost(r, d.Systems.Get(r.System).Pack)
}

// Put adds a document to the library, or changes it. If that would take it beyond the limits, Put tells the player,
// changes nothing, and returns false.
func (d *Desk) Put(doc document.Document) bool {
	if !d.admit(doc) {
		return false
	}
	d.put(doc)
	return true
}

// admit lets through any change to a document that is beyond the limits already, so that it can be cut down.
func (d *Desk) admit(doc document.Document) bool {
	err := d.limits.Check(doc)
	if err == nil {
		return true
	}
	if was, opened := d.open[doc.ID()]; opened && d.limits.Check(was) != nil {
		return true
	}
	d.Tell("That change has not been made",
		"With it, "+err.Error()+". Muster could not read such a "+doc.Kind().Noun()+" from a file.")
	return false
}

func (d *Desk) put(doc document.Document) {
	s := doc.Summary()
	d.spare(s.ID, doc.PhotoIDs())
	d.store(doc, d.commit)
	d.hold(doc, s)
}

// replace is put for a document whose other version is to go to the bin.
func (d *Desk) replace(doc document.Document) {
	d.store(doc, func(doc document.Document) error { return d.storage.Replace(doc.Carrying(d.Photo)) })
	d.hold(doc, doc.Summary())
}

// store has a document saved, off the UI thread.
func (d *Desk) store(doc document.Document, save func(document.Document) error) {
	forFile := doc
	if own, opened := d.open[document.PackID(doc.System())]; opened && doc.Rules == nil && own.Rules.Fault == nil {
		forFile.Rules = own.Rules
	}
	d.writes.add(write{key: doc.ID(), document: &forFile, do: func() error { return save(doc) }})
}

func (d *Desk) hold(doc document.Document, s document.Summary) {
	if doc.Photos = nil; doc.Game != nil {
		d.careers = nil
	}
	d.open[s.ID] = doc
	d.listing.put(&s)
	d.announce()
}

// remove takes a document out of the library, and if it is to be binned, into the bin.
func (d *Desk) remove(id string, binned bool) {
	doc, opened := d.open[id]
	d.spare(id, nil)
	d.writes.add(write{key: id, do: func() error {
		if !binned {
			return d.erase(id)
		} else if opened { // its latest edit may have been waiting, and is not now
			if err := d.commit(doc); err != nil {
				return err
			}
		}
		return d.storage.Discard(id)
	}})
	d.careers = nil
	delete(d.open, id)
	d.listing.remove(id)
	d.announce()
}

func (d *Desk) announce() {
	before := d.Systems
	d.install()
	d.outlive(before)
	for _, changed := range d.watchers {
		changed()
	}
}
