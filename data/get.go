package data

import (
	"database/sql"
	"errors"
	"fmt"

	"muster/roster/document"
)

// Get returns the warband, game or pack with the given id. A Put may then overwrite this version.
// It fails with document.ErrMissing if there is none, and with a *stored.Damage for one that is damaged.
func (l *Library) Get(id string) (document.Document, error) {
	d, version, err := l.read(id)
	if err == nil {
		l.see(id, version)
	}
	return d, err
}

// Peek is Get for a document that no edit will start from.
func (l *Library) Peek(id string) (document.Document, error) {
	d, _, err := l.read(id)
	return d, err
}

func (l *Library) read(id string) (document.Document, int64, error) {
	d, version, err := get(l.reader, id)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("%w %q", document.ErrMissing, id)
	}
	return d, version, l.explain(err)
}

// Packs returns the player's own games and their changes to the built-in ones, by name.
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
