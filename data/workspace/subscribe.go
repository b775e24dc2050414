package workspace

import "slices"

// Change tells a subscriber which documents have been added, changed or removed.
type Change struct {
	IDs []string
	// Replaced says that the new versions are no edits of those that the workspace had: they come from another
	// program, a backup or a rescue. Whatever holds an old version must let it go, or its next edit would undo them.
	Replaced bool
	// InBackground says that the subscriber is called by a write, and not by the goroutine that asked for the change.
	InBackground bool
}

type subscriber struct{ tell func(Change) }

// Subscribe has a function called after every change, with no lock held, until cancel is called.
func (w *Workspace) Subscribe(tell func(Change)) (cancel func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	added := &subscriber{tell}
	w.subscribers = append(w.subscribers, added)
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.subscribers = slices.DeleteFunc(w.subscribers, func(s *subscriber) bool { return s == added })
	}
}

// publish must be called without the lock.
func (w *Workspace) publish(news []Change) {
	for _, change := range news {
		w.mu.Lock()
		subscribers := slices.Clone(w.subscribers)
		w.mu.Unlock()
		for _, s := range subscribers {
			s.tell(change)
		}
	}
}

// noteReplaced has the subscribers told that some documents have been replaced. Undo forgets them.
func (w *Workspace) noteReplaced(ids ...string) {
	for _, history := range w.histories {
		history.forget(ids)
	}
	w.news = append(w.news, Change{IDs: ids, Replaced: true})
}
