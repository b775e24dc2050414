package workspace

import (
	"muster/data/sqlite"
	"muster/roster/document"
)

// FindDamage reads the whole library. A damaged document that is in memory is stored again from there, and is among
// those that are healed. The rest are for Mend or GiveUp. It fails with sqlite.ErrDamaged if the file itself is.
func (w *Workspace) FindDamage() (healed, damaged []sqlite.Damage, err error) {
	found, err := w.store.FindDamage()
	w.mustEdit(func() {
		for _, damage := range found {
			doc, opened := w.open[damage.ID]
			switch {
			case opened && len(damage.Photos) == 0:
				w.queueWrite(doc, w.overwrite)
				healed = append(healed, damage)
			case w.listing.has(damage.ID):
				damaged = append(damaged, damage)
			}
		}
	})
	return healed, damaged, err
}

// LastGood returns the latest backup that has a good version of what is damaged, if one has.
func (w *Workspace) LastGood(damage sqlite.Damage) (sqlite.Backup, bool) {
	return w.store.LastGood(damage)
}

// Mend puts back the last good version of what is damaged, and returns the document as the library then has it.
func (w *Workspace) Mend(damage sqlite.Damage) (document.Summary, error) {
	if err := w.settle(); err != nil {
		return document.Summary{}, err
	}
	doc, err := w.store.Mend(damage)
	if err != nil {
		return document.Summary{}, err
	}
	w.adopt(doc, true)
	return doc.Summary(), nil
}

// GiveUp is for damage that nothing can mend. A damaged document goes to the bin, and damaged photos are dropped.
func (w *Workspace) GiveUp(damage sqlite.Damage) error {
	if len(damage.Photos) > 0 {
		return w.store.DropDamagedPhotos(damage.Photos)
	}
	w.Discard(damage.ID)
	return w.Wait()
}
