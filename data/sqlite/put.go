package sqlite

import (
	"database/sql"
	"fmt"

	"muster/roster/document"
)

// Put stores a document. Of its events, and of the photos that it carries, it adds those that the library does
// not have yet. It refuses a document that could not be read back, or whose file could not be imported.
// It fails with ErrChanged if the library has a version that was not got or put here.
func (l *Library) Put(d document.Document) error {
	return l.change(d.ID(), func(tx *sql.Tx) (int64, error) {
		if err := l.upToDate(tx, d.ID()); err != nil {
			return 0, err
		}
		return l.put(tx, d)
	})
}

// Replace stores a document, and moves whatever version the library had to the bin.
func (l *Library) Replace(d document.Document) error {
	return l.change(d.ID(), func(tx *sql.Tx) (int64, error) { return l.replace(tx, d) })
}

func (l *Library) replace(tx *sql.Tx, d document.Document) (version int64, err error) {
	d = withPhotos(tx, d) // before they go with the other version
	if _, err := moveToBin(tx, d.ID(), true); err != nil {
		return 0, err
	}
	return l.put(tx, d)
}

// Delete removes a document for good. It fails with ErrChanged as Put does.
func (l *Library) Delete(id string) error {
	return l.change(id, func(tx *sql.Tx) (int64, error) {
		if err := l.upToDate(tx, id); err != nil {
			return 0, err
		}
		return remove(tx, id)
	})
}

// change makes a new version of one document, whole or not at all.
func (l *Library) change(id string, work func(*sql.Tx) (version int64, err error)) error {
	var version int64
	err := l.write(func(tx *sql.Tx) (err error) {
		version, err = work(tx)
		return err
	})
	if err == nil {
		l.wrote(id, version)
	}
	return err
}

func (l *Library) wrote(id string, version int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen[id], l.written[id] = version, version
}

func (l *Library) upToDate(tx *sql.Tx, id string) error {
	held, err := column[int64](tx, "SELECT changed FROM listing WHERE document = ? AND summary != ''", id)
	l.mu.Lock()
	defer l.mu.Unlock()
	if held != nil && held[0] != l.seen[id] {
		return ErrChanged
	}
	return err
}

func (l *Library) put(tx *sql.Tx, d document.Document) (version int64, err error) {
	body, err := l.admit(tx, d)
	if err != nil {
		return 0, err
	}
	if err := takeFromBin(tx, d); err != nil {
		return 0, err
	}
	s := d.Summary()
	_, err = tx.Exec(`INSERT INTO documents (id, kind, name, system, body) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id)
		DO UPDATE SET kind = excluded.kind, name = excluded.name, system = excluded.system, body = excluded.body`,
		s.ID, s.Kind, s.Name, s.System, string(body))
	if err != nil {
		return 0, err
	}
	if err := putPhotos(tx, d); err != nil {
		return 0, err
	}
	eventsSum, err := putEvents(tx, d)
	if err != nil {
		return 0, err
	}
	summary := encodeSummary(s)
	return updateListing(tx, s.ID, summary, sums{sumOf(body), eventsSum, summarySum(s, summary)})
}

// admit returns the text to store for a document. It fails if that text could not be read back or imported.
func (l *Library) admit(tx *sql.Tx, d document.Document) (body []byte, err error) {
	body, err = l.limits.Encode(d)
	if err != nil && l.wasBeyondLimits(tx, d.ID()) {
		body = d.Bare().Compact()
	} else if err != nil {
		return nil, err
	}
	if err := l.limits.ReadBack(d, body); err != nil {
		return nil, fmt.Errorf("the %s could not be read back: %w", d.Kind().Noun(), err)
	}
	return body, nil
}

// wasBeyondLimits reports whether the latest version of a document is beyond the limits already, as an older Muster
// may have stored it. The player must be able to go on with such a one, and to cut it down.
func (l *Library) wasBeyondLimits(tx *sql.Tx, id string) bool {
	d, err := latestVersion(tx, id)
	return err == nil && l.limits.Validate(d) != nil
}

func remove(tx *sql.Tx, id string) (version int64, err error) {
	if _, err := tx.Exec("DELETE FROM documents WHERE id = ?", id); err != nil {
		return 0, err
	}
	return updateListing(tx, id, "", sums{})
}
