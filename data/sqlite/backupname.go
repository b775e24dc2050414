package sqlite

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

// A backup's name says when it was made, as in muster-2026-01-05-200000.000+0100-before-restore.db.
const (
	clockLayout = "2006-01-02-150405.000"
	stampLayout = clockLayout + "-0700"
)

var backupName = regexp.MustCompile(
	`^muster-(\d{4}-\d\d-\d\d-\d{6}\.\d{3})([+-]\d{4})?(?:-before-([a-z]+))?(-with-damage)?\.db$`)

func nameFor(backup Backup) string {
	name := "muster-" + backup.At.Format(stampLayout)
	if backup.Before != "" {
		name += "-before-" + backup.Before
	}
	if backup.Damaged {
		name += "-with-damage"
	}
	return name + ".db"
}

// backupsIn lists a folder's backups, the latest first. A folder that cannot be read has none.
func backupsIn(folder string) (backups []Backup) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if backup, ok := readBackupName(entry); ok {
			backup.Path = filepath.Join(folder, entry.Name())
			backups = append(backups, backup)
		}
	}
	slices.SortStableFunc(backups, latestFirst)
	return backups
}

func latestFirst(a, b Backup) int { return b.At.Compare(a.At) }

func readBackupName(entry fs.DirEntry) (Backup, bool) {
	parts := backupName.FindStringSubmatch(entry.Name())
	info, err := entry.Info()
	if parts == nil || err != nil {
		return Backup{}, false
	}
	clock, zone, before, damaged := parts[1], parts[2], parts[3], parts[4]
	if zone == "" {
		zone = likelyZone(clock, info.ModTime())
	}
	at, err := time.Parse(stampLayout, clock+zone)
	return Backup{At: at.Local(), Size: info.Size(), Before: before, Damaged: damaged != ""}, err == nil
}

// likelyZone guesses the time zone of a version 1 backup, whose name has none. It takes the difference between the time
// in the name and the file's own time. If that is no real zone, the file has been copied since, and it uses today's
// zone.
func likelyZone(clock string, written time.Time) string {
	const step, widest, slack = 15 * time.Minute, 14 * time.Hour, 2 * time.Minute
	asUTC, _ := time.Parse(clockLayout, clock) // the caller finds any mistake
	gap := asUTC.Sub(written)
	offset := gap.Round(step)
	if offset.Abs() > widest || (gap-offset).Abs() > slack {
		return written.Format("-0700")
	}
	return written.In(time.FixedZone("", int(offset.Seconds()))).Format("-0700")
}
