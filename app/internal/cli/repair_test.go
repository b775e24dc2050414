package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// zero clears some text wherever the library has it.
func zero(t *testing.T, text string) {
	require.Contains(t, read(t, "library.db"), text)
	write(t, "library.db", strings.ReplaceAll(read(t, "library.db"), text, strings.Repeat("\x00", len(text))))
}

func TestADamagedWarbandIsNamedAndRepaired(t *testing.T) {
	inFolder(t)
	succeed(t, "import tylo")
	zero(t, `"name":"Boltgun"`)
	const offer = `the warband Tylo's Warband is damaged\. To put back the last good version, .* repair`
	assert.Regexp(t, offer, fail(t, "export example-tylo -o out"))
	assert.Regexp(t, offer, fail(t, "backup -o out"))
	status, _, warnings := run("import namreb")
	assert.Zero(t, status)
	assert.Regexp(t, offer, warnings)

	assert.Contains(t, succeed(t, "repair"), "Put back roster example-tylo: Tylo's Warband, from the backup of")
	succeed(t, "export example-tylo -o out")
	assert.Equal(t, read(t, "tylo"), read(t, "out"))
}

func TestDamageThatNoBackupCanMendIsLeftUntilThePlayerGivesItUp(t *testing.T) {
	inFolder(t)
	succeed(t, "import tylo namreb")
	require.NoError(t, os.RemoveAll("library.db-backups"))
	zero(t, `"name":"Boltgun"`)
	assert.Contains(t, fail(t, "repair"), "no backup has a good version")
	assert.Contains(t, succeed(t, "repair --give-up"), "Gave up roster example-tylo")
	assert.NotContains(t, succeed(t, "list"), "Tylo")
	succeed(t, "backup -o out")
}

func TestAWarbandIsNotExportedWithoutItsDamagedPhotoOrPack(t *testing.T) {
	for harmed, want := range map[string]string{
		"\xff\xda": "a photo of the warband", "changes =": "the pack rogue-planet",
	} {
		t.Run(want, func(t *testing.T) {
			inFrozenFolder(t)
			t.Setenv("MUSTER_DB", "library.db")
			succeed(t, "import pack-1-changes.toml roster-1.muster")
			zero(t, harmed)
			assert.Contains(t, fail(t, "export "+idOf(t, "roster-1.muster")+" -o out"), want)
			succeed(t, "repair")
			comesOutWhole(t, "library.db", "roster-1.muster")
		})
	}
}

func TestNoOutputOverwritesABackup(t *testing.T) {
	inFolder(t)
	succeed(t, "import tylo")
	succeed(t, "backup -o saved")
	automatic, err := filepath.Glob("library.db-backups/*.db")
	require.NoError(t, err)
	for _, line := range []string{
		"export example-tylo -o saved", "cards tylo -o saved",
		"export example-tylo -o " + automatic[0], "backup -o " + automatic[0],
	} {
		assert.Contains(t, fail(t, line), "would overwrite a backup", line)
	}
	succeed(t, "backup -o saved")
}

func TestALibraryNamedMemoryIsAFileLikeAnyOther(t *testing.T) {
	inFolder(t)
	succeed(t, "--db :memory: import tylo")
	assert.Contains(t, succeed(t, "--db :memory: list"), "Tylo's Warband")
}
