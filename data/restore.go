package data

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

	"muster/roster/document"
	"muster/roster/stored"
)

var errInUse = errors.New("it is open in another window or program; close that, and try again")

// Restore puts a backup in the place of the library, which no program may have open.
// It first keeps what it replaces, if there is anything, and returns where.
func (b Backups) Restore(backup string) (kept string, err error) {
	if sameFile(backup, b.library) {
		return "", fmt.Errorf("%s: this is the library itself", backup)
	}
	if info, err := os.Stat(backup); err != nil {
		return "", fmt.Errorf("%s: there is no such file", backup)
	} else if info.IsDir() {
		return "", fmt.Errorf("%s: this is a folder; name one of the backups in it", backup)
	}
	if err := verify(backup); err != nil {
		return "", fmt.Errorf("%s: %w", backup, err)
	}
	now := time.Now()
	switch err = b.examine(); {
	case err == nil:
		kept, err = b.overwrite(backup, now)
	case errors.Is(err, stored.ErrDamaged):
		kept, err = b.setAside(now, func() error { return b.install(backup) })
	case errors.Is(err, fs.ErrNotExist):
		err = b.install(backup)
	}
	return kept, blame(b.library, err)
}

// SetAside moves a damaged library out of the way of a new one, and returns where it is now.
func (b Backups) SetAside() (kept string, err error) {
	if err = b.examine(); errors.Is(err, stored.ErrDamaged) {
		kept, err = b.setAside(time.Now(), func() error { return removeAll(Files(b.library)...) })
	}
	return kept, blame(b.library, err)
}

// examine says what is wrong with the library, without changing it.
func (b Backups) examine() error {
	if err := screen(b.library); err != nil {
		return inUse(err)
	}
	if info, err := os.Stat(b.library); err != nil {
		return err
	} else if info.Size() == 0 {
		return fs.ErrNotExist
	}
	return verify(b.library)
}

func inUse(err error) error {
	if isBusy(err) {
		return errInUse
	}
	return plain(err)
}

// alone runs work while holding SQLite's exclusive lock. Any program that has
// the library open prevents that, even an idle one, as it holds a shared lock.
func (b Backups) alone(work func(*sql.DB) error) error {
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
	if err := writable(b.library); err != nil {
		return "", err
	}
	err = b.alone(func(db *sql.DB) error {
		if kept, err = b.add(db, now, "restore"); err != nil {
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
	if err = errors.Join(err, copying.Finish()); err == nil && !done {
		return errInUse
	}
	return err
}

// setAside keeps a damaged library and its WAL byte for byte, and then has it replaced.
// The copy comes before the test of the lock, as SQLite may fold the WAL in or drop it.
func (b Backups) setAside(now time.Time, replace func() error) (kept string, err error) {
	kept = filepath.Join(b.Folder(), "damaged-"+now.Format(stampLayout))
	err = os.MkdirAll(kept, 0o755)
	for _, file := range []string{b.library, b.library + "-wal"} {
		if _, missing := os.Stat(file); err == nil && missing == nil {
			err = copyFile(file, filepath.Join(kept, filepath.Base(file)), nil)
		}
	}
	if err == nil && errors.Is(b.alone(func(*sql.DB) error { return nil }), errInUse) {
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
	return document.WriteFile(b.library, func(f *os.File) error {
		err := inspect(backup, func(db *sql.DB) error {
			_, err := db.Exec("VACUUM INTO ?", f.Name())
			return plain(err)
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
