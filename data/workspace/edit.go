package workspace

import "muster/roster/document"

// LimitError refuses an edit that would take a document beyond the limits of its file.
type LimitError struct {
	Kind  document.Kind
	Cause error
}

func (e *LimitError) Error() string { return e.Cause.Error() }

// Put adds a document to the library, or changes it. It fails only with a *LimitError, and then changes nothing.
// Whether the document has reached the disk is for Saving and Flush to say.
func (w *Workspace) Put(doc document.Document) error {
	return w.edit(func() error {
		if err := w.admit(doc); err != nil {
			return err
		}
		w.put(doc)
		return nil
	})
}

// Replace is Put for a document whose other version is to go to the bin.
func (w *Workspace) Replace(doc document.Document) {
	w.mustEdit(func() { w.replace(doc) })
}

// Discard moves a document to the bin, even one that is damaged. For an undo, use a History.
func (w *Workspace) Discard(id string) {
	w.mustEdit(func() { w.remove(id, true) })
}

// edit makes a change under the lock. It then sets the writes going, and tells the subscribers.
// The caller must not hold the lock.
func (w *Workspace) edit(change func() error) error {
	news, err := w.locked(change)
	w.writes.start()
	w.publish(news)
	return err
}

// mustEdit is edit for a change that cannot fail.
func (w *Workspace) mustEdit(change func()) {
	_ = w.edit(func() error {
		change()
		return nil
	})
}

// locked returns the news that a change has made. It releases the lock even if a referee panics.
func (w *Workspace) locked(change func() error) (news []Change, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	err = change()
	news, w.news = w.news, nil
	return news, err
}

// admit lets through any change to a document that is beyond the limits already, so that it can be cut down.
func (w *Workspace) admit(doc document.Document) error {
	err := w.limits.Validate(doc)
	if err == nil {
		return nil
	}
	if w.isBeyondLimits(doc.ID()) {
		return nil
	}
	return &LimitError{Kind: doc.Kind(), Cause: err}
}

func (w *Workspace) isBeyondLimits(id string) bool {
	doc, opened := w.open[id]
	return opened && w.limits.Validate(doc) != nil
}

func (w *Workspace) put(doc document.Document) {
	w.sparePhotos(doc.ID(), doc.PhotoIDs())
	w.hold(doc)
	w.queueWrite(doc, w.commit)
	w.news = append(w.news, Change{IDs: []string{doc.ID()}})
}

func (w *Workspace) replace(doc document.Document) {
	w.hold(doc)
	w.queueWrite(doc, w.overwrite)
	w.news = append(w.news, Change{IDs: []string{doc.ID()}})
}

// hold makes a document the one in memory. If it is rules, they come into force, and the warbands that they take
// something from are queued first, so that no crash can leave them without it.
func (w *Workspace) hold(doc document.Document) {
	for _, p := range doc.Photos {
		w.album.keep(p)
	}
	doc.Photos = nil
	summary := doc.Summary()
	w.open[summary.ID] = doc
	w.listing.put(&summary)
	w.followKind(summary.Kind)
}

// followKind brings up to date whatever is worked out from the documents of some kind.
func (w *Workspace) followKind(kind document.Kind) {
	switch kind {
	case document.KindBattle:
		w.careers = nil
	case document.KindPack:
		before := w.inForce.systems
		w.installRules()
		w.rememberLostChoices(before)
	}
}

// queueWrite has a document saved in the background.
func (w *Workspace) queueWrite(doc document.Document, save func(document.Document) error) {
	forRescue := doc
	own, opened := w.open[document.PackID(doc.System())]
	if opened && doc.Rules == nil && own.Rules.Fault == nil {
		forRescue.Rules = own.Rules
	}
	w.writes.add(write{key: doc.ID(), document: &forRescue, do: func() error { return save(doc) }})
}

// remove takes a document out of the library, and if it is to be binned, into the bin.
func (w *Workspace) remove(id string, binned bool) {
	doc, opened := w.open[id]
	w.sparePhotos(id, nil)
	w.forget(id)
	w.followKind(w.listing.remove(id))
	w.writes.add(write{key: id, do: func() error {
		if !binned {
			return w.erase(id)
		}
		if opened { // its latest edit may have been waiting, and this write has taken that one's place
			if err := w.commit(doc); err != nil {
				return err
			}
		}
		return w.store.Discard(id)
	}})
	w.news = append(w.news, Change{IDs: []string{id}})
}

// forget drops a document from memory.
func (w *Workspace) forget(id string) {
	delete(w.open, id)
	delete(w.stored, id)
	delete(w.armouries, id)
}
