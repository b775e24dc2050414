package data

import (
	"database/sql"
	"errors"
	"time"

	"muster/roster/document"
	"muster/roster/stored"
)

// Discard moves a document to the bin, in whatever version the library has.
func (l *Library) Discard(id string) error {
	return l.change(id, func(tx *sql.Tx) (int64, error) { return moveToBin(tx, id, false) })
}

func moveToBin(tx *sql.Tx, id string, replaced bool) (version int64, err error) {
	d, _, err := get(tx, id)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	s := d.Summary()
	if _, err := tx.Exec("INSERT INTO bin (document, kind, name, system, binned, replaced, body) VALUES (?, ?, ?, ?, ?, ?, ?)",
		id, s.Kind, s.Name, s.System, time.Now().Unix(), replaced, string(withPhotos(tx, d).Compact())); err != nil {
		return 0, err
	}
	return remove(tx, id)
}

// takeFromBin drops the bin's copy of a document that is coming back just as it went.
func takeFromBin(tx *sql.Tx, d document.Document) error {
	var returning bool
	err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM bin WHERE document = ?1) AND NOT EXISTS (SELECT 1 FROM documents WHERE id = ?1)", d.ID()).Scan(&returning)
	if returning {
		_, err = tx.Exec("DELETE FROM bin WHERE document = ? AND body = ?", d.ID(), string(withPhotos(tx, d).Compact()))
	}
	return err
}

// Bin lists what is in the bin, the latest first.
func (l *Library) Bin() ([]stored.Binned, error) {
	list, err := collect(l.reader, func(rows *sql.Rows, b *stored.Binned) error {
		var at int64
		err := rows.Scan(&b.Number, &b.Kind, &b.Name, &b.System, &at, &b.Replaced)
		b.At = time.Unix(at, 0)
		return err
	}, "SELECT number, kind, name, system, binned, replaced FROM bin ORDER BY number DESC")
	return list, l.explain(err)
}

// Binned returns something that is in the bin, with its photos.
func (l *Library) Binned(number int64) (d document.Document, err error) {
	var s document.Summary
	var body []byte
	err = l.reader.QueryRow("SELECT document, kind, name, system, body FROM bin WHERE number = ?", number).Scan(&s.ID, &s.Kind, &s.Name, &s.System, &body)
	if errors.Is(err, sql.ErrNoRows) {
		return d, errors.New("it is no longer in the bin")
	} else if err == nil {
		d, err = decode(s, body)
	}
	return d, l.explain(err)
}

// Purge takes things out of the bin for good.
func (l *Library) Purge(numbers ...int64) error {
	return l.explain(transact(l.db, func(tx *sql.Tx) error {
		for _, number := range numbers {
			if _, err := tx.Exec("DELETE FROM bin WHERE number = ?", number); err != nil {
				return err
			}
		}
		return nil
	}))
}
