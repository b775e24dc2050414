// Package pack holds a game's data: its stats, items, prices, counters and
// rulings. A pack alone gives a game its builder, its cards and a plain log.
// docs/packs.md describes the TOML.
package pack

import "slices"

// Pack is one game's data. It is not changed after Parse returns it.
type Pack struct {
	Format   int    `toml:"format"`
	ID       string `toml:"id"`
	Name     string `toml:"name"`
	Credit   string `toml:"credit"`
	Currency string `toml:"currency"` // empty in a game without prices
	Symbol   string `toml:"symbol"`   // the currency, where there is little room
	Turn     string `toml:"turn"`     // what the game calls a turn, if not that

	OffCard []string `toml:"off_card"` // sections of stats that the game has a sheet of its own for

	Stats    []Stat    `toml:"stats"`
	Groups   []Group   `toml:"groups"`
	Tallies  []Tally   `toml:"tallies"`
	Counters []Counter `toml:"counters"`
	Markers  []Marker  `toml:"markers"`
	Rulings  []Ruling  `toml:"rulings"`

	items map[string]*Item
}

// Mark says where a figure comes from.
type Mark string

// The marks.
const (
	Published Mark = "published" // stated by a source
	Derived   Mark = "derived"   // follows from a source's worked examples
	Assumed   Mark = "assumed"   // a stand-in, printed with a *
)

// Star returns the * that follows an assumed figure, or nothing.
func (m Mark) Star() string {
	if m == Assumed {
		return "*"
	}
	return ""
}

// Group is a list of items that a player chooses from.
type Group struct {
	ID    string   `toml:"id"`
	Name  string   `toml:"name"`
	Min   int      `toml:"min"`
	Max   int      `toml:"max"` // 0 for no limit
	Use   Use      `toml:"use"`
	Slots []string `toml:"slots"` // where the unit's weapons are mounted, in order
	Items []Item   `toml:"items"`

	// Needs, Mark and Source apply to every item of the group.
	Needs  []string `toml:"needs"`
	Mark   Mark     `toml:"mark"`
	Source string   `toml:"source"`
}

// Use says where on a unit the items of a group go.
type Use string

// The uses. The zero Use is for items that the unit simply has.
const (
	AsRank    Use = "rank"    // makes the unit stand out in lists
	AsWeapon  Use = "weapon"  // starts a weapon, or joins one
	AsUpgrade Use = "upgrade" // only joins a weapon
)

// Single reports whether a unit has at most one item of the group, outside its weapons.
func (g *Group) Single() bool { return g.Max == 1 && !g.InWeapon() }

// PickOne reports whether the group is Single, and a unit must have that one.
func (g *Group) PickOne() bool { return g.Min == 1 && g.Single() }

// InWeapon reports whether the items are parts of weapons.
func (g *Group) InWeapon() bool { return g.Use == AsWeapon || g.Use == AsUpgrade }

// Item is something that a unit can have. Its ID is permanent.
type Item struct {
	ID       string   `toml:"id"`
	Name     string   `toml:"name"`
	Aliases  []string `toml:"aliases"`
	Cost     Amount   `toml:"cost"`
	Mark     Mark     `toml:"mark"`
	Source   string   `toml:"source"`
	Reminder string   `toml:"reminder"`
	Needs    []string `toml:"needs"` // ids of items, or of groups for any of their items
	Gives    []Gift   `toml:"gives"`
	Profile  []Figure `toml:"profile"`
	Own      bool     `toml:"own"`  // a weapon whose name, price and profile the player writes
	Hint     string   `toml:"hint"` // how to write those

	Group *Group `toml:"-"`
}

// Gift is what an item adds to a stat or a tally.
type Gift struct {
	To     string `toml:"to"`
	Amount int    `toml:"amount"`
	Mark   Mark   `toml:"mark"`
}

// Figure is one named entry of a profile.
type Figure struct {
	Name  string `toml:"name" json:"name"`
	Value string `toml:"value" json:"value"`
}

// Tally is a number other than the price that units add up to, such as Energy.
type Tally struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
}

// Counter is a number that each side keeps during a game. One with the id of a
// tally starts at the warband's tally.
type Counter struct {
	ID    string `toml:"id"`
	Name  string `toml:"name"`
	Start int    `toml:"start"`
	Pips  int    `toml:"pips"` // if set, drawn as this many pips and not as a number

	PerTurn bool `toml:"per_turn"` // it is dealt afresh each turn, so a summary leaves it out
}

// Marker is a state that a model can be in. Its card has a box to tick for it.
type Marker struct {
	ID    string `toml:"id"`
	Name  string `toml:"name"`
	Needs string `toml:"needs"` // if set, only a model with this item can be in it

	Paired bool `toml:"paired"` // it is shared with an enemy, as being engaged is
}

// Item returns the item with the given id, or nil.
func (p *Pack) Item(id string) *Item { return p.items[id] }

// OwnWeapon returns the item that starts a weapon of the player's own, or nil.
func (p *Pack) OwnWeapon() *Item {
	for _, g := range p.Groups {
		if item := find(g.Items, func(i Item) bool { return i.Own }); item != nil {
			return item
		}
	}
	return nil
}

// Group returns the group with the given id, or nil.
func (p *Pack) Group(id string) *Group {
	return find(p.Groups, func(g Group) bool { return g.ID == id })
}

// Stat returns the stat with the given id, or nil.
func (p *Pack) Stat(id string) *Stat {
	return find(p.Stats, func(s Stat) bool { return s.ID == id })
}

func find[T any](list []T, match func(T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}
