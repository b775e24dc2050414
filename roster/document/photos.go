package document

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"maps"
	"slices"

	"muster/roster/photo"
)

// PhotoIDs returns the ids of the photos that the warband or the battle shows, once each.
func (d Document) PhotoIDs() []string {
	if d.Kind() == "" {
		return nil
	}
	ids := d.content().photoIDs()
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Carrying returns the document with those of its photos that an album has.
func (d Document) Carrying(album photo.Album) Document {
	d.Photos = nil
	for _, id := range d.PhotoIDs() {
		if p := album.Get(id); p != nil {
			d.Photos = append(d.Photos, p)
		}
	}
	return d
}

// Photo is the photo.Album of those that the document carries.
func (d Document) Photo(id string) *photo.Photo {
	if i := slices.IndexFunc(d.Photos, func(p *photo.Photo) bool { return p.ID == id }); i >= 0 {
		return d.Photos[i]
	}
	return nil
}

// ErrTooManyPhotos is why a warband or a battle cannot have another.
var ErrTooManyPhotos = fmt.Errorf("a warband or a game can have %d photos at most", photo.Most)

func decodePhotos(contents map[string][]byte) (photos []*photo.Photo, err error) {
	if len(contents) > photo.Most {
		return nil, ErrTooManyPhotos
	}
	for _, id := range slices.Sorted(maps.Keys(contents)) {
		p, err := photo.Kept(contents[id])
		if err != nil {
			return nil, fmt.Errorf("the photo %q cannot be read: %w", id, err)
		}
		if _, err := jpeg.Decode(bytes.NewReader(p.JPEG)); err != nil || p.ID != id {
			return nil, fmt.Errorf("the photo %q is damaged", id)
		}
		photos = append(photos, p)
	}
	return photos, nil
}

// photoWarnings tells of photos that a file shows and does not carry.
func (d Document) photoWarnings() []string {
	if lacking := len(d.PhotoIDs()) - len(d.Carrying(d.Photo).Photos); lacking > 0 {
		return []string{fmt.Sprintf("The file lacks %d of its photos.", lacking)}
	}
	return nil
}
