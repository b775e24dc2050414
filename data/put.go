package data

import (
	"database/sql"
	"encoding/json"
	"errors"

	"muster/roster/document"
	"muster/roster/stored"
	"muster/rules/game"
)

// Put stores a document. Of a game's events, and of the photos that it carries,
// it adds those that the library does not have yet. It fails with
// stored.ErrChanged if the library has a version that was not got or put here.
func (l *Library) Put(d document.Document) error {
	return l.change(d.ID(), func(tx *sql.Tx) (int64, error) {
		if err := l.upToDate(tx, d.ID()); err != nil {
			return 0, err
		}
		return put(tx, d)
	})
}

// Replace is a Put that moves whatever version the library has to the bin.
func (l *Library) Replace(d document.Document) error {
	return l.change(d.ID(), func(tx *sql.Tx) (int64, error) {
		d = withPhotos(tx, d) // before they go with the other version
		if _, err := moveToBin(tx, d.ID(), true); err != nil {
			return 0, err
		}
		return put(tx, d)
	})
}

// Delete removes a document for good. It fails as Put does.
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
	err := transact(l.db, func(tx *sql.Tx) (err error) {
		version, err = work(tx)
		return err
	})
	if err == nil {
		l.see(id, version)
	}
	return l.explain(err)
}

func (l *Library) see(id string, version int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen[id] = version
}

func (l *Library) upToDate(tx *sql.Tx, id string) error {
	held, err := column[int64](tx, "SELECT changed FROM listing WHERE document = ? AND summary != ''", id)
	l.mu.Lock()
	defer l.mu.Unlock()
	if held != nil && held[0] != l.seen[id] {
		return stored.ErrChanged
	}
	return err
}

func put(tx *sql.Tx, d document.Document) (version int64, err error) {
	if err := takeFromBin(tx, d); err != nil {
		return 0, err
	}
	s, bare := d.Summary(), d.Carrying(nil)
	if d.Game != nil {
		bare.Game = new(*d.Game)
		bare.Game.Events = nil
	}
	_, err = tx.Exec(`INSERT INTO documents (id, kind, name, system, body) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, body = excluded.body`, s.ID, s.Kind, s.Name, s.System, string(bare.Compact()))
	if err == nil {
		err = putPhotos(tx, d)
	}
	if err == nil && d.Game != nil {
		err = appendEvents(tx, s.ID, d.Game.Events)
	}
	if err != nil {
		return 0, err
	}
	return enlist(tx, s.ID, encodeSummary(s))
}

func remove(tx *sql.Tx, id string) (version int64, err error) {
	if _, err := tx.Exec("DELETE FROM documents WHERE id = ?", id); err != nil {
		return 0, err
	}
	return enlist(tx, id, "")
}

func appendEvents(tx *sql.Tx, id string, events []game.Event) error {
	last, lastID := -1, ""
	err := tx.QueryRow("SELECT seq, id FROM events WHERE game = ? ORDER BY seq DESC LIMIT 1", id).Scan(&last, &lastID)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if last >= len(events) || last >= 0 && events[last].ID != lastID {
		return stored.ErrChanged
	}
	for seq := last + 1; seq < len(events); seq++ {
		body, err := json.Marshal(events[seq])
		if err != nil {
			return err
		}
		if _, err := tx.Exec("INSERT INTO events (game, seq, id, body) VALUES (?, ?, ?, ?)", id, seq, events[seq].ID, string(body)); err != nil {
			return err
		}
	}
	return nil
}
