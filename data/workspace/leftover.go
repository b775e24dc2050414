package workspace

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"muster/roster/disk"
	"muster/roster/document"
)

const largestNote = 64 << 20

// earlierNotes returns the paths of the notes of one kind that other windows' rescues have left for this library.
// It needs no lock, and nor does anything else in this file.
func (w *Workspace) earlierNotes(extension string) (paths []string) {
	if w.rescue == nil {
		return nil
	}
	folder := filepath.Dir(w.rescue.notes)
	entries, _ := os.ReadDir(folder) // as a rule there is no such folder
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if filepath.Ext(path) == extension && path != w.rescue.notes+extension {
			paths = append(paths, path)
		}
	}
	return paths
}

// TakeRescuedDrafts takes over the drafts that an earlier window could not store.
func (w *Workspace) TakeRescuedDrafts() {
	for _, note := range w.earlierNotes(draftsNote) {
		var drafts []draft
		text, err := disk.Head(note, largestNote)
		if err != nil || json.Unmarshal(text, &drafts) != nil {
			continue
		}
		for _, kept := range drafts {
			w.KeepDraft(kept.Name, kept.Text)
		}
		w.removeOnceSafe(note)
	}
}

// Leftover is the documents that an earlier window could not store, and has rescued.
type Leftover struct {
	Folder    string
	Documents []document.Document
	Fault     error // why they cannot all be read, if they cannot

	files []string
	note  string
}

// Leftovers returns what earlier windows have rescued, and the player has not yet brought back or dismissed.
func (w *Workspace) Leftovers() (all []Leftover) {
	for _, note := range w.earlierNotes(folderNote) {
		left := w.readLeftover(note)
		if len(left.files) == 0 { // the player has imported and removed them
			left.Dismiss()
		} else {
			all = append(all, left)
		}
	}
	return all
}

func (w *Workspace) readLeftover(note string) Leftover {
	folder, _ := disk.Head(note, largestNote) // another window may just have dealt with it
	left := Leftover{Folder: string(folder), note: note}
	entries, _ := os.ReadDir(left.Folder)
	for _, entry := range entries {
		if !document.IsOwnFile(entry.Name()) {
			continue
		}
		path := filepath.Join(left.Folder, entry.Name())
		left.files = append(left.files, path)
		file, err := document.Read(path, w.Systems(), "")
		if err != nil {
			left.Fault = errors.Join(left.Fault, err)
			continue
		}
		left.Documents = append(left.Documents, file.Document)
	}
	return left
}

// Dismiss leaves the files where they are, and sees to it that they are not offered again.
func (left Leftover) Dismiss() { removeEach([]string{left.note}) }

// BringBack puts rescued documents in the place of the library's versions, which go to the bin.
func (w *Workspace) BringBack(left Leftover) {
	w.mustEdit(func() {
		for _, doc := range left.Documents {
			if doc.Kind() != document.KindPack {
				doc.Rules = nil // if they were unsaved too, they have a file of their own
			}
			w.hold(doc)
			w.queueWrite(doc, w.overwrite)
			w.noteReplaced(doc.ID())
		}
	})
	w.removeOnceSafe(append(left.files, left.Folder, left.note)...)
}

// removeOnceSafe removes an earlier rescue once its work is in the library, or else in this window's own rescue.
func (w *Workspace) removeOnceSafe(paths ...string) {
	w.errands.Add(1)
	w.options.Background(func() {
		defer w.errands.Done()
		w.writes.wait()
		if w.updateRescue() == nil {
			removeEach(paths)
		}
	})
}

func removeEach(paths []string) {
	for _, path := range paths {
		_ = os.Remove(path) // a folder stays if the player has put something else in it
	}
}
