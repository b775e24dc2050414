package shell

import (
	"slices"
	"strings"

	"muster/roster/document"
	"muster/rules"
	"muster/ui/internal/widgets"
)

// finder searches documents by their names and their system's name. When the query only grows, it searches the previous
// results and not the whole list.
type finder struct {
	query  string // that hits are the answer to, or "" if they are not to be used
	hits   []hit
	answer []*document.Summary
}

// hit is a document that matches so far. It holds a copy of the fields that a search reads, because following thousands
// of pointers is slow.
type hit struct {
	rest    string // its words, from where the query's last word is in them
	summary *document.Summary
}

// reset forgets the previous results. It must be called when the list has changed.
func (f *finder) reset() { f.query = "" }

// find returns the documents that contain every word of a query. The slice is valid until the next call.
func (f *finder) find(query string, list []*document.Summary, systems rules.Systems) []*document.Summary {
	query = strings.ToLower(query)
	if f.query == "" || !strings.HasPrefix(query, f.query) {
		f.query, f.hits = "", f.hits[:0]
		for _, s := range list {
			f.hits = append(f.hits, hit{s.Words, s})
		}
	}
	done := strings.Fields(f.query)
	for i, word := range strings.Fields(query) {
		if i >= len(done) || word != done[i] {
			f.keep(word, i > 0 && i >= len(done), systems)
		}
	}
	f.query, f.answer = query, f.answer[:0]
	for _, h := range f.hits {
		f.answer = append(f.answer, h.summary)
	}
	return f.answer
}

// keep drops the hits that do not contain a word. If the word is the previous one with more letters, the search of each
// hit starts where that one was found.
func (f *finder) keep(word string, another bool, systems rules.Systems) {
	var named []string
	for _, system := range systems {
		if widgets.Matches(word, system.Pack.Name) {
			named = append(named, system.Pack.ID)
		}
	}
	kept := f.hits[:0]
	for _, h := range f.hits {
		if another {
			h.rest = h.summary.Words
		}
		if at := strings.Index(h.rest, word); at >= 0 {
			kept = append(kept, hit{h.rest[at:], h.summary})
		} else if named != nil && slices.Contains(named, h.summary.System) {
			kept = append(kept, hit{"", h.summary})
		}
	}
	f.hits = kept
}
