// Package catalogue reads the data in which the BattleScribe community describes its games: a game system (.gst) and
// its catalogues (.cat). It follows the links between their entries. Package engine builds warbands from them.
package catalogue

// Kind says what an Entry is, or what it links to.
type Kind uint8

// The kinds of entry.
const (
	Selection Kind = iota + 1 // a unit, a model or an upgrade
	Group                     // of selections, from which a player chooses
	Force
	Category
)

// Entry is something that a player can choose, a group of such things, a kind of force or a category.
// If it has a Target, it is a link, and adds what it has to the entry with that id.
type Entry struct {
	Kind   Kind
	ID     string
	Name   string
	Target string
	Type   string // of a selection: unit, model, upgrade, or one of New Recruit's
	Reference

	Hidden     bool
	Collective bool // all the models of a unit have it, or none does
	Primary    bool // of a link to a category: that category is the unit's role
	Private    bool // a catalogue that links to this one does not get it

	Default       string // of a group: the id of the entry that it starts with
	DefaultAmount int
	SortIndex     int // 0 if the author has given none

	Costs       []Cost
	Constraints []*Constraint
	Modifiers   []*Modifier
	Entries     []*Entry // selections and groups
	Forces      []*Entry
	Categories  []*Entry // links
	Infos       []*Info

	// Unknown names what Muster could not make sense of, and so passes over.
	Unknown []string
}

// Reference says where in a book something is printed.
type Reference struct {
	Publication string // an id
	Page        string
}

// Cost is the price of one of an entry, in one type of cost.
type Cost struct {
	Type  string // an id
	Value float64
}

// CostType is a currency, such as points.
type CostType struct {
	ID, Name  string
	Limit     float64 // that a new warband has; negative for none
	Hidden    bool
	Modifiers []*Modifier
}

// Publication is a book.
type Publication struct{ ID, Name string }

// InfoKind says what an Info is, or what it links to.
type InfoKind uint8

// The kinds of info.
const (
	Profile InfoKind = iota + 1
	Rule
	InfoGroup
)

// Info is something to read: a profile, a rule, or a group of those. If it has a Target, it is a link to one.
type Info struct {
	Kind   InfoKind
	ID     string
	Name   string
	Target string
	Hidden bool
	Reference

	TypeID, TypeName string // of a profile
	Characteristics  []Characteristic
	Description      string // of a rule
	Infos            []*Info
	Modifiers        []*Modifier
}

// Characteristic is one figure of a profile.
type Characteristic struct{ TypeID, Name, Value string }
