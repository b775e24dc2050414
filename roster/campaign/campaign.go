// Package campaign is battles that follow from each other, and warbands that remember them.
//
// A campaign is stored as a set of events, which only grows. All else is derived from that set, whatever order it
// arrived in, so two copies are merged by putting their events together. A pack is consulted once, when a step is
// taken, and what it decided is stored as effects: editing a table never changes the past.
// docs/campaigns.md describes it for players.
package campaign

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"muster/rules/battle"
	"muster/rules/pack"
)

// Campaign is all that is stored of a campaign. It is never changed in place.
type Campaign struct {
	ID     string  `json:"id"`
	System string  `json:"system"`
	Events []Event `json:"events,omitempty"` // in the order that they reached this copy
}

// Event is one thing that a player did. It either has Facts, or undoes another event, which may itself be an undo.
type Event struct {
	battle.Stamp
	Label  string `json:"label,omitempty"` // such as "Injuries", for the undo
	Facts  []Fact `json:"facts,omitempty"`
	Undoes string `json:"undoes,omitempty"`
}

// Fact settles one thing, which its Slot names. It has one of its parts, or none if it only takes others away.
// Two facts in a slot that differ, where neither replaces the other, are a Conflict.
type Fact struct {
	Slot     string   `json:"slot"`
	Replaces []string `json:"replaces,omitempty"` // the ids of the events whose facts in this slot it replaces

	Terms   *Terms   `json:"terms,omitempty"`
	Joining *Joining `json:"joining,omitempty"`
	Game    *Game    `json:"game,omitempty"`
	Entry   *Entry   `json:"entry,omitempty"`
	// Closed says that a warband has nothing more to do after a game. The Slot says which.
	Closed bool `json:"closed,omitempty"`
}

func (f *Fact) isRemoval() bool {
	return f.Terms == nil && f.Joining == nil && f.Game == nil && f.Entry == nil && !f.Closed
}

// Change is facts that are yet to be added to a campaign, as one event.
type Change struct {
	Label string
	Facts []Fact
}

// Terms are what the players have agreed of the campaign as a whole.
type Terms struct {
	Name      string          `json:"name"`
	Story     string          `json:"story,omitempty"`  // which opens the chronicle
	Ladder    bool            `json:"ladder,omitempty"` // a winner takes a higher loser's place; otherwise, a league
	Win       int             `json:"win"`
	Draw      int             `json:"draw"`
	Loss      int             `json:"loss,omitempty"`
	TieBreaks []pack.TieBreak `json:"tie_breaks,omitempty"`
}

// The slot of the terms, and what those of the entries begin with.
const (
	termsSlot  = "terms"
	stepSlots  = "step/"
	entrySlots = "entry/"
)

// UsualTerms returns the terms that a pack gives a new campaign, or else those of a football league.
func UsualTerms(p *pack.Pack, name string) Terms {
	c := &p.Campaign
	terms := Terms{Name: name, Win: c.Win, Draw: c.Draw, Loss: c.Loss, TieBreaks: c.TieBreaks}
	if c.Win == 0 && c.Draw == 0 && c.Loss == 0 {
		terms.Win, terms.Draw = 3, 1
		if len(terms.TieBreaks) == 0 {
			terms.TieBreaks = []pack.TieBreak{pack.ByKills}
		}
	}
	return terms
}

// New returns a campaign with no warbands.
func New(stamp battle.Stamp, system string, terms Terms) *Campaign {
	first := Event{Stamp: stamp, Facts: []Fact{{Slot: termsSlot, Terms: &terms}}}
	return &Campaign{ID: stamp.ID, System: system, Events: []Event{first}}
}

// With returns the campaign after a change.
func (c *Campaign) With(change Change, stamp battle.Stamp) *Campaign {
	return c.appended(Event{Stamp: stamp, Label: change.Label, Facts: change.Facts})
}

// appended dates an event after all the others, whatever the clocks of the players' machines say.
func (c *Campaign) appended(e Event) *Campaign {
	for i := range c.Events {
		if !e.At.After(c.Events[i].At) {
			e.At = c.Events[i].At.Add(time.Millisecond)
		}
	}
	next := *c
	next.Events = append(slices.Clip(c.Events), e)
	return &next
}

// Merge returns the campaign with the events of another copy that it lacks, and how many those are.
func (c *Campaign) Merge(other *Campaign) (merged *Campaign, added int) {
	known := make(map[string]bool, len(c.Events))
	for i := range c.Events {
		known[c.Events[i].ID] = true
	}
	next := *c
	next.Events = slices.Clip(c.Events)
	for _, e := range other.Events {
		if !known[e.ID] {
			next.Events = append(next.Events, e)
		}
	}
	return &next, len(next.Events) - len(c.Events)
}

// Sorted returns the campaign with its events in order of time. Copies with the same events are then equal.
func (c *Campaign) Sorted() *Campaign {
	sorted := *c
	sorted.Events = slices.Clone(c.Events)
	slices.SortFunc(sorted.Events, func(a, b Event) int { return compareEvents(&a, &b) })
	return &sorted
}

func compareEvents(a, b *Event) int { return cmp.Or(a.At.Compare(b.At), strings.Compare(a.ID, b.ID)) }

// Begun returns when the campaign was made.
func (c *Campaign) Begun() time.Time {
	return slices.MinFunc(c.Events, func(a, b Event) int { return a.At.Compare(b.At) }).At
}

// Name returns the name in the latest terms. It is quicker than a replay.
func (c *Campaign) Name() string {
	name := ""
	for _, e := range c.standing() {
		for i := range e.Facts {
			if terms := e.Facts[i].Terms; terms != nil {
				name = terms.Name
			}
		}
	}
	return name
}

// Photos returns the ids of the photos that the campaign's models have ever had.
func (c *Campaign) Photos() (ids []string) {
	note := func(effects []Effect) {
		for i := range effects {
			if u := effects[i].Unit; u != nil && u.Photo != "" {
				ids = append(ids, u.Photo)
			}
		}
	}
	for i := range c.Events {
		for j := range c.Events[i].Facts {
			f := &c.Events[i].Facts[j]
			if f.Joining != nil {
				note(f.Joining.Effects)
			}
			if f.Entry != nil && !strings.HasPrefix(f.Slot, stepSlots) { // a step brings no unit
				note(f.Entry.Effects)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
