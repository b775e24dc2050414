package workspace

import (
	"muster/data/sqlite"
	"muster/roster/document"
)

// Bin lists what is in the bin, the latest first.
func (w *Workspace) Bin() ([]sqlite.Binned, error) {
	w.writes.wait()
	return w.store.Bin()
}

// Unbin brings something back. Where the library has another version, a warband or a battle comes back as a copy,
// and rules change places with it. It fails with a *sqlite.Damage for what is damaged.
func (w *Workspace) Unbin(binned sqlite.Binned) (document.Summary, error) {
	doc, err := w.store.Binned(binned.Number)
	if err != nil {
		return document.Summary{}, err
	}
	back := Imported{Summary: doc.Summary()}
	if binned.Kind.IsRules() {
		w.Replace(doc)
		err = w.Flush()
	} else {
		back, err = w.Import(doc)
	}
	if err != nil {
		return document.Summary{}, err
	}
	return back.Summary, w.store.Purge(binned.Number)
}

// BinnedText returns the text of something in the bin, whether or not it can be read.
func (w *Workspace) BinnedText(number int64) ([]byte, error) { return w.store.BinnedText(number) }

// Purge takes things out of the bin for good.
func (w *Workspace) Purge(all ...sqlite.Binned) error {
	numbers := make([]int64, len(all))
	for i, binned := range all {
		numbers[i] = binned.Number
	}
	return w.store.Purge(numbers...)
}
