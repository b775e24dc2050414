// Package sqlite is the player's library on disk: one SQLite file that holds every warband, battle and pack,
// with its migrations, its checks and its backups.
package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"muster/roster/disk"
	"muster/roster/document"
)

// Library is an open library. It is safe for concurrent use.
//
// It remembers which version of each document it last read or wrote, and
// overwrites no other. So a window or a command needs a Library of its own.
type Library struct {
	path     string // with every link followed, as SQLite has it
	backups  Backups
	db       *sql.DB
	reader   *sql.DB // so that a read never queues behind a write that waits for the lock
	readOnly atomic.Bool
	release  func() // lets the rest of the program open the library's files again
	limits   document.Validator

	mu       sync.Mutex
	seen     map[string]int64 // the version of each document that it has last read or written
	written  map[string]int64 // and that it has last written
	caughtUp int64            // the latest change that Changes has reported
}

// Open opens the library at path, and creates it if there is none. A file that is damaged, something else, or from
// a newer Muster, is refused untouched. One that is read-only opens, and its writes fail for as long as it stays so.
func Open(path string) (*Library, error) {
	backups := BackupsOf(path)
	l := &Library{path: backups.library, backups: backups, release: disk.Hold(Files(path)...)}
	l.seen, l.written = map[string]int64{}, map[string]int64{}
	l.db = connect(l.path, writing)
	l.db.SetMaxOpenConns(1)
	l.reader = sql.OpenDB(connector{l.path, l.readingOptions, readAsCurrent})

	err := l.prepare()
	if errors.Is(err, errReadOnly) {
		err = l.settleForReading()
	}
	if err == nil {
		l.caughtUp, err = latestChange(l.reader)
	}
	if err != nil {
		return nil, errors.Join(l.explain(err), l.Close())
	}
	return l, nil
}

// prepare makes the library ready to be written.
func (l *Library) prepare() error {
	if err := os.MkdirAll(filepath.Dir(l.backups.name), 0o755); err != nil {
		return err
	}
	if err := l.backups.refuseIfUnsafeToOpen(); err != nil {
		return err
	}
	// SQLite would open a read-only library, and make a WAL that stayed read-only when the library no longer was.
	if !writable(l.path) {
		return errReadOnly
	}
	return inPlainWords(l.migrate())
}

// settleForReading opens a library that cannot be written.
func (l *Library) settleForReading() error {
	if _, err := os.Stat(l.path); err != nil {
		return errReadOnly
	}
	l.setReadOnly(true)
	version, err := l.backups.versionOf(l.reader)
	if err == nil && version == 0 {
		return errReadOnly
	}
	return err
}

func (l *Library) setReadOnly(readOnly bool) {
	l.readOnly.Store(readOnly)
	if readOnly {
		l.reader.SetMaxIdleConns(0) // such a connection takes no locks, so it would never see another user's writes
	} else {
		l.reader.SetMaxIdleConns(2)
	}
}

func (l *Library) readingOptions() string {
	if l.readOnly.Load() {
		return untouchedOptions(l.path)
	}
	return reading
}

// Path returns where the library is, with every link followed.
func (l *Library) Path() string { return l.path }

// ReadOnly reports whether the library was read-only when it was opened, and at each write since.
func (l *Library) ReadOnly() bool { return l.readOnly.Load() }

// write runs a transaction that changes the library.
func (l *Library) write(work func(*sql.Tx) error) error {
	if l.readOnly.Load() {
		if err := l.prepare(); err != nil {
			return l.explain(err)
		}
		l.setReadOnly(false)
	}
	return l.explain(transact(l.db, work))
}

// Close closes the library.
func (l *Library) Close() error {
	defer l.release()
	// The last connection folds the WAL into the file, which a reader cannot.
	return l.explain(errors.Join(l.reader.Close(), l.db.Close()))
}

// Files returns the files that make up the library at path. SQLite keeps them beside the end of any link.
func Files(path string) []string {
	path = disk.Resolve(path)
	return []string{path, path + "-wal", path + "-shm"}
}

// Spared returns what no output may overwrite: the files of the library at path, and the folders of its backups.
func Spared(path string) []string { return append(Files(path), BackupsOf(path).folders()...) }

func (l *Library) explain(err error) error { return blame(l.backups.name, err) }
