package workspace_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/workspace"
	"muster/roster/document"
	"muster/rules/battle"
)

const gameID = "battle"

// libraryWithGame returns the path of a library that holds a game whose log has one note, "Dawn".
func libraryWithGame(t *testing.T) (path string) {
	path = newLibrary(t)
	w := openWindow(t, path)
	stamp := workspace.NewStamp()
	stamp.ID = gameID
	g := battle.New(stamp, builtIn().Get("no-referee").Pack, battle.Force{Name: "Red"}, battle.Force{Name: "Blue"})
	require.NoError(t, w.Put(document.Document{Battle: g}))
	require.NoError(t, w.match(t).Play(battle.Note("Dawn")))
	require.NoError(t, w.Wait())
	return path
}

func (w *window) match(t *testing.T) *workspace.Match {
	match, err := w.Match(gameID)
	require.NoError(t, err)
	return match
}

func entriesOf(match *workspace.Match) (entries []string) {
	for _, line := range match.Log().Now().Lines {
		if !line.Struck {
			entries = append(entries, line.Words())
		}
	}
	return entries
}

func TestWhenTwoWindowsEachAddANoteTheLogHasBoth(t *testing.T) {
	path := libraryWithGame(t)
	first, second := openWindow(t, path), openWindow(t, path)
	ours, theirs := first.match(t), second.match(t)
	replaced := make(chan bool, 1)
	theirs.Subscribe(func(change workspace.Change) {
		if change.Replaced {
			replaced <- change.InBackground
		}
	})

	require.NoError(t, ours.Play(battle.Note("Rain")))
	require.NoError(t, first.Wait())
	require.NoError(t, theirs.Play(battle.Note("Fog")))
	require.NoError(t, second.Wait())
	first.CatchUp()

	want := []string{"Dawn", "Rain", "Fog"}
	assert.Equal(t, want, entriesOf(ours))
	assert.Equal(t, want, entriesOf(theirs))
	assert.Equal(t, want, entriesOf(openWindow(t, path).match(t)))
	assert.True(t, <-replaced)
	assert.Zero(t, second.clashes.Load())
}

func TestNotesFromManyGoroutinesInTwoWindowsAreEachLoggedOnce(t *testing.T) {
	const writers, notes = 4, 10
	path := libraryWithGame(t)
	windows := []*window{openWindow(t, path), openWindow(t, path)}
	want := []string{"Dawn"}
	var running sync.WaitGroup
	for writer := range writers {
		w := windows[writer%len(windows)]
		match := w.match(t)
		var texts []string
		for note := range notes {
			texts = append(texts, fmt.Sprintf("Note %d of writer %d", note, writer))
		}
		want = append(want, texts...)
		running.Go(func() {
			for i, text := range texts {
				assert.NoError(t, match.Play(battle.Note(text)))
				assert.Contains(t, entriesOf(match), text)
				if i%3 == 0 {
					assert.NoError(t, w.Wait())
					w.CatchUp()
				}
			}
		})
	}
	running.Wait()
	for _, w := range windows {
		require.NoError(t, w.Wait())
		assert.Zero(t, w.clashes.Load())
	}
	assert.ElementsMatch(t, want, entriesOf(openWindow(t, path).match(t)))
}

func TestAMoveMadeAgainstAStaleGameIsJudgedAgain(t *testing.T) {
	path := libraryWithGame(t)
	first, second := openWindow(t, path), openWindow(t, path)
	ours, theirs := first.match(t), second.match(t)
	began := ours.Log().Now().State.Turn
	nextTurn := battle.Move{Kind: battle.KindTurn}

	require.NoError(t, ours.Play(nextTurn))
	require.NoError(t, first.Wait())
	require.NoError(t, theirs.Play(nextTurn))
	require.NoError(t, second.Wait())

	entries := entriesOf(theirs)
	assert.Len(t, slices.Compact(entries), 3, "the second says that another turn begins")
	assert.Equal(t, began+2, theirs.Log().Now().State.Turn)
}

func TestANameFromOneWindowAndANoteFromAnotherAreBothKept(t *testing.T) {
	path := libraryWithGame(t)
	first, second := openWindow(t, path), openWindow(t, path)
	ours, theirs := first.match(t), second.match(t)

	require.NoError(t, ours.Play(battle.Note("Rain")))
	require.NoError(t, first.Wait())
	require.NoError(t, theirs.Describe(func(g *battle.Battle) { g.Name = "The ford" }))
	require.NoError(t, second.Wait())

	stored := openWindow(t, path).match(t)
	assert.Equal(t, "The ford", stored.Log().Battle().Name)
	assert.Equal(t, []string{"Dawn", "Rain"}, entriesOf(stored))
}

func TestAnUndoNeverTakesBackAnotherWindowsEntry(t *testing.T) {
	path := libraryWithGame(t)
	first, second := openWindow(t, path), openWindow(t, path)
	ours, theirs := first.match(t), second.match(t)

	require.NoError(t, ours.Play(battle.Note("Rain")))
	require.NoError(t, first.Wait())
	_, err := theirs.Undo()
	require.NoError(t, err)
	require.NoError(t, second.Wait())

	assert.Equal(t, []string{"Rain"}, entriesOf(theirs))
	assert.Zero(t, second.clashes.Load())
}

func TestOfTwoNamesForAGameTheEarlierGoesToTheBinWithItsLog(t *testing.T) {
	path := libraryWithGame(t)
	first, second := openWindow(t, path), openWindow(t, path)
	ours, theirs := first.match(t), second.match(t)

	require.NoError(t, ours.Play(battle.Note("Rain")))
	require.NoError(t, ours.Describe(func(g *battle.Battle) { g.Name = "The ford" }))
	require.NoError(t, first.Wait())
	require.NoError(t, theirs.Describe(func(g *battle.Battle) { g.Name = "The bridge" }))
	require.NoError(t, second.Wait())

	assert.EqualValues(t, 1, second.clashes.Load())
	bin, err := second.Bin()
	require.NoError(t, err)
	require.Len(t, bin, 1)
	text, err := second.BinnedText(bin[0].Number)
	require.NoError(t, err)
	assert.Contains(t, string(text), "Rain")
}

func TestARevisionWorkedOutBeforeTheLatestEntryIsRefused(t *testing.T) {
	match := openWindow(t, libraryWithGame(t)).match(t)
	seen := match.Log()
	strike := seen.Strike(0, 1, workspace.NewStamp())
	require.NoError(t, match.Play(battle.Note("Rain")))

	require.ErrorIs(t, match.Revise(seen, strike.Kept), workspace.ErrStale)
	assert.Equal(t, []string{"Dawn", "Rain"}, entriesOf(match))
	assert.Len(t, seen.Now().Lines, 1, "a log that was handed out never changes")

	seen = match.Log()
	require.NoError(t, match.Revise(seen, seen.Strike(0, 1, workspace.NewStamp()).Kept))
	assert.Equal(t, []string{"Rain"}, entriesOf(match))
}

func TestADeletedGameTakesNoMove(t *testing.T) {
	w := openWindow(t, libraryWithGame(t))
	match := w.match(t)
	w.Discard(gameID)
	require.ErrorIs(t, match.Play(battle.Note("Rain")), document.ErrMissing)
	assert.False(t, w.Has(gameID))
}
