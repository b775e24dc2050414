package sqlite

import (
	"database/sql"
	"errors"
	"slices"

	"muster/roster/document"
)

// FindDamage reads the whole library, and returns the documents that are damaged. It fails with ErrDamaged if the
// file itself is. On its way it gives checksums to what an older Muster wrote, and mends the summaries.
func (l *Library) FindDamage() ([]Damage, error) {
	if err := verifyStructure(l.reader, "quick_check"); err != nil {
		return nil, l.explain(err)
	}
	found, err := examine(l.reader)
	if err != nil {
		return nil, l.explain(err)
	}
	if !l.ReadOnly() {
		_ = l.seal(found.unsealed) // a library that is locked or full is no less sound, and the next check tries again
	}
	return found.damage, nil
}

// VerifyPhotos returns a *Damage if the library's copy of any photo of a document is damaged.
func (l *Library) VerifyPhotos(d document.Document) error {
	damaged, err := damagedPhotos(l.reader, d.ID())
	damaged = slices.DeleteFunc(damaged, func(id string) bool {
		return d.Photo(id) != nil || !slices.Contains(d.PhotoIDs(), id)
	})
	if err != nil || len(damaged) == 0 {
		return l.explain(err)
	}
	damage := damageTo(d.Summary())
	damage.Photos = damaged
	return damage
}

func isDamage(err error) bool {
	_, is := errors.AsType[*Damage](err)
	return is
}

// findings are what a reading of every document shows.
type findings struct {
	damage   []Damage
	unsealed []string // the ids of those that are sound, and lack checksums or a true summary
}

func examine(db *sql.DB) (found findings, err error) {
	err = transact(db, func(tx *sql.Tx) error {
		ids, err := column[string](tx, "SELECT id FROM documents ORDER BY rowid")
		if err != nil {
			return err
		}
		for _, id := range ids {
			if err := found.add(tx, id); err != nil {
				return err
			}
		}
		return nil
	})
	return found, err
}

func (f *findings) add(tx *sql.Tx, id string) error {
	r, err := readRecord(tx, id)
	if errors.Is(err, sql.ErrNoRows) { // the index and the table disagree
		return ErrDamaged
	} else if err != nil {
		return err
	}
	damage := damageTo(r.about)
	if !r.sound() {
		f.damage = append(f.damage, *damage)
		return nil
	}
	if !r.listedTruly() {
		f.unsealed = append(f.unsealed, id)
	}
	damage.Photos, err = damagedPhotos(tx, id)
	if len(damage.Photos) > 0 {
		f.damage = append(f.damage, *damage)
	}
	return err
}

// damagedPhotos returns the ids of a document's photos that no longer have the content that their id follows from.
func damagedPhotos(q querier, id string) ([]string, error) {
	ids, err := column[string](q, "SELECT photo FROM shown JOIN photos ON photo = id WHERE document = ?", id)
	return slices.DeleteFunc(ids, func(id string) bool { return photoIn(q, id) != nil }), err
}

// damageInBin returns what is damaged in the bin, but for damaged versions that a good one has replaced.
func damageInBin(q querier) (damage []Damage, err error) {
	numbers, err := column[int64](q, "SELECT number FROM bin WHERE NOT (damaged AND replaced)")
	if err != nil {
		return nil, err
	}
	for _, number := range numbers {
		row, err := readBinRow(q, number)
		if errors.Is(err, errNotInBin) {
			continue
		} else if err != nil {
			return nil, err
		}
		if row.damaged || !row.sound() {
			damage = append(damage, *row.damage())
		}
	}
	return damage, nil
}

// seal writes the summaries and checksums of some documents anew, a few at a time so that no edit waits for long.
func (l *Library) seal(ids []string) error {
	for batch := range slices.Chunk(ids, 50) {
		err := l.write(func(tx *sql.Tx) error {
			for _, id := range batch {
				if err := sealOne(tx, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func sealOne(tx *sql.Tx, id string) error {
	r, err := readRecord(tx, id)
	if err != nil {
		return err
	}
	d, damage := r.decode()
	if damage != nil {
		return damage
	}
	s := d.Summary()
	summary := encodeSummary(s)
	all := sums{sumOf(r.body), sumOf(r.events), summarySum(s, summary)}
	if summary == r.summary && r.about == (document.Summary{ID: id, Kind: s.Kind, Name: s.Name, System: s.System}) {
		_, err = tx.Exec("UPDATE listing SET text_sum = ?, events_sum = ?, summary_sum = ? WHERE document = ?",
			all.text, all.events, all.summary, id)
		return err
	}
	_, err = tx.Exec("UPDATE documents SET kind = ?, name = ?, system = ? WHERE id = ?", s.Kind, s.Name, s.System, id)
	if err != nil {
		return err
	}
	_, err = updateListing(tx, id, summary, all) // as a change, so that every window lists it again
	return err
}
