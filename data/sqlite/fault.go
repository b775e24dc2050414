package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

var (
	errForeign    = errors.New("the file is not a Muster library")
	errNewer      = errors.New("it is from a newer Muster; update Muster to open it")
	errFull       = errors.New("the disk is full")
	errReadOnly   = errors.New("the file or its folder is read-only")
	errUnreadable = fmt.Errorf("%w, or is not a Muster library", ErrDamaged)
)

var causes = map[sqlite3.ErrNo]error{
	sqlite3.ErrNotADB:   errUnreadable,
	sqlite3.ErrCorrupt:  ErrDamaged,
	sqlite3.ErrCantOpen: errors.New("the file cannot be opened; check its path and permissions"),
	sqlite3.ErrReadonly: errReadOnly,
	sqlite3.ErrFull:     errFull,
	sqlite3.ErrBusy:     errors.New("another program has it locked"),
}

// inPlainWords rewrites an error from SQLite or the system in words that a player can act on.
func inPlainWords(err error) error {
	system := err
	failed, ok := errors.AsType[sqlite3.Error](err)
	if ok {
		system = failed.SystemErrno
	}
	switch {
	case errors.Is(system, syscall.ENOSPC), errors.Is(system, syscall.EDQUOT), errors.Is(system, syscall.EFBIG):
		return errFull
	case errors.Is(system, syscall.EROFS), !ok && errors.Is(err, fs.ErrPermission):
		return errReadOnly
	case causes[failed.Code] != nil:
		return causes[failed.Code]
	}
	return err
}

func blame(library string, err error) error {
	if err == nil || isDamage(err) { // which names its own document
		return err
	}
	return fmt.Errorf("library %s: %w", library, inPlainWords(err))
}
