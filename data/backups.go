package data

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"muster/roster/document"
	"muster/roster/stored"
)

// Backups are those of one library. They need it neither open nor sound.
type Backups struct{ library string }

// BackupsOf returns the backups of the library at path.
func BackupsOf(path string) Backups { return Backups{path} }

// Folder returns where they are kept, which is beside the library.
func (b Backups) Folder() string { return b.library + "-backups" }

func hasBackups(library string) bool { return backupsIn(BackupsOf(library).Folder()) != nil }

const stampLayout = "2006-01-02-150405.000"

var backupName = regexp.MustCompile(`^muster-([\d.-]+?)(?:-before-([a-z]+))?\.db$`)

func nameFor(at time.Time, before string) string {
	if before != "" {
		before = "-before-" + before
	}
	return "muster-" + at.Format(stampLayout) + before + ".db"
}

// backupsIn lists a folder's backups, the latest first. A folder that cannot be read has none.
func backupsIn(folder string) (backups []stored.Backup) {
	entries, _ := os.ReadDir(folder)
	for _, e := range slices.Backward(entries) {
		parts := backupName.FindStringSubmatch(e.Name())
		info, err := e.Info()
		if parts == nil || err != nil {
			continue
		}
		if at, err := time.ParseInLocation(stampLayout, parts[1], time.Local); err == nil {
			backups = append(backups, stored.Backup{Path: filepath.Join(folder, e.Name()), At: at, Size: info.Size(), Before: parts[2]})
		}
	}
	return backups
}

func (b Backups) inBothFolders() []stored.Backup {
	all := backupsIn(b.Folder())
	for _, backup := range backupsIn(b.Second()) {
		backup.Second = true
		all = append(all, backup)
	}
	slices.SortStableFunc(all, func(a, b stored.Backup) int { return b.At.Compare(a.At) })
	return all
}

// List returns the backups, the latest first. One that is in both folders is listed once.
func (b Backups) List() []stored.Backup {
	all := slices.CompactFunc(b.inBothFolders(), func(a, b stored.Backup) bool { return a.At.Equal(b.At) })
	for i := range all {
		_ = inspect(all[i].Path, func(db *sql.DB) error { // one that cannot be read holds nothing
			return db.QueryRow("SELECT count(*) FILTER (WHERE kind = ?), count(*) FILTER (WHERE kind = ?) FROM documents", document.KindRoster, document.KindGame).
				Scan(&all[i].Warbands, &all[i].Games)
		})
	}
	return all
}

// LatestGood returns the latest backup that still passes its check, if one does.
func (b Backups) LatestGood() (stored.Backup, bool) {
	for _, backup := range b.inBothFolders() {
		// What a restore replaced is what the player did not want.
		if backup.Before != "restore" && verify(backup.Path) == nil {
			return backup, true
		}
	}
	return stored.Backup{}, false
}

// The second folder is noted outside the library, so that it outlasts damage and a restore.
func (b Backups) secondNote() string { return filepath.Join(b.Folder(), "second-folder.txt") }

// Second returns the folder that has another copy of each backup, or "".
func (b Backups) Second() string {
	note, _ := os.ReadFile(b.secondNote()) // as a rule there is none
	return strings.TrimSpace(string(note))
}

// SetSecond has backups copied to a folder of their own within the given one, or for "" to none.
func (b Backups) SetSecond(parent string) error {
	folder := ""
	if parent != "" {
		// Libraries that share a disk must not thin each other's backups.
		host, _ := os.Hostname()
		library, _ := filepath.Abs(b.library)
		parent, _ = filepath.Abs(parent)
		folder = filepath.Join(parent, "Muster backups "+document.Fingerprint([]byte(host + library))[:4])
		if err := makeFolder(folder); err != nil {
			return err
		}
	}
	if err := makeFolder(b.Folder()); err != nil {
		return err
	}
	return document.Output{Content: []byte(folder + "\n")}.Write(b.secondNote())
}

// makeFolder makes none above it, as that may be a disk that is unplugged.
func makeFolder(path string) error {
	switch err := os.Mkdir(path, 0o755); {
	case err == nil || errors.Is(err, fs.ErrExist):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the folder %s is not there", filepath.Dir(path))
	default:
		return fmt.Errorf("cannot make the folder %s: %w", path, plain(err))
	}
}
