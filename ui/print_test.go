package ui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/document"
)

func TestCardsAndTheTerminalAreSaved(t *testing.T) {
	p := withTyloOpen(t)
	path := filepath.Join(t.TempDir(), "out.pdf")
	saved := func() string {
		pdf, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(pdf)
	}
	p.choose("Print")
	p.tap("Letter")
	p.tap("Save as PDF…")
	p.types(path + "\n")
	assert.Contains(t, saved(), "/MediaBox [0 0 612.00 792.00]")

	p.tap("Command terminal")
	p.tap("Save as PDF…")
	p.types(path + "\n")
	p.sees("out.pdf is already in that folder.")
	assert.Contains(t, saved(), "/MediaBox [0 0 612.00 792.00]", "nothing is touched before the player agrees")
	p.tap("Replace")
	assert.Contains(t, saved(), "/MediaBox [0 0 792.00 612.00]")
}

func TestAFailedSaveSaysWhyAndCanBeCorrected(t *testing.T) {
	p := withTyloOpen(t)
	p.choose("Export…")
	p.types(filepath.Join(t.TempDir(), "missing", "band") + "\n")
	p.sees("there is no such folder")
	p.tap("OK")
	p.sees("missing", "Cancel\nSave")
}

func TestABadFileAmongThoseDroppedDoesNotStopTheRest(t *testing.T) {
	p := newPlayer(t)
	good, bad := filepath.Join(t.TempDir(), "good"), filepath.Join(t.TempDir(), "bad")
	require.NoError(t, os.WriteFile(good, []byte(`{"muster": "roster", "format": 1, "id": "x", "name": "Strays", "system": "unheard-of"}`), 0o644))
	require.NoError(t, os.WriteFile(bad, nil, 0o644))
	p.desk.ImportFiles(bad, good)
	p.sees("the file is empty")
	assert.Equal(t, []string{"Strays"}, p.stored(document.KindRoster))

	p.types("\n")
	p.tap("Strays")
	p.tap("Add the first unit")
	p.sees("unheard-of · 1 model")
}
