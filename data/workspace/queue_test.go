package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/document"
)

func (q *queue) addFunc(key string, do func() error) {
	q.add(write{key: key, do: do})
	q.start()
}

func TestTheQueueKeepsOrderAndWritesOnlyTheLatestOfEach(t *testing.T) {
	q := newQueue(func(work func()) { go work() }, func() {}, func() {})
	var written []string
	put := func(key, version string) {
		q.addFunc(key, func() error { written = append(written, key+version); return nil })
	}
	started, release := make(chan bool), make(chan bool)
	q.addFunc("slow", func() error { close(started); <-release; return nil })
	<-started
	put("a", "1")
	put("b", "1")
	put("a", "2")
	busy, _ := q.state()
	assert.True(t, busy)

	close(release)
	q.wait()
	assert.Equal(t, []string{"b1", "a2"}, written)
}

func TestAFailedWriteIsKeptUntilItOrALaterOneSucceeds(t *testing.T) {
	q := newQueue(func(work func()) { work() }, func() {}, func() {})
	full := errors.New("full")
	fault, tries := full, 0
	q.addFunc("a", func() error { tries++; return fault })
	q.addFunc("b", func() error { return nil })
	_, err := q.state()
	require.ErrorIs(t, err, full)

	fault = nil
	q.retry()
	_, err = q.state()
	require.NoError(t, err)

	q.addFunc("a", func() error { tries++; return full })
	q.addFunc("a", func() error { return nil })
	q.retry()
	assert.Equal(t, 3, tries, "a superseded write is never tried again")
}

func TestWhatIsDroppedStaysDroppedThoughItsWriteWasUnderWay(t *testing.T) {
	q := newQueue(func(work func()) { go work() }, func() {}, func() {})
	started, release := make(chan bool), make(chan bool)
	q.addFunc("a", func() error { close(started); <-release; panic("locked") })
	<-started
	q.addFunc("b", func() error { return errors.New("locked") })
	assert.True(t, q.has("a") && q.has("b"))

	q.drop()
	close(release)
	q.wait()
	assert.Empty(t, q.unsaved())
}

func TestAWriteThatWaitsOnALockIsRescuedBeforeItFails(t *testing.T) {
	was := xdg.UserDirs.Documents
	xdg.UserDirs.Documents = t.TempDir()
	t.Cleanup(func() { xdg.UserDirs.Documents = was })
	synctest.Test(t, func(t *testing.T) {
		r := &rescue{notes: filepath.Join(t.TempDir(), "note")}
		r.writes = newQueue(func(work func()) { go work() }, func() {}, func() { assert.NoError(t, r.update()) })
		unlocked := make(chan bool)
		edit := func(name string) {
			doc := &document.Document{Roster: &roster.Roster{ID: "w", Name: name}}
			r.writes.add(write{key: "w", document: doc, do: func() error { <-unlocked; return nil }})
			r.writes.start()
		}
		edit("First")
		time.Sleep(2 * patience)
		edit("Second")
		synctest.Wait()
		text, err := os.ReadFile(filepath.Join(r.where(), "1 First.muster"))
		require.NoError(t, err)
		assert.Contains(t, string(text), "Second")

		close(unlocked)
		r.writes.wait()
		assert.Empty(t, r.where())
	})
}
