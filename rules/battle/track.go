package battle

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/pack"
)

const kindTrack = "track"

// Track is a row of holes on a piece, with a marker that never leaves it.
type Track struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Value int      `json:"value"`
	Min   int      `json:"min,omitempty"`
	Max   int      `json:"max"`
	Zones []string `json:"zones,omitempty"` // if set, a word for each hole from Min up
	// Chart, if set, is the heading that a report follows the track under.
	// Tracks that share one are added up.
	Chart string `json:"chart,omitempty"`
	// Quiet says that it is shown only while it is above 0. It is new in format 2.
	Quiet bool `json:"quiet,omitempty"`
}

// Zone returns the word for the hole that the marker is in, if there is one.
func (t Track) Zone() string {
	if at := t.Value - t.Min; at < len(t.Zones) {
		return t.Zones[at]
	}
	return ""
}

// Reading writes where the marker is, such as "5 (orange)". On a track of just two holes, the word says it all.
func (t Track) Reading() string {
	zone := t.Zone()
	switch {
	case zone == "":
		return strconv.Itoa(t.Value)
	case len(t.Zones) == 2:
		return zone
	default:
		return fmt.Sprintf("%d (%s)", t.Value, zone)
	}
}

// Room returns how many holes higher the marker can go.
func (t Track) Room() int { return t.Max - t.Value }

// Full reports whether the marker can go no higher.
func (t Track) Full() bool { return t.Value >= t.Max }

// Tracks are the tracks of a piece.
type Tracks []Track

func (tracks Tracks) index(id string) int {
	return slices.IndexFunc(tracks, func(t Track) bool { return t.ID == id })
}

// Get returns the track with the given id, or one with no holes.
func (tracks Tracks) Get(id string) Track {
	if i := tracks.index(id); i >= 0 {
		return tracks[i]
	}
	return Track{}
}

// Sums returns a track for each Chart heading.
func (tracks Tracks) Sums() (sums Tracks) {
	for _, t := range tracks {
		if i := sums.index(t.Chart); i >= 0 {
			sums[i].Value, sums[i].Zones = sums[i].Value+t.Value, nil
		} else if t.Chart != "" {
			t.ID = t.Chart
			sums = append(sums, t)
		}
	}
	return sums
}

// Charted returns a reading for each Chart heading.
func (tracks Tracks) Charted() (readings pack.Profile) {
	for _, sum := range tracks.Sums() {
		readings = append(readings, pack.Figure{Name: sum.Chart, Value: sum.Reading()})
	}
	return readings
}

func (tracks Tracks) moved(e Effect) Tracks {
	i := tracks.index(e.Key)
	if i < 0 {
		return tracks
	}
	tracks = slices.Clone(tracks)
	t, to := &tracks[i], e.Amount
	if e.Op == opAdd {
		to += t.Value
	}
	t.Value = max(t.Min, min(t.Max, to))
	return tracks
}

// MoveMarker returns the move that puts the marker of a piece's track in a hole, by hand.
func MoveMarker(p *Piece, track string, hole int) Move {
	return Move{Kind: kindTrack, Actor: p.ID}.With("track", track).With("value", strconv.Itoa(hole))
}

func hasTracks(_ *State, p *Piece) bool { return len(p.Tracks) > len(p.Counters) }

func judgeTrack(c *Call) {
	options := make([]Option, len(c.Actor.Tracks))
	for i, t := range c.Actor.Tracks {
		options[i] = Option{ID: t.ID, Label: t.Name}
	}
	if len(options) == 0 {
		c.Require(false, "That unit has no tracks.")
		return
	}
	given := c.Answered("value")
	was := c.Actor.Tracks.Get(c.Choose("track", "Track", options...).ID)
	c.Keep("track", was.ID)
	c.Question("track").Aside(given)
	value := c.Number("value", "Now at", was.Value, was.Min, was.Max)
	c.Question("value").Aside(given).Hint("%s", Track{Value: value, Min: was.Min, Zones: was.Zones}.Zone())
	c.Require(given, "Change the number.")
	c.Do(SetTrack(c.Actor, was.ID, value))
	c.Say("%s: %s is set to %s by hand.", c.Actor.Name, was.Name, c.Actor.Tracks.Get(was.ID).Reading())
}

// Wear returns a reading for each of the tracks that a referee gave the piece, if its marker is not where it began.
func (p *Piece) Wear() (readings pack.Profile) {
	for _, fresh := range p.fresh {
		now := p.Tracks.Get(fresh.ID)
		if now.Value != fresh.Value && p.Counters.index(fresh.ID) < 0 {
			readings = append(readings, pack.Figure{Name: now.Name, Value: now.Reading()})
		}
	}
	return readings
}
