// Package document is a warband, a game or a pack as something kept: in a file, in the
// library, or among the examples. docs/files.md describes the format.
package document

import (
	"strings"

	"muster/roster"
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
// or a game may also carry the Rules that it was made with.
type Document struct {
	Roster *roster.Roster
	Game   *game.Game
	Rules  *Rules
}

// Summary is what a list shows of a document without opening it.
type Summary struct {
	ID     string `json:"id"`
	Kind   Kind   `json:"kind"`
	Name   string `json:"name"`
	System string `json:"system"`
	Words  string `json:"-"` // the names that a search looks through, a line each
}

// Summary describes the document.
func (d Document) Summary() Summary {
	if g := d.Game; g != nil {
		words := []string{g.Name}
		for _, side := range g.Sides {
			words = append(words, side.Name)
		}
		return Summary{ID: g.ID, Kind: KindGame, Name: g.Heading(), System: g.System, Words: strings.Join(words, "\n")}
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
	return Summary{ID: r.ID, Kind: KindRoster, Name: r.Title(), System: r.System, Words: strings.Join(words, "\n")}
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
