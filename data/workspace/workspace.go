// Package workspace is the open library, as the window and the commands work with it.
//
// It holds the documents that are in use, writes them in order, keeps the player's rules in force, and takes in what
// other programs do. It returns results and tells its subscribers of changes. It knows nothing of screens.
package workspace

import (
	"fmt"
	"sync"

	"muster/roster/document"
	"muster/rules"
	"muster/rules/battle"
)

// Workspace is safe for concurrent use. An edit takes effect in memory at once, and is written in the background,
// so no caller waits for the disk and an edit outlives a write that fails.
//
// The documents that it hands out must not be changed in place: an edit is a new value, given to Put.
type Workspace struct {
	options Options
	store   Store
	writes  *queue
	rescue  *rescue // nil unless the Options ask for one
	album   album
	errands sync.WaitGroup // the work on files that Close waits for

	// mu guards all that follows, and every History and Match. Methods with lower-case names expect it to be held,
	// unless they say otherwise.
	mu          sync.Mutex
	listing     listing
	open        map[string]document.Document
	stored      map[string]*battle.Battle // each open battle as it was last read or written, which a merge starts from
	inForce     rulesInForce
	limits      document.Validator
	careers     map[string]*Career // by warband; nil until they are asked for
	armouries   map[string]armoury // by warband, for those that NamedWeapons has read
	settings    map[string]string
	histories   []*History
	matches     map[string]*Match
	subscribers []*subscriber
	news        []Change // that the subscribers are told once mu is released
}

// Options say how a Workspace is to work. Only BuiltIn is required.
type Options struct {
	BuiltIn rules.Systems
	// Background starts work on another goroutine. Without it, an edit is written before Put returns.
	Background func(work func())
	// Rescue has work that is stuck on its way to the library copied to files.
	Rescue bool
	// OnSaving is called, in the background, whenever Saving may have changed.
	OnSaving func()
	// OnClash is called, in the background, when a write has sent another program's version to the bin.
	OnClash func(Clash)
}

func (o Options) withDefaults() Options {
	if o.Background == nil {
		o.Background = func(work func()) { work() }
	}
	if o.OnSaving == nil {
		o.OnSaving = func() {}
	}
	if o.OnClash == nil {
		o.OnClash = func(Clash) {}
	}
	return o
}

// New reads the listing of a library, and puts its rules in force. The Store stays the caller's to close.
func New(store Store, options Options) (*Workspace, error) {
	list, err := store.List()
	if err != nil {
		return nil, err
	}
	w := &Workspace{
		options:   options.withDefaults(),
		store:     store,
		album:     newAlbum(),
		listing:   newListing(list),
		open:      map[string]document.Document{},
		stored:    map[string]*battle.Battle{},
		armouries: map[string]armoury{},
		settings:  map[string]string{},
		matches:   map[string]*Match{},
	}
	w.writes = newQueue(w.options.Background, w.options.OnSaving, func() { _ = w.updateRescue() })
	if options.Rescue {
		w.rescue = newRescue(store.Path(), w.writes, w.Photo)
	}
	w.inForce = rulesInForce{systems: options.BuiltIn}
	w.installRules()
	return w, nil
}

// Get returns a document. It fails with document.ErrMissing if the library has none with that id, and with a
// *sqlite.Damage if it is damaged.
func (w *Workspace) Get(id string) (document.Document, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.get(id)
}

func (w *Workspace) get(id string) (document.Document, error) {
	if doc, opened := w.open[id]; opened {
		return doc, nil
	}
	if !w.listing.has(id) { // it may be deleted here, and still be on the disk
		return document.Document{}, fmt.Errorf("%w %q", document.ErrMissing, id)
	}
	doc, err := w.store.Get(id)
	if err == nil {
		w.open[id], w.stored[id] = doc, doc.Battle
	}
	return doc, err
}

// ForExport returns a document as it goes into a file, with its photos and the player's rules for it.
// It fails with a *sqlite.Damage if any of those is damaged.
func (w *Workspace) ForExport(id string) (document.Document, error) {
	doc, err := document.ForExport(id, w.Get, w.Photo)
	if err != nil {
		return doc, err
	}
	return doc, w.store.VerifyPhotos(doc)
}

// Close waits for all that is under way, and tries each failed write once more.
// If a document is still not saved, the error says why, and where its rescued copy is.
func (w *Workspace) Close() error {
	w.errands.Wait()
	err := w.Flush()
	notRescued := w.updateRescue()
	switch {
	case err == nil || w.Unsaved() == nil:
		return nil
	case w.rescue == nil:
		return err
	case notRescued != nil:
		return fmt.Errorf("the latest changes are lost: %w", err)
	}
	const kept = "%w. The changes that were not saved are in %s, and Muster offers them when it next starts"
	return fmt.Errorf(kept, err, w.rescue.where())
}
