package data

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"muster/roster/document"
	"muster/roster/stored"
)

// CopyTo writes a checked copy of the library, whole or not at all. Other programs may go on writing meanwhile.
func (l *Library) CopyTo(path string) error {
	if err := l.Check(); err != nil {
		return err
	}
	if hasWAL(path) && !sameFile(path, l.path) {
		return fmt.Errorf("cannot write %s: it is a database that is open, or was not closed; choose another name", path)
	}
	return snapshot(l.reader, path, Files(l.path)...)
}

func snapshot(db *sql.DB, path string, spared ...string) error {
	return document.WriteFile(path, func(f *os.File) error {
		if _, err := db.Exec("VACUUM INTO ?", f.Name()); err != nil {
			return plain(err)
		}
		return verify(f.Name())
	}, spared...)
}

func (b Backups) add(db *sql.DB, now time.Time, before string) (path string, err error) {
	if err := makeFolder(b.Folder()); err != nil {
		return "", err
	}
	path = filepath.Join(b.Folder(), nameFor(now, before))
	return path, snapshot(db, path)
}

// BackUp makes a backup, unless the latest has every change or is less than gap old.
// It then thins the old ones, and sees to it that the second folder has the latest too.
func (l *Library) BackUp(now time.Time, gap time.Duration) error {
	b := BackupsOf(l.path)
	changed, err := latestChange(l.reader)
	if err != nil || changed == 0 {
		return l.explain(err)
	}
	// One from the future was made by a wrong clock, and must not hold the others up.
	made := slices.DeleteFunc(backupsIn(b.Folder()), func(b stored.Backup) bool { return b.Before != "" || b.At.After(now) })
	if len(made) > 0 && (now.Sub(made[0].At) < gap || holds(made[0].Path, changed)) {
		return b.mirror(made[0].Path, now)
	}
	if err := l.Check(); err != nil {
		return err // and the good ones are not thinned
	}
	path, err := b.add(l.reader, now, "")
	if err != nil {
		return err
	}
	thin(b.Folder(), now)
	return b.mirror(path, now)
}

func holds(backup string, change int64) bool {
	var latest int64
	err := inspect(backup, func(db *sql.DB) (err error) {
		latest, err = latestChange(db)
		return err
	})
	return err == nil && latest == change
}

func (b Backups) mirror(backup string, now time.Time) error {
	folder := b.Second()
	path := filepath.Join(folder, filepath.Base(backup))
	if _, err := os.Stat(path); err == nil || folder == "" {
		return nil
	}
	err := makeFolder(folder)
	if err == nil {
		err = copyFile(backup, path, verify)
	}
	if err != nil {
		return fmt.Errorf("the second folder lacks the latest backup: %w", err)
	}
	thin(folder, now)
	return nil
}

func copyFile(from, to string, accept func(path string) error) error {
	return document.WriteFile(to, func(f *os.File) error {
		source, err := os.Open(from)
		if err != nil {
			return err
		}
		_, err = io.Copy(f, source)
		if err = errors.Join(err, source.Close()); err != nil || accept == nil {
			return err
		}
		return accept(f.Name())
	})
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, err2 := os.Stat(b)
	return err == nil && err2 == nil && os.SameFile(first, second)
}
