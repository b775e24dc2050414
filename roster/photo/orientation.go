package photo

import (
	"bytes"
	"fmt"
	"image"
	"io"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging"
	"golang.org/x/image/riff"
)

// corrections makes a picture upright, for each value of the Exif orientation but 1, which is upright already.
var corrections = map[string]func(image.Image) *image.NRGBA{
	"2": imaging.FlipH,
	"3": imaging.Rotate180,
	"4": imaging.FlipV,
	"5": imaging.Transpose,
	"6": imaging.Rotate270,
	"7": imaging.Transverse,
	"8": imaging.Rotate90,
}

// upright turns a picture as the file that it came from says. The format is as package image names it.
func upright(picture image.Image, file []byte, format string) image.Image {
	var tag string
	switch format {
	case "jpeg":
		tag = orientationTag(file, imagemeta.JPEG)
	case "png":
		tag = orientationTag(file, imagemeta.PNG)
	case "webp":
		tag = orientationTag(webpExif(file), imagemeta.TIFF)
	}
	if correct := corrections[tag]; correct != nil {
		return correct(picture)
	}
	return picture
}

// orientationTag returns the value of the tag, or "" if there is none that can be read.
func orientationTag(file []byte, format imagemeta.ImageFormat) (value string) {
	// Damaged metadata is no reason to refuse a sound picture.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(file),
		ImageFormat: format,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Tag == "Orientation" && tag.Namespace == "IFD0" // IFD1 is the thumbnail's
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			value = fmt.Sprint(tag.Value)
			return imagemeta.ErrStopWalking
		},
	})
	return value
}

// webpExif returns the Exif of a WebP, which is laid out as a TIFF, or nil.
// Left to itself, imagemeta misses one that follows a chunk of odd length or has the prefix that it has in a JPEG.
func webpExif(file []byte) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	for {
		id, _, chunk, err := chunks.Next()
		if err != nil {
			return nil
		}
		if string(id[:]) == "EXIF" {
			exif, _ := io.ReadAll(chunk) // one that is cut short may still have the tag
			return bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
		}
	}
}
