package sqlite

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var monday = time.Date(2026, 1, 5, 20, 0, 0, 0, time.Local)

// closedWith returns a library that has had a warband under each name in turn, and a backup of each but the last.
func closedWith(t *testing.T, names ...string) string {
	l, err := Open(tempPath(t))
	require.NoError(t, err)
	for day, name := range names {
		require.NoError(t, l.BackUp(monday.AddDate(0, 0, day), 0))
		require.NoError(t, l.Put(warband(name)))
	}
	require.NoError(t, l.Close())
	return l.path
}

func times(backups []Backup) (all []string) {
	for _, b := range backups {
		all = append(all, b.At.Format("Jan 2 15h"))
	}
	return all
}

func TestABackupIsMadeOnlyOfChangesAndNotTooOften(t *testing.T) {
	l := open(t, tempPath(t))
	for hours, change := range []bool{false, true, true, false, false, false} {
		if change {
			require.NoError(t, l.Put(warband(fmt.Sprint(hours))))
		}
		require.NoError(t, l.BackUp(monday.Add(time.Duration(hours)*time.Hour), 2*time.Hour))
	}
	assert.Equal(t, []string{"Jan 5 23h", "Jan 5 21h"}, times(BackupsOf(l.path).List()))
}

func TestBackupsAreThinnedToDaysWeeksAndMonths(t *testing.T) {
	folder, now := t.TempDir(), monday
	others := []string{
		nameFor(Backup{At: monday, Before: "restore"}), "muster-notes.db",
		nameFor(Backup{At: monday.AddDate(30, 0, 0)}),
	}
	for _, name := range others {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o644))
	}
	for ; now.Year() < 2027 || now.Month() < 3; now = now.Add(6 * time.Hour) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, nameFor(Backup{At: now})), nil, 0o644))
		thin(folder, now, nil)
	}
	thin(folder, now.AddDate(2, 0, 0), nil)
	for _, name := range others {
		require.NoError(t, os.Remove(filepath.Join(folder, name)))
	}
	var days []string
	for _, b := range backupsIn(folder) {
		days = append(days, b.At.Format("Jan 2"))
	}
	assert.Equal(t, []string{
		"Feb 28", "Feb 28", "Feb 28", "Feb 27", "Feb 26", "Feb 25", "Feb 24", "Feb 23", "Feb 22", "Feb 21",
		"Feb 14", "Feb 7",
		"Jan 31", "Dec 31", "Nov 30", "Oct 31", "Sep 30", "Aug 31", "Jul 31", "Jun 30", "May 31", "Apr 30", "Mar 31",
	}, days)
}

func TestTheSecondFolderCatchesUpWhenItIsPluggedInAgain(t *testing.T) {
	l, stick := open(t, tempPath(t)), filepath.Join(t.TempDir(), "stick")
	b := BackupsOf(l.path)
	require.ErrorContains(t, b.SetSecond(stick), "is not there")
	require.NoError(t, os.Mkdir(stick, 0o755))
	require.NoError(t, b.SetSecond(stick))
	require.NoError(t, l.Put(warband("Band")))

	require.NoError(t, os.Rename(stick, stick+" in a pocket"))
	require.NoError(t, os.Mkdir(stick, 0o755)) // the bare mount point, or another stick
	require.ErrorContains(t, l.BackUp(monday, 0), "the second folder lacks the latest backup")
	require.NoError(t, os.Remove(stick), "nothing is put there")
	require.NoError(t, os.Rename(stick+" in a pocket", stick))
	require.NoError(t, l.BackUp(monday.Add(time.Hour), 0))
	require.Len(t, b.List(), 1)

	require.NoError(t, os.WriteFile(b.List()[0].Path, []byte("rot"), 0o644))
	good, found := b.LatestGood()
	require.True(t, found)
	assert.True(t, good.Second)
	assert.Equal(t, "Band", nameIn(t, open(t, good.Path), "w"))
}

func TestRestoreKeepsWhatItReplacesWithItsWAL(t *testing.T) {
	path := closedWith(t, "Monday", "Tuesday")
	killed := open(t, closedWith(t, "Tuesday"))
	require.NoError(t, killed.Replace(warband("Only in the WAL")))
	copyAsKilled(t, killed.path, path)

	b := BackupsOf(path)
	backup := b.List()[0].Path
	before := bytesOf(backup)
	kept, err := b.Restore(backup)
	require.NoError(t, err)
	assert.Equal(t, "Monday", nameIn(t, open(t, path), "w"))
	assert.Equal(t, "Only in the WAL", nameIn(t, open(t, kept), "w"))
	assert.Equal(t, before, bytesOf(backup))
}

func TestRestoreNeedsNoLibrary(t *testing.T) {
	path := tempPath(t)
	kept, err := BackupsOf(path).Restore(closedWith(t, "Band"))
	require.NoError(t, err)
	assert.Empty(t, kept)
	assert.Equal(t, "Band", nameIn(t, open(t, path), "w"))
}

func TestRestoreRefusesAndChangesNothing(t *testing.T) {
	path, backup := closedWith(t, "Mine"), closedWith(t, "Other")
	newer, cut, empty := closedWith(t, "Newer"), closedWith(t, "Cut"), filepath.Join(t.TempDir(), "empty")
	db := connect(newer, "")
	_, err := db.Exec("PRAGMA user_version = 99")
	require.NoError(t, err)
	require.NoError(t, db.Close())
	require.NoError(t, os.Truncate(cut, 20_000))
	require.NoError(t, os.WriteFile(empty, nil, 0o644))

	for _, c := range [][3]string{
		{path, path, "the library itself"}, {path, path + "x", "no such file"}, {path, cut, "damaged"},
		{path, t.TempDir(), "a folder"},
		{path, empty, "not a Muster library"},
		{path, newer, "newer Muster"},
		{newer, backup, "newer Muster"},
	} {
		before := bytesOf(c[0])
		_, err := BackupsOf(c[0]).Restore(c[1])
		assert.ErrorContains(t, err, c[2])
		assert.Equal(t, before, bytesOf(c[0]))
	}

	idle := connect(path, "")
	defer idle.Close()
	_, err = latestChange(idle)
	require.NoError(t, err)
	_, err = BackupsOf(path).Restore(backup)
	require.ErrorIs(t, err, errInUse)
	assert.Equal(t, "Mine", nameIn(t, open(t, path), "w"))
}

// recovered restores the latest good backup, sees that the wreck is kept, and opens the library.
func recovered(t *testing.T, path string, wreck [2][]byte) *Library {
	t.Helper()
	b := BackupsOf(path)
	good, found := b.LatestGood()
	require.True(t, found)
	kept, err := b.Restore(good.Path)
	require.NoError(t, err)
	assert.Equal(t, wreck, bytesOf(filepath.Join(kept, filepath.Base(path))))
	return open(t, path)
}

func TestADamagedLibraryIsSetAsideByteForByte(t *testing.T) {
	for name, harm := range map[string]func(file []byte) []byte{
		"overwritten": func([]byte) []byte { return bytes.Repeat([]byte("junk"), 5000) },
		"cut short":   func(file []byte) []byte { return file[:5000] },
		"emptied":     func([]byte) []byte { return nil },
		"unmarked":    func(file []byte) []byte { clear(file[68:72]); return file },
	} {
		for _, wal := range []string{"", "a WAL that SQLite would drop"} {
			t.Run(name+"/"+wal, func(t *testing.T) {
				path := closedWith(t, "Monday", "Tuesday", "Wednesday")
				b := BackupsOf(path)
				require.NoError(t, os.WriteFile(path, harm(bytesOf(path)[0]), 0o644))
				if wal != "" {
					require.NoError(t, os.WriteFile(path+"-wal", []byte(wal), 0o644))
				}
				require.NoError(t, os.Truncate(b.List()[0].Path, 9000))
				wreck := bytesOf(path)

				_, err := Open(path)
				require.ErrorIs(t, err, ErrDamaged)
				assert.Equal(t, "Monday", nameIn(t, recovered(t, path, wreck), "w"))
			})
		}
	}
}

func TestAFileCutInsideItsLastPageIsDamaged(t *testing.T) {
	for _, lost := range []int64{1, 100, 4095} {
		path := closedWith(t, "Monday", "Tuesday", "Wednesday")
		b := BackupsOf(path)
		latest := b.List()[0].Path
		for _, file := range []string{path, latest} {
			require.NoError(t, os.Truncate(file, int64(len(bytesOf(file)[0]))-lost))
		}
		wreck := bytesOf(path)

		_, err := Open(path)
		require.ErrorIs(t, err, ErrDamaged)
		_, err = b.Restore(latest)
		require.ErrorIs(t, err, ErrDamaged)
		assert.Equal(t, "Monday", nameIn(t, recovered(t, path, wreck), "w"))
	}
}

func TestDamageDeepInTheFileStopsBackupsAndSparesTheGoodOnes(t *testing.T) {
	path := closedWith(t, "Monday", "Tuesday")
	var page int
	require.NoError(t, inspect(path, func(db *sql.DB) error {
		return db.QueryRow("SELECT rootpage FROM sqlite_schema WHERE name = 'events'").Scan(&page)
	}))
	file := bytesOf(path)[0]
	clear(file[(page-1)*4096:][:4096])
	require.NoError(t, os.WriteFile(path, file, 0o644))

	l, err := Open(path)
	require.NoError(t, err)
	b := BackupsOf(path)
	assert.ErrorIs(t, l.BackUp(time.Now(), 0), ErrDamaged)
	assert.Len(t, b.List(), 1)
	_, err = b.SetAside()
	require.ErrorIs(t, err, errInUse)

	require.NoError(t, l.Close())
	kept, err := b.SetAside()
	require.NoError(t, err)
	assert.Equal(t, file, bytesOf(filepath.Join(kept, filepath.Base(path)))[0])
	assert.Empty(t, contents(t, open(t, path)))
}
