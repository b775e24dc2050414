package paper

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"time"

	"muster/roster/document"
	"muster/ui/internal/page"
)

const pixelsPerMM = 300 / 25.4

var errNoCards = errors.New("there are no cards")

// Deck is cards as pictures, for a virtual tabletop.
type Deck struct {
	Document
	names []string
}

// Deck lays out the job's cards, each as a page of its own.
func (j Job) Deck() *Deck {
	d := &Deck{}
	for name, face := range j.faces() {
		if j.SaveInk {
			face.SaveInk()
		}
		d.Pages, d.names = append(d.Pages, face), append(d.names, name)
	}
	return d
}

// Zip returns an archive with a PNG of each card, at 300 dpi.
func (d *Deck) Zip() ([]byte, error) {
	if len(d.Pages) == 0 {
		return nil, errNoCards
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i, face := range d.Pages {
		picture, err := face.PNG(int(face.W * pixelsPerMM))
		if err != nil {
			return nil, err
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: fmt.Sprintf("%03d %s.png", i+1, document.FileName(d.names[i])), Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(picture); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return file.Bytes(), err
}

// Sheet returns one PNG with the cards edge to edge, ten to a row.
func (d *Deck) Sheet() ([]byte, error) {
	const across, most, widest = 10, 70, 4090 // as virtual tabletops take a deck
	switch n := len(d.Pages); {
	case n == 0:
		return nil, errNoCards
	case n > most:
		return nil, fmt.Errorf("one picture holds %d cards at most, and there are %d; save them as a zip of pictures", most, n)
	}
	card, columns := d.Pages[0], min(across, len(d.Pages))
	sheet := &page.Page{W: card.W * float64(columns), H: card.H * float64((len(d.Pages)+across-1)/across)}
	for i, face := range d.Pages {
		sheet.Place(face, page.Pt(card.W*float64(i%across), card.H*float64(i/across)))
	}
	return sheet.PNG(columns * min(int(card.W*pixelsPerMM), widest/columns))
}
