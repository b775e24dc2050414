//go:build unix

package sqlite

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
		t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
		t.Setenv("TMPDIR", "/tmp")
		t.Setenv("GOTMPDIR", "")
		if err := syscall.Seteuid(65534); err != nil {
			t.Skip("root cannot become another user here: ", err)
		}
	}
	for _, locked := range []func(string) string{filepath.Clean, filepath.Dir} {
		path := closedWith(t, "Band")
		asVersionOne(t, path) // which cannot be upgraded while it is read-only
		require.NoError(t, os.Chmod(locked(path), 0o555))
		l := open(t, path)
		assert.True(t, l.ReadOnly())
		assert.Equal(t, "Band", nameIn(t, l, "w"))
		assert.ErrorIs(t, l.Put(warband("Changed")), errReadOnly)
		require.NoError(t, l.CopyTo(filepath.Join(t.TempDir(), "rescued.db")))

		require.NoError(t, os.Chmod(locked(path), 0o755))
		require.NoError(t, l.Put(warband("Changed")))
		assert.False(t, l.ReadOnly())
		assert.Equal(t, "Changed", nameIn(t, l, "w"))
	}
}
