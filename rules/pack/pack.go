// Package pack holds a system's data: its stats, items, prices, templates,
// counters, tables and rulings. A pack alone gives a system its builder, its cards
// and a plain log. docs/packs.md describes the TOML.
package pack

import (
	"cmp"
	"slices"
)

// Pack is one system's data. It is never changed in place: Edit returns another.
type Pack struct {
	Format   int    `toml:"format"`
	ID       string `toml:"id"`
	Name     string `toml:"name"`
	Credit   string `toml:"credit,omitempty"`
	Currency string `toml:"currency,omitempty"`
	Symbol   string `toml:"symbol,omitempty"` // the currency, where there is little room
	Turn     string `toml:"turn,omitempty"`   // what the system calls a turn, if not that

	Limit           Amount  `toml:"limit,omitempty" since:"2"`       // of a new warband
	ModelPrice      Formula `toml:"model_price,omitempty" since:"2"` // in place of its stats and the groups it names
	FactionRequired bool    `toml:"faction_required,omitempty" since:"2"`

	PlainUnit string   `toml:"plain_unit,omitempty" since:"2"` // what a unit without a template is called
	Adopts    []string `toml:"adopts,omitempty" since:"2"`     // the games whose imported rosters it can field

	OffCard []string `toml:"off_card,omitempty"` // sections of stats that the system has a sheet of its own for

	Tallies      []Tally       `toml:"tallies,omitempty"`
	Counters     []Counter     `toml:"counters,omitempty"`
	UnitCounters []UnitCounter `toml:"unit_counters,omitempty"`
	Markers      []Marker      `toml:"markers,omitempty"`
	Tokens       []Token       `toml:"tokens,omitempty"`
	Stats        []Stat        `toml:"stats,omitempty"`
	Groups       []Group       `toml:"groups,omitempty"`
	Templates    []Template    `toml:"templates,omitempty"`
	Tables       []Table       `toml:"tables,omitempty"`
	Rulings      []Ruling      `toml:"rulings,omitempty"`
	Reference    []Topic       `toml:"reference,omitempty"`

	Currencies []Currency  `toml:"currencies,omitempty" since:"2"`
	Keywords   []Keyword   `toml:"keywords,omitempty" since:"2"`
	Factions   []Faction   `toml:"factions,omitempty" since:"2"`
	Limits     []Limit     `toml:"limits,omitempty" since:"2"`
	Charts     []Chart     `toml:"charts,omitempty" since:"2"`
	Dice       []SymbolDie `toml:"dice,omitempty" since:"2"`
	Checks     []Check     `toml:"checks,omitempty" since:"2"`
	Moves      []Move      `toml:"moves,omitempty" since:"2"`
	Play       Play        `toml:"play,omitempty" since:"2"`
	Campaign   Campaign    `toml:"campaign,omitempty" since:"2"`

	scopes *Scopes
	items  map[string]*Item
	money  string

	hasListRules bool
}

// Entry is what names anything in a pack. Its ID is permanent, as warbands and battles store it.
type Entry struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
}

func (e Entry) entry() Entry { return e }

// Listed is anything that a pack has a list of.
type Listed interface{ entry() Entry }

// EntryOf returns the id and the name of anything that is listed.
func EntryOf(listed Listed) Entry { return listed.entry() }

// Find returns the one in a list that has the given id, or nil.
func Find[T Listed](list []T, id string) *T {
	if i := indexOf(list, id); i >= 0 {
		return &list[i]
	}
	return nil
}

func indexOf[T Listed](list []T, id string) int {
	return slices.IndexFunc(list, func(t T) bool { return t.entry().ID == id })
}

// Provenance says where a figure comes from.
type Provenance string

// The values of Provenance.
const (
	Published Provenance = "published" // stated by a source
	Derived   Provenance = "derived"   // follows from a source's worked examples
	Assumed   Provenance = "assumed"   // a stand-in, printed with a *
	House     Provenance = "house"     // set by a player, as any figure without a mark is
)

// Star returns the * that follows an assumed figure, or nothing.
func (m Provenance) Star() string {
	if m == Assumed {
		return "*"
	}
	return ""
}

// Tally is a number other than the price that units add up to, such as Energy.
type Tally struct{ Entry }

// Counter is a number that each side keeps during a battle. One with the id of a
// tally starts at the warband's tally.
type Counter struct {
	Entry
	Start int `toml:"start,omitempty"`
	Pips  int `toml:"pips,omitempty"` // if set, drawn as this many pips and not as a number

	PerTurn bool  `toml:"per_turn,omitempty"` // it is dealt afresh each turn, so a summary leaves it out
	Resets  Reset `toml:"resets,omitempty" since:"2"`
}

// UnitCounter is a number that each model keeps during a battle, such as its wounds.
type UnitCounter struct {
	Entry
	Start int    `toml:"start,omitempty"`
	Max   int    `toml:"max,omitempty"`  // 0 for no limit
	Stat  string `toml:"stat,omitempty"` // if set, the model's value of this stat is both Start and Max

	Resets  Reset `toml:"resets,omitempty" since:"2"`
	OffCard bool  `toml:"off_card,omitempty" since:"2"` // it has no boxes, and a game shows it only while it is above 0
}

// Marker is a state that a model can be in. Its card has a box to tick for it.
type Marker struct {
	Entry
	Needs string `toml:"needs,omitempty"` // if set, only a model with this item can be in it

	Paired  bool `toml:"paired,omitempty"`   // it is shared with an enemy, as being engaged is
	OffCard bool `toml:"off_card,omitempty"` // it has no box
	Lasting bool `toml:"lasting,omitempty"`  // it stays on when a turn is summed up

	Resets Reset `toml:"resets,omitempty" since:"2"`
}

// Imported is the system of rosters from other builders. It has no pack.
const Imported = "battlescribe"

// StandIn returns an empty pack in the place of one that is missing.
func StandIn(id, name, currency string) *Pack {
	if id == Imported {
		name = cmp.Or(name, "Another game")
	}
	p := &Pack{ID: id, Name: cmp.Or(name, id), Currency: currency, money: currency}
	p.scopes = newScopes(p)
	return p
}

// Missing reports whether the pack is a StandIn.
func (p *Pack) Missing() bool { return p.Format == 0 }

// Money returns what prices are in, or nothing for a system that has none.
func (p *Pack) Money() string { return p.money }

// Item returns the item with the given id, or nil.
func (p *Pack) Item(id string) *Item { return p.items[id] }

// Group returns the group with the given id, or nil.
func (p *Pack) Group(id string) *Group { return Find(p.Groups, id) }

// Stat returns the stat with the given id, or nil.
func (p *Pack) Stat(id string) *Stat { return Find(p.Stats, id) }

// Template returns the template with the given id, or nil.
func (p *Pack) Template(id string) *Template { return Find(p.Templates, id) }
