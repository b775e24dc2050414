package data

import (
	"database/sql"

	"muster/roster/document"
	"muster/roster/stored"
)

// List returns what the library holds, the latest change first.
func (l *Library) List() ([]document.Summary, error) {
	list, err := summaries(l.reader, 0)
	return list, l.explain(err)
}

func summaries(q querier, changedAfter int64) ([]document.Summary, error) {
	return collect(q, func(rows *sql.Rows, s *document.Summary) error {
		var date string
		p := &s.Played
		err := rows.Scan(&s.ID, &s.Kind, &s.Name, &s.System, &s.Words, &date, &p.Title, &p.Sides, &p.Progress, &p.Warbands[0], &p.Warbands[1], &p.Outcomes[0], &p.Outcomes[1])
		if err == nil && date != "" {
			err = p.Date.UnmarshalText([]byte(date))
		}
		return err
	}, `SELECT id, kind, name, system, words, ifnull(date, ''), ifnull(title, ''), ifnull(sides, ''), ifnull(progress, ''),
			ifnull(first_warband, ''), ifnull(second_warband, ''), ifnull(first_outcome, ''), ifnull(second_outcome, '')
		FROM documents LEFT JOIN played ON game = id WHERE changed > ? ORDER BY changed DESC`, changedAfter)
}

// Changes returns what other programs have done since the library was opened or last asked, in order.
// A write of its own that is under way may be taken for one of theirs.
func (l *Library) Changes() (changes []stored.Change, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	type row struct {
		id      string
		changed int64
	}
	err = transact(l.reader, func(tx *sql.Tx) error {
		rows, err := collect(tx, func(rows *sql.Rows, r *row) error { return rows.Scan(&r.id, &r.changed) },
			"SELECT document, changed FROM changes WHERE changed > ? ORDER BY changed", l.caughtUp)
		if err != nil || rows == nil {
			return err
		}
		list, err := summaries(tx, l.caughtUp)
		if err != nil {
			return err
		}
		present := map[string]document.Summary{}
		for _, s := range list {
			present[s.ID] = s
		}
		for _, r := range rows {
			if l.caughtUp = r.changed; r.changed != l.seen[r.id] {
				s, there := present[r.id]
				s.ID = r.id
				changes = append(changes, stored.Change{Summary: s, Gone: !there})
			}
		}
		return nil
	})
	return changes, l.explain(err)
}

func latestChange(q querier) (changed int64, err error) {
	err = q.QueryRow("SELECT ifnull(max(changed), 0) FROM changes").Scan(&changed)
	return changed, err
}
