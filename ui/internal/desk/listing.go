package desk

import (
	"slices"
	"sort"

	"muster/roster/document"
)

// listing is the summary of everything in the library. Each kind is in the order
// that it is shown in: games by the latest date, and all else by the latest change.
type listing struct {
	byID   map[string]*document.Summary
	byKind map[document.Kind][]*document.Summary
}

func newListing(latestFirst []document.Summary) listing {
	l := listing{make(map[string]*document.Summary, len(latestFirst)), map[document.Kind][]*document.Summary{}}
	for i := range latestFirst {
		s := &latestFirst[i]
		l.byID[s.ID], l.byKind[s.Kind] = s, append(l.byKind[s.Kind], s)
	}
	slices.SortStableFunc(l.byKind[document.KindGame], func(a, b *document.Summary) int { return b.Played.Date.Compare(a.Played.Date) })
	return l
}

func (l listing) put(s *document.Summary) {
	l.remove(s.ID)
	list := l.byKind[s.Kind]
	at := sort.Search(len(list), func(i int) bool { return !list[i].Played.Date.After(s.Played.Date) })
	l.byID[s.ID], l.byKind[s.Kind] = s, slices.Insert(list, at, s)
}

func (l listing) remove(id string) {
	if s := l.byID[id]; s != nil {
		at := slices.Index(l.byKind[s.Kind], s)
		l.byKind[s.Kind] = slices.Delete(l.byKind[s.Kind], at, at+1)
		delete(l.byID, id)
	}
}

// List returns the warbands, the games or the packs, the latest first. The slice is the caller's, and the summaries are not.
func (d *Desk) List(kind document.Kind) []*document.Summary {
	return slices.Clone(d.listing.byKind[kind])
}

// Empty reports whether the library holds nothing.
func (d *Desk) Empty() bool { return len(d.listing.byID) == 0 }

// Has reports whether the library holds something with the given id.
func (d *Desk) Has(id string) bool { return d.listing.byID[id] != nil }
