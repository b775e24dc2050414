//go:build unix

package data

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAReadOnlyLibraryCanBeReadAndIsWritableAgainOnceItsModeIs(t *testing.T) {
	if os.Geteuid() == 0 { // whom no mode stops
		require.NoError(t, syscall.Seteuid(65534))
		t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
	}
	for _, locked := range []func(string) string{filepath.Clean, filepath.Dir} {
		path := closedWith(t, "Band")
		require.NoError(t, os.Chmod(locked(path), 0o555))
		_, err := Open(path)
		assert.ErrorIs(t, err, errReadOnly)
		l, err := OpenToRead(path)
		require.NoError(t, err)
		assert.Equal(t, "Band", nameIn(t, l, "w"))
		require.NoError(t, l.CopyTo(filepath.Join(t.TempDir(), "rescued.db")))
		require.NoError(t, l.Close())

		require.NoError(t, os.Chmod(locked(path), 0o755))
		assert.NoError(t, open(t, path).Replace(warband("Changed")))
	}
}
