package desk

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/document"
	"muster/roster/stored"
	"muster/ui/internal/kit"
)

// History is the undo and redo of changes to whole documents.
//
// A step holds the version of a document that is not current, and taking the
// step swaps the two. So neither undo nor redo can lose a version.
type History struct {
	desk          *Desk
	undo, redo    []Step
	back, forward *widget.Button // nil until they are asked for
}

// Step is a change that can be taken back.
type Step struct {
	ID    string
	Place string // where in the document the change was made

	other  *document.Document // nil if it did not exist
	run    string
	binned bool // when the step leaves nothing of the document
}

// NewHistory returns an empty History. It forgets the steps of a document that another program changes.
func (d *Desk) NewHistory() *History {
	h := &History{desk: d}
	d.Follow(func(id string) {
		stale := func(s Step) bool { return s.ID == id }
		h.undo, h.redo = slices.DeleteFunc(h.undo, stale), slices.DeleteFunc(h.redo, stale)
		h.showButtons()
	})
	return h
}

// Buttons returns Undo and Redo, each grey while it has no step to take. They take over from any earlier pair.
func (h *History) Buttons(undo, redo func()) fyne.CanvasObject {
	h.back, h.forward = kit.Subtle("", theme.ContentUndoIcon(), undo), kit.Subtle("", theme.ContentRedoIcon(), redo)
	h.showButtons()
	return container.NewHBox(h.back, h.forward)
}

func (h *History) showButtons() {
	if h.back != nil {
		kit.Allow(h.back, len(h.undo) > 0)
		kit.Allow(h.forward, len(h.redo) > 0)
	}
}

// Put changes a document. Changes in a row that name the same run, such as the
// letters of a name, are taken back together. It returns false for a change that Desk.Put would refuse.
func (h *History) Put(doc document.Document, place, run string) bool {
	if !h.desk.admit(doc) {
		return false
	}
	h.record(Step{ID: doc.ID(), Place: place, run: run})
	h.desk.put(doc)
	return true
}

// Drop is Put for a change that leaves nothing of the document.
func (h *History) Drop(id, place, run string) {
	h.record(Step{ID: id, Place: place, run: run})
	h.desk.remove(id, false)
}

// Discard moves a document to the bin.
func (h *History) Discard(id, place string) {
	h.record(Step{ID: id, Place: place, binned: true})
	h.desk.remove(id, true)
}

// Delete is Discard, and offers the player the undo. It takes a document that is damaged too.
func (h *History) Delete(id string, undo func()) {
	_, err := h.desk.Get(id)
	if damage, ok := errors.AsType[*stored.Damage](err); ok {
		h.desk.binDamaged(*damage)
		return
	}
	h.desk.With(id, func(doc document.Document) {
		h.Discard(id, "")
		h.desk.Status.Offer("Moved "+doc.Summary().Name+" to the bin.", "Undo", undo)
	})
}

func (h *History) record(s Step) {
	h.desk.Status.Say("")
	if n := len(h.undo); n > 0 && s.run != "" && len(h.redo) == 0 {
		if last := h.undo[n-1]; last.ID == s.ID && last.Place == s.Place && last.run == s.run {
			return
		}
	}
	s.other = h.current(s.ID)
	h.undo, h.redo = append(h.undo, s), nil
	h.showButtons()
}

// current never reads the disk: a document that is changed has been opened.
func (h *History) current(id string) *document.Document {
	if doc, ok := h.desk.open[id]; ok {
		return &doc
	}
	return nil
}

// Undo takes back the latest change, and reports whether there was one.
func (h *History) Undo() (Step, bool) { return h.swap(&h.undo, &h.redo, "Nothing to undo.") }

// Redo makes an undone change again, and reports whether there was one.
func (h *History) Redo() (Step, bool) { return h.swap(&h.redo, &h.undo, "Nothing to redo.") }

func (h *History) swap(from, to *[]Step, ifNone string) (Step, bool) {
	if len(*from) == 0 {
		h.desk.Status.Say(ifNone)
		return Step{}, false
	}
	h.desk.Status.Say("")
	s := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, Step{ID: s.ID, Place: s.Place, other: h.current(s.ID), binned: s.binned})
	if h.showButtons(); s.other == nil {
		h.desk.remove(s.ID, s.binned)
	} else {
		h.desk.put(*s.other)
	}
	return s, true
}
