package data

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"muster/roster/document"
	"muster/rules/game"
)

// querier is the database, or a transaction on it.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

func collect[T any](q querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// List returns what the library holds, the latest change first.
func (l *Library) List() ([]document.Summary, error) {
	list, err := collect(l.db, func(rows *sql.Rows, s *document.Summary) error {
		var date string
		p := &s.Played
		err := rows.Scan(&s.ID, &s.Kind, &s.Name, &s.System, &s.Words, &date, &p.Title, &p.Sides, &p.Progress, &p.Warbands[0], &p.Warbands[1], &p.Outcomes[0], &p.Outcomes[1])
		if err == nil && date != "" {
			err = p.Date.UnmarshalText([]byte(date))
		}
		return err
	}, `SELECT id, kind, name, system, words, ifnull(date, ''), ifnull(title, ''), ifnull(sides, ''), ifnull(progress, ''),
			ifnull(first_warband, ''), ifnull(second_warband, ''), ifnull(first_outcome, ''), ifnull(second_outcome, '')
		FROM documents LEFT JOIN played ON game = id ORDER BY changed DESC, id`)
	return list, l.explain(err)
}

// Packs returns the player's own games and their changes to the built-in ones, by name.
func (l *Library) Packs() (packs []document.Document, err error) {
	ids, err := collect(l.db, func(rows *sql.Rows, id *string) error { return rows.Scan(id) },
		"SELECT id FROM documents WHERE kind = ? ORDER BY name, id", document.KindPack)
	for i := 0; i < len(ids) && err == nil; i++ {
		var d document.Document
		if d, err = get(l.db, ids[i]); err == nil {
			packs = append(packs, d)
		}
	}
	return packs, l.explain(err)
}

// Get returns the warband, game or pack with the given id.
func (l *Library) Get(id string) (document.Document, error) {
	d, err := get(l.db, id)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("nothing in it has the id %q", id)
	}
	return d, l.explain(err)
}

func get(q querier, id string) (document.Document, error) {
	var body []byte
	s := document.Summary{ID: id}
	if err := q.QueryRow("SELECT kind, name, system, body FROM documents WHERE id = ?", id).Scan(&s.Kind, &s.Name, &s.System, &body); err != nil {
		return document.Document{}, err
	}
	d, err := document.Decode(body)
	if err != nil && s.Kind == document.KindPack {
		return document.Unreadable(s, body, err), nil
	}
	if err != nil || d.Game == nil {
		return d, err
	}
	d.Game.Events, err = collect(q, func(rows *sql.Rows, e *game.Event) error {
		if err := rows.Scan(&body); err != nil {
			return err
		}
		return json.Unmarshal(body, e)
	}, "SELECT body FROM events WHERE game = ? ORDER BY seq", id)
	return d, err
}

// Put stores a document. Of a game's events, and of the photos that it carries,
// it adds those that the library does not have yet.
func (l *Library) Put(d document.Document) error {
	return l.explain(l.transact(func(tx *sql.Tx) error { return put(tx, d) }))
}

func put(tx *sql.Tx, d document.Document) error {
	s, bare := d.Summary(), d.Carrying(nil)
	if d.Game != nil {
		bare.Game = new(*d.Game)
		bare.Game.Events = nil
	}
	_, err := tx.Exec(`INSERT INTO documents (id, kind, name, system, words, changed, body) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, words = excluded.words, changed = excluded.changed, body = excluded.body`,
		s.ID, s.Kind, s.Name, s.System, s.Words, time.Now().UnixMicro(), string(bare.Encode()))
	if err != nil {
		return err
	}
	if err := putPhotos(tx, d); err != nil || d.Game == nil {
		return err
	}
	p := s.Played
	if _, err := tx.Exec("INSERT OR REPLACE INTO played VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
		s.ID, p.Date.Format(time.RFC3339), p.Title, p.Sides, p.Progress, p.Warbands[0], p.Warbands[1], p.Outcomes[0], p.Outcomes[1]); err != nil {
		return err
	}
	return appendEvents(tx, s.ID, d.Game.Events)
}

func appendEvents(tx *sql.Tx, id string, events []game.Event) error {
	last, lastID := -1, ""
	err := tx.QueryRow("SELECT seq, id FROM events WHERE game = ? ORDER BY seq DESC LIMIT 1", id).Scan(&last, &lastID)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if last >= len(events) || last >= 0 && events[last].ID != lastID {
		return errors.New("this game has been played on in another window")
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

// Delete removes a document.
func (l *Library) Delete(id string) error {
	_, err := l.db.Exec("DELETE FROM documents WHERE id = ?", id)
	return l.explain(err)
}
