package sqlite

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/battle"
)

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a folder", "what? #1 100%.db") }

func open(t *testing.T, path string) *Library {
	l, err := Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	return l
}

func warband(name string) document.Document {
	return document.Document{
		Roster: &roster.Roster{ID: "w", Name: name, System: "s", Units: []roster.Unit{{Name: "Osk", Count: 2}}},
	}
}

func battleWith(events ...string) document.Document {
	g := &battle.Battle{ID: "g", Name: "Battle", System: "s", Sides: make([]battle.Force, 2)}
	for _, id := range events {
		g.Events = append(g.Events, battle.Event{Stamp: battle.Stamp{ID: id}, Entry: &battle.Entry{Text: id}})
	}
	return document.Document{Battle: g}
}

// bytesOf returns a library's file and its WAL, either of which may be missing.
func bytesOf(path string) (files [2][]byte) {
	files[0], _ = os.ReadFile(path)
	files[1], _ = os.ReadFile(path + "-wal")
	return files
}

// copyAsKilled copies an open library, whose latest commits are still in its WAL.
func copyAsKilled(t *testing.T, from, to string) {
	files := bytesOf(from)
	require.NotEmpty(t, files[1])
	require.NoError(t, os.WriteFile(to, files[0], 0o644))
	require.NoError(t, os.WriteFile(to+"-wal", files[1], 0o644))
}

func nameIn(t *testing.T, l *Library, id string) string {
	d, err := l.Get(id)
	require.NoError(t, err)
	return d.Summary().Name
}

func TestWhatIsPutIsThereForTheNextToOpenIt(t *testing.T) {
	path := tempPath(t)
	first := open(t, path)
	docs := []document.Document{warband("x'); DROP TABLE documents; --"), battleWith("a", "b", "c")}
	require.NoError(t, first.Put(battleWith("a")))
	for _, d := range docs {
		require.NoError(t, first.Put(d))
	}
	require.NoError(t, first.SetSetting("theme", "dark"))
	assert.FileExists(t, path)

	second := open(t, path) // while the first was never closed, as after a kill
	for _, d := range docs {
		got, err := second.Get(d.Summary().ID)
		require.NoError(t, err)
		assert.Equal(t, d, got)
	}
	theme, err := second.Setting("theme")
	require.NoError(t, err)
	assert.Equal(t, "dark", theme)

	require.NoError(t, second.Delete("g"))
	list, err := second.List()
	require.NoError(t, err)
	require.Len(t, list, 1)
	assert.Equal(t, document.KindRoster, list[0].Kind)
	require.NoError(t, second.Put(battleWith("z")), "the events went with the game")
}

func TestCommitsAreDurable(t *testing.T) {
	l := open(t, tempPath(t))
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "fullfsync": "1", "checkpoint_fullfsync": "1",
	} {
		var got string
		require.NoError(t, l.db.QueryRow("PRAGMA "+pragma).Scan(&got))
		assert.Equal(t, want, got, pragma)
	}
}

func TestAnImportNeverOverwrites(t *testing.T) {
	l := open(t, tempPath(t))
	for _, step := range []struct {
		name, kept string
		added      bool
	}{{"Old", "Old", true}, {"Old", "Old", false}, {"New", "New (copy)", true}, {"New", "New (copy)", false}} {
		kept, added, err := l.Import(warband(step.name))
		require.NoError(t, err)
		assert.Equal(t, step.kept, kept.Roster.Name)
		assert.Equal(t, step.added, added)
	}
	original, err := l.Get("w")
	require.NoError(t, err)
	assert.Equal(t, "Old", original.Roster.Name)
}

func TestAFileThatIsNotOursIsRefusedUntouched(t *testing.T) {
	database := func(script string) func(string) {
		return func(path string) {
			db, err := sql.Open("sqlite3", path)
			require.NoError(t, err)
			_, err = db.Exec(script)
			require.NoError(t, err)
			require.NoError(t, db.Close())
		}
	}
	for _, c := range []struct {
		want string
		make func(path string)
	}{
		{
			"not a Muster library",
			func(path string) { require.NoError(t, os.WriteFile(path, []byte("a shopping list"), 0o644)) },
		},
		{"not a Muster library", database("CREATE TABLE recipes (name)")},
		{"from a newer Muster", database("PRAGMA application_id = 0x4d737472; PRAGMA user_version = 99")},
		{"from a newer Muster", func(path string) { // which was killed, so that its version is in the WAL alone
			l := open(t, tempPath(t))
			_, err := l.db.Exec("PRAGMA user_version = 99")
			require.NoError(t, err)
			copyAsKilled(t, l.path, path)
		}},
		{"damaged", func(path string) {
			l, err := Open(path)
			require.NoError(t, err)
			require.NoError(t, l.Close())
			require.NoError(t, os.Truncate(path, 5000))
		}},
	} {
		path := filepath.Join(t.TempDir(), "library.db")
		c.make(path)
		before := bytesOf(path)
		_, err := Open(path)
		assert.ErrorContains(t, err, c.want)
		assert.Equal(t, before, bytesOf(path), c.want)
	}
}

func TestSeveralProgramsCanCreateTheLibraryAtOnce(t *testing.T) {
	path := tempPath(t)
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if l, err := Open(path); assert.NoError(t, err) {
				assert.NoError(t, l.Close())
			}
		})
	}
	all.Wait()
}

func TestAWriteThatFailsSaysWhyChangesNothingAndCanBeTriedAgain(t *testing.T) {
	l := open(t, tempPath(t))
	other := open(t, l.path)
	_, err := l.db.Exec("PRAGMA busy_timeout = 10")
	require.NoError(t, err)
	large := warband("New")
	for want, c := range map[string]struct {
		db         *sql.DB
		harm, mend string
	}{
		"the disk is full":                    {l.db, "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000"},
		"the file or its folder is read-only": {l.db, "PRAGMA query_only = on", "PRAGMA query_only = off"},
		"another program has it locked":       {other.db, "BEGIN IMMEDIATE", "ROLLBACK"},
	} {
		require.NoError(t, l.Put(warband("Old")))
		large.Roster.Units[0].Notes += strings.Repeat("long ", 10_000) // more than any pages that are free
		_, err := c.db.Exec(c.harm)
		require.NoError(t, err)
		assert.ErrorContains(t, l.Put(large), want)
		assert.Equal(t, "Old", nameIn(t, l, "w"))

		_, err = c.db.Exec(c.mend)
		require.NoError(t, err)
		require.NoError(t, l.Put(large))
		assert.Equal(t, "New", nameIn(t, other, "w"))
	}
}

func TestAnUpgradeIsBackedUpFirstAndIsWholeOrNotAtAll(t *testing.T) {
	path := closedWith(t, "Band")
	was := migrations
	t.Cleanup(func() { migrations = was })

	migrations = append(slices.Clip(was), "CREATE TABLE campaigns (name TEXT)", "not SQL")
	_, err := Open(path)
	require.Error(t, err)
	migrations = migrations[:len(migrations)-1]
	assert.Equal(t, "Band", nameIn(t, open(t, path), "w"))

	migrations = was
	backup := BackupsOf(path).List()[0]
	assert.Equal(t, "upgrade", backup.Before)
	assert.Equal(t, "Band", nameIn(t, open(t, backup.Path), "w"), "the older Muster opens it")
}
