package shell

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/data/sqlite"
)

func TestQuittingWaitsForAnExport(t *testing.T) {
	test.NewTempApp(t)
	path := filepath.Join(t.TempDir(), "cards.pdf")
	library, err := sqlite.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	defer library.Close()
	sh, err := New(&Dialogs{}, nil, library, func(work func()) { go work() })
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) {
		sh.write(File{Content: Bytes(func() ([]byte, error) { time.Sleep(time.Hour); return nil, nil })}, path,
			func() {})
		require.NoError(t, sh.Finish())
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

func TestTheEndOfTheLoopWaitsForWorkAndDropsWhatComesLater(t *testing.T) {
	test.NewTempApp(t)
	synctest.Test(t, func(t *testing.T) {
		var loop Loop
		var done []string
		go loop.Do(func() {
			time.Sleep(time.Hour)
			done = append(done, "early")
		})
		synctest.Wait()
		loop.End()
		loop.Do(func() { done = append(done, "late") })
		assert.Equal(t, []string{"early"}, done)
	})
}
