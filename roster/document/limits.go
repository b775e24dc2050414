package document

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"muster/roster"
	"muster/roster/photo"
	"muster/rules/battle"
)

const (
	// maxTextMB limits a warband or a battle without its photos and its pack, written with no spaces.
	maxTextMB = 64
	// maxFileMB has room for that, for the most photos (50 MB in base64) and for the largest pack (12 MB in JSON).
	maxFileMB = 128
	// spareParts are kept for the lists that hold a file's events, its photos and its pack.
	spareParts = 3
)

// validate holds a document to the limits on what it has in it.
func (d Document) validate() error {
	if d.Kind() == KindPack {
		return nil // it has been held to its limits as it was parsed
	}
	if err := d.content().validate(); err != nil {
		return err
	}
	return d.validateIdentity()
}

// validateIdentity checks what a warband and a battle have in common.
func (d Document) validateIdentity() error {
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
	case strings.HasPrefix(id, cataloguePrefix) && d.Catalogue == nil:
		return fmt.Errorf("only the id of catalogue data can begin with %q", cataloguePrefix)
	}
	return nil
}

// Validator holds documents to every limit that their files will be held to when they are read.
// It remembers the last battle and the last warband that passed, so that an edit does not have it all checked again.
// Its zero value is ready, and is safe for concurrent use.
type Validator struct {
	mu       sync.Mutex
	passed   passedBattle
	campaign passedCampaign
	warband  *roster.Roster             // the last that passed
	decoded  map[*roster.Selection]bool // those of the last warband that was read back
}

type passedBattle struct {
	id        string
	events    int
	lastEvent string // its id
	size      size   // of the events
}

// goesOnAs reports whether a battle is this one, with or without more events.
func (p passedBattle) goesOnAs(g *battle.Battle) bool {
	return p.id == g.ID && 0 < p.events && p.events <= len(g.Events) && g.Events[p.events-1].ID == p.lastEvent
}

// size is how large some JSON is.
type size struct{ bytes, parts int }

// plus adds a value of JSON, and the comma after it.
func (s size) plus(text []byte) (size, error) {
	parts, err := countBrackets(text)
	return size{s.bytes + len(text) + len(","), s.parts + parts}, err
}

// refusal says why a file of some kind cannot be of this size, if it cannot.
func (s size) refusal(kind Kind) error {
	switch {
	case s.bytes > maxTextMB<<20:
		return fmt.Errorf("the %s is larger than %d MB", kind.Noun(), maxTextMB)
	case s.parts > maxParts-spareParts:
		return fmt.Errorf("the %s has more than %d parts", kind.Noun(), maxParts)
	}
	return nil
}

// Validate says why a document's file would be refused, if it would be.
func (c *Validator) Validate(d Document) error {
	_, err := c.Encode(d)
	return err
}

// Encode is Validate, and also returns the compact text of the bare document, which it has made in order to measure it.
func (c *Validator) Encode(d Document) (bare []byte, err error) {
	var events size
	switch d.Kind() {
	case KindPack:
		return d.Compact(), nil // it is held to its limits as it is edited
	case KindBattle:
		events, err = c.validateBattle(d.Battle)
	case KindCampaign:
		events, err = c.validateCampaign(d.Campaign)
	case KindRoster:
		err = c.validateWarband(d.Roster)
	default:
		err = d.content().validate()
	}
	if err := cmp.Or(err, d.validateIdentity()); err != nil {
		return nil, err
	}
	bare = d.Bare().Compact()
	total, err := events.plus(bare)
	if err := cmp.Or(err, total.refusal(d.Kind())); err != nil {
		return nil, err
	}
	return bare, nil
}

func (c *Validator) validateWarband(r *roster.Roster) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	err := r.ValidateSince(cmp.Or(c.warband, &roster.Roster{}))
	if err == nil {
		c.warband = r
	}
	return err
}

// ReadBack reports why the text that a bare document was just encoded as cannot be decoded, if it cannot.
// It passes over a selection that the last warband had too, as that is most of an army's text and never changes.
func (c *Validator) ReadBack(d Document, text []byte) error {
	if d.Roster == nil || d.Roster.Import == nil {
		return d.content().readBack(text)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	rest, selections := *d.Roster, map[*roster.Selection]bool{}
	rest.Units = slices.Clone(rest.Units)
	for i, u := range rest.Units {
		selections[u.Selection] = true
		if c.decoded[u.Selection] {
			rest.Units[i].Selection = nil
		}
	}
	err := d.content().readBack(Document{Roster: &rest}.Compact())
	if err == nil {
		c.decoded = selections
	}
	return err
}

// validateBattle returns the size of the battle's events.
func (c *Validator) validateBattle(g *battle.Battle) (_ size, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.passed
	if now.goesOnAs(g) {
		err = g.ValidateSince(now.events)
	} else {
		now, err = passedBattle{id: g.ID}, g.Validate()
	}
	if err != nil {
		return size{}, err
	}
	now.size, err = plusEvents(now.size, g.Events[now.events:])
	if err != nil {
		return size{}, err
	}
	now.events = len(g.Events)
	if now.events > 0 {
		now.lastEvent = g.Events[now.events-1].ID
	}
	c.passed = now
	return now.size, nil
}

func plusEvents[Event any](s size, events []Event) (size, error) {
	for i := range events {
		text, err := json.Marshal(&events[i])
		if err == nil {
			s, err = s.plus(text)
		}
		if err != nil {
			return size{}, err
		}
	}
	return s, nil
}
