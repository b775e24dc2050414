package workspace_test

import (
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
	"muster/data/workspace"
	"muster/roster"
	"muster/roster/document"
	"muster/rules"
	"muster/rules/systems/rogueplanet"
)

var builtIn = sync.OnceValue(func() rules.Systems { return rules.Systems{rogueplanet.System()} })

// window is one program's opening of a library, whose writes run on goroutines of their own.
type window struct {
	*workspace.Workspace
	clashes atomic.Int32
}

func newLibrary(t *testing.T) (path string) { return filepath.Join(t.TempDir(), "library.db") }

func openWindow(t *testing.T, path string) *window {
	library, err := sqlite.Open(path)
	require.NoError(t, err)
	w := &window{}
	w.Workspace, err = workspace.New(library, workspace.Options{
		BuiltIn:    builtIn(),
		Background: func(work func()) { go work() },
		OnClash:    func(workspace.Clash) { w.clashes.Add(1) },
	})
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, w.Close())
		assert.NoError(t, library.Close())
	})
	return w
}

func warband(id, name string) document.Document {
	return document.Document{Roster: &roster.Roster{ID: id, Name: name, System: builtIn()[0].Pack.ID}}
}

func (w *window) nameOf(t *testing.T, id string) string {
	doc, err := w.Get(id)
	require.NoError(t, err)
	return doc.Summary().Name
}

func TestEditsFromManyGoroutinesAllReachTheDisk(t *testing.T) {
	const editors, edits = 8, 20
	path := newLibrary(t)
	w := openWindow(t, path)
	var told atomic.Int32
	w.Subscribe(func(change workspace.Change) {
		assert.True(t, w.Has(change.IDs[0]), "a subscriber may call back")
		told.Add(1)
	})

	var running sync.WaitGroup
	for editor := range editors {
		running.Go(func() {
			for edit := range edits {
				assert.NoError(t, w.Put(warband(fmt.Sprint(editor), fmt.Sprint("Edit ", edit+1))))
				w.List(document.KindRoster)
				w.CatchUp()
			}
		})
	}
	running.Wait()
	require.NoError(t, w.Wait())

	assert.EqualValues(t, editors*edits, told.Load())
	later := openWindow(t, path)
	for editor := range editors {
		assert.Equal(t, fmt.Sprint("Edit ", edits), later.nameOf(t, fmt.Sprint(editor)))
	}
}

func TestOfTwoVersionsOfAWarbandTheEarlierGoesToTheBin(t *testing.T) {
	path := newLibrary(t)
	first := openWindow(t, path)
	require.NoError(t, first.Put(warband("w", "Original")))
	require.NoError(t, first.Wait())
	second := openWindow(t, path)
	require.Equal(t, "Original", second.nameOf(t, "w"))

	require.NoError(t, first.Put(warband("w", "First")))
	require.NoError(t, first.Wait())
	require.NoError(t, second.Put(warband("w", "Second")))
	require.NoError(t, second.Wait())

	assert.EqualValues(t, 1, second.clashes.Load())
	bin, err := second.Bin()
	require.NoError(t, err)
	require.Len(t, bin, 1)
	assert.Equal(t, "First", bin[0].Name)
	require.True(t, first.CatchUp())
	assert.Equal(t, "Second", first.nameOf(t, "w"))
}

func TestUndoForgetsWhatAnotherWindowHasChanged(t *testing.T) {
	path := newLibrary(t)
	first := openWindow(t, path)
	history := first.NewHistory()
	require.NoError(t, history.Put(warband("mine", "Mine"), "", ""))
	require.NoError(t, history.Put(warband("shared", "Shared"), "", ""))
	require.NoError(t, first.Wait())
	second := openWindow(t, path)
	require.Equal(t, "Shared", second.nameOf(t, "shared"))
	require.NoError(t, second.Put(warband("shared", "Theirs")))
	require.NoError(t, second.Wait())

	require.True(t, first.CatchUp())
	step, taken := history.Undo()

	require.True(t, taken)
	assert.Equal(t, "mine", step.ID)
	assert.Equal(t, "Theirs", first.nameOf(t, "shared"))
}

func TestACancelledSubscriberHearsNoMore(t *testing.T) {
	w := openWindow(t, newLibrary(t))
	var heard []string
	cancel := w.Subscribe(func(change workspace.Change) { heard = append(heard, change.IDs...) })
	require.NoError(t, w.Put(warband("before", "")))
	cancel()
	require.NoError(t, w.Put(warband("after", "")))
	assert.Equal(t, []string{"before"}, heard)
}
