// Package stored is what a library tells of itself. It lets the window speak of
// the bin, the backups and other windows without knowing SQLite.
package stored

import (
	"errors"
	"time"

	"muster/roster/document"
)

var (
	// ErrDamaged is why a library needs restoring from a backup.
	ErrDamaged = errors.New("the file is damaged")
	// ErrChanged refuses a write that would undo another program's.
	ErrChanged = errors.New("it has been changed in another window or by a command")
)

// Change is something that another program has done. Of what is Gone, the Summary has only the ID.
type Change struct {
	document.Summary
	Gone bool
}

// Binned is a warband, a game or a pack in the bin. Several may be versions of one.
type Binned struct {
	Number   int64
	Kind     document.Kind
	Name     string
	System   string
	At       time.Time
	Replaced bool // by another version, and not deleted
}

// BackupGap is the least time between automatic backups, but for the one that is made on quitting.
const BackupGap = time.Hour

// Backup is a checked copy of a library.
type Backup struct {
	Path            string
	At              time.Time
	Size            int64
	Warbands, Games int
	Before          string // "restore" or "upgrade", for one that was made ahead of that
	Second          bool   // it is in the second folder alone
}
