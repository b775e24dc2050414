package document

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster"
	"muster/roster/photo"
	"muster/roster/photo/phototest"
)

func TestAFileVouchesForItsPhotos(t *testing.T) {
	p := phototest.Photo(t, 64, 64)
	d := Document{
		Roster: &roster.Roster{ID: "w", System: "s", Units: []roster.Unit{{Count: 1, Photo: p.ID}}},
		Photos: []*photo.Photo{p},
	}
	swapped := func(content []byte) error {
		_, err := Decode([]byte(strings.Replace(string(d.Encode()), base64.StdEncoding.EncodeToString(p.JPEG),
			base64.StdEncoding.EncodeToString(content), 1)))
		return err
	}
	require.NoError(t, swapped(p.JPEG))
	assert.ErrorContains(t, swapped(p.JPEG[:len(p.JPEG)-30]), "is damaged")
	assert.ErrorContains(t, swapped([]byte("<script>")), "is not a JPEG")
	assert.ErrorContains(t, swapped(phototest.JPEG(t, 1601, 8)), "larger than 1600 pixels")

	f, err := Source{text: d.Carrying(nil).Encode()}.Read(nil, "")
	require.NoError(t, err)
	assert.Equal(t, []string{"The file lacks 1 of its photos."}, f.Warnings)
}

func TestAnOutputThatIsRefusedLeavesNoPictures(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.md")
	out := Output{Content: []byte("text"), Folder: "pictures", Pictures: map[string][]byte{"1.jpg": {1}}}
	require.ErrorContains(t, out.Write(path, path), "would overwrite")
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Empty(t, entries)

	require.NoError(t, out.Write(path))
	assert.FileExists(t, filepath.Join(filepath.Dir(path), "pictures", "1.jpg"))
}
