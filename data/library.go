// Package data is the player's library: one SQLite file that holds every
// warband, game and pack.
package data

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/mattn/go-sqlite3"
)

// Library is an open library. It is safe for concurrent use.
type Library struct {
	db   *sql.DB
	path string
}

// The driver's default for synchronous can lose the last commits to a power
// cut. Transactions take the write lock at once, since one that asked for it
// half-way would fail without waiting.
const options = "_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_txlock=immediate"

// Open opens the library at path, and creates it if there is none. A file that
// is something else, or from a newer Muster, is refused untouched.
func Open(path string) (*Library, error) {
	l := &Library{path: path}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, l.explain(err)
	}
	var err error
	if l.db, err = sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?"+options); err != nil {
		return nil, l.explain(err)
	}
	l.db.SetMaxOpenConns(1)
	if err := l.migrate(); err != nil {
		return nil, errors.Join(l.explain(err), l.db.Close())
	}
	return l, nil
}

// Close closes the library.
func (l *Library) Close() error { return l.explain(l.db.Close()) }

// Files returns the files that make up the library at path.
func Files(path string) []string { return []string{path, path + "-wal", path + "-shm"} }

func (l *Library) transact(work func(*sql.Tx) error) error {
	tx, err := l.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

var errForeign = errors.New("the file is not a Muster library")

var causes = map[sqlite3.ErrNo]error{
	sqlite3.ErrNotADB:   errForeign,
	sqlite3.ErrCorrupt:  errors.New("the file is damaged"),
	sqlite3.ErrCantOpen: errors.New("the file cannot be opened; check its path and permissions"),
	sqlite3.ErrReadonly: errors.New("the file or its folder is read-only"),
	sqlite3.ErrFull:     errors.New("the disk is full"),
	sqlite3.ErrBusy:     errors.New("another program has it locked"),
}

// explain names the library in an error, and puts SQLite's in a player's words.
func (l *Library) explain(err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[sqlite3.Error](err); ok && causes[failed.Code] != nil {
		err = causes[failed.Code]
	}
	return fmt.Errorf("library %s: %w", l.path, err)
}
