package desk

import (
	"errors"
	"slices"

	"muster/roster/document"
	"muster/roster/stored"
)

// Follow has changed called for each document that another window or a command changes or deletes.
// Whatever holds the old version must let it go, or its next edit would undo the other's.
func (d *Desk) Follow(changed func(id string)) { d.followers = append(d.followers, changed) }

func (d *Desk) tellFollowers(id string) {
	for _, changed := range d.followers {
		changed(id)
	}
}

// CatchUp takes in what other windows and commands have done.
func (d *Desk) CatchUp() {
	if busy, _ := d.writes.state(); busy {
		return
	}
	changes, _ := d.storage.Changes() // they are still there at the next call
	// An edit that is not saved yet meets the other's version when it is.
	changes = slices.DeleteFunc(changes, func(c stored.Change) bool { return d.writes.has(c.ID) })
	if len(changes) == 0 {
		return
	}
	for _, c := range changes {
		if delete(d.open, c.ID); c.Gone {
			d.listing.remove(c.ID)
		} else {
			d.listing.put(&c.Summary)
		}
	}
	d.careers = nil
	d.install() // the other has had the warbands outlive their packs
	for _, c := range changes {
		d.tellFollowers(c.ID)
	}
	d.announce()
	d.Status.Say("Brought up to date with another window or a command.")
}

// commit writes a document, off the UI thread. If another program was quicker, its version goes to the bin and the player is told.
func (d *Desk) commit(doc document.Document) error {
	err := d.storage.Put(doc.Carrying(d.album.loose))
	if errors.Is(err, stored.ErrChanged) {
		if err = d.storage.Replace(doc.Carrying(d.Photo)); err == nil {
			d.tellOfClash(doc.Summary().Name + " was changed in another window too, or by a command. This window's version is the one in the library now.")
		}
	}
	return err
}

// erase is commit for a document that leaves nothing worth binning.
func (d *Desk) erase(id string) error {
	err := d.storage.Delete(id)
	if errors.Is(err, stored.ErrChanged) {
		if err = d.storage.Discard(id); err == nil {
			d.tellOfClash("What you have just taken back had been changed in another window, or by a command.")
		}
	}
	return err
}

func (d *Desk) tellOfClash(what string) {
	d.Loop.Do(func() {
		d.Tell("Changed in two places", what+" The other version is kept in the bin: to have it too, choose Bin in the File menu.")
	})
}
