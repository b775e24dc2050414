package shell

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/data/sqlite"
	"muster/data/workspace"
	"muster/roster/document"
	"muster/ui/internal/widgets"
)

// History is a screen's workspace.History, with its buttons and its messages.
type History struct {
	shell         *Shell
	steps         *workspace.History
	back, forward *widget.Button // nil until they are asked for
}

// NewHistory returns an empty History.
func (sh *Shell) NewHistory() *History {
	h := &History{shell: sh, steps: sh.Workspace.NewHistory()}
	sh.Watch(h.showButtons)
	return h
}

// Buttons returns Undo and Redo, each grey while it has no step to take. They take over from any earlier pair.
func (h *History) Buttons(undo, redo func()) fyne.CanvasObject {
	h.back = widgets.Subtle("", theme.ContentUndoIcon(), undo)
	h.forward = widgets.Subtle("", theme.ContentRedoIcon(), redo)
	h.showButtons()
	return container.NewHBox(h.back, h.forward)
}

func (h *History) showButtons() {
	if h.back == nil {
		return
	}
	canUndo, canRedo := h.steps.Can()
	widgets.SetEnabled(h.back, canUndo)
	widgets.SetEnabled(h.forward, canRedo)
}

// Put stores a document as a step that can be undone. Changes in a row that name the same place and run are undone
// together. It reports whether the change was made.
func (h *History) Put(doc document.Document, place, run string) bool {
	h.shell.Status.Say("")
	return h.shell.Made(h.steps.Put(doc, place, run))
}

// Drop removes a document as a step that can be undone, without putting it in the bin.
func (h *History) Drop(id, place, run string) {
	h.shell.Status.Say("")
	h.steps.Drop(id, place, run)
}

// Delete moves a document to the bin, and offers the player an undo. It takes a document that is damaged too.
func (h *History) Delete(id string, undo func()) {
	doc, err := h.shell.Workspace.Get(id)
	damage, damaged := errors.AsType[*sqlite.Damage](err)
	switch {
	case damaged:
		h.shell.Workspace.Discard(id) // there is no version in memory for an undo to put back
		h.shell.sayBinned(*damage)
	case h.Discard(id, ""):
		h.shell.Status.Offer("Moved "+doc.Summary().Name+" to the bin.", "Undo", undo)
	}
}

// Discard moves a document to the bin, and reports whether it did. If not, the player is told why.
func (h *History) Discard(id, place string) bool {
	h.shell.Status.Say("")
	err := h.steps.Discard(id, place)
	if err != nil {
		h.shell.Explain("That cannot be opened", err)
	}
	return err == nil
}

// Undo takes back the latest change, and reports whether there was one.
func (h *History) Undo() (workspace.Step, bool) { return h.take(h.steps.Undo, "Nothing to undo.") }

// Redo makes an undone change again, and reports whether there was one.
func (h *History) Redo() (workspace.Step, bool) { return h.take(h.steps.Redo, "Nothing to redo.") }

func (h *History) take(travel func() (workspace.Step, bool), ifNone string) (workspace.Step, bool) {
	h.shell.Status.Say("")
	step, taken := travel()
	if !taken {
		h.shell.Status.Say(ifNone)
	}
	return step, taken
}
