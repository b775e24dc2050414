package sqlite

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/battle"
)

// The events of a battle or a campaign have a row each, so that to add one does not write them all again.

// putEvents adds those that are not stored yet, and returns the checksum of them all.
func putEvents(tx *sql.Tx, d document.Document) (checksum, error) {
	switch {
	case d.Battle != nil:
		return appendEvents(tx, d.ID(), d.Battle.Events, func(e battle.Event) string { return e.ID })
	case d.Campaign != nil:
		return appendEvents(tx, d.ID(), d.Campaign.Events, func(e campaign.Event) string { return e.ID })
	}
	return sumOf(nil), nil
}

func appendEvents[Event any](tx *sql.Tx, id string, events []Event, idOf func(Event) string) (checksum, error) {
	last, lastID := -1, ""
	err := tx.QueryRow("SELECT seq, id FROM events WHERE game = ? ORDER BY seq DESC LIMIT 1", id).Scan(&last, &lastID)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return checksum{}, err
	}
	if last >= len(events) || last >= 0 && idOf(events[last]) != lastID {
		return checksum{}, ErrChanged
	}
	sum, err := storedEventsSum(tx, id)
	if err != nil {
		return checksum{}, err
	}
	for seq := last + 1; seq < len(events); seq++ {
		body, err := encodeEvent(events[seq])
		if err != nil {
			return checksum{}, fmt.Errorf("event %d could not be read back: %w", seq+1, err)
		}
		const insert = "INSERT INTO events (game, seq, id, body) VALUES (?, ?, ?, ?)"
		if _, err := tx.Exec(insert, id, seq, idOf(events[seq]), string(body)); err != nil {
			return checksum{}, err
		}
		sum = extended(sum, append(body, '\n'))
	}
	return sum, nil
}

// encodeEvent fails unless the text can be decoded again.
func encodeEvent[Event any](event Event) ([]byte, error) {
	body, err := json.Marshal(event)
	if err != nil {
		return nil, err
	}
	return body, json.Unmarshal(body, new(Event))
}

// storedEventsSum returns the checksum of the events as they were written, which new ones then extend.
func storedEventsSum(tx *sql.Tx, id string) (checksum, error) {
	noted, err := column[checksum](tx, "SELECT events_sum FROM listing WHERE document = ? AND events_sum NOT NULL", id)
	if err != nil {
		return checksum{}, err
	}
	if len(noted) > 0 {
		return noted[0], nil
	}
	r, err := readRecord(tx, id)
	return sumOf(r.events), err
}

// addEvents gives a document that has just been decoded the events of its rows, if it has any.
func addEvents(d document.Document, lines []byte) (err error) {
	switch {
	case len(lines) == 0:
	case d.Battle != nil:
		d.Battle.Events, err = decodeEvents[battle.Event](lines)
	case d.Campaign != nil:
		d.Campaign.Events, err = decodeEvents[campaign.Event](lines)
	}
	return err
}

// decodeEvents reads an event from each line. A long log is shared out among the processors.
func decodeEvents[Event any](text []byte) ([]Event, error) {
	const linesAtOnce = 200
	lines := slices.Collect(bytes.Lines(text))
	events := make([]Event, len(lines))
	faults := make([]error, len(lines))
	var decoding sync.WaitGroup
	for from := 0; from < len(lines); from += linesAtOnce {
		to := min(len(lines), from+linesAtOnce)
		decoding.Go(func() { faults[from] = decodeInto(events[from:to], bytes.Join(lines[from:to], nil)) })
	}
	decoding.Wait()
	return events, errors.Join(faults...)
}

// decodeInto refuses an unknown key, as that is what a changed letter makes of a known one.
func decodeInto[Event any](events []Event, text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	for i := range events {
		if err := decoder.Decode(&events[i]); err != nil {
			return err
		}
	}
	return nil
}
