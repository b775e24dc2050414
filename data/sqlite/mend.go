package sqlite

import (
	"database/sql"
	"errors"
	"fmt"

	"muster/roster/document"
)

var errNoGoodVersion = errors.New("no backup has a good version")

// LastGood returns the latest backup that has a good version of what is damaged, if one has.
func (l *Library) LastGood(damage Damage) (Backup, bool) {
	backup, _, found := lastGood(l.backups.inOrderOfTrust(), damage)
	return backup, found
}

// Mend puts the last good version in the place of a damaged document, which goes to the bin.
// If only photos are damaged, only they are replaced. It returns the document as the library then has it.
func (l *Library) Mend(damage Damage) (document.Document, error) {
	_, good, found := lastGood(l.backups.inOrderOfTrust(), damage)
	if !found {
		return good, fmt.Errorf("%w, and %w", &damage, errNoGoodVersion)
	}
	if damage.InBin != 0 {
		return l.mendInBin(damage.InBin, good)
	}
	mended := good
	err := l.change(damage.ID, func(tx *sql.Tx) (int64, error) {
		held, _, err := get(tx, damage.ID)
		if isDamage(err) && len(damage.Photos) == 0 {
			return l.replace(tx, good)
		} else if err != nil {
			return 0, err
		}
		// Its text is sound, or another program has mended that since.
		mended = held
		mended.Photos = good.Photos
		if _, err := storePhotos(tx, mended.Carrying(good.Photo).Photos...); err != nil {
			return 0, err
		}
		return l.put(tx, mended)
	})
	return mended, err
}

// DropDamagedPhotos deletes those of some photos that are damaged. The documents that showed them go on without them.
func (l *Library) DropDamagedPhotos(ids []string) error {
	return l.write(func(tx *sql.Tx) error {
		for _, id := range ids {
			if photoIn(tx, id) != nil {
				continue // it has been mended since
			}
			if _, err := tx.Exec("DELETE FROM photos WHERE id = ?", id); err != nil {
				return err
			}
		}
		return nil
	})
}

// mendInBin brings back the good version. What is left of the damaged one stays in the bin.
func (l *Library) mendInBin(number int64, good document.Document) (document.Document, error) {
	kept, _, err := l.Import(good)
	if err != nil {
		return kept, err
	}
	return kept, l.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE bin SET damaged = 1, replaced = 1 WHERE number = ?", number)
		return err
	})
}

// lastGood returns the first of some backups that has a good version of what is damaged, and that version.
func lastGood(backups []Backup, damage Damage) (Backup, document.Document, bool) {
	for _, backup := range backups {
		var good document.Document
		err := inspectDocuments(backup.Path, func(db *sql.DB) (err error) {
			good, err = goodVersion(db, damage)
			return err
		})
		if err == nil {
			return backup, good, true
		}
	}
	return Backup{}, document.Document{}, false
}

// goodVersion returns a document with its photos or, if only photos are damaged, those alone.
func goodVersion(q querier, damage Damage) (good document.Document, err error) {
	for _, id := range damage.Photos {
		p := photoIn(q, id)
		if p == nil {
			return good, errNoGoodVersion
		}
		good.Photos = append(good.Photos, p)
	}
	if len(damage.Photos) > 0 {
		return good, nil
	}
	good, err = latestVersion(q, damage.ID)
	if err != nil {
		return good, err
	}
	return withPhotos(q, good), nil
}
