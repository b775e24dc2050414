// Package costing works out what a pack's formulas make of a unit's choices: its stats, keywords and prices, and the
// force rules that it breaks. Warbands and battles both use it, so a model is the same however it reaches the table.
package costing

import (
	"muster/rules/formula"
	"muster/rules/pack"
)

// Unit is a unit's choices. Work fills in the rest.
type Unit struct {
	Pack     *pack.Pack
	Faction  string         // the id of its warband's
	Template *pack.Template // nil if it has none, or if the pack has lost it

	// Own is each model of a unit of identical models. Of a squad, it has the stats and items of the whole.
	Own     *Model
	Members []*Model // of a squad: one for each set of alike models

	// Adjustment is what the template's price formula adds to the sum of the parts.
	// It is given if the pack has lost the template, and otherwise worked out.
	Adjustment pack.Amount

	Cost     pack.Amount
	Spent    []pack.Amount // in each of the pack's other currencies
	Findings []Finding     // those that do not depend on the rest of the force

	everyModel []*Model // Own, and then the Members
}

// Model is so many models that are alike.
type Model struct {
	Count    int
	Member   *pack.Member   // nil outside a squad, or if the pack has lost it
	Stats    []Stat         // one for each of the pack's
	Gear     []Gear         // its items, and then the parts of its weapons
	Figures  []pack.Profile // what the player has written for each weapon, if anything
	LostCost pack.Amount    // of the stats that the pack has lost

	// These two are given if the pack has lost what they come from, and otherwise worked out.
	Base       pack.Amount // the cost of its template or its member
	Adjustment pack.Amount // what the pack's model_price adds to the sum of the parts

	Keywords []string      // their ids
	Each     pack.Amount   // without what the unit pays once
	Spent    []pack.Amount // by one model, in each of the pack's other currencies

	unit *Unit
}

// Stat is a model's value of one stat.
type Stat struct {
	Chosen string
	Cost   pack.Amount

	Value string        // what was chosen, what an item sets, or what its formula gives
	total formula.Value // with what items add
}

// Gear is an item, or a part of a weapon.
type Gear struct {
	Item   *pack.Item // nil if the pack has lost it
	Value  string     // its value or its option, as it is stored
	Weapon int        // the weapon that it is part of, from 1; 0 for none
	Gives  []pack.Bonus

	// These are given for an item that the pack has lost, and otherwise worked out. An own weapon's Cost is given.
	Cost     pack.Amount
	Once     bool // the unit pays for it, and not each model
	Replaced bool

	Uses  int // in a game; 0 if they are not counted
	spent []pack.Amount
}

// Work works out the unit, in the order that pack.Scopes describes.
func (u *Unit) Work() {
	u.everyModel = append([]*Model{u.Own}, u.Members...)
	for _, m := range u.all() {
		m.unit = u
	}
	for _, m := range u.all() {
		m.replace()
	}
	for _, m := range u.Members {
		m.describe()
	}
	u.Own.describe()
	u.price()
	u.check()
}

// IsSquad reports whether the unit has members.
func (u *Unit) IsSquad() bool { return len(u.Members) > 0 }

// Models returns each set of alike models.
func (u *Unit) Models() []*Model {
	if u.IsSquad() {
		return u.Members
	}
	return u.everyModel[:1]
}

// Size returns how many models the unit has.
func (u *Unit) Size() (models int) {
	for _, m := range u.Models() {
		models += m.Count
	}
	return models
}

func (u *Unit) all() []*Model { return u.everyModel }

// isWhole reports whether it stands for a squad as a whole, and so is no model itself.
func (m *Model) isWhole() bool { return m == m.unit.Own && m.unit.IsSquad() }

// held yields the gear that counts for a model: its own and its squad's, without what has been replaced.
func (m *Model) held(yield func(*Gear) bool) {
	lists := [2][]Gear{m.Gear}
	if m != m.unit.Own {
		lists[1] = m.unit.Own.Gear
	}
	for _, gear := range lists {
		for i := range gear {
			if !gear[i].Replaced && !yield(&gear[i]) {
				return
			}
		}
	}
}

// held yields all the unit's gear that has not been replaced, with how many of each there are.
func (u *Unit) held(yield func(*Gear, int) bool) {
	for _, m := range u.all() {
		for i := range m.Gear {
			g, copies := &m.Gear[i], m.Count
			if g.Once {
				copies = 1
			}
			if !g.Replaced && !yield(g, copies) {
				return
			}
		}
	}
}

// Tally returns what the whole unit adds to a tally.
func (u *Unit) Tally(id string) (sum int) {
	for g, copies := range u.held {
		each := pack.BonusTotal{To: id}
		each.Add(g.Gives)
		sum += each.Amount * copies
	}
	return sum
}

// Bonus returns what a model's gear, and its squad's, adds to a stat or a tally.
func (m *Model) Bonus(id string) pack.BonusTotal {
	total := pack.BonusTotal{To: id}
	for g := range m.held {
		total.Add(g.Gives)
	}
	return total
}
