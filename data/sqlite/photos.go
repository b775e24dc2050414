package sqlite

import (
	"database/sql"
	"slices"

	"muster/roster/document"
	"muster/roster/photo"
)

// Photo returns the photo with an id, or nil if it is missing or damaged.
func (l *Library) Photo(id string) *photo.Photo { return photoIn(l.reader, id) }

func photoIn(q querier, id string) *photo.Photo {
	var content []byte
	if err := q.QueryRow("SELECT jpeg FROM photos WHERE id = ?", id).Scan(&content); err != nil {
		return nil
	}
	p, err := photo.Kept(content)
	if err != nil || p.ID != id {
		return nil
	}
	return p
}

// withPhotos returns the document carrying those of its photos that the library has, too.
func withPhotos(q querier, d document.Document) document.Document {
	return d.Carrying(func(id string) *photo.Photo {
		if p := d.Photo(id); p != nil {
			return p
		}
		return photoIn(q, id)
	})
}

// storePhotos adds photos, or mends the library's copies of them. It reports whether it did either.
func storePhotos(tx *sql.Tx, photos ...*photo.Photo) (changed bool, err error) {
	const upsert = `INSERT INTO photos (id, jpeg) VALUES (?, ?)
		ON CONFLICT (id) DO UPDATE SET jpeg = excluded.jpeg WHERE jpeg != excluded.jpeg`
	for _, p := range photos {
		result, err := tx.Exec(upsert, p.ID, p.JPEG)
		if err != nil {
			return false, err
		}
		rows, err := result.RowsAffected()
		if err != nil {
			return false, err
		}
		changed = changed || rows > 0
	}
	return changed, nil
}

// putPhotos notes which photos a document shows. A photo goes when the last that showed it stops.
func putPhotos(tx *sql.Tx, d document.Document) error {
	before, err := column[string](tx, "SELECT photo FROM shown WHERE document = ?", d.ID())
	if err != nil {
		return err
	}
	now := d.PhotoIDs()
	for _, id := range difference(now, before) {
		if p := d.Photo(id); p != nil {
			if _, err := storePhotos(tx, p); err != nil {
				return err
			}
		}
		if _, err := tx.Exec("INSERT INTO shown (document, photo) VALUES (?, ?)", d.ID(), id); err != nil {
			return err
		}
	}
	for _, id := range difference(before, now) {
		if _, err := tx.Exec("DELETE FROM shown WHERE document = ? AND photo = ?", d.ID(), id); err != nil {
			return err
		}
	}
	return nil
}

// difference returns those of the ids that are not among the others.
func difference(ids, others []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(others, id) })
}
