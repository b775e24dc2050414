package ui

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
)

func (p *player) runsSQL(query string) {
	db, err := sql.Open("sqlite3", p.path)
	require.NoError(p.t, err)
	_, err = db.Exec(query)
	require.NoError(p.t, errors.Join(err, db.Close()))
}

// withOwnDocuments gives the test a documents folder, and returns a function that lists the files rescued to it.
func withOwnDocuments(t *testing.T) (rescued func() []string) {
	was := xdg.UserDirs.Documents
	xdg.UserDirs.Documents = t.TempDir()
	t.Cleanup(func() { xdg.UserDirs.Documents = was })
	return func() []string {
		files, err := filepath.Glob(filepath.Join(xdg.UserDirs.Documents, "*", "*"))
		require.NoError(t, err)
		return files
	}
}

func TestAnEditIsRescuedWhenItsWriteFirstFailsAndIsOfferedAtTheNextStart(t *testing.T) {
	rescued := withOwnDocuments(t)
	p := withTyloOpen(t)
	p.library.fault = errors.New("another program has it locked")
	p.tap("Duplicate")
	p.tap("Duplicate")
	p.sees("keeps a copy in " + xdg.UserDirs.Documents)
	require.Len(t, rescued(), 1)

	p = p.restart() // with no chance to quit, as when the display goes
	p.sees("before it could save your changes to the warband Tylo's Warband")
	p.tap("Bring them back")
	p.sees("389 / 250 credits")
	assert.Empty(t, rescued())
	p.restart().sees("389 / 250 credits")
}

func TestTheRescueGoesOnceTheEditIsSavedOrGivenUp(t *testing.T) {
	for _, ending := range [][]string{{"Try again"}, {"Quit", "Quit without saving"}} {
		rescued := withOwnDocuments(t)
		p := withTyloOpen(t)
		p.library.fault = errors.New("the disk is full")
		p.tap("Duplicate")
		require.Len(t, rescued(), 1)

		p.library.fault = nil
		if ending[0] == "Quit" {
			p.choose("Quit")
		}
		p.tap(ending[len(ending)-1])
		left, err := os.ReadDir(xdg.UserDirs.Documents)
		require.NoError(t, err)
		assert.Empty(t, left)
		assert.NotContains(t, p.restart().reads(), "not saved")
	}
}

func TestAPastedListIsThereAtTheNextStartUntilItIsAdded(t *testing.T) {
	for _, fault := range []error{nil, errors.New("another program has it locked")} {
		p := withTyloOpen(t)
		p.library.fault = fault
		p.tap("Paste")
		p.types("Mo 3/3/3, Carbine")

		p = p.restart()
		p.sees("Paste units", "Mo 3/3/3, Carbine")
		p.tap("Add the units")
		p = p.restart()
		p.sees("255 / 250 credits")
	}
}

func TestAHalfEnteredMoveAndANoteAreThereAtTheNextStart(t *testing.T) {
	p := inTurnOne(t)
	p.tap("Kekar Kanj", "Move")
	p.tap("Osk", "Op Fire")
	p.types("36")
	p.focus("Add a note, then Enter")
	p.types("Smoke dri")
	p.quits()

	p = p.restart()
	p.sees("Smoke dri")
	p.types("3")
	p.sees("Kekar Kanj moves under Op Fire from Osk: a Failure.", "Energy now 3")
	assert.NotContains(t, p.restart().reads(), "Rogue Die")
}

func TestNamesTypedForANewGameAreThereAtTheNextStart(t *testing.T) {
	p := newPlayer(t)
	p.choose("New game")
	p.focus("Name of the side")
	p.types("Pirates")
	p = p.restart()
	p.choose("New game")
	p.sees("Pirates")
	p.tap("Start the game")
	p.choose("New game")
	assert.NotContains(t, p.reads(), "Pirates")
}

type readOnly struct{ Library }

func (readOnly) ReadOnly() bool { return true }

func TestAReadOnlyLibraryOpensAndSaysThatItCannotSave(t *testing.T) {
	p := sitDown(t, withTyloOpen(t).path, func(c *Config) {
		open := c.Open
		c.Open = func() (Library, error) {
			library, err := open()
			return readOnly{library}, err
		}
	})
	p.sees("227 / 250 credits", "This library is read-only, so Muster cannot save changes.")
}

// slowToQuit takes longer than a tick over its last backup, and counts the ticks that look at it meanwhile.
type slowToQuit struct {
	Library
	ticks chan bool
}

func (l slowToQuit) BackUp(time.Time, time.Duration) error {
	time.Sleep(1200 * time.Millisecond)
	return nil
}

func (l slowToQuit) Changes() ([]sqlite.Change, error) {
	l.ticks <- true
	return nil, nil
}

func TestNoTickRunsBesideASlowQuit(t *testing.T) {
	c, ticks := newPlayer(t).configure(), make(chan bool, 10)
	open := c.Open
	c.Open = func() (Library, error) {
		library, err := open()
		return slowToQuit{library, ticks}, err
	}
	require.NoError(t, Run(test.NewTempApp(t), c))
	assert.Empty(t, ticks)
}

func TestPreviewsGoWithTheirWindowAndOldOnesAreSwept(t *testing.T) {
	cache := filepath.Join(xdg.CacheHome, "muster")
	require.NoError(t, os.MkdirAll(filepath.Join(cache, "preview-crashed"), 0o755))
	require.NoError(t, os.Chtimes(filepath.Join(cache, "preview-crashed"), time.Time{}, time.Now().AddDate(0, 0, -2)))
	require.NoError(t, os.WriteFile(filepath.Join(cache, "Old cards.pdf"), nil, 0o644))

	var viewed string
	p := sitDown(t, withTyloOpen(t).path, func(c *Config) {
		c.Display = noDisplay{viewed: func(path string) { viewed = path }}
	})
	p.choose("Print")
	p.tap("Open in PDF viewer")
	p.waits(1)
	assert.FileExists(t, viewed)

	p.quits()
	left, err := os.ReadDir(cache)
	require.NoError(t, err)
	assert.Empty(t, left)
}
