package desk

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"muster/roster/disk"
	"muster/roster/document"
)

const largestNote = 64 << 20

// earlierNotes returns the paths of the notes of one kind that other windows' rescues have left for this library.
func (d *Desk) earlierNotes(extension string) (paths []string) {
	folder := filepath.Dir(d.rescue.notes)
	entries, _ := os.ReadDir(folder) // as a rule there is no such folder
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if filepath.Ext(path) == extension && path != d.rescue.notes+extension {
			paths = append(paths, path)
		}
	}
	return paths
}

// TakeRescuedDrafts takes over the drafts that an earlier window could not store. It comes before any screen is built.
func (d *Desk) TakeRescuedDrafts() {
	for _, note := range d.earlierNotes(draftsNote) {
		var drafts []draft
		text, err := disk.Head(note, largestNote)
		if err != nil || json.Unmarshal(text, &drafts) != nil {
			continue
		}
		for _, kept := range drafts {
			d.KeepDraft(kept.Name, kept.Text)
		}
		d.removeOnceSafe(note)
	}
}

// leftover is the documents that an earlier window could not store.
type leftover struct {
	folder string
	docs   []document.Document
	paths  []string // of its files, its folder and its note, in an order in which they can be removed
}

// OfferRescued offers to bring back the documents that an earlier window could not store.
func (d *Desk) OfferRescued() {
	for _, note := range d.earlierNotes(folderNote) {
		left, err := d.readLeftover(note)
		if err != nil {
			d.Tell("Some changes were not saved", "They are in "+left.folder+", and cannot all be read.\n\n"+Sentence(err))
		}
		if err != nil || len(left.docs) == 0 {
			_ = os.Remove(note) // at worst it is looked at again
			continue
		}
		text := "Muster was closed before it could save your changes to " + describe(summaries(left.docs)) + ". " +
			"It kept them in\n" + left.folder + "\n\nIf you bring them back, what they replace goes to the bin."
		d.recommend("Some changes were not saved", text,
			choice{"Leave them there", func() { removeEach([]string{note}) }},
			choice{"Bring them back", func() { d.bringBack(left) }})
	}
}

func (d *Desk) readLeftover(note string) (left leftover, err error) {
	folder, _ := disk.Head(note, largestNote) // another window may just have dealt with it
	left.folder = string(folder)
	entries, _ := os.ReadDir(left.folder) // the player may have imported and removed it
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".muster") && !strings.HasSuffix(name, ".toml") {
			continue
		}
		path := filepath.Join(left.folder, name)
		file, unread := document.Read(path, d.Systems, "")
		left.docs = append(left.docs, file.Document)
		left.paths = append(left.paths, path)
		err = errors.Join(err, unread)
	}
	left.paths = append(left.paths, left.folder, note)
	return left, err
}

func (d *Desk) bringBack(left leftover) {
	for _, doc := range left.docs {
		if doc.Kind() != document.KindPack {
			doc.Rules = nil // if they were unsaved too, they have a file of their own
		}
		for _, p := range doc.Photos {
			d.album.keep(p)
		}
		d.replace(doc)
		d.tellFollowers(doc.ID())
	}
	d.Status.Say("Brought back " + describe(summaries(left.docs)) + ".")
	d.removeOnceSafe(left.paths...)
}

// removeOnceSafe removes an earlier rescue once its work is in the library, or else in this window's own rescue.
func (d *Desk) removeOnceSafe(paths ...string) {
	d.errands.Add(1)
	d.background(func() {
		defer d.errands.Done()
		d.writes.wait()
		if d.rescue.update() == nil {
			removeEach(paths)
		}
	})
}

func removeEach(paths []string) {
	for _, path := range paths {
		_ = os.Remove(path) // a folder stays if the player has put something else in it
	}
}
