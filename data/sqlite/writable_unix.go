//go:build unix

package sqlite

import (
	"errors"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// writable reports whether permissions let a library, and the WAL beside it, be written. It opens no file, as closing
// that would drop SQLite's locks.
func writable(path string) bool {
	for _, needed := range []string{path, filepath.Dir(path)} {
		err := unix.Faccessat(unix.AT_FDCWD, needed, unix.W_OK, unix.AT_EACCESS)
		if errors.Is(inPlainWords(err), errReadOnly) {
			return false
		}
	}
	return true // SQLite says what else is wrong
}
