package workspace

import "muster/roster/document"

// CatchUp takes in what other windows and commands have done, and reports whether they have done anything.
// While a write is under way it does nothing, and the changes are still there at the next call.
func (w *Workspace) CatchUp() (changed bool) {
	w.mustEdit(func() {
		if busy, _ := w.writes.state(); busy {
			return
		}
		changes, _ := w.store.Changes() // they too are still there at the next call
		var ids []string
		for _, change := range changes {
			if w.writes.has(change.ID) {
				continue // our unsaved edit meets their version when it is written
			}
			ids = append(ids, change.ID)
			w.forget(change.ID)
			if change.Gone {
				w.listing.remove(change.ID)
			} else {
				w.listing.put(&change.Summary)
			}
		}
		changed = len(ids) > 0
		if changed {
			w.followKind(document.KindBattle)
			w.installRules() // the other program has had its warbands remember what they lose
			w.noteReplaced(ids...)
		}
	})
	return changed
}

// settle has memory and the disk agree, as they must before anything is compared with the disk.
// It must be called without the lock.
func (w *Workspace) settle() error {
	err := w.Flush()
	w.CatchUp()
	return err
}

// adopt takes a document that the store has just written into memory, unless it has been edited again meanwhile.
// It must be called without the lock.
func (w *Workspace) adopt(doc document.Document, replaced bool) {
	doc.Photos = nil // the library has them
	w.mustEdit(func() {
		if w.writes.has(doc.ID()) {
			return
		}
		w.hold(doc)
		w.stored[doc.ID()] = doc.Battle
		if replaced {
			w.noteReplaced(doc.ID())
		} else {
			w.news = append(w.news, Change{IDs: []string{doc.ID()}})
		}
	})
}
