package document

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"muster/roster/photo"
	"muster/rules/game"
)

const (
	// maxTextMB limits a warband or a game without its photos and its pack, written with no spaces.
	maxTextMB = 64
	// maxFileMB has room for that, for the most photos (50 MB in base64) and for the largest pack (12 MB in JSON).
	maxFileMB = 128
	// spareParts are kept for the lists that hold a file's events, its photos and its pack.
	spareParts = 3
)

// check holds a document to the limits on what it has in it.
func (d Document) check() error {
	var err error
	switch {
	case d.Game != nil:
		err = d.Game.Check()
	case d.Roster != nil:
		err = d.Roster.Check()
	default:
		return nil
	}
	if err != nil {
		return err
	}
	id, system := d.ID(), d.System()
	switch {
	case id == "" || system == "":
		return fmt.Errorf(`the %s must have an "id" and a "system"`, d.Kind())
	case d.Rules != nil && d.Rules.summary().System != system:
		return fmt.Errorf(`it is for %s, and its "pack" is for %s`, system, d.Rules.summary().System)
	case len(d.PhotoIDs()) > photo.Most:
		return ErrTooManyPhotos
	case strings.HasPrefix(id, packPrefix):
		return fmt.Errorf("only the id of a pack can begin with %q", packPrefix)
	}
	return nil
}

// Checker holds documents to every limit that their files will be held to when they are read.
// It remembers the size of the last game's events, so that a new entry does not have them all measured again.
// Its zero value is ready, and is safe for concurrent use.
type Checker struct {
	mu       sync.Mutex
	game     string
	measured int    // how many of its events
	last     string // the id of the last of those
	events   size
}

// size is how large some JSON is.
type size struct{ bytes, parts int }

func (s size) plus(other size) size { return size{s.bytes + other.bytes, s.parts + other.parts} }

func measure(text []byte) (size, error) {
	parts, err := countBrackets(text)
	return size{len(text) + len(","), parts}, err
}

// Check says why a document's file would be refused, if it would be.
func (c *Checker) Check(d Document) error {
	if err := d.check(); err != nil {
		return err
	}
	if d.Kind() == KindPack {
		return nil // a pack is held to its limits as it is edited
	}
	total, err := measure(d.Bare().Compact())
	if err != nil {
		return err
	}
	if d.Game != nil {
		events, err := c.measureEvents(d.Game)
		if err != nil {
			return err
		}
		total = total.plus(events)
	}
	switch {
	case total.bytes > maxTextMB<<20:
		return fmt.Errorf("the %s is larger than %d MB", d.Kind().Noun(), maxTextMB)
	case total.parts > maxParts-spareParts:
		return fmt.Errorf("the %s has more than %d parts", d.Kind().Noun(), maxParts)
	}
	return nil
}

func (c *Checker) measureEvents(g *game.Game) (size, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	goesOn := c.game == g.ID && c.measured > 0 && c.measured <= len(g.Events) && g.Events[c.measured-1].ID == c.last
	if !goesOn {
		c.game, c.measured, c.events = g.ID, 0, size{}
	}
	for _, event := range g.Events[c.measured:] {
		text, err := json.Marshal(event)
		if err != nil {
			return size{}, err
		}
		one, err := measure(text)
		if err != nil {
			return size{}, err
		}
		c.measured, c.last, c.events = c.measured+1, event.ID, c.events.plus(one)
	}
	return c.events, nil
}
