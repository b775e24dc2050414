package data

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"muster/roster/document"
	"muster/rules/game"
)

// Get returns the warband, game or pack with the given id. A Put may then overwrite this version.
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

func (l *Library) read(id string) (d document.Document, version int64, err error) {
	err = transact(l.reader, func(tx *sql.Tx) error {
		d, version, err = get(tx, id)
		return err
	})
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("nothing in it has the id %q", id)
	}
	return d, version, l.explain(err)
}

// Packs returns the player's own games and their changes to the built-in ones, by name.
func (l *Library) Packs() (packs []document.Document, err error) {
	err = transact(l.reader, func(tx *sql.Tx) error {
		ids, err := column[string](tx, "SELECT id FROM documents WHERE kind = ? ORDER BY name, id", document.KindPack)
		for i := 0; i < len(ids) && err == nil; i++ {
			var d document.Document
			if d, _, err = get(tx, ids[i]); err == nil {
				packs = append(packs, d)
			}
		}
		return err
	})
	return packs, l.explain(err)
}

func get(tx *sql.Tx, id string) (d document.Document, version int64, err error) {
	var body []byte
	s := document.Summary{ID: id}
	err = tx.QueryRow("SELECT kind, name, system, changed, body FROM documents JOIN listing ON document = id WHERE id = ?", id).
		Scan(&s.Kind, &s.Name, &s.System, &version, &body)
	if err != nil {
		return d, 0, err
	}
	if d, err = decode(s, body); err != nil || d.Game == nil {
		return d, version, err
	}
	d.Game.Events, err = collect(tx, func(rows *sql.Rows, e *game.Event) error {
		if err := rows.Scan(&body); err != nil {
			return err
		}
		return json.Unmarshal(body, e)
	}, "SELECT body FROM events WHERE game = ? ORDER BY seq", id)
	return d, version, err
}

func decode(s document.Summary, body []byte) (document.Document, error) {
	d, err := document.Decode(body)
	if err != nil && s.Kind == document.KindPack {
		return document.Unreadable(s, body, err), nil
	}
	return d, err
}
