package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

const (
	// Only a file that is not whole pages of this size is opened an extra time, to look for a cut.
	usualPageSize    = 4096
	smallestPageSize = 512
)

// refuseIfUnsafeToOpen returns an error for a library that opening it for writing would destroy.
// SQLite treats a file of one byte or none as a new database, and merges any WAL into the file when it closes it.
func (b Backups) refuseIfUnsafeToOpen() error {
	info, err := os.Stat(b.library)
	missing := errors.Is(err, fs.ErrNotExist)
	isFile := err == nil && !info.IsDir()
	switch {
	case missing && orphaned(b.library), isFile && info.Size() == 0 && (orphaned(b.library) || b.exist()):
		return fmt.Errorf("%w: it is empty or missing", ErrDamaged)
	case !isFile || info.Size() == 0: // it is new, or SQLite says what is wrong
	case info.Size() < smallestPageSize:
		return errUnreadable
	case hasWAL(b.library) || info.Size()%usualPageSize != 0:
		return inspect(b.library, func(db *sql.DB) error {
			if _, err := b.versionOf(db); err != nil {
				return err
			}
			return requireWholePages(db, b.library)
		})
	}
	return nil
}

// requireWholePages returns an error if a file ends inside its last page.
// SQLite reads the missing part as zeros, which its own checks may pass.
func requireWholePages(q querier, path string) error {
	if hasWAL(path) {
		return nil // it may hold the rest, as when a full disk stopped a checkpoint
	}
	var size int64
	err := q.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil && info.Size() < size {
		return fmt.Errorf("%w: its end is missing", ErrDamaged)
	}
	return err
}

// orphaned reports whether an empty library file has a WAL with commits in it.
func orphaned(path string) bool {
	if wal, err := os.Stat(path + "-wal"); err != nil || wal.Size() == 0 {
		return false
	}
	info, err := os.Stat(path) // after the WAL, as another program may be creating both
	return err != nil || info.Size() == 0
}

// verifyStructure has SQLite look at the structure of a database.
func verifyStructure(q querier, pragma string) error {
	var verdict string
	if err := q.QueryRow("PRAGMA " + pragma + "(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return ErrDamaged
}

// verify runs SQLite's fullest check on the structure of a backup.
func verify(path string) error { return BackupsOf(path).verifyLibrary() }

// verifyLibrary is verify for the library that the backups are of. It must not be open.
func (b Backups) verifyLibrary() error {
	return inPlainWords(inspect(b.library, func(db *sql.DB) error {
		version, err := b.versionOf(db)
		if err != nil {
			return err
		} else if version == 0 {
			return errForeign
		}
		if err := requireWholePages(db, b.library); err != nil {
			return err
		}
		return verifyStructure(db, "integrity_check")
	}))
}

// DamageIn verifies a backup, or a library that is not open, and returns the documents in it that are damaged.
func DamageIn(path string) (damage []Damage, err error) {
	if err := verify(path); err != nil {
		return nil, err
	}
	err = inspectDocuments(path, func(db *sql.DB) error {
		found, err := examine(db)
		damage = found.damage
		return err
	})
	return damage, inPlainWords(err)
}
