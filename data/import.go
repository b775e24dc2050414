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
	err = l.transact(func(tx *sql.Tx) error {
		for kept = d; ; {
			held, err := get(tx, kept.ID())
			if errors.Is(err, sql.ErrNoRows) {
				added = true
				return put(tx, kept)
			}
			text := kept.Carrying(nil).Encode()
			if err != nil || bytes.Equal(held.Encode(), text) {
				return err
			}
			kept = d.As(document.Fingerprint(text), d.Summary().Name+" (copy)")
		}
	})
	return kept, added, l.explain(err)
}
