package photo_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/photo"
	"muster/roster/photo/phototest"
)

// quartersWebP is lossy and 80 × 40. Its quarters are red and white, above black and blue.
const quartersWebP = "testdata/quarters.webp"

// turnClockwise is an Exif whose one tag is the orientation 6.
const turnClockwise = "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"

func jpegSegment(content string) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(content)+2)), content...)
}

func pngChunk(kind, content string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(content))), kind+content...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func riffChunk(kind, content string) string {
	header := binary.LittleEndian.AppendUint32([]byte(kind), uint32(len(content)))
	return string(header) + content + "\x00"[:len(content)%2]
}

func webpWithExif(t *testing.T, exif string) []byte {
	plain, err := os.ReadFile(quartersWebP)
	require.NoError(t, err)
	header := riffChunk("VP8X", "\x08\x00\x00\x00\x4f\x00\x00\x27\x00\x00")
	return []byte(riffChunk("RIFF", "WEBP"+header+string(plain[12:])+riffChunk("ODD ", "1")+riffChunk("EXIF", exif)))
}

// assertQuarter checks the colour in the middle of the quarter at a column and a row, each 0 or 1.
func assertQuarter(t *testing.T, want color.RGBA, p *photo.Photo, column, row int) {
	t.Helper()
	got := color.RGBAModel.Convert(p.Image(p.W).At(p.W/4+column*p.W/2, p.H/4+row*p.H/2)).(color.RGBA)
	assert.InDeltaSlice(t, []uint8{want.R, want.G, want.B}, []uint8{got.R, got.G, got.B}, 8)
}

func TestEveryFormatIsTurnedUpright(t *testing.T) {
	plainJPEG := phototest.JPEG(t, 80, 40)
	picture, err := jpeg.Decode(bytes.NewReader(plainJPEG))
	require.NoError(t, err)
	plainPNG := asPNG(t, picture)
	const pngHeader = 33
	xmp := jpegSegment("http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta/>")

	for name, content := range map[string][]byte{
		"xmp-first.jpg": slices.Concat(plainJPEG[:2], xmp, jpegSegment("Exif\x00\x00"+turnClockwise), plainJPEG[2:]),
		"exif.png":      slices.Concat(plainPNG[:pngHeader], pngChunk("eXIf", turnClockwise), plainPNG[pngHeader:]),
		"exif.webp":     webpWithExif(t, turnClockwise),
		"prefixed.webp": webpWithExif(t, "Exif\x00\x00"+turnClockwise),
	} {
		t.Run(name, func(t *testing.T) {
			p, err := photo.Read(saved(t, name, content))
			require.NoError(t, err)
			assert.Equal(t, image.Pt(40, 80), image.Pt(p.W, p.H))
			assertQuarter(t, color.RGBA{R: 255}, p, 1, 0)
		})
	}
}

func TestDamagedExifDoesNotSpoilAPicture(t *testing.T) {
	for size := range len(turnClockwise) {
		_, err := photo.Read(saved(t, "cut.webp", webpWithExif(t, turnClockwise[:size])))
		assert.NoError(t, err)
	}
}

func TestALossyWebPKeepsItsColours(t *testing.T) {
	p, err := photo.Read(quartersWebP)
	require.NoError(t, err)
	assertQuarter(t, color.RGBA{R: 255}, p, 0, 0)
	assertQuarter(t, color.RGBA{R: 255, G: 255, B: 255}, p, 1, 0)
	assertQuarter(t, color.RGBA{}, p, 0, 1)
	assertQuarter(t, color.RGBA{B: 255}, p, 1, 1)
}
