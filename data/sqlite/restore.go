package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"

	"muster/roster/disk"
)

var errInUse = errors.New("it is open in another window or program; close that, and try again")

// Restore puts a backup in the place of the library, which no program may have open.
// It first keeps what it replaces, if there is anything, and returns where.
func (b Backups) Restore(backup string) (kept string, err error) {
	damage, err := b.inspectBackup(backup)
	if err != nil {
		return "", fmt.Errorf("%s: %w", backup, err)
	}
	now := time.Now()
	err = b.condition()
	switch {
	case err == nil:
		kept, err = b.overwrite(backup, now)
	case errors.Is(err, ErrDamaged):
		kept, err = b.setAside(now, func() error { return b.install(backup) })
	case errors.Is(err, fs.ErrNotExist):
		err = b.install(backup)
	}
	if err != nil {
		return kept, blame(b.name, err)
	}
	b.makeLatest(backup, Backup{At: now.Add(-time.Millisecond), Damaged: len(damage) > 0})
	return kept, nil
}

// inspectBackup returns the damaged documents in a backup. It fails if the file cannot be restored at all.
func (b Backups) inspectBackup(backup string) ([]Damage, error) {
	info, err := os.Stat(backup)
	switch {
	case err != nil:
		return nil, errors.New("there is no such file")
	case info.IsDir():
		return nil, errors.New("this is a folder; name one of the backups in it")
	case disk.Same(backup, b.library):
		return nil, disk.ErrHeld
	}
	return DamageIn(backup)
}

// makeLatest adds what was restored as a new backup. Otherwise the latest would be of the state that the player has
// just left, and recovery would offer that. If this fails, the next automatic backup serves, and says why if it cannot.
func (b Backups) makeLatest(restored string, as Backup) {
	_ = inspect(restored, func(db *sql.DB) error {
		path, err := b.add(db, as)
		if err != nil {
			return err
		}
		return b.mirror(path)
	})
}

// SetAside moves a damaged library out of the way of a new one, and returns where it is now.
func (b Backups) SetAside() (kept string, err error) {
	err = b.condition()
	if errors.Is(err, ErrDamaged) {
		kept, err = b.setAside(time.Now(), func() error { return removeAll(Files(b.library)...) })
	}
	return kept, blame(b.name, err)
}

// condition returns what is wrong with the library's file, or nil. It does not change the file.
func (b Backups) condition() error {
	if disk.Held(b.library) {
		return errInUse
	}
	if err := b.refuseIfUnsafeToOpen(); err != nil {
		return inUse(err)
	}
	if info, err := os.Stat(b.library); err != nil {
		return err
	} else if info.Size() == 0 {
		return fs.ErrNotExist
	}
	return b.verifyLibrary()
}

func inUse(err error) error {
	if isBusy(err) {
		return errInUse
	}
	return inPlainWords(err)
}

// exclusively runs work while holding SQLite's exclusive lock. Any program that has
// the library open prevents that, even an idle one, as it holds a shared lock.
func (b Backups) exclusively(work func(*sql.DB) error) error {
	db := connect(b.library, "_locking_mode=EXCLUSIVE&_txlock=exclusive&_synchronous=FULL&_busy_timeout=500")
	db.SetMaxOpenConns(1)
	err := transact(db, func(*sql.Tx) error { return nil })
	if err == nil {
		err = work(db)
	}
	return inUse(errors.Join(err, db.Close()))
}

// overwrite replaces a sound library in one transaction.
func (b Backups) overwrite(backup string, now time.Time) (kept string, err error) {
	if !writable(b.library) {
		return "", errReadOnly
	}
	err = b.exclusively(func(db *sql.DB) error {
		kept, err = b.add(db, Backup{At: now, Before: "restore"})
		if err != nil {
			return err
		}
		return inspect(backup, func(source *sql.DB) error {
			return withDriver(source, func(from *sqlite3.SQLiteConn) error {
				return withDriver(db, func(to *sqlite3.SQLiteConn) error { return copyPages(from, to) })
			})
		})
	})
	return kept, err
}

func withDriver(db *sql.DB, work func(*sqlite3.SQLiteConn) error) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error { return work(driver.(*sqlite3.SQLiteConn)) })
}

func copyPages(from, to *sqlite3.SQLiteConn) error {
	copying, err := to.Backup("main", from, "main")
	if err != nil {
		return err
	}
	done, err := copying.Step(-1)
	err = errors.Join(err, copying.Finish())
	if err == nil && !done {
		return errInUse
	}
	return err
}

// setAside keeps a damaged library and its WAL byte for byte, and then has it replaced.
// The copy comes before the test of the lock, as SQLite may fold the WAL in or drop it.
func (b Backups) setAside(now time.Time, replace func() error) (kept string, err error) {
	kept = filepath.Join(b.Folder(), "damaged-"+now.Format(stampLayout))
	err = os.MkdirAll(kept, b.folderMode())
	for _, file := range []string{b.library, b.library + "-wal"} {
		if _, missing := os.Stat(file); err == nil && missing == nil {
			target := b.copyTarget(filepath.Join(kept, filepath.Base(file)))
			err = target.Fill(func(f *os.File) error { return copyInto(f, file) })
		}
	}
	if err == nil && errors.Is(b.exclusively(func(*sql.DB) error { return nil }), errInUse) {
		err = errInUse
	}
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(kept))
	}
	return kept, replace()
}

// install writes a backup where there is no sound library.
func (b Backups) install(backup string) error {
	if err := os.MkdirAll(filepath.Dir(b.library), 0o755); err != nil {
		return err
	}
	target := disk.Target{Path: b.library, Mode: modeForCopies(backup), Database: true}
	return target.Fill(func(f *os.File) error {
		err := inspect(backup, func(db *sql.DB) error {
			_, err := db.Exec("VACUUM INTO ?", f.Name())
			return inPlainWords(err)
		})
		if err != nil {
			return err
		}
		return removeAll(b.library+"-wal", b.library+"-shm") // they would be taken for the new file's
	})
}

func removeAll(files ...string) error {
	for _, file := range files {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
