// Package desk is what the screens share: the library as the player sees it,
// the writes on their way to disk, and the means to tell the player things.
package desk

import (
	"errors"
	"sync"

	"fyne.io/fyne/v2"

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

	builtIn    rules.Systems
	packs      map[*document.Rules]installed
	storage    Storage
	writes     *queue
	exports    sync.WaitGroup
	background func(func())
	listing    listing
	open       map[string]document.Document
	album      album
	careers    *careers // nil until they are asked for
	settings   map[string]string
	watchers   []func()
	followers  []func(id string)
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
		album: album{unstored: map[string]*photo.Photo{}, recent: map[string]*photo.Photo{}},
	}
	d.writes = newQueue(background, func() { fyne.Do(func() { d.Status.showWrites(d.writes.state()) }) })
	d.Status = newStatus(d.Retry, func() { d.askToRescue(func() {}) })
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
		return document.Document{}, errors.New("it is not in the library")
	}
	return d.Get(id)
}

// With calls use on a document, or tells the player why it cannot.
func (d *Desk) With(id string, use func(document.Document)) {
	if doc, err := d.Get(id); err != nil {
		fyne.Do(func() { d.Fail("That cannot be opened", err) }) // the first screen is built before there is a window for it
	} else {
		use(doc)
	}
}

// Cost prices a warband against its system's pack.
func (d *Desk) Cost(r *roster.Roster) *roster.Bill {
	return roster.Cost(r, d.Systems.Get(r.System).Pack)
}

// Put adds a document to the library, or changes it.
func (d *Desk) Put(doc document.Document) {
	s := doc.Summary()
	d.spare(s.ID, doc.PhotoIDs())
	d.store(doc)
	d.hold(doc, s)
}

func (d *Desk) store(doc document.Document) {
	d.writes.add(doc.ID(), func() error { return d.commit(doc) })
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
	d.writes.add(id, func() error {
		if !binned {
			return d.erase(id)
		} else if opened { // its latest edit may have been waiting, and is not now
			if err := d.commit(doc); err != nil {
				return err
			}
		}
		return d.storage.Discard(id)
	})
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

// Setting returns something that the window remembers, or "".
func (d *Desk) Setting(name string) string {
	value, ok := d.settings[name]
	if !ok {
		value, _ = d.storage.Setting(name) // the default will do
		d.settings[name] = value
	}
	return value
}

// Resumed is Setting for what a screen last showed.
func (d *Desk) Resumed(name string) string {
	if d.Afresh {
		return ""
	}
	return d.Setting(name)
}

// SetSetting has the window remember something.
func (d *Desk) SetSetting(name, value string) {
	if d.Setting(name) != value {
		d.settings[name] = value
		d.writes.add("setting "+name, func() error {
			_ = d.storage.SetSetting(name, value) // no work of the player's is lost with it
			return nil
		})
	}
}
