package sqlite

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"muster/roster/document"
)

// record is a document as its rows hold it.
type record struct {
	about   document.Summary // its id, kind, name and system
	version int64
	summary string // as encodeSummary wrote it
	body    []byte
	events  []byte // of a battle or a campaign, each with a newline after it
	sums    sums
}

// readRecord fails with sql.ErrNoRows if there is no such document.
func readRecord(q querier, id string) (record, error) {
	const query = `SELECT kind, name, system, body, ifnull(changed, 0), ifnull(summary, ''),
			text_sum, events_sum, summary_sum,
			(SELECT group_concat(body || char(10), '') FROM (SELECT body FROM events WHERE game = ?1 ORDER BY seq))
		FROM documents LEFT JOIN listing ON document = id WHERE id = ?1`
	r := record{about: document.Summary{ID: id}}
	err := q.QueryRow(query, id).Scan(&r.about.Kind, &r.about.Name, &r.about.System, &r.body, &r.version, &r.summary,
		&r.sums.text, &r.sums.events, &r.sums.summary, &r.events)
	return r, err
}

// sealed reports whether the record has checksums. One without them is judged by whether it can be decoded.
func (r record) sealed() bool { return r.sums.text.Valid }

// altered reports whether the text or the events differ from their checksums.
func (r record) altered() bool {
	return r.sealed() && (r.sums.text != sumOf(r.body) || r.sums.events != sumOf(r.events))
}

// sound reports whether the record can be read as it was written. That is quick for one that is sealed.
func (r record) sound() bool {
	if r.sealed() {
		return !r.altered()
	}
	_, err := r.decode()
	return err == nil
}

// listedTruly reports whether the summary is known to be as it was written.
func (r record) listedTruly() bool { return r.sums.summary == summarySum(r.about, r.summary) }

// decode returns the document, or else a *Damage.
func (r record) decode() (document.Document, error) {
	if r.altered() {
		return document.Document{}, damageTo(r.about)
	}
	d, err := document.Decode(r.body)
	if err != nil && r.sealed() && r.about.Kind == document.KindPack {
		return document.Unreadable(r.about, r.body, err), nil // it is as it was written, with a mistake in it
	}
	if err == nil {
		err = addEvents(d, r.events)
	}
	if err != nil || d.Battle != nil && len(d.Battle.Sides) < 2 {
		return document.Document{}, damageTo(r.about)
	}
	return d, nil
}

func damageTo(s document.Summary) *Damage {
	name := strings.ToValidUTF8(strings.ReplaceAll(s.Name, "\x00", ""), "�") // the name may be hit too
	return &Damage{ID: s.ID, Kind: s.Kind, Name: name}
}

// remains puts together what is left of a damaged document, with its events and photos where its file has them.
// So a player who mends the text in an editor can import it.
func (r record) remains(tx *sql.Tx) ([]byte, error) {
	if r.about.Kind == document.KindPack {
		return r.body, nil
	}
	ids, err := column[string](tx, "SELECT photo FROM shown WHERE document = ?", r.about.ID)
	if err != nil {
		return nil, err
	}
	photos := map[string][]byte{}
	for _, id := range ids {
		if p := photoIn(tx, id); p != nil {
			photos[id] = p.JPEG
		}
	}
	encodedPhotos, err := json.Marshal(photos)
	if err != nil {
		return nil, err
	}
	text := bytes.Clone(bytes.TrimSuffix(r.body, []byte("}\n")))
	if len(r.events) > 0 {
		list := bytes.ReplaceAll(bytes.TrimSuffix(r.events, []byte("\n")), []byte("\n"), []byte(",\n"))
		text = fmt.Appendf(text, ",\n\"events\":[\n%s]", list)
	}
	return fmt.Appendf(text, ",\n\"photos\":%s}\n", encodedPhotos), nil
}
