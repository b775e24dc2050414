package sqlite

import (
	"database/sql"
	"errors"
	"fmt"

	"muster/roster/document"
)

// Get reads a document that an edit may start from, and remembers its version so that Put may overwrite it.
func (l *Library) Get(id string) (document.Document, error) {
	d, version, err := l.Read(id)
	if err == nil {
		l.Accept(id, version)
	}
	return d, err
}

// Accept lets the next Put of a document overwrite a version of it that has been read.
func (l *Library) Accept(id string, version int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen[id] = version
}

// Read returns the warband, battle or pack with the given id, and its version.
// It fails with document.ErrMissing if there is none, and with a *Damage for one that is damaged.
func (l *Library) Read(id string) (document.Document, int64, error) {
	d, version, err := get(l.reader, id)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("%w %q", document.ErrMissing, id)
	}
	return d, version, l.explain(err)
}

// Packs returns the player's own systems and their changes to the built-in ones, by name.
// One that is damaged has that for the Fault of its Rules.
func (l *Library) Packs() (packs []document.Document, err error) {
	err = transact(l.reader, func(tx *sql.Tx) error {
		ids, err := column[string](tx, "SELECT id FROM documents WHERE kind = ? ORDER BY name, id", document.KindPack)
		if err != nil {
			return err
		}
		for _, id := range ids {
			r, err := readRecord(tx, id)
			if err != nil {
				return err
			}
			d, damage := r.decode()
			if damage != nil {
				d = document.Unreadable(r.about, r.body, damage)
			}
			packs = append(packs, d)
		}
		return nil
	})
	return packs, l.explain(err)
}

func get(q querier, id string) (d document.Document, version int64, err error) {
	r, err := readRecord(q, id)
	if err != nil {
		return d, 0, err
	}
	d, err = r.decode()
	return d, r.version, err
}
