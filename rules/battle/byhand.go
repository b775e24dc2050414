package battle

import (
	"fmt"
	"slices"

	"muster/rules/english"
)

// This file has the moves that set by hand how many of a squad are left, and how many uses its items have.

func isSquad(s *State, p *Piece) bool { return InPlay(s, p) && len(p.Members) > 0 }
func hasUses(s *State, p *Piece) bool { return InPlay(s, p) && len(p.usesCounted()) > 0 }

// usesCounted returns the ids of the counters of the uses that the unit's items have left.
func (u Unit) usesCounted() (ids []string) {
	gear := slices.Clone(u.Items)
	for _, w := range u.Weapons {
		gear = append(gear, w.Parts...)
	}
	for _, item := range gear {
		if item.Track != "" {
			ids = append(ids, item.Track)
		}
	}
	for _, member := range u.Members {
		ids = append(ids, member.usesCounted()...)
	}
	return ids
}

func judgeCasualties(c *Call) {
	p, was := c.Actor, c.Actor.ModelsLeft()
	var tracks []string
	for _, member := range p.Members {
		tracks = append(tracks, member.Track)
	}
	c.askTracks(tracks)
	left := p.ModelsLeft()
	switch {
	case left == 0:
		c.Do(TakeOut(p))
		c.Say("%s loses its last models, and is out.", p.Name)
	case left < was:
		c.Say("%s loses %s.", p.Name, english.Counted(was-left, "model"))
	default:
		c.Say("%s now has %s.", p.Name, english.Counted(left, "model"))
	}
}

func judgeUses(c *Call) {
	c.Say("%s: %s.", c.Actor.Name, english.Listed(c.askTracks(c.Actor.usesCounted())))
}

// askTracks asks where each of some of the actor's counters now stands, and writes out those that have changed.
func (c *Call) askTracks(ids []string) (changes []string) {
	for _, id := range ids {
		track := c.Actor.Tracks.Get(id)
		value := c.Number("left."+id, track.Name, track.Value, track.Min, track.Max)
		if value != track.Value {
			c.Do(Shift(c.Actor, id, value-track.Value))
			changes = append(changes, fmt.Sprintf("%s goes from %d to %d", track.Name, track.Value, value))
		}
	}
	c.Require(changes != nil, "Change how many are left.")
	return changes
}
