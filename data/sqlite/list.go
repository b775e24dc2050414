package sqlite

import (
	"database/sql"
	"errors"
	"math"
	"time"

	"muster/roster/document"
)

// List returns what the library holds, the latest change first.
func (l *Library) List() (list []document.Summary, err error) {
	err = transact(l.reader, func(tx *sql.Tx) error {
		var count int
		err := tx.QueryRow("SELECT count(*) FROM documents").Scan(&count)
		list = make([]document.Summary, 0, count)
		for before := int64(math.MaxInt64); before > 0 && err == nil; {
			list, before, err = listBatch(tx, list, before)
		}
		if errors.Is(err, errBadSummary) {
			list, err = listOneByOne(tx)
		}
		return err
	})
	return list, l.explain(err)
}

// listBatch appends to a list a batch of summaries whose versions are below before. It returns the lowest version in
// the batch, or 0 if the batch is empty.
func listBatch(tx *sql.Tx, list []document.Summary, before int64) (_ []document.Summary, earliest int64, err error) {
	var text string
	err = tx.QueryRow(`SELECT ifnull(min(changed), 0), ifnull(group_concat(summary, ''), '')
		FROM (SELECT changed, summary FROM listing WHERE changed < ? ORDER BY changed DESC LIMIT 250)`,
		before).Scan(&earliest, &text)
	for text != "" && err == nil {
		list = append(list, document.Summary{})
		text, err = decodeSummary(text, &list[len(list)-1])
	}
	return list, earliest, err
}

// listOneByOne is the slow way to list a library in which some summary is damaged.
func listOneByOne(tx *sql.Tx) (list []document.Summary, err error) {
	ids, err := column[string](tx, "SELECT id FROM documents LEFT JOIN listing ON document = id ORDER BY changed DESC")
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		r, err := readRecord(tx, id)
		if err != nil {
			return nil, err
		}
		list = append(list, r.bestSummary())
	}
	return list, nil
}

// Unused reports whether nothing has ever been stored in the library.
func (l *Library) Unused() bool {
	changed, err := latestChange(l.reader)
	return err == nil && changed == 0
}

// Changes returns what other programs have done since the library was opened or last asked, in order.
// A write of its own that is under way may be taken for one of theirs.
func (l *Library) Changes() (changes []Change, err error) {
	type row struct {
		Change
		version int64
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	rows, err := collect(l.reader, func(rows *sql.Rows, r *row) error {
		var text string
		err := rows.Scan(&r.version, &r.ID, &text)
		r.Gone = text == ""
		if !r.Gone && err == nil {
			_, err = decodeSummary(text, &r.Summary)
		}
		return err
	}, "SELECT changed, document, summary FROM listing WHERE changed > ? ORDER BY changed", l.caughtUp)
	for _, r := range rows {
		l.caughtUp = r.version
		if r.version != l.written[r.ID] {
			changes = append(changes, r.Change)
		}
	}
	return changes, l.explain(err)
}

// updateListing writes a document's row in the listing table, and returns its new version.
func updateListing(tx *sql.Tx, id, summary string, s sums) (int64, error) {
	latest, err := latestChange(tx)
	if err != nil {
		return 0, err
	}
	version := max(latest+1, time.Now().UnixMicro())
	_, err = tx.Exec(`INSERT OR REPLACE INTO listing (changed, document, summary, text_sum, events_sum, summary_sum)
		VALUES (?, ?, ?, ?, ?, ?)`, version, id, summary, s.text, s.events, s.summary)
	return version, err
}

func latestChange(q querier) (changed int64, err error) {
	err = q.QueryRow("SELECT ifnull(max(changed), 0) FROM listing").Scan(&changed)
	return changed, err
}
