package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"

	"muster/roster"
	"muster/roster/disk"
	"muster/roster/document"
	"muster/roster/photo"
)

const (
	// RescueName begins the name of a folder of unsaved documents.
	RescueName = "Muster unsaved"
	// The notes that lead the next window to a rescue have these extensions.
	folderNote = ".folder" // holds the path of the folder with the documents
	draftsNote = ".json"   // holds the drafts themselves
)

// rescue keeps a copy, outside the library, of all the work that is stuck on its way there. The copy is made at once
// and not on quitting, as a window that loses its display is given no time to. It is safe for concurrent use.
type rescue struct {
	writes *queue
	album  photo.Album
	notes  string // the path of this window's notes, less their extension
	folder atomic.Pointer[string]

	mu        sync.Mutex
	copies    map[string]rescued // by the document's id
	numbered  int                // how many files have been named
	hasDrafts bool
}

// rescued is a version of a document, and the name of the file that it is in.
type rescued struct {
	version *document.Document
	name    string
}

func newRescue(library string, writes *queue, album photo.Album) *rescue {
	notes := filepath.Join(notesFolder(library), roster.NewID())
	return &rescue{writes: writes, album: album, notes: notes, copies: map[string]rescued{}}
}

// notesFolder is not beside the library, whose disk may be what is wrong.
func notesFolder(library string) string {
	return filepath.Join(xdg.StateHome, "muster", "unsaved", document.Fingerprint([]byte(library)))
}

// where returns the folder that has the documents, or "" if there is none.
func (r *rescue) where() string {
	if folder := r.folder.Load(); folder != nil {
		return *folder
	}
	return ""
}

// update makes the copy match what is stuck now, and removes it once all is saved.
func (r *rescue) update() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.writes.stuck() && r.where() == "" && !r.hasDrafts {
		return nil
	}
	var docs []*document.Document
	var drafts []draft
	for _, w := range r.writes.unsaved() {
		if w.document != nil {
			docs = append(docs, w.document)
		} else if w.draft != nil {
			drafts = append(drafts, *w.draft)
		}
	}
	_ = r.copyDrafts(drafts) // they have no other place to go
	return r.copyDocuments(docs)
}

func (r *rescue) copyDrafts(drafts []draft) error {
	r.hasDrafts = len(drafts) > 0
	if !r.hasDrafts {
		return os.Remove(r.notes + draftsNote)
	}
	text, err := json.Marshal(drafts)
	if err != nil {
		return err
	}
	return writePrivately(r.notes+draftsNote, text)
}

// copyDocuments uses the folder that it has, or else the first place that takes them all.
func (r *rescue) copyDocuments(docs []*document.Document) error {
	old := r.where()
	if old != "" && r.copyInto(old, docs) == nil {
		if len(docs) == 0 {
			r.folder.Store(nil)
			_ = errors.Join(os.Remove(old), os.Remove(r.notes+folderNote)) // at worst an empty folder is left
		}
		return nil
	}
	if len(docs) == 0 {
		return nil
	}
	var failures error
	for _, parent := range []string{xdg.UserDirs.Documents, xdg.Home, os.TempDir()} {
		err := r.startIn(parent, docs)
		if err == nil {
			return nil
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// startIn copies the documents to a new folder. If it cannot, the rescue is left as it was.
func (r *rescue) startIn(parent string, docs []*document.Document) error {
	folder, err := makeRescueFolder(parent, 0o700)
	if err != nil {
		return err
	}
	before := r.copies
	r.copies = map[string]rescued{}
	if err := r.copyInto(folder, docs); err != nil {
		r.copies = before
		return errors.Join(err, os.RemoveAll(folder))
	}
	r.folder.Store(&folder)
	_ = writePrivately(r.notes+folderNote, []byte(folder)) // without it, the player can still import the files
	return nil
}

// copyInto writes the documents that have changed, and removes the files of any others.
func (r *rescue) copyInto(folder string, docs []*document.Document) error {
	wanted := map[string]bool{}
	for _, doc := range docs {
		wanted[doc.ID()] = true
		held, known := r.copies[doc.ID()]
		if held.version == doc && exists(filepath.Join(folder, held.name)) {
			continue
		}
		if !known {
			r.numbered++
			held.name = rescueFileName(r.numbered, *doc)
		}
		if err := writePrivately(filepath.Join(folder, held.name), doc.Carrying(r.album).Encode()); err != nil {
			return err
		}
		r.copies[doc.ID()] = rescued{doc, held.name}
	}
	for id, held := range r.copies {
		if !wanted[id] {
			delete(r.copies, id)
			_ = os.Remove(filepath.Join(folder, held.name)) // the player may have moved it
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func rescueFileName(number int, doc document.Document) string {
	return fmt.Sprint(number, " ", document.FileName(doc.Summary().Name), doc.Ext())
}

// makeRescueFolder makes a new folder within another, named for the time.
func makeRescueFolder(parent string, mode fs.FileMode) (string, error) {
	stem := filepath.Join(parent, RescueName+time.Now().Format(" 2006-01-02 150405"))
	folder := stem
	for n := 2; ; n++ {
		err := os.Mkdir(folder, mode)
		if err == nil {
			return folder, nil
		} else if !errors.Is(err, fs.ErrExist) {
			return "", fmt.Errorf("cannot write in %s: %w", parent, disk.Cause(err))
		}
		folder = fmt.Sprint(stem, " ", n)
	}
}

func writePrivately(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return disk.Target{Path: path, Mode: 0o600}.Write(content)
}
