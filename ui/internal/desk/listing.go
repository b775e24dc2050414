package desk

import (
	"cmp"
	"slices"
	"sort"

	"muster/roster/document"
)

// listing is the summary of everything in the library. Each kind is in the order
// that it is shown in: games by the latest date, and all else by the latest change.
type listing map[document.Kind][]*document.Summary

func newListing(latestFirst []document.Summary) listing {
	type key struct {
		date  int64
		place int
	}
	l, games := listing{}, make([]key, 0, len(latestFirst))
	for i := range latestFirst {
		if s := &latestFirst[i]; s.Kind == document.KindGame {
			games = append(games, key{s.Played.Date.Unix(), i})
		} else {
			l[s.Kind] = append(l[s.Kind], s)
		}
	}
	slices.SortFunc(games, func(a, b key) int { return cmp.Or(cmp.Compare(b.date, a.date), a.place-b.place) })
	for _, k := range games {
		l[document.KindGame] = append(l[document.KindGame], &latestFirst[k.place])
	}
	return l
}

// find returns -1 for an id that is not listed.
func (l listing) find(id string) (kind document.Kind, at int) {
	for _, kind = range []document.Kind{document.KindPack, document.KindRoster, document.KindGame} {
		if at = slices.IndexFunc(l[kind], func(s *document.Summary) bool { return s.ID == id }); at >= 0 {
			break
		}
	}
	return kind, at
}

func (l listing) put(s *document.Summary) {
	l.remove(s.ID)
	list := l[s.Kind]
	at := sort.Search(len(list), func(i int) bool { return s.Played == nil || !list[i].Played.Date.After(s.Played.Date) })
	l[s.Kind] = slices.Insert(list, at, s)
}

func (l listing) remove(id string) {
	if kind, at := l.find(id); at >= 0 {
		l[kind] = slices.Delete(l[kind], at, at+1)
	}
}

// List returns the warbands, the games or the packs, the latest first. The slice is the caller's, and the summaries are not.
func (d *Desk) List(kind document.Kind) []*document.Summary { return slices.Clone(d.listing[kind]) }

// Has reports whether the library holds something with the given id.
func (d *Desk) Has(id string) bool {
	_, at := d.listing.find(id)
	return at >= 0
}
