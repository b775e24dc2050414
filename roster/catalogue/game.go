package catalogue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Game is the files of one game: its game system, and any number of catalogues.
// It is never changed once it is made, and is safe for concurrent use.
type Game struct {
	ID      string    `json:"id"`    // that of the game system
	Sources []*Source `json:"files"` // the game system first, if it is here, and then the catalogues by name

	books sync.Map // of *Book, by the id of its catalogue
	plain sync.Map // of each text that Plain has been asked for, by that text
}

// Progress hears how many bytes of XML have been read, of how many.
type Progress func(read, total int64)

// errNoSystem says that a game has only catalogues.
var errNoSystem = errors.New("the game system (.gst) that these catalogues belong to is missing")

func newGame(id string, sources []*Source) *Game {
	rank := func(s *Source) int {
		if s.IsSystem {
			return 0
		}
		return 1
	}
	slices.SortFunc(sources, func(a, b *Source) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID))
	})
	return &Game{ID: id, Sources: sources}
}

// Validate returns an error if a stored game is malformed or beyond the limits.
func (g *Game) Validate() error {
	if g.ID == "" || len(g.Sources) == 0 || slices.Contains(g.Sources, nil) {
		return errors.New(`catalogue data must have an "id" and some "files"`)
	}
	var total int64
	for _, s := range g.Sources {
		if s.Size < 0 || s.Size > maxFileMB<<20 {
			return fmt.Errorf("%s: %w", s.Name, errFileTooLarge)
		}
		total += s.Size
	}
	if total > maxTotalMB<<20 {
		return errTooLarge
	}
	return nil
}

// System returns the header of the game system, which is blank while that is missing.
func (g *Game) System() Header {
	if !g.HasSystem() {
		return Header{}
	}
	return g.Sources[0].Header
}

// HasSystem reports whether the game system is here, without which no warband can be built.
func (g *Game) HasSystem() bool { return g.Sources[0].IsSystem }

// Name returns that of the game system or, while that is missing, of the first catalogue.
func (g *Game) Name() string { return g.Sources[0].Name }

// Catalogues returns the headers of the catalogues, libraries too.
func (g *Game) Catalogues() (headers []Header) {
	for _, s := range g.Sources {
		if !s.IsSystem {
			headers = append(headers, s.Header)
		}
	}
	return headers
}

// Playable returns the catalogues that a force can be taken from. If there is none, the game system stands in.
func (g *Game) Playable() []Header {
	if !g.HasSystem() {
		return nil
	}
	playable := slices.DeleteFunc(g.Catalogues(), func(h Header) bool { return h.Library })
	if len(playable) == 0 {
		return []Header{g.System()}
	}
	return playable
}

func (g *Game) source(id string) *Source {
	for _, s := range g.Sources {
		if s.ID == id {
			return s
		}
	}
	return nil
}

// Has reports whether the game has a file with an id.
func (g *Game) Has(id string) bool { return g.source(id) != nil }

// Book returns what one catalogue offers. It parses whatever files that needs, unless Load has.
func (g *Game) Book(id string) (*Book, error) { return g.book(id, (*Source).loadAtOnce) }

func (s *Source) loadAtOnce() (*file, error) { return s.load(nil) }

func (g *Game) book(id string, load func(*Source) (*file, error)) (*Book, error) {
	if known, found := g.books.Load(id); found {
		return known.(*Book), nil
	}
	book, err := newBook(g, id, load)
	if err != nil {
		return nil, err
	}
	known, _ := g.books.LoadOrStore(id, book)
	return known.(*Book), nil
}

// IsLoaded reports whether the Book of each of some catalogues is ready.
func (g *Game) IsLoaded(ids []string) bool {
	for _, id := range ids {
		if _, found := g.books.Load(id); !found {
			return false
		}
	}
	return true
}

// Load makes the Book of each of some catalogues ready. The total that it reports grows as it finds their links.
func (g *Game) Load(ctx context.Context, ids []string, progress Progress) error {
	m := meter{ctx: ctx, progress: progress}
	counted := map[*Source]bool{}
	count := func(s *Source) {
		if s != nil && !counted[s] {
			counted[s] = true
			m.total += s.Size
		}
	}
	for _, id := range ids {
		count(g.source(id))
	}
	load := func(s *Source) (*file, error) {
		count(s)
		parsed, err := s.load(m.pause)
		if err != nil {
			return nil, err
		}
		for _, link := range parsed.links {
			count(g.source(link.target))
		}
		return parsed, m.finish(s.Size)
	}
	for _, id := range ids {
		if _, err := g.book(id, load); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return nil
}

// meter reports the progress through some files, and notices when the work is cancelled.
type meter struct {
	ctx         context.Context
	progress    Progress // may be nil
	done, total int64
}

// pause reports how much of the present file has been read.
func (m *meter) pause(read int64) error {
	if m.progress != nil {
		m.progress(min(m.done+read, m.total), m.total)
	}
	return m.ctx.Err()
}

// finish reports that a file of some size has been read.
func (m *meter) finish(size int64) error {
	m.done += size
	return m.pause(0)
}
