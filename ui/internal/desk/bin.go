package desk

import (
	"muster/roster/document"
	"muster/roster/stored"
)

// Bin lists what is in the bin, the latest first.
func (d *Desk) Bin() ([]stored.Binned, error) {
	d.writes.wait()
	return d.storage.Bin()
}

// Unbin brings something back. Where the library has another version, a warband
// or a game comes back as a copy, and rules change places with it.
func (d *Desk) Unbin(b stored.Binned) (name string, err error) {
	if err := d.settle(); err != nil {
		return "", err
	}
	doc, err := d.storage.Binned(b.Number)
	if err != nil {
		return "", err
	}
	if b.Kind == document.KindPack {
		err = d.storage.Replace(doc)
	} else {
		doc, _, err = d.storage.Import(doc)
	}
	if err != nil {
		return "", err
	}
	s := doc.Summary()
	d.hold(doc, s)
	d.Status.Say("") // which may still offer to undo the delete
	return s.Name, d.storage.Purge(b.Number)
}

// Purge takes things out of the bin for good.
func (d *Desk) Purge(all ...stored.Binned) error {
	numbers := make([]int64, len(all))
	for i, b := range all {
		numbers[i] = b.Number
	}
	return d.storage.Purge(numbers...)
}
