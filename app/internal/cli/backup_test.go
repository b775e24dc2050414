package cli

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/app/bundled"
	"muster/data/sqlite"
)

func fail(t *testing.T, line string) string {
	t.Helper()
	status, stdout, stderr := run(line)
	require.NotZero(t, status, line)
	assert.Empty(t, stdout)
	return stderr
}

func TestBackupAndRestore(t *testing.T) {
	inFolder(t)
	assert.Contains(t, fail(t, "backup -o saved"), "there is no library")
	succeed(t, "import tylo")
	assert.Contains(t, fail(t, "backup -o library.db"), "would overwrite the library")
	succeed(t, "backup -o saved")
	before := succeed(t, "list")
	succeed(t, "import mantle-of-time")
	after := succeed(t, "list")

	assert.Contains(t, fail(t, "restore tylo"), "not a Muster library")
	open, err := sqlite.Open("library.db")
	require.NoError(t, err)
	assert.Contains(t, fail(t, "restore saved"), "open in another window or program")
	require.NoError(t, open.Close())

	kept := regexp.MustCompile(`kept in (.*)`).FindStringSubmatch(succeed(t, "restore saved"))[1]
	assert.Equal(t, before, succeed(t, "list"))
	succeed(t, "restore "+kept)
	assert.Equal(t, after, succeed(t, "list"))
}

func TestADamagedLibraryIsLeftAloneAndTheWayBackIsGiven(t *testing.T) {
	inFolder(t)
	succeed(t, "import tylo")
	write(t, "library.db", "not what it was")
	command := regexp.MustCompile(`run: muster (.*)`).FindStringSubmatch(fail(t, "import namreb"))[1]
	assert.Equal(t, "not what it was", read(t, "library.db"))

	succeed(t, strings.ReplaceAll(command, `"`, ""))
	assert.Contains(t, succeed(t, "list"), "Tylo's Warband")
	aside, err := filepath.Glob("library.db-backups/damaged-*/library.db")
	require.NoError(t, err)
	assert.Equal(t, "not what it was", read(t, aside[0]))
}

func TestAFileThatIsOpenedIsImportedEvenWithNoDisplay(t *testing.T) {
	inFolder(t)
	assert.Contains(t, succeed(t, "tylo"), "Imported roster example-tylo")
	assert.Contains(t, fail(t, "tlyo.muster"), "there is no such file")
	assert.Contains(t, fail(t, "library.db --db other.db"), "restore it")
	assert.Contains(t, succeed(t, "help restore"), "Usage: muster restore")
	assert.Contains(t, fail(t, "cots tylo"), `did you mean "cost"`)
}

func TestAPanicLeavesALogAndNoStackTrace(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	xdg.Reload()
	var messages bytes.Buffer
	assert.Equal(t, 1,
		Run(nil, io.Discard, &messages, func(string, func() bundled.Set, []string) error { panic("the boiler burst") }))

	log := filepath.Join(os.Getenv("XDG_STATE_HOME"), "muster", "crash.log")
	assert.Equal(t, "muster: a fault in Muster itself stopped this. The details are in "+log+"\n", messages.String())
	assert.Regexp(t, `(?s)the boiler burst.*backup_test.go`, read(t, log))
}
