package desk

import (
	"errors"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheQueueKeepsOrderAndWritesOnlyTheLatestOfEach(t *testing.T) {
	q := newQueue(func(work func()) { go work() }, func() {})
	var written []string
	write := func(key, version string) {
		q.add(key, func() error { written = append(written, key+version); return nil })
	}
	started, release := make(chan bool), make(chan bool)
	q.add("slow", func() error { close(started); <-release; return nil })
	<-started
	write("a", "1")
	write("b", "1")
	write("a", "2")
	busy, _ := q.state()
	assert.True(t, busy)

	close(release)
	q.wait()
	assert.Equal(t, []string{"b1", "a2"}, written)
}

func TestAFailedWriteIsKeptUntilItOrALaterOneSucceeds(t *testing.T) {
	q := newQueue(func(work func()) { work() }, func() {})
	full := errors.New("full")
	fault, tries := full, 0
	q.add("a", func() error { tries++; return fault })
	q.add("b", func() error { return nil })
	_, err := q.state()
	require.ErrorIs(t, err, full)

	fault = nil
	q.retry()
	_, err = q.state()
	require.NoError(t, err)

	q.add("a", func() error { tries++; return full })
	q.add("a", func() error { return nil })
	q.retry()
	assert.Equal(t, 3, tries, "a superseded write is never tried again")
}

func TestQuittingWaitsForAnExport(t *testing.T) {
	test.NewTempApp(t)
	path := filepath.Join(t.TempDir(), "cards.pdf")
	d := &Desk{Dialogs: &Dialogs{}, Status: newStatus(nil, nil), writes: newQueue(nil, nil), background: func(work func()) { go work() }}
	synctest.Test(t, func(t *testing.T) {
		d.write(File{Content: Bytes(func() ([]byte, error) { time.Sleep(time.Hour); return nil, nil })}, path, func() {})
		require.NoError(t, d.Finish())
		assert.FileExists(t, path)
	})
}

func TestPathOf(t *testing.T) {
	for _, c := range [][3]string{
		{"/cards", "band", "/cards/band.pdf"},
		{"/cards", " band.PDF ", "/cards/band.PDF"},
		{"/cards", "/elsewhere/v1.2", "/elsewhere/v1.2.pdf"},
		{"~", "band", filepath.Join(xdg.Home, "band.pdf")},
	} {
		path, err := pathOf(c[0], c[1], ".pdf")
		require.NoError(t, err)
		assert.Equal(t, c[2], path)
	}
}

func TestWhatIsDroppedStaysDroppedThoughItsWriteWasUnderWay(t *testing.T) {
	q := newQueue(func(work func()) { go work() }, func() {})
	started, release := make(chan bool), make(chan bool)
	q.add("a", func() error { close(started); <-release; panic("locked") })
	<-started
	q.add("b", func() error { return errors.New("locked") })
	assert.ElementsMatch(t, []string{"a", "b"}, q.unsaved())

	q.drop()
	close(release)
	q.wait()
	assert.Empty(t, q.unsaved())
}
