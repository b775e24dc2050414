package ui

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
	"muster/roster"
	"muster/roster/document"
)

// withTyloDamaged returns a window on the list of warbands, one of which has had some bytes zeroed since its backup.
func withTyloDamaged(t *testing.T) *player {
	p := newPlayer(t)
	p.tap("Add the examples")
	p.quits()
	file, err := os.ReadFile(p.path)
	require.NoError(t, err)
	hit := []byte(`"name":"Tylo's Warband"`)
	require.NoError(t, os.WriteFile(p.path, bytes.ReplaceAll(file, hit, make([]byte, len(hit))), 0o644))
	return p.restart()
}

func TestADamagedWarbandIsNamedAndItsLastGoodVersionIsOffered(t *testing.T) {
	p := withTyloDamaged(t)
	p.sees("The warband Tylo's Warband is damaged.")
	p.waits(firstUpkeep)
	p.sees("Something is damaged", "The last good version is in the backup of")
	p.tap("Cancel")
	p.waits(upkeepEvery)
	assert.NotContains(t, p.reads(), "Something is damaged", "once is enough")

	p.tap("Tylo's Warband")
	p.tap("Put back the good version")
	p.tap("Tylo's Warband")
	p.sees("227 / 250 credits")
}

func TestADamagedWarbandCanBeBinnedAndHadBackFromThere(t *testing.T) {
	p := withTyloDamaged(t)
	p.fromMenu(deleteWarband, "Tylo's Warband")
	assert.NotContains(t, p.stored(document.KindRoster), "Tylo's Warband")
	p.choose("Bin")
	p.sees("warband · damaged · deleted")
	p.tap("Bring back")
	p.sees("Save what is left…")
	p.tap("Put back the good version")
	p.tap("Close")
	p.tap("Tylo's Warband")
	p.sees("227 / 250 credits")
}

func TestAWarbandThatIsDamagedWhileItIsOpenIsStoredAgain(t *testing.T) {
	p := withTyloOpen(t)
	p.tap("Duplicate")
	p.runsSQL("UPDATE documents SET body = replace(body, 'Boltgun', 'Boltgum') WHERE id = 'example-tylo'")
	p.waits(firstUpkeep)
	p.sees("stored it again")
	p.restart().sees("308 / 250 credits")
}

func TestAWarbandPricedInMillionsIsThereAfterARestart(t *testing.T) {
	p := newPlayer(t)
	p.drops(`format = 1
id = "mechs"
name = "Mechs"
stats = [{ id="tons", name="Tons", min=20, max=100, default=55, each=20000 }]`)
	p.tap("Start from nothing")
	p.types("mechs\n")
	p.tap("Add the first unit")
	p.fills("1,350,000", "Limit")
	p.restart().sees("1,100,000 / 1,350,000 points")
}

func TestAnEditBeyondTheLimitsIsRefusedAndChangesNothing(t *testing.T) {
	p := withTyloOpen(t)
	p.session.shell.With("example-tylo", func(d document.Document) {
		r := d.Roster.Clone()
		r.Units = append(r.Units[:1], slices.Repeat([]roster.Unit{{Count: 1}}, roster.MaxUnits-1)...)
		require.True(t, p.session.shell.Put(document.Document{Roster: r}))
	})
	p.session.warbands().Open("example-tylo")
	p.tap("Duplicate")
	p.sees("That change has not been made", "more than 10000 units")
	p.tap("OK")
	p.choose("Undo")
	p.sees("Nothing to undo.", "Saved")
	assert.Len(t, p.document("example-tylo").Roster.Units, roster.MaxUnits)
}

// TestAnotherProgram opens and closes a library, as any command does.
func TestAnotherProgram(t *testing.T) {
	path := os.Getenv("OTHER_LIBRARY")
	if path == "" {
		t.Skip("it runs as a process of its own")
	}
	library, err := sqlite.Open(path)
	require.NoError(t, err)
	require.NoError(t, library.Close())
}

func TestDroppingTheLibraryOnItsWindowKeepsItsLocks(t *testing.T) {
	p := withTyloOpen(t)
	disguised := p.path + ".jpg"
	require.NoError(t, os.Symlink(p.path, disguised))
	for _, path := range append(sqlite.Files(p.path), disguised) {
		p.session.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
		p.sees("this is the library itself")
		p.tap("OK")
	}

	other := exec.Command(os.Args[0], "-test.run=^TestAnotherProgram$")
	other.Env = append(os.Environ(), "OTHER_LIBRARY="+p.path)
	require.NoError(t, other.Run())
	assert.FileExists(t, p.path+"-wal", "a program that found no locks would have deleted it")
}

func TestOnlyALibraryThatWasNeverUsedIsCalledEmpty(t *testing.T) {
	p := newPlayer(t)
	p.drops("format = 1\nid = 'puddles'\nname = 'Puddles'")
	p.quits()
	p = p.restart()
	p.waits(firstUpkeep)
	assert.NotContains(t, p.reads(), "This library is empty")

	p.quits()
	require.NoError(t, os.Remove(p.path))
	p = p.restart()
	p.waits(firstUpkeep)
	p.sees("This library is empty, and there are backups")
}
