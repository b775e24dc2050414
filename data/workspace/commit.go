package workspace

import (
	"errors"

	"muster/data/sqlite"
	"muster/roster/document"
)

// The functions in this file are the writes. They run in the background, without the lock.

// Clash is a change that another program made at the same moment as ours. Its version is in the bin.
type Clash struct {
	Name string // of the document; empty if our change was to take it back altogether
}

// commit writes a document. If another program was quicker, two versions of a battle or a campaign are merged.
// Where that cannot be, or for any other document, ours stays and theirs goes to the bin.
func (w *Workspace) commit(doc document.Document) error {
	err := w.store.Put(doc.Carrying(w.album.unstoredPhoto))
	if err == nil {
		w.noteStored(doc)
	}
	if !errors.Is(err, sqlite.ErrChanged) {
		return err
	}
	if doc.Battle != nil && w.mergeWithStored(doc.ID()) || doc.Campaign != nil && w.mergeCampaignWithStored(doc.ID()) {
		return nil // the merged version is next in the queue
	}
	if err := w.overwrite(doc); err != nil {
		return err
	}
	w.options.OnClash(Clash{Name: doc.Summary().Name})
	return nil
}

// overwrite writes a document, and moves whatever version the library has to the bin.
func (w *Workspace) overwrite(doc document.Document) error {
	err := w.store.Replace(doc.Carrying(w.Photo))
	if err == nil {
		w.noteStored(doc)
	}
	return err
}

func (w *Workspace) noteStored(doc document.Document) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, opened := w.open[doc.ID()]; opened {
		w.stored[doc.ID()] = doc.Battle
	}
}

// erase is commit for a document that leaves nothing worth binning.
func (w *Workspace) erase(id string) error {
	err := w.store.Delete(id)
	if !errors.Is(err, sqlite.ErrChanged) {
		return err
	}
	if err := w.store.Discard(id); err != nil {
		return err
	}
	w.options.OnClash(Clash{})
	return nil
}

// mergeWithStored puts our unsaved changes to a battle on top of the library's version, and queues that to be written.
// It reports whether they could be merged.
func (w *Workspace) mergeWithStored(id string) bool {
	theirs, version, err := w.store.Read(id)
	if err != nil || theirs.Battle == nil {
		return false
	}
	return w.inBackground(func() error {
		base, ours := w.stored[id], w.open[id].Battle
		if base == nil || ours == nil {
			return errCannotMerge
		}
		merged, err := merge(base, ours, theirs.Battle, w.inForce.systems.Get(ours.System))
		if err != nil {
			return err
		}
		w.stored[id] = theirs.Battle
		w.takeMerged(document.Document{Battle: merged}, version)
		return nil
	})
}

// takeMerged holds a document that has been merged with a version in the library, and queues it to be written.
// It expects the lock.
func (w *Workspace) takeMerged(doc document.Document, version int64) {
	w.store.Accept(doc.ID(), version)
	w.hold(doc)
	w.queueWrite(doc, w.commit)
	w.noteReplaced(doc.ID())
}

// inBackground is edit for a write, and reports whether the change was made.
func (w *Workspace) inBackground(change func() error) bool {
	news, err := w.locked(change)
	for i := range news {
		news[i].InBackground = true
	}
	w.publish(news)
	return err == nil
}
