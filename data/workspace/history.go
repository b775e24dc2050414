package workspace

import (
	"slices"

	"muster/roster/document"
)

// History is the undo and redo of changes to whole documents. A battle's own undo is in its log: see Match.
//
// A step holds the version of a document that is not current, and taking the
// step swaps the two. So neither undo nor redo can lose a version.
type History struct {
	workspace  *Workspace
	undo, redo []Step
}

// Step is a change that can be taken back.
type Step struct {
	ID    string
	Place string // where in the document the change was made

	other  *document.Document // nil if it did not exist
	run    string
	binned bool // when the step leaves nothing of the document
}

// NewHistory returns an empty History. It forgets the steps of a document that is replaced, as by another program.
func (w *Workspace) NewHistory() *History {
	w.mu.Lock()
	defer w.mu.Unlock()
	h := &History{workspace: w}
	w.histories = append(w.histories, h)
	return h
}

func (h *History) forget(ids []string) {
	stale := func(s Step) bool { return slices.Contains(ids, s.ID) }
	h.undo = slices.DeleteFunc(h.undo, stale)
	h.redo = slices.DeleteFunc(h.redo, stale)
}

// Put is Workspace.Put as a step. Changes in a row that name the same place and run, such as the letters of a name,
// are taken back together.
func (h *History) Put(doc document.Document, place, run string) error {
	w := h.workspace
	return w.edit(func() error {
		if err := w.admit(doc); err != nil {
			return err
		}
		h.record(Step{ID: doc.ID(), Place: place, run: run})
		w.put(doc)
		return nil
	})
}

// Drop is Put for a change that leaves nothing of the document, and nothing for the bin.
func (h *History) Drop(id, place, run string) {
	h.workspace.mustEdit(func() {
		h.record(Step{ID: id, Place: place, run: run})
		h.workspace.remove(id, false)
	})
}

// Discard moves a document to the bin. It fails, and does nothing, if the document cannot be opened for the undo.
func (h *History) Discard(id, place string) error {
	w := h.workspace
	return w.edit(func() error {
		if _, err := w.get(id); err != nil {
			return err
		}
		h.record(Step{ID: id, Place: place, binned: true})
		w.remove(id, true)
		return nil
	})
}

// record adds a step. Other histories forget the document, as taking one of their steps would wipe out this change.
func (h *History) record(s Step) {
	for _, other := range h.workspace.histories {
		if other != h {
			other.forget([]string{s.ID})
		}
	}
	if h.continuesRun(s) {
		return
	}
	s.other = h.current(s.ID)
	h.undo = append(h.undo, s)
	h.redo = nil
}

func (h *History) continuesRun(s Step) bool {
	if len(h.undo) == 0 || s.run == "" || len(h.redo) > 0 {
		return false
	}
	last := h.undo[len(h.undo)-1]
	return last.ID == s.ID && last.Place == s.Place && last.run == s.run
}

// current never reads the disk: a document that is changed has been opened.
func (h *History) current(id string) *document.Document {
	if doc, opened := h.workspace.open[id]; opened {
		return &doc
	}
	return nil
}

// Can reports whether there is a step to undo, and whether there is one to redo.
func (h *History) Can() (undo, redo bool) {
	h.workspace.mu.Lock()
	defer h.workspace.mu.Unlock()
	return len(h.undo) > 0, len(h.redo) > 0
}

// Undo takes back the latest change, and reports whether there was one.
func (h *History) Undo() (Step, bool) { return h.swap(&h.undo, &h.redo) }

// Redo makes an undone change again, and reports whether there was one.
func (h *History) Redo() (Step, bool) { return h.swap(&h.redo, &h.undo) }

// swap takes the last step of one list, and adds its reverse to the other. It takes the lock itself.
func (h *History) swap(from, to *[]Step) (step Step, taken bool) {
	h.workspace.mustEdit(func() {
		last := len(*from) - 1
		if last < 0 {
			return
		}
		step, taken = (*from)[last], true
		*from = (*from)[:last]
		*to = append(*to, Step{ID: step.ID, Place: step.Place, other: h.current(step.ID), binned: step.binned})
		if step.other == nil {
			h.workspace.remove(step.ID, step.binned)
		} else {
			h.workspace.put(*step.other)
		}
	})
	return step, taken
}
