package workspace

import (
	"cmp"
	"slices"
	"sort"

	"muster/roster/document"
)

// listing is the summary of everything in the library.
type listing struct {
	byKind map[document.Kind][]*document.Summary
	byID   map[string]*document.Summary
}

// newListing keeps each kind in the order that it is shown in: battles by the latest date, and all else by the latest
// change.
func newListing(latestFirst []document.Summary) listing {
	l := listing{
		byKind: map[document.Kind][]*document.Summary{},
		byID:   make(map[string]*document.Summary, len(latestFirst)),
	}
	for i := range latestFirst {
		s := &latestFirst[i]
		l.byKind[s.Kind] = append(l.byKind[s.Kind], s)
		l.byID[s.ID] = s
	}
	sortByDate(l.byKind[document.KindBattle])
	return l
}

// sortByDate puts the latest battle first.
// It sorts small keys, as following thousands of pointers would slow the start.
func sortByDate(battles []*document.Summary) {
	type key struct {
		date  int64
		place int
	}
	keys := make([]key, len(battles))
	for i, s := range battles {
		keys[i] = key{s.Played.Date.Unix(), i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(b.date, a.date), a.place-b.place) })
	unsorted := slices.Clone(battles)
	for i, k := range keys {
		battles[i] = unsorted[k.place]
	}
}

func (l listing) put(s *document.Summary) {
	l.remove(s.ID)
	list := l.byKind[s.Kind]
	at := 0
	if s.Played != nil {
		at = sort.Search(len(list), func(i int) bool { return !list[i].Played.Date.After(s.Played.Date) })
	}
	l.byKind[s.Kind] = slices.Insert(list, at, s)
	l.byID[s.ID] = s
}

// remove returns the kind of the document, or "" if it was not listed.
func (l listing) remove(id string) document.Kind {
	s := l.byID[id]
	if s == nil {
		return ""
	}
	delete(l.byID, id)
	at := slices.Index(l.byKind[s.Kind], s)
	l.byKind[s.Kind] = slices.Delete(l.byKind[s.Kind], at, at+1)
	return s.Kind
}

func (l listing) has(id string) bool { return l.byID[id] != nil }

// List returns the warbands, the battles or the packs, the latest first.
// The slice is the caller's, and the summaries must not be changed.
func (w *Workspace) List(kind document.Kind) []*document.Summary {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.listing.byKind[kind])
}

// Has reports whether the library holds something with the given id.
func (w *Workspace) Has(id string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.listing.has(id)
}
