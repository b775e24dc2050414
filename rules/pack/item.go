package pack

import "strconv"

// Group is a list of items that a player chooses from.
type Group struct {
	Entry
	Min   int      `toml:"min,omitempty"`
	Max   int      `toml:"max,omitempty"` // 0 for no limit
	Use   Use      `toml:"use,omitempty"`
	Slots []string `toml:"slots,omitempty"` // where the unit's weapons are mounted, in order

	Audience

	// Needs, Provenance and Source apply to every item of the group.
	Needs      []string   `toml:"needs,omitempty"`
	Provenance Provenance `toml:"mark,omitempty"`
	Source     string     `toml:"source,omitempty"`

	Items []Item `toml:"items,omitempty"`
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
func (g *Group) Single() bool { return g.Max == 1 && !g.InWeapon() && len(g.Items) > 0 }

// PickOne reports whether the group is Single, and a unit must have that one.
func (g *Group) PickOne() bool { return g.Min == 1 && g.Single() }

// InWeapon reports whether the items are parts of weapons.
func (g *Group) InWeapon() bool { return g.Use == AsWeapon || g.Use == AsUpgrade }

// Item is something that a unit can have.
type Item struct {
	Entry
	Aliases    []string   `toml:"aliases,omitempty"`
	Cost       Amount     `toml:"cost,omitempty"`
	Provenance Provenance `toml:"mark,omitempty"`
	Source     string     `toml:"source,omitempty"`
	Reminder   string     `toml:"reminder,omitempty"`
	Needs      []string   `toml:"needs,omitempty"` // ids of items, or of groups for any of their items
	Gives      []Bonus    `toml:"gives,omitempty,inline"`
	Profile    Profile    `toml:"profile,omitempty,inline,multiline"`
	Own        bool       `toml:"own,omitempty"`  // a weapon whose name, price and profile the player writes
	Hint       string     `toml:"hint,omitempty"` // how to write those

	Price    Formula        `toml:"price,omitempty" since:"2"` // in place of Cost
	Costs    Costs          `toml:"costs,omitempty,inline" since:"2"`
	Per      Level          `toml:"per,omitempty" since:"2"`         // PerUnit if a unit pays for it once
	Only     Formula        `toml:"only,omitempty" since:"2"`        // which models may take it
	Factions []string       `toml:"factions,omitempty" since:"2"`    // if set, only these may
	Repeats  bool           `toml:"repeats,omitempty" since:"2"`     // a model may take it more than once
	Keywords []string       `toml:"keywords,omitempty" since:"2"`    // that it gives its bearer
	Sets     map[string]int `toml:"sets,omitempty,inline" since:"2"` // values of stats, by their ids
	Replaces []string       `toml:"replaces,omitempty" since:"2"`    // ids of items that its bearer then lacks

	MinValue int      `toml:"min_value,omitempty" since:"2"`
	MaxValue int      `toml:"max_value,omitempty" since:"2"` // if set, it has a value, as Tough (3) has
	Options  []string `toml:"options,omitempty" since:"2"`   // if set, it has one of these, such as a facing
	Uses     Formula  `toml:"uses,omitempty" since:"2"`      // in a game, such as its ammunition

	Group *Group `toml:"-"`
}

// Bonus is what an item adds to a stat or a tally.
type Bonus struct {
	To         string     `toml:"to" json:"to"`
	Amount     int        `toml:"amount" json:"amount"`
	Provenance Provenance `toml:"mark,omitempty" json:"mark,omitempty"`
}

// BonusTotal adds up what some items give to one stat or tally.
type BonusTotal struct {
	To      string // the id of the stat or the tally
	Amount  int
	Assumed bool // some of the Amount is
}

// Add counts those of an item's bonuses that are to the total's stat or tally.
func (t *BonusTotal) Add(bonuses []Bonus) {
	for _, bonus := range bonuses {
		if bonus.To == t.To {
			t.Amount += bonus.Amount
			t.Assumed = t.Assumed || bonus.Provenance == Assumed
		}
	}
}

// Meets reports whether having the item meets a need, which is the id of an item or of a group.
func (item *Item) Meets(need string) bool { return item.ID == need || item.Group.ID == need }

// MayRepeat reports whether a model may have the item more than once. It may have a weapon in each of its slots.
func (item *Item) MayRepeat() bool { return item.Repeats || item.Own || len(item.Group.Slots) > 0 }

// HasValue reports whether the item is taken with a number, as Tough (3) is.
func (item *Item) HasValue() bool { return item.MaxValue > 0 }

// LowestValue returns the least value that the item can have.
func (item *Item) LowestValue() int { return max(1, item.MinValue) }

// Chosen returns the value or the option that the item has, given what is stored for it. Until the player chooses,
// that is the lowest or the first. It is empty for an item that has neither.
func (item *Item) Chosen(stored string) string {
	for _, option := range item.Options {
		if stored == "" || SameWords(option, stored) {
			return option
		}
	}
	switch {
	case !item.HasValue() && len(item.Options) == 0:
		return ""
	case stored == "":
		return strconv.Itoa(item.LowestValue())
	}
	return stored
}

// WithValue writes the name of an item with its value or its option, if it has one: "Tough (3)".
func WithValue(name, value string) string {
	if value == "" {
		return name
	}
	return name + " (" + value + ")"
}

// OwnWeapon returns the item that starts a weapon of the player's own, or nil.
func (p *Pack) OwnWeapon() *Item {
	for item := range p.Items {
		if item.Own {
			return item
		}
	}
	return nil
}

// Items yields every item, group by group.
func (p *Pack) Items(yield func(*Item) bool) {
	for _, g := range p.Groups {
		for i := range g.Items {
			if !yield(&g.Items[i]) {
				return
			}
		}
	}
}

// Place returns where an item's group stands among the pack's. Nil, for an item that the pack has lost, comes last.
func (p *Pack) Place(item *Item) int {
	if item == nil {
		return len(p.Groups)
	}
	return indexOf(p.Groups, item.Group.ID)
}
