package sqlite

import (
	"bytes"
	"database/sql"
	"errors"

	"muster/roster/document"
)

// Import adds a document, and returns it as the library has it. It never overwrites what is sound: the same id with
// other content is kept as a copy. It does take the place of a version that is damaged, which goes to the bin, and its
// photos mend the library's. If the library already has just this content, added is false.
func (l *Library) Import(d document.Document) (kept document.Document, added bool, err error) {
	var version int64
	err = l.write(func(tx *sql.Tx) error {
		mended, err := storePhotos(tx, d.Carrying(d.Photo).Photos...)
		if err != nil {
			return err
		}
		var present bool
		kept, version, present, err = placeFor(tx, d)
		added = !present || mended
		if err != nil || !added {
			return err
		}
		if present {
			version, err = l.put(tx, kept) // a new version, so that the mended photos are backed up
		} else {
			version, err = l.replace(tx, kept)
		}
		return err
	})
	if err == nil && added {
		l.wrote(kept.ID(), version)
	} else if err == nil {
		l.Accept(kept.ID(), version)
	}
	return kept, added, err
}

// placeFor returns the document under the first id that is free, damaged, or has just this content already.
// In the last case it is present, with that version.
func placeFor(tx *sql.Tx, d document.Document) (placed document.Document, version int64, present bool, err error) {
	placed = d
	for {
		held, version, err := get(tx, placed.ID())
		if errors.Is(err, sql.ErrNoRows) || isDamage(err) {
			return placed, 0, false, nil
		} else if err != nil {
			return placed, 0, false, err
		}
		text := placed.Carrying(nil).Encode()
		if bytes.Equal(held.Encode(), text) {
			return placed, version, true, nil
		}
		placed = d.As(document.Fingerprint(text), d.Summary().Name+" (copy)")
	}
}
