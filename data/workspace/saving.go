package workspace

import (
	"errors"
	"os"
	"path/filepath"

	"muster/roster/disk"
	"muster/roster/document"
)

// Saving is how the writes stand.
type Saving struct {
	Busy      bool
	ReadOnly  bool
	Fault     error  // why a change is not saved, if one is not
	RescuedTo string // the folder with a copy of what is not saved, if there is one
}

// Saving returns how the writes stand now.
func (w *Workspace) Saving() Saving {
	now := Saving{ReadOnly: w.store.ReadOnly()}
	now.Busy, now.Fault = w.writes.state()
	if w.rescue != nil {
		now.RescuedTo = w.rescue.where()
	}
	return now
}

// Wait returns once every write has been tried, with the reason why one has failed, if one has.
func (w *Workspace) Wait() error {
	w.writes.wait()
	return w.Saving().Fault
}

// Retry tries again the writes that have failed.
func (w *Workspace) Retry() { w.writes.retry() }

// Flush is Wait, with one more try of each write that has failed.
func (w *Workspace) Flush() error {
	w.writes.wait()
	w.writes.retry()
	return w.Wait()
}

// Abandon gives up on all that is not saved, and removes its rescued copy.
func (w *Workspace) Abandon() { w.writes.drop() }

// Unsaved returns the documents that the library lacks the latest of, each with the player's rules for it.
func (w *Workspace) Unsaved() (docs []document.Document) {
	for _, unwritten := range w.writes.unsaved() {
		if unwritten.document != nil {
			docs = append(docs, *unwritten.document)
		}
	}
	return docs
}

// SaveElsewhere writes what is unsaved to a new folder within another, and returns the new one.
func (w *Workspace) SaveElsewhere(parent string) (folder string, err error) {
	folder, err = makeRescueFolder(parent, 0o777)
	if err != nil {
		return "", err
	}
	for i, doc := range w.Unsaved() {
		file := disk.Target{Path: filepath.Join(folder, rescueFileName(i+1, doc))}
		if err := file.Write(doc.Carrying(w.Photo).Encode()); err != nil {
			return "", errors.Join(err, os.RemoveAll(folder))
		}
	}
	return folder, nil
}

// updateRescue needs no lock.
func (w *Workspace) updateRescue() error {
	if w.rescue == nil {
		return nil
	}
	return w.rescue.update()
}
