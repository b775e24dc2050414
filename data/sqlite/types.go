package sqlite

import (
	"errors"
	"fmt"
	"time"

	"muster/roster/document"
)

var (
	// ErrDamaged is why a library needs restoring from a backup.
	ErrDamaged = errors.New("the file is damaged")
	// ErrChanged refuses a write that would undo another program's.
	ErrChanged = errors.New("it has been changed in another window or by a command")
)

// Damage is a warband, a battle or a pack that no longer reads as it was written, in a library that is otherwise sound.
// It is the error of opening that document.
type Damage struct {
	ID     string
	Kind   document.Kind
	Name   string
	Photos []string // if only photos are damaged, their ids
	InBin  int64    // its number in the bin, or 0 if it is not there
}

func (d *Damage) Error() string {
	subject := "the " + d.Kind.Noun() + " " + d.Name
	switch len(d.Photos) {
	case 0:
		return subject + " is damaged"
	case 1:
		return "a photo of " + subject + " is damaged"
	}
	return fmt.Sprintf("%d photos of %s are damaged", len(d.Photos), subject)
}

// Change is something that another program has done. Of what is Gone, the Summary has only the ID.
type Change struct {
	document.Summary
	Gone bool
}

// Binned is a warband, a battle or a pack in the bin. Several may be versions of one.
type Binned struct {
	Number   int64
	Kind     document.Kind
	Name     string
	System   string
	At       time.Time
	Replaced bool // by another version, and not deleted
	Damaged  bool // when it was binned
}

// BackupGap is the least time between automatic backups, but for the one that is made on quitting.
const BackupGap = time.Hour

// TimeLayout is how the time of a backup, or of something in the bin, is shown to a player.
const TimeLayout = "2 January 2006, 15:04"

// Backup is a checked copy of a library.
type Backup struct {
	Path              string
	At                time.Time
	Size              int64
	Warbands, Battles int
	Before            string // "restore" or "upgrade", for one that was made ahead of that
	Damaged           bool   // some document was damaged already when it was made
	Second            bool   // it is in the second folder alone
}
