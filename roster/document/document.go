// Package document is a warband, a game or a pack as something kept: in a file, in the
// library, or among the examples. docs/files.md describes the format.
package document

import (
	"slices"
	"strings"
	"time"

	"muster/roster"
	"muster/roster/photo"
	"muster/rules/game"
)

// Kind says what a document holds.
type Kind string

// The kinds.
const (
	KindRoster Kind = "roster"
	KindGame   Kind = "game"
	KindPack   Kind = "pack"
)

// Noun returns what players call one of the kind.
func (k Kind) Noun() string {
	if k == KindRoster {
		return "warband"
	}
	return string(k)
}

// Document holds a warband, a game, or Rules by themselves. In a file, a warband
// or a game also carries its Photos, and perhaps the Rules that it was made with.
type Document struct {
	Roster *roster.Roster
	Game   *game.Game
	Rules  *Rules
	Photos []*photo.Photo
}

// Summary is what a list shows of a document without opening it.
type Summary struct {
	ID     string  `json:"id"`
	Kind   Kind    `json:"kind"`
	Name   string  `json:"name"`
	System string  `json:"system"`
	Words  string  `json:"-"` // the names that a search looks through, in lower case, a line each
	Played *Played `json:"-"` // nil unless it is a game
}

// Played is what the Summary of a game says of it.
type Played struct {
	Date     time.Time
	Title    string // the system's name
	Sides    string // such as "Eldar v Imperials"
	Progress string
	Warbands [2]string // their ids; empty for a side that is none
	Outcomes [2]game.Outcome
}

// OutcomeFor says how the game stands for a warband, and whether it is in it. Against itself, it is the first side.
func (p *Played) OutcomeFor(warband string) (game.Outcome, bool) {
	side := slices.Index(p.Warbands[:], warband)
	return p.Outcomes[max(0, side)], side >= 0
}

// ID is the id in the Summary.
func (d Document) ID() string {
	switch {
	case d.Game != nil:
		return d.Game.ID
	case d.Roster != nil:
		return d.Roster.ID
	}
	return d.Rules.summary().ID
}

// Kind is the kind in the Summary.
func (d Document) Kind() Kind {
	switch {
	case d.Game != nil:
		return KindGame
	case d.Roster != nil:
		return KindRoster
	}
	return KindPack
}

// System is the system in the Summary.
func (d Document) System() string {
	switch {
	case d.Game != nil:
		return d.Game.System
	case d.Roster != nil:
		return d.Roster.System
	}
	return d.Rules.summary().System
}

// Bare returns the document without what the library keeps apart from it: its photos, its events and its rules.
func (d Document) Bare() Document {
	switch {
	case d.Game != nil:
		g := *d.Game
		g.Events = nil
		return Document{Game: &g}
	case d.Roster != nil:
		return Document{Roster: d.Roster}
	}
	return d
}

// Summary describes the document.
func (d Document) Summary() Summary {
	if g := d.Game; g != nil {
		return summaryOf(g)
	}
	r := d.Roster
	if r == nil {
		return d.Rules.summary()
	}
	words := []string{r.Title()}
	if r.Import != nil {
		words = append(words, r.Game.Name)
	}
	for _, u := range r.Units {
		words = append(words, u.Name)
	}
	return Summary{ID: r.ID, Kind: KindRoster, Name: r.Title(), System: r.System, Words: searchable(words...)}
}

func summaryOf(g *game.Game) Summary {
	now := g.Glance()
	played := &Played{Date: g.Date, Title: g.Title, Sides: g.Sides[0].Name + " v " + g.Sides[1].Name, Progress: now.Progress()}
	words := []string{g.Name, g.Date.Format("2 January 2006")}
	for i, side := range g.Sides {
		played.Warbands[i], played.Outcomes[i] = side.Roster, now.Outcome(i)
		words = append(words, side.Name)
		for _, u := range side.Units {
			words = append(words, strings.TrimRight(u.Name, " 0123456789"))
		}
	}
	return Summary{ID: g.ID, Kind: KindGame, Name: g.Heading(), System: g.System, Words: searchable(words...), Played: played}
}

func searchable(names ...string) string {
	return strings.ToLower(strings.Join(slices.Compact(names), "\n"))
}

// As returns the same content under another id and name.
func (d Document) As(id, name string) Document {
	switch {
	case d.Game != nil:
		d.Game = new(*d.Game)
		d.Game.ID, d.Game.Name = id, name
	case d.Roster != nil:
		d.Roster = new(*d.Roster)
		d.Roster.ID, d.Roster.Name = id, name
	default:
		d.Rules = d.Rules.as(id, name)
	}
	return d
}
