package data

import (
	"database/sql"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
	"muster/rules/game"
)

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a folder", "what? #1 100%.db") }

func open(t *testing.T, path string) *Library {
	l, err := Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	return l
}

func warband(name string) document.Document {
	return document.Document{Roster: &roster.Roster{ID: "w", Name: name, System: "s", Units: []roster.Unit{{Name: "Osk", Count: 2}}}}
}

func battle(events ...string) document.Document {
	g := &game.Game{ID: "g", Name: "Battle", System: "s", Sides: make([]game.Force, 2)}
	for _, id := range events {
		g.Events = append(g.Events, game.Event{Stamp: game.Stamp{ID: id}, Entry: &game.Entry{Text: id}})
	}
	return document.Document{Game: g}
}

func TestWhatIsPutIsThereForTheNextToOpenIt(t *testing.T) {
	path := tempPath(t)
	first := open(t, path)
	docs := []document.Document{warband("x'); DROP TABLE documents; --"), battle("a", "b", "c")}
	require.NoError(t, first.Put(battle("a")))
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
	require.NoError(t, second.Put(battle("z")), "the events went with the game")
}

func TestCommitsAreDurable(t *testing.T) {
	l := open(t, tempPath(t))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		require.NoError(t, l.db.QueryRow("PRAGMA "+pragma).Scan(&got))
		assert.Equal(t, want, got, pragma)
	}
}

func TestAGamePlayedOnElsewhereIsNotOverwritten(t *testing.T) {
	l := open(t, tempPath(t))
	require.NoError(t, l.Put(battle("a", "b")))
	assert.ErrorContains(t, l.Put(battle("a", "other", "c")), "another window")
	got, err := l.Get("g")
	require.NoError(t, err)
	assert.Equal(t, battle("a", "b"), got)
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
		{"not a Muster library", func(path string) { require.NoError(t, os.WriteFile(path, []byte("a shopping list"), 0o644)) }},
		{"not a Muster library", database("CREATE TABLE recipes (name)")},
		{"from a newer Muster", database("PRAGMA application_id = 0x4d737472; PRAGMA user_version = 99")},
		{"damaged", func(path string) {
			l, err := Open(path)
			require.NoError(t, err)
			require.NoError(t, l.Close())
			require.NoError(t, os.Truncate(path, 5000))
		}},
	} {
		path := filepath.Join(t.TempDir(), "library.db")
		c.make(path)
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = Open(path)
		assert.ErrorContains(t, err, c.want)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, before, after)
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
