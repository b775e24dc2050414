package data

import (
	"cmp"
	"database/sql"
	"slices"

	"muster/roster/document"
	"muster/roster/photo"
)

// Photo is the library's photo.Album.
func (l *Library) Photo(id string) *photo.Photo { return photoIn(l.reader, id) }

func photoIn(q querier, id string) *photo.Photo {
	var content []byte
	if err := q.QueryRow("SELECT jpeg FROM photos WHERE id = ?", id).Scan(&content); err != nil {
		return nil
	}
	p, _ := photo.Kept(content) // one that is damaged is as good as missing
	return p
}

// withPhotos returns the document carrying those of its photos that the library has, too.
func withPhotos(tx *sql.Tx, d document.Document) document.Document {
	return d.Carrying(func(id string) *photo.Photo { return cmp.Or(d.Photo(id), photoIn(tx, id)) })
}

// putPhotos notes which photos a document shows. A photo goes when the last that showed it stops.
func putPhotos(tx *sql.Tx, d document.Document) error {
	before, err := column[string](tx, "SELECT photo FROM shown WHERE document = ?", d.ID())
	now := d.PhotoIDs()
	run := func(query string, args ...any) {
		if err == nil {
			_, err = tx.Exec(query, args...)
		}
	}
	for _, id := range now {
		if slices.Contains(before, id) {
			continue
		}
		if p := d.Photo(id); p != nil {
			run("INSERT OR IGNORE INTO photos (id, jpeg) VALUES (?, ?)", id, p.JPEG)
		}
		run("INSERT INTO shown (document, photo) VALUES (?, ?)", d.ID(), id)
	}
	for _, id := range before {
		if !slices.Contains(now, id) {
			run("DELETE FROM shown WHERE document = ? AND photo = ?", d.ID(), id)
		}
	}
	return err
}
