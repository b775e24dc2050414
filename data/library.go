// Package data is the player's library: one SQLite file that holds every
// warband, game and pack, and the backups of that file.
package data

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
)

// Library is an open library. It is safe for concurrent use.
//
// It remembers which version of each document it last read or wrote, and
// overwrites no other. So a window or a command needs a Library of its own.
type Library struct {
	path   string
	db     *sql.DB
	reader *sql.DB // so that a read never queues behind a write that waits for the lock

	mu       sync.Mutex
	seen     map[string]int64
	caughtUp int64 // the latest change that Changes has reported
}

// Open opens the library at path, and creates it if there is none. A file that
// is damaged, something else, or from a newer Muster, is refused untouched.
func Open(path string) (*Library, error) {
	l := &Library{path: path, db: connect(path, writing), reader: connect(path, reading), seen: map[string]int64{}}
	l.db.SetMaxOpenConns(1)
	if err := l.prepare(); err != nil {
		return nil, errors.Join(l.explain(err), l.Close())
	}
	return l, nil
}

// OpenToRead is Open for a caller that will not write, and so can do with a library that is read-only.
func OpenToRead(path string) (*Library, error) {
	l, err := Open(path)
	if !errors.Is(err, errReadOnly) {
		return l, err
	}
	db := connectUntouched(path)
	if version, unreadable := versionOf(db, path); unreadable != nil || version != len(migrations) {
		return nil, errors.Join(err, db.Close())
	}
	return &Library{path: path, db: db, reader: db, seen: map[string]int64{}}, nil
}

func (l *Library) prepare() (err error) {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o755); err != nil {
		return err
	}
	if err := screen(l.path); err != nil {
		return err
	}
	if err := writable(l.path); err != nil {
		return err
	}
	if err := l.migrate(); err != nil {
		return err
	}
	l.caughtUp, err = latestChange(l.db)
	return err
}

// Close closes the library.
func (l *Library) Close() error {
	// The last connection folds the WAL into the file, which a reader cannot.
	return l.explain(errors.Join(l.reader.Close(), l.db.Close()))
}

// Files returns the files that make up the library at path.
func Files(path string) []string { return []string{path, path + "-wal", path + "-shm"} }

func (l *Library) explain(err error) error { return blame(l.path, err) }
