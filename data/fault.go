package data

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"muster/roster/stored"
)

var (
	errForeign    = errors.New("the file is not a Muster library")
	errNewer      = errors.New("it is from a newer Muster; update Muster to open it")
	errFull       = errors.New("the disk is full")
	errReadOnly   = errors.New("the file or its folder is read-only")
	errUnreadable = fmt.Errorf("%w, or is not a Muster library", stored.ErrDamaged)
)

var causes = map[sqlite3.ErrNo]error{
	sqlite3.ErrNotADB:   errUnreadable,
	sqlite3.ErrCorrupt:  stored.ErrDamaged,
	sqlite3.ErrCantOpen: errors.New("the file cannot be opened; check its path and permissions"),
	sqlite3.ErrReadonly: errReadOnly,
	sqlite3.ErrFull:     errFull,
	sqlite3.ErrBusy:     errors.New("another program has it locked"),
}

// plain puts an error of SQLite's or the system's in a player's words.
func plain(err error) error {
	system := err
	failed, ok := errors.AsType[sqlite3.Error](err)
	if ok {
		system = failed.SystemErrno
	}
	switch {
	case errors.Is(system, syscall.ENOSPC), errors.Is(system, syscall.EDQUOT), errors.Is(system, syscall.EFBIG):
		return errFull
	case errors.Is(system, syscall.EROFS), !ok && errors.Is(err, fs.ErrPermission):
		return errReadOnly
	case causes[failed.Code] != nil:
		return causes[failed.Code]
	}
	return err
}

func blame(library string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("library %s: %w", library, plain(err))
}

// screen refuses what merely opening a library for writing would change. SQLite
// takes an empty file for a new database, and folds in any WAL as it closes one.
func screen(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0:
		if orphaned(path) || err == nil && hasBackups(path) {
			return fmt.Errorf("%w: it is empty or missing", stored.ErrDamaged)
		}
	case err == nil && (hasWAL(path) || info.Size()%usualPageSize != 0):
		return inspect(path, func(db *sql.DB) error {
			if _, err := versionOf(db, path); err != nil {
				return err
			}
			return uncut(db, path)
		})
	}
	return nil
}

// uncut refuses a file that ends inside its last page. SQLite reads what is missing as zeros, which its checks may pass.
func uncut(q querier, path string) error {
	if hasWAL(path) {
		return nil // it may hold the rest, as when a full disk stopped a checkpoint
	}
	var size int64
	if err := q.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil && info.Size() < size {
		return fmt.Errorf("%w: its end is missing", stored.ErrDamaged)
	}
	return err
}

// writable refuses a library that is read-only. SQLite would open it, and make a WAL that stayed read-only when the library no longer was.
func writable(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err == nil {
		return f.Close()
	} else if errors.Is(plain(err), errReadOnly) {
		return errReadOnly
	}
	return nil // SQLite says what else is wrong
}

// orphaned reports whether there are commits in a WAL whose library has nothing in it.
func orphaned(path string) bool {
	if wal, err := os.Stat(path + "-wal"); err != nil || wal.Size() == 0 {
		return false
	}
	info, err := os.Stat(path) // after the WAL, as another program may be creating both
	return err != nil || info.Size() == 0
}

// Check reads the whole library, to find damage that has not been met with yet.
func (l *Library) Check() error { return l.explain(check(l.reader, "quick_check")) }

func check(q querier, pragma string) error {
	var verdict string
	if err := q.QueryRow("PRAGMA " + pragma + "(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return stored.ErrDamaged
}

// verify holds a library that is not open to SQLite's fullest check.
func verify(path string) error {
	return plain(inspect(path, func(db *sql.DB) error {
		version, err := versionOf(db, path)
		if err != nil {
			return err
		} else if version == 0 {
			return errForeign
		}
		if err := uncut(db, path); err != nil {
			return err
		}
		return check(db, "integrity_check")
	}))
}
