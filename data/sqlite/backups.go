package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"muster/roster/disk"
	"muster/roster/document"
)

// Backups are the backups of one library. They can be used while the library is closed or damaged.
type Backups struct {
	name    string // the library's path as the player gave it
	library string // with every link followed
}

// BackupsOf returns the backups of the library at path.
func BackupsOf(path string) Backups { return Backups{name: path, library: disk.Resolve(path)} }

// Folder returns where they are kept, which is beside the library, or beside the link that it is opened by.
func (b Backups) Folder() string { return b.name + "-backups" }

func (b Backups) folders() []string {
	if second := b.Second(); second != "" {
		return []string{b.Folder(), second}
	}
	return []string{b.Folder()}
}

func (b Backups) exist() bool { return backupsIn(b.Folder()) != nil }

func (b Backups) inBothFolders() []Backup {
	all := backupsIn(b.Folder())
	for _, backup := range backupsIn(b.Second()) {
		backup.Second = true
		all = append(all, backup)
	}
	slices.SortStableFunc(all, latestFirst)
	return all
}

// List returns the backups, the latest first. One that is in both folders is listed once.
func (b Backups) List() (list []Backup) {
	listed := map[string]bool{}
	for _, backup := range b.inBothFolders() {
		name := filepath.Base(backup.Path)
		if !listed[name] {
			listed[name] = true
			list = append(list, counted(backup))
		}
	}
	return list
}

// counted returns a backup with its counts of warbands and battles filled in. They are 0 if it cannot be read.
func counted(backup Backup) Backup {
	const query = "SELECT count(*) FILTER (WHERE kind = ?), count(*) FILTER (WHERE kind = ?) FROM documents"
	_ = inspect(backup.Path, func(db *sql.DB) error {
		return db.QueryRow(query, document.KindRoster, document.KindBattle).Scan(&backup.Warbands, &backup.Battles)
	})
	return backup
}

// inOrderOfTrust returns the backups, the latest first, with two kinds put last: those that a wrong clock has dated in
// the future, and after them what a restore replaced, which is what the player did not want.
func (b Backups) inOrderOfTrust() []Backup {
	var usual, future, unwanted []Backup
	for _, backup := range b.inBothFolders() {
		switch {
		case backup.Before == "restore":
			unwanted = append(unwanted, backup)
		case backup.At.After(time.Now()):
			future = append(future, backup)
		default:
			usual = append(usual, backup)
		}
	}
	return slices.Concat(usual, future, unwanted)
}

// LatestGood returns the latest backup that still passes its check, if one does.
// A backup passes with damaged documents only if they were damaged when it was made.
func (b Backups) LatestGood() (Backup, bool) {
	for _, backup := range b.inOrderOfTrust() {
		if backup.Before == "restore" {
			break
		}
		damage, err := DamageIn(backup.Path)
		if err == nil && (len(damage) == 0 || backup.Damaged) {
			return backup, true
		}
	}
	return Backup{}, false
}

// fileMode returns the most permissions that a copy of the library may have: none that the library lacks.
func (b Backups) fileMode() fs.FileMode { return modeForCopies(b.library) }

func modeForCopies(original string) fs.FileMode {
	const owner = 0o600
	info, err := os.Stat(original)
	if err != nil {
		return owner
	}
	return info.Mode().Perm()&0o666 | owner
}

// folderMode lets those who may read the library look into a folder.
func (b Backups) folderMode() fs.FileMode {
	mode := b.fileMode()
	return mode | (mode&0o444)>>2
}

// restrict takes from the backups any permission that the library has lost since they were made.
func (b Backups) restrict() {
	allowed := b.folderMode()
	for _, folder := range b.folders() {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			info, err := os.Lstat(path)
			if err == nil && info.Mode()&fs.ModeSymlink == 0 && info.Mode().Perm()&^allowed != 0 {
				_ = os.Chmod(path, info.Mode().Perm()&allowed) // some disks keep no permissions
			}
			return nil
		})
	}
}

// makeFolder makes a folder for backups. It fails if the parent is missing, as that may be a disk that is unplugged.
func (b Backups) makeFolder(path string) error {
	err := os.Mkdir(path, b.folderMode())
	switch {
	case err == nil || errors.Is(err, fs.ErrExist):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the folder %s is not there", filepath.Dir(path))
	}
	return fmt.Errorf("cannot make the folder %s: %w", path, inPlainWords(err))
}
