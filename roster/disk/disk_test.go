package disk

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func write(t *testing.T, path, content string) {
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
}

func TestAFileIsReplacedThroughItsLinkAndNothingTemporaryIsLeft(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "cards", "old")
	require.NoError(t, os.Symlink("cards", "link"))
	require.NoError(t, Target{Path: "link"}.Write([]byte("new")))

	content, err := os.ReadFile("cards")
	require.NoError(t, err)
	assert.Equal(t, "new", string(content))
	left, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{"cards", "link"}, left)
}

func TestWhatMustNotBeWrittenIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("backups/damaged", 0o755))
	write(t, "backups/damaged/old", "rot")
	write(t, "input", "a list")
	write(t, "copy", DatabaseHeader)
	write(t, "copy-wal", "commits")
	require.NoError(t, os.WriteFile("locked", nil, 0o444))
	require.NoError(t, os.Symlink("input", "link"))
	require.NoError(t, os.Symlink("unborn", "dangling"))

	spared := []string{"input", "unborn", "backups"}
	for path, want := range map[string]string{
		"link":                "would overwrite the library or an input",
		"dangling":            "would overwrite the library or an input",
		"backups/damaged/old": "would overwrite a backup",
		"copy":                "would overwrite a backup",
		"copy-wal":            "would overwrite a backup",
		".":                   "a folder",
		"no/file":             "no such folder",
		"locked":              "read-only",
	} {
		assert.ErrorContains(t, Target{Path: path, Spared: spared}.Write(nil), want, path)
	}
	assert.NoError(t, Target{Path: "backups/new", Spared: spared}.Write(nil))
	assert.NoError(t, Target{Path: "copy", Database: true}.Write(nil))
}

func TestAHeldFileIsNeitherOpenedNorReplacedByAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	first, second := Hold("library"), Hold("library")
	write(t, "library", "")
	require.NoError(t, os.Symlink("library", "soft"))
	require.NoError(t, os.Link("library", "hard"))

	first()
	first()
	for _, name := range []string{"library", "soft", "hard"} {
		_, err := Open(name)
		assert.ErrorIs(t, err, ErrHeld)
		assert.ErrorContains(t, Target{Path: name, Database: true}.Write(nil), "would overwrite the library")
	}
	second()
	assert.False(t, Held("library"))
}
