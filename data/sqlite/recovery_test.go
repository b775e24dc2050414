package sqlite

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func latestGoodName(t *testing.T, path string) string {
	good, found := BackupsOf(path).LatestGood()
	require.True(t, found)
	return nameIn(t, open(t, good.Path), "w")
}

func TestRecoveryDoesNotOfferWhatWasRestoredAwayFrom(t *testing.T) {
	path := closedWith(t, "Wanted", "Mistake", "Worse")
	b := BackupsOf(path)
	_, err := b.Restore(b.List()[1].Path)
	require.NoError(t, err)
	assert.Equal(t, "restore", b.List()[0].Before)
	assert.Equal(t, "Wanted", latestGoodName(t, path))
}

func TestTheLatestBackupIsTheLatestInAnyTimeZone(t *testing.T) {
	tokyo, denver := time.FixedZone("", 9*60*60), time.FixedZone("", -7*60*60)
	for _, named := range []string{"with its zone", "as by version 1"} {
		l := open(t, tempPath(t))
		for hours, zone := range []*time.Location{tokyo, denver} {
			at := monday.Add(time.Duration(hours) * time.Hour).In(zone)
			require.NoError(t, l.Put(warband([]string{"Before the flight", "After it"}[hours])))
			require.NoError(t, l.BackUp(at, 0))
			if named == "as by version 1" {
				old := filepath.Join(l.backups.Folder(), "muster-"+at.Format(clockLayout)+".db")
				require.NoError(t, os.Rename(filepath.Join(l.backups.Folder(), nameFor(Backup{At: at})), old))
				require.NoError(t, os.Chtimes(old, at, at.Add(time.Second)))
			}
		}
		assert.Equal(t, "After it", latestGoodName(t, l.path), named)
	}
}

func TestABackupFromAWrongClockIsNotTakenForTheLatest(t *testing.T) {
	l := open(t, tempPath(t))
	require.NoError(t, l.Put(warband("Old")))
	require.NoError(t, l.BackUp(time.Now().AddDate(10, 0, 0), 0))
	require.NoError(t, l.Put(warband("New")))
	require.NoError(t, l.BackUp(monday, 0))
	assert.Equal(t, "New", latestGoodName(t, l.path))
}

func TestALibraryBehindALinkKeepsItsWALInARestore(t *testing.T) {
	for _, damaged := range []bool{false, true} {
		target, link := closedWith(t, "Tuesday"), filepath.Join(t.TempDir(), "link.db")
		require.NoError(t, os.Symlink(target, link))
		killed := open(t, closedWith(t, "Tuesday"))
		require.NoError(t, killed.Replace(warband("Only in the WAL")))
		copyAsKilled(t, killed.path, target)
		if damaged {
			require.NoError(t, os.WriteFile(target, []byte("rot"), 0o644))
		}
		before := bytesOf(target)

		kept, err := BackupsOf(link).Restore(closedWith(t, "Monday"))
		require.NoError(t, err)
		if damaged {
			assert.Equal(t, before, bytesOf(filepath.Join(kept, filepath.Base(target))))
		} else {
			assert.Equal(t, "Only in the WAL", nameIn(t, open(t, kept), "w"))
		}
		assert.Equal(t, "Monday", nameIn(t, open(t, target), "w"))
	}
}

func TestALibraryCutToAFewBytesIsDamaged(t *testing.T) {
	for _, size := range []int64{1, 16, 100, 512, 4096} {
		path := closedWith(t, "Monday", "Tuesday")
		require.NoError(t, os.Truncate(path, size))
		wreck := bytesOf(path)
		_, err := Open(path)
		require.ErrorIs(t, err, ErrDamaged, size)
		assert.Equal(t, "Monday", nameIn(t, recovered(t, path, wreck), "w"))
	}
}

func TestEveryCopyOfAPrivateLibraryIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no such permissions")
	}
	path, elsewhere := closedWith(t, "While it was public", "Tuesday"), t.TempDir()
	require.NoError(t, os.Chmod(path, 0o600))
	b, l := BackupsOf(path), open(t, path)
	require.NoError(t, b.SetSecond(elsewhere))
	require.NoError(t, l.BackUp(time.Now(), 0))
	copied := filepath.Join(elsewhere, "copy")
	require.NoError(t, os.WriteFile(copied, nil, 0o644))
	require.NoError(t, l.CopyTo(copied))
	require.NoError(t, l.Close())
	require.NoError(t, os.Truncate(path, 5000))
	_, err := b.Restore(copied)
	require.NoError(t, err)

	files := 0
	for _, root := range []string{path, copied, b.Folder(), b.Second()} {
		require.NoError(t, filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
			require.NoError(t, err)
			assert.Zero(t, info.Mode()&0o077, path)
			files++
			return nil
		}))
	}
	assert.Greater(t, files, 10)
}

func TestWhatIsDeletedForGoodIsNotLeftInTheFile(t *testing.T) {
	secret := warband("Band")
	secret.Roster.Units[0].Notes = "a secret"
	path := holding(t, secret)
	l := open(t, path)
	require.NoError(t, l.Discard("w"))
	require.NoError(t, l.Purge(1))
	require.NoError(t, l.Close())
	assert.NotContains(t, string(bytesOf(path)[0]), "a secret")
}
