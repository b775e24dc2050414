package sqlite

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"muster/roster/disk"
)

// CopyTo writes a checked copy of the library, whole or not at all. Other programs may go on writing meanwhile.
// It fails with a *Damage if any document is damaged.
func (l *Library) CopyTo(path string) error {
	damage, err := l.FindDamage()
	if err != nil {
		return err
	}
	if len(damage) > 0 {
		return &damage[0]
	}
	if hasWAL(path) && !disk.Same(path, l.path) {
		return fmt.Errorf("cannot write %s: it is a database that is open, or was not closed; choose another name",
			path)
	}
	target := l.backups.copyTarget(path)
	target.Spared = Spared(l.backups.name)
	source := connect(l.path, l.readingOptions()) // the reader's views of an older library would stop the copy
	defer source.Close()
	return snapshot(source, target)
}

// copyTarget returns a place for a copy of the library, which no one may read who cannot read the library.
func (b Backups) copyTarget(path string) disk.Target {
	return disk.Target{Path: path, Mode: b.fileMode(), Database: true}
}

func snapshot(db *sql.DB, target disk.Target) error {
	return target.Fill(func(f *os.File) error {
		if _, err := db.Exec("VACUUM INTO ?", f.Name()); err != nil {
			return inPlainWords(err)
		}
		return verify(f.Name())
	})
}

// add makes the backup that is described, and returns its path.
func (b Backups) add(db *sql.DB, backup Backup) (path string, err error) {
	if err := b.makeFolder(b.Folder()); err != nil {
		return "", err
	}
	path = filepath.Join(b.Folder(), nameFor(backup))
	return path, snapshot(db, b.copyTarget(path))
}

// BackUp makes a backup, unless the latest one has every change or is less than gap old. It then deletes the old ones
// that are no longer kept, and copies the latest to the second folder. It does nothing for a read-only library.
func (l *Library) BackUp(now time.Time, gap time.Duration) error {
	b := l.backups
	changed, err := latestChange(l.reader)
	if err != nil || changed == 0 || l.ReadOnly() {
		return l.explain(err)
	}
	b.restrict()
	latest, found := b.latestRoutine(now)
	if found && (now.Sub(latest.At) < gap || holds(latest.Path, changed)) {
		return b.mirror(latest.Path)
	}

	damage, err := l.FindDamage()
	if err != nil {
		return err // and the good ones are not thinned
	}
	binned, err := damageInBin(l.reader)
	if err != nil {
		return l.explain(err)
	}
	path, err := b.add(l.reader, Backup{At: now, Damaged: len(damage) > 0})
	if err != nil {
		return err
	}
	damage = append(damage, binned...)
	thin(b.Folder(), now, damage)
	if err := b.mirror(path); err != nil {
		return err
	}
	thin(b.Second(), now, damage)
	return nil
}

func (b Backups) latestRoutine(now time.Time) (Backup, bool) {
	for _, backup := range backupsIn(b.Folder()) {
		if isRoutine(backup, now) {
			return backup, true
		}
	}
	return Backup{}, false
}

// isRoutine reports whether a backup is an automatic one from the past. One that a wrong clock dated in the future does
// not count, or it would stop new backups.
func isRoutine(backup Backup, now time.Time) bool {
	return backup.Before == "" && !backup.At.After(now)
}

func holds(backup string, change int64) bool {
	var latest int64
	err := inspect(backup, func(db *sql.DB) (err error) {
		latest, err = latestChange(db)
		return err
	})
	return err == nil && latest == change
}
