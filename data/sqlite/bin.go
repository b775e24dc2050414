package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"muster/roster/document"
)

var errNotInBin = errors.New("it is no longer in the bin")

// Discard moves a document to the bin, in whatever version the library has, and even if that is damaged.
func (l *Library) Discard(id string) error {
	return l.change(id, func(tx *sql.Tx) (int64, error) { return moveToBin(tx, id, false) })
}

func moveToBin(tx *sql.Tx, id string, replaced bool) (version int64, err error) {
	r, err := readRecord(tx, id)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	var body []byte
	d, damage := r.decode()
	if damage == nil {
		body = withPhotos(tx, d).Compact()
	} else {
		body, err = r.remains(tx)
	}
	if err != nil {
		return 0, err
	}
	_, err = tx.Exec(`INSERT INTO bin (document, kind, name, system, binned, replaced, damaged, text_sum, body)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, r.about.Kind, r.about.Name, r.about.System, time.Now().Unix(), replaced, damage != nil,
		sumOf(body), string(body))
	if err != nil {
		return 0, err
	}
	return remove(tx, id)
}

// takeFromBin drops the bin's copy of a document that is coming back just as it went.
func takeFromBin(tx *sql.Tx, d document.Document) error {
	const query = `SELECT EXISTS (SELECT 1 FROM bin WHERE document = ?1)
		AND NOT EXISTS (SELECT 1 FROM documents WHERE id = ?1)`
	var returning bool
	err := tx.QueryRow(query, d.ID()).Scan(&returning)
	if returning {
		_, err = tx.Exec("DELETE FROM bin WHERE document = ? AND body = ?", d.ID(), string(withPhotos(tx, d).Compact()))
	}
	return err
}

// Bin lists what is in the bin, the latest first.
func (l *Library) Bin() ([]Binned, error) {
	list, err := collect(l.reader, func(rows *sql.Rows, b *Binned) error {
		var at int64
		err := rows.Scan(&b.Number, &b.Kind, &b.Name, &b.System, &at, &b.Replaced, &b.Damaged)
		b.At = time.Unix(at, 0)
		return err
	}, "SELECT number, kind, name, system, binned, replaced, damaged FROM bin ORDER BY number DESC")
	return list, l.explain(err)
}

// Binned returns something that is in the bin, with its photos. It fails with a *Damage if that is damaged.
func (l *Library) Binned(number int64) (document.Document, error) {
	row, err := readBinRow(l.reader, number)
	if err != nil {
		return document.Document{}, l.explain(err)
	}
	return row.decode()
}

// BinnedText returns the text of something that is in the bin, whether or not it can be read.
func (l *Library) BinnedText(number int64) ([]byte, error) {
	row, err := readBinRow(l.reader, number)
	return row.body, l.explain(err)
}

// Purge takes things out of the bin for good.
func (l *Library) Purge(numbers ...int64) error {
	return l.write(func(tx *sql.Tx) error {
		for _, number := range numbers {
			if _, err := tx.Exec("DELETE FROM bin WHERE number = ?", number); err != nil {
				return err
			}
		}
		return nil
	})
}

// binRow is a record whose body is the whole of a file.
type binRow struct {
	record
	number  int64
	damaged bool // when it was binned
}

func readBinRow(q querier, number int64) (binRow, error) {
	row := binRow{number: number}
	row.sums.events = sumOf(nil)
	err := q.QueryRow("SELECT document, kind, name, system, damaged, text_sum, body FROM bin WHERE number = ?", number).
		Scan(&row.about.ID, &row.about.Kind, &row.about.Name, &row.about.System, &row.damaged,
			&row.sums.text, &row.body)
	if errors.Is(err, sql.ErrNoRows) {
		return row, errNotInBin
	}
	return row, err
}

// decode returns the document, or else a *Damage.
func (row binRow) decode() (document.Document, error) {
	d, err := row.record.decode()
	if err != nil || row.damaged {
		return document.Document{}, row.damage()
	}
	return d, nil
}

func (row binRow) damage() *Damage {
	damage := damageTo(row.about)
	damage.InBin = row.number
	return damage
}

// latestVersion returns a document or, if the library has it only in the bin, the latest version there.
func latestVersion(q querier, id string) (document.Document, error) {
	d, _, err := get(q, id)
	if !errors.Is(err, sql.ErrNoRows) {
		return d, err
	}
	var number int64
	if err := q.QueryRow("SELECT ifnull(max(number), 0) FROM bin WHERE document = ?", id).Scan(&number); err != nil {
		return d, err
	}
	row, err := readBinRow(q, number)
	if err != nil {
		return d, err
	}
	return row.decode()
}
