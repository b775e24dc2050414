// Package document is a warband, a battle or some rules as something kept: in a file, in the
// library, or among the examples. docs/files.md describes the format.
package document

import (
	"slices"
	"strings"
	"time"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/catalogue"
	"muster/roster/photo"
	"muster/rules/battle"
)

// Document holds a warband, a battle, a campaign, a game's Catalogue data, or Rules by themselves. In a file, the first
// three also carry their Photos, and perhaps the Rules that they were made with. A campaign carries its Games too.
type Document struct {
	Roster    *roster.Roster
	Battle    *battle.Battle
	Campaign  *campaign.Campaign
	Games     []*battle.Battle
	Catalogue *catalogue.Game
	Rules     *Rules
	Photos    []*photo.Photo
}

// Summary is what a list shows of a document without opening it.
type Summary struct {
	ID     string  `json:"id"`
	Kind   Kind    `json:"kind"`
	Name   string  `json:"name"`
	System string  `json:"system"`
	Words  string  `json:"-"` // the names that a search looks through, in lower case, a line each
	Played *Played `json:"-"` // nil unless it is a battle
}

// Played is what the Summary of a battle says of it.
type Played struct {
	Date     time.Time
	Title    string // the system's name
	Sides    string // such as "Eldar v Imperials", with any players in brackets
	Progress string
	Warbands []string // an id for each side; empty for one that is no warband, or is neutral and so has no record
	Outcomes []battle.Outcome
}

// OutcomeFor says how the battle stands for a warband, and whether it is in it. Against itself, it is the first side.
func (p *Played) OutcomeFor(warband string) (battle.Outcome, bool) {
	if len(p.Outcomes) == 0 { // the battle is damaged
		return "", false
	}
	side := slices.Index(p.Warbands, warband)
	return p.Outcomes[max(0, side)], side >= 0
}

// ID returns the id that the library keeps the document under.
func (d Document) ID() string { return d.content().id() }

// System returns the id of the system that the document is for.
func (d Document) System() string { return d.content().system() }

// Summary describes the document.
func (d Document) Summary() Summary { return d.content().summary() }

// Bare returns the document without what the library keeps apart from it: its photos, its events and its rules.
func (d Document) Bare() Document { return d.content().bare() }

// As returns the same content under another id and name.
func (d Document) As(id, name string) Document { return d.content().renamed(id, name, d) }

func searchable(names ...string) string {
	return strings.ToLower(strings.Join(slices.Compact(names), "\n"))
}
