package data

import (
	"bytes"
	"database/sql"
	"errors"

	"muster/roster/document"
)

// Import adds a document, and returns it as the library has it. It
// never overwrites: the same id with other content is kept as a copy. If the
// library already has just this content, added is false.
func (l *Library) Import(d document.Document) (kept document.Document, added bool, err error) {
	var version int64
	err = transact(l.db, func(tx *sql.Tx) (err error) {
		for kept = d; ; {
			var held document.Document
			if held, version, err = get(tx, kept.ID()); errors.Is(err, sql.ErrNoRows) {
				break
			}
			text := kept.Carrying(nil).Encode()
			if err != nil || bytes.Equal(held.Encode(), text) {
				return err
			}
			kept = d.As(document.Fingerprint(text), d.Summary().Name+" (copy)")
		}
		added = true
		version, err = put(tx, kept)
		return err
	})
	if err == nil {
		l.see(kept.ID(), version)
	}
	return kept, added, l.explain(err)
}
