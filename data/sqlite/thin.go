package sqlite

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"muster/roster/disk"
)

// retention keeps the last backup in each of so many periods. Only periods that
// have a backup count, so a year away from the table costs none.
var retention = []struct {
	count  int
	period func(time.Time) string
}{
	{3, time.Time.String},
	{7, func(t time.Time) string { return t.Format(time.DateOnly) }},
	{5, func(t time.Time) string { return fmt.Sprint(t.ISOWeek()) }},
	{12, func(t time.Time) string { return t.Format("2006-01") }},
}

// thin deletes the automatic backups that retention does not keep. It spares any that holds the last good version of
// something damaged. A file that cannot be deleted is left for next time.
func thin(folder string, now time.Time, damage []Damage) {
	routine := slices.DeleteFunc(backupsIn(folder), func(b Backup) bool { return !isRoutine(b, now) })
	kept := retained(routine)
	for _, d := range damage {
		if backup, _, found := lastGood(routine, d); found {
			kept[backup.Path] = true
		}
	}
	for _, backup := range routine {
		if !kept[backup.Path] {
			_ = os.Remove(backup.Path)
		}
	}
	removeHalfMade(folder)
}

// retained returns the paths that retention keeps, of backups that are given the latest first.
func retained(backups []Backup) map[string]bool {
	kept := map[string]bool{}
	for _, rule := range retention {
		periods := map[string]bool{}
		for _, backup := range backups {
			period := rule.period(backup.At)
			if !periods[period] && len(periods) < rule.count {
				periods[period] = true
				kept[backup.Path] = true
			}
		}
	}
	return kept
}

// removeHalfMade removes the backups that a crash stopped, once it is sure that no program is still at work on them.
func removeHalfMade(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), disk.TempPrefix) && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
