package tree

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/catalogue/engine"
	"muster/rules/costing"
	"muster/rules/english"
	"muster/rules/pack"
)

// Warband is the root of a resolved warband.
type Warband struct {
	Roster *roster.Roster // as it is stored
	Pack   *pack.Pack     // a stand-in, if the system's pack is not here
	// OtherSystem is the name of the warband's system, if its system's id does not say which that is.
	OtherSystem string
	Text        roster.Text // the notes, profiles and rules of the warband as a whole

	Faction string // its name; empty if the warband has none

	Total   pack.Amount
	Was     pack.Amount // the total at the prices that the player last saw
	Tallies []Tally
	Issues  []Issue // its own, without those of its units
	Offers  Offers

	Forces []Force
	Units  []Unit // of all its forces, one for each of Roster.Units

	// These are set if the warband Offers entries. The Army is for the goroutine that resolved it.
	Army   *engine.Army
	Faults []engine.Fault

	costs  []roster.Price
	source source

	force    costing.Force // its Units are nil where they need no costing
	reviewed costing.Review
	budgets  map[*costing.Model][]costing.Gauge // the force's are under nil
}

// Offers says what a player can change in a warband, besides names, notes, photos, its limit and its colour.
// Units can always be moved and removed.
type Offers struct {
	NewUnits bool // units can be added and duplicated
	Choices  bool // a unit's count, stats and gear can be chosen from the Pack
	Entries  bool // forces, units and options can be chosen from the Army's catalogues, through Change
	Prices   bool // prices can be set, by editing the Pack
}

// Force is the node of a detachment. Its Cost is without that of its units.
type Force struct {
	Node
	Catalogue string
	Within    string // the name of the force that it is part of
	Options   []Node // the entries of those of its units that are options of the army
}

// Tally is the sum of one of the pack's tallies.
type Tally struct {
	ID      string
	Name    string
	Value   int
	Assumed bool
}

func (t Tally) String() string { return fmt.Sprintf("%s %d%s", t.Name, t.Value, Star(t.Assumed)) }

// Price writes an amount with the system's currency, or nothing if there are no prices.
func (w *Warband) Price(a pack.Amount) string {
	if !w.Priced() {
		return ""
	}
	return strings.TrimSpace(a.Grouped() + " " + w.Pack.Money())
}

// Priced reports whether there are prices to show. Some systems have none.
func (w *Warband) Priced() bool { return w.Pack.Money() != "" || w.Total != 0 || w.Roster.Limit > 0 }

// Standing writes the total against the limit, such as "227 / 250 credits". Without prices it counts the models.
func (w *Warband) Standing() string { return w.standing(pack.Amount.Grouped) }

// PlainStanding is Standing with no commas in its numbers, for a command whose output a script may read.
func (w *Warband) PlainStanding() string { return w.standing(pack.Amount.String) }

func (w *Warband) standing(write func(pack.Amount) string) string {
	if !w.Priced() {
		return english.Counted(w.Models(), "model")
	}
	text := write(w.Total)
	if w.Roster.Limit > 0 {
		text += " / " + write(w.Roster.Limit)
	}
	return strings.TrimSpace(text + " " + w.Pack.Money())
}

// Over reports whether the warband costs more than its limit.
func (w *Warband) Over() bool { return w.Roster.Limit > 0 && w.Total > w.Roster.Limit }

// Models returns how many models the warband has.
func (w *Warband) Models() (count int) {
	for i := range w.Units {
		if !w.Units[i].Option {
			count += w.Units[i].Number
		}
	}
	return count
}

// Members returns the units that make up a formation, such as a maniple, or nil for any other unit.
func (w *Warband) Members(u *Unit) []Unit { return w.source.members(u) }

// Costs returns the total of each kind of cost that the system has, the main one first.
func (w *Warband) Costs() []roster.Price { return slices.Clone(w.costs) }

// OtherCosts writes the totals that are not of the main kind, leaving out any that is 0.
func (w *Warband) OtherCosts() []string { return w.OtherCostsAmong(w.costs) }

// OtherStandings is OtherCosts with each cost that has a budget written against that, as in "Rarity 3 of 3".
func (w *Warband) OtherStandings() []string {
	written := w.UnbudgetedCosts()
	for _, budget := range w.Budgets() {
		written = append(written, budget.String())
	}
	return written
}

// UnbudgetedCosts is OtherCosts without those that have a budget.
func (w *Warband) UnbudgetedCosts() []string {
	return w.OtherCostsAmong(slices.DeleteFunc(w.Costs(), func(cost roster.Price) bool {
		return slices.ContainsFunc(w.Budgets(), func(g costing.Gauge) bool { return pack.SameWords(g.Name, cost.Kind) })
	}))
}

// OtherCostsAmong writes those of some costs that are not of the main kind, leaving out any that is 0.
func (w *Warband) OtherCostsAmong(costs []roster.Price) (written []string) {
	for _, c := range costs {
		if c.Kind != w.Pack.Money() && c.Amount != 0 {
			written = append(written, c.String())
		}
	}
	return written
}
