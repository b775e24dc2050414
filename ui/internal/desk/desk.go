// Package desk is what the screens share: the library as the player sees it,
// the writes on their way to disk, and the means to tell the player things.
package desk

import (
	"errors"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"muster/roster"
	"muster/roster/document"
	"muster/roster/photo"
	"muster/rules"
)

// Storage is the library on disk.
type Storage interface {
	List() ([]document.Summary, error)
	Get(id string) (document.Document, error)
	Put(document.Document) error
	Delete(id string) error
	Import(document.Document) (kept document.Document, added bool, err error)
	Photo(id string) *photo.Photo
	Setting(name string) (string, error)
	SetSetting(name, value string) error
}

// Desk is used from the UI thread alone. It keeps what the player has opened or
// changed in memory, so the screens never wait for a write, and an edit outlives
// one that fails. The documents that it hands out must not be changed in place.
type Desk struct {
	Systems rules.Systems // as the player has them: with their own games, and their changes
	Window  fyne.Window
	Status  *Status
	// ShowList shows how a list in text or CSV is read, for the player to add.
	ShowList func(name, text string)

	builtIn    rules.Systems
	packs      map[*document.Rules]installed
	storage    Storage
	spared     []string
	writes     *queue
	exports    sync.WaitGroup
	background func(func())
	list       []document.Summary
	open       map[string]document.Document
	album      album
	careers    map[string]*Career // nil until they are asked for
	settings   map[string]string
	watchers   []func()
	prompts    []prompt
}

// New reads the library's listing. Writes run in background, and no export may
// replace one of the spared files.
func New(w fyne.Window, systems rules.Systems, storage Storage, spared []string, background func(func())) (*Desk, error) {
	d := &Desk{
		builtIn: systems, Window: w, storage: storage, spared: spared, background: background,
		open: map[string]document.Document{}, settings: map[string]string{},
		album: album{unstored: map[string]*photo.Photo{}, recent: map[string]*photo.Photo{}},
	}
	d.writes = newQueue(background, func() { fyne.Do(func() { d.Status.showWrites(d.writes.state()) }) })
	d.Status = newStatus(d.writes.retry)
	var err error
	d.list, err = storage.List()
	d.install()
	return d, err
}

// Watch has changed called after every change to the library.
func (d *Desk) Watch(changed func()) { d.watchers = append(d.watchers, changed) }

// List returns the warbands, the games or the packs, the latest change first.
func (d *Desk) List(kind document.Kind) []document.Summary {
	return slices.DeleteFunc(slices.Clone(d.list), func(s document.Summary) bool { return s.Kind != kind })
}

// Has reports whether the library holds something with the given id.
func (d *Desk) Has(id string) bool { return d.index(id) >= 0 }

func (d *Desk) index(id string) int {
	return slices.IndexFunc(d.list, func(s document.Summary) bool { return s.ID == id })
}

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
		d.Fail("That cannot be opened", err)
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
	d.writes.add(doc.ID(), func() error { return d.storage.Put(doc.Carrying(d.album.loose)) })
}

func (d *Desk) hold(doc document.Document, s document.Summary) {
	d.forget(s.ID)
	if doc.Photos = nil; doc.Game != nil {
		d.careers = nil
	}
	d.open[s.ID], d.list = doc, slices.Insert(d.list, 0, s)
	d.announce()
}

// Delete takes a document out of the library.
func (d *Desk) Delete(id string) {
	d.spare(id, nil)
	d.writes.add(id, func() error { return d.storage.Delete(id) })
	d.careers = nil
	d.forget(id)
	d.announce()
}

func (d *Desk) forget(id string) {
	delete(d.open, id)
	if i := d.index(id); i >= 0 {
		d.list = slices.Delete(d.list, i, i+1)
	}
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

// Finish is for quitting. It waits for the exports and the writes, and returns an error if a change is not saved.
func (d *Desk) Finish() error {
	d.exports.Wait()
	return d.flush()
}

// flush waits for the writes, tries those that failed once more, and returns an
// error if something is still not saved.
func (d *Desk) flush() error {
	d.writes.wait()
	d.writes.retry()
	d.writes.wait()
	_, err := d.writes.state()
	return err
}
