package battle

import (
	"slices"

	"muster/rules/pack"
)

// Counting returns the unit with the counters that the pack gives each model.
func (u Unit) Counting(p *pack.Pack) Unit {
	u.Counters = nil
	for _, c := range p.UnitCounters {
		t := Track{ID: c.ID, Name: c.Name, Value: c.Start, Max: c.Max, Quiet: c.OffCard}
		stat, known := u.Stat(c.Stat)
		switch {
		case known:
			t.Value = max(0, min(maxCount, stat.Value))
			t.Max = t.Value
		case c.Stat != "" && !p.Stat(c.Stat).IsFor(p.Template(u.Template)):
			continue
		case c.Stat != "":
			t.Value, t.Max = max(0, p.Stat(c.Stat).Default), maxCount
		case c.Max == 0:
			t.Max = maxCount
		}
		u.Counters = append(u.Counters, t)
	}
	return u
}

// followStats returns a piece's tracks with new limits for its counters. Each counter stays as far below its limit as
// it was.
func (p *Piece) followStats(counters Tracks) Tracks {
	tracks := slices.Clone(p.Tracks)
	for _, counter := range counters {
		at, was := tracks.index(counter.ID), p.Counters.Get(counter.ID)
		if at >= 0 && (was.Value != counter.Value || was.Max != counter.Max) {
			lost := was.Value - tracks[at].Value
			tracks[at].Max = counter.Max
			tracks[at].Value = max(0, min(counter.Max, counter.Value-lost))
		}
	}
	return tracks
}

// WithStat returns the unit with a stat in place of the one of its id, or added.
func (u Unit) WithStat(stat Stat) Unit {
	u.Stats = slices.Clone(u.Stats)
	if i := slices.IndexFunc(u.Stats, func(s Stat) bool { return s.ID == stat.ID }); i >= 0 {
		u.Stats[i] = stat
	} else {
		u.Stats = append(u.Stats, stat)
	}
	return u
}

// Counts returns where each of the piece's own counters stands.
func (p *Piece) Counts() (counts pack.Profile) {
	for _, c := range p.Counters {
		track := p.Tracks.Get(c.ID)
		if !track.Quiet || track.Value > 0 {
			counts = append(counts, pack.Figure{Name: c.Name, Value: track.Reading()})
		}
	}
	return counts
}

// counterRule is the move that changes one of a model's counters: by a point in a click, or to any number.
func counterRule(counter pack.UnitCounter) Rule {
	const keyBy = "by"
	track := func(p *Piece) Track { return p.Tracks.Get(counter.ID) }
	return Rule{
		Kind: "count." + counter.ID, Label: counter.Name, Scope: OnPiece,
		When: func(s *State, p *Piece) bool { return InPlay(s, p) && track(p).ID != "" },
		Variants: []Variant{
			{Label: "−1", Key: keyBy, Answer: "-1", Usual: func(_ *State, p *Piece) bool { return track(p).Value > 0 }},
			{Label: "+1", Key: keyBy, Answer: "1", Usual: func(_ *State, p *Piece) bool { return !track(p).Full() }},
		},
		Judge: func(c *Call) {
			given, was := c.Answered(keyBy), track(c.Actor)
			by := c.Number(keyBy, "Change by", 0, -maxCount, maxCount)
			c.Question(keyBy).Aside(given).Hint("Now at %d", was.Value)
			c.Require(by != 0, "Change the number.")
			c.Do(Shift(c.Actor, counter.ID, by))
			if by < 0 {
				c.Say("%s: %s down by %d.", c.Actor.Name, counter.Name, -by)
			} else {
				c.Say("%s: %s up by %d.", c.Actor.Name, counter.Name, by)
			}
			if now := track(c.Actor).Value; now != was.Value+by {
				c.Warn("%s can go no further than %d.", counter.Name, now)
			}
		},
	}
}
