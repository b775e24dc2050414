package campaign

import (
	"bytes"
	"encoding/json"
	"slices"
)

// claim is a fact that has been neither undone nor replaced, with the event that brought it.
type claim struct {
	*Fact
	event *Event
}

// claims has those of each slot, the earliest first. The first is in force.
type claims struct {
	slots  [][]claim // in the order that they were first filled
	bySlot map[string]int
}

func claimsOf(events []*Event) claims {
	var all []claim
	for _, e := range events {
		for i := range e.Facts {
			all = append(all, claim{&e.Facts[i], e})
		}
	}
	c := claims{slots: make([][]claim, 0, len(all)), bySlot: make(map[string]int, len(all))}
	for _, next := range all {
		c.add(next)
	}
	return c
}

// add needs no look ahead, since a fact is always later than those that it replaces.
func (c *claims) add(next claim) {
	at, known := c.bySlot[next.Slot]
	if !known {
		at = len(c.slots)
		c.bySlot[next.Slot] = at
		c.slots = append(c.slots, nil)
	}
	isReplaced := func(old claim) bool { return slices.Contains(next.Replaces, old.event.ID) }
	c.slots[at] = slices.DeleteFunc(c.slots[at], isReplaced)
	if !next.isRemoval() {
		c.slots[at] = append(c.slots[at], next)
	}
}

func (c *claims) in(slot string) []claim {
	at, known := c.bySlot[slot]
	if !known {
		return nil
	}
	return c.slots[at]
}

// replacing returns a fact that takes the place of all that its slot has now.
func (c *claims) replacing(f Fact) Fact {
	f.Replaces = nil
	for _, old := range c.in(f.Slot) {
		f.Replaces = append(f.Replaces, old.event.ID)
	}
	return f
}

// distinct returns one of each set of claims that say the same.
func distinct(rivals []claim) (kept []claim) {
	for _, rival := range rivals {
		if !slices.ContainsFunc(kept, func(other claim) bool { return saySame(rival.Fact, other.Fact) }) {
			kept = append(kept, rival)
		}
	}
	return kept
}

func saySame(a, b *Fact) bool {
	switch {
	case a.Entry != nil && b.Entry != nil:
		return sameEach(a.Entry.Effects, b.Entry.Effects) && sameEach(a.Entry.Answers, b.Entry.Answers)
	case a.Game != nil && b.Game != nil:
		return a.Game.Name == b.Game.Name && a.Game.Date.Equal(b.Game.Date) && a.Game.Story == b.Game.Story &&
			a.Game.HasResultOf(b.Game)
	}
	return sameJSON(a.Terms, b.Terms) && sameJSON(a.Joining, b.Joining)
}

// sameJSON compares two values as they are stored.
func sameJSON[T any](a, b T) bool {
	textOfA, _ := json.Marshal(a) // these types hold nothing that JSON cannot
	textOfB, _ := json.Marshal(b)
	return bytes.Equal(textOfA, textOfB)
}

// sameEach is sameJSON for lists, where an empty one and none are the same.
func sameEach[T any](a, b []T) bool { return slices.EqualFunc(a, b, sameJSON) }
