package data

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"muster/roster/document"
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

// thin removes the routine backups that retention does not keep, and any that a crash left half made.
// What it cannot remove is left for next time.
func thin(folder string, now time.Time) {
	periods, counts := make([]string, len(retention)), make([]int, len(retention))
	for _, b := range backupsIn(folder) {
		if b.Before != "" || b.At.After(now) {
			continue
		}
		kept := false
		for i, rule := range retention {
			if period := rule.period(b.At); period != periods[i] && counts[i] < rule.count {
				periods[i], counts[i], kept = period, counts[i]+1, true
			}
		}
		if !kept {
			_ = os.Remove(b.Path)
		}
	}
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		if info, err := e.Info(); err == nil && strings.HasPrefix(e.Name(), document.TempPrefix) && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(filepath.Join(folder, e.Name()))
		}
	}
}
