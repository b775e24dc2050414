package roster

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/game"
	"muster/rules/pack"
)

// Bill is a warband costed against its pack.
type Bill struct {
	Roster  *Roster
	Pack    *pack.Pack
	Total   pack.Amount
	Was     pack.Amount // the total at the prices that the player last saw
	Tallies []Tally
	Units   []UnitBill
}

// UnitBill is a unit costed. All but Total is for one model.
type UnitBill struct {
	Unit    *Unit
	Each    pack.Amount
	Total   pack.Amount
	Tallies []Tally

	Template Line              // with no ID if it has none
	Stats    []Line            // the pack's, in its order, then any that it has lost
	Items    []Line            // one for each of Unit.Items
	Weapons  []WeaponBill      // one for each of Unit.Weapons
	Limits   map[string]string // a warning for each group with too few items or too many
}

// WeaponBill is a weapon costed.
type WeaponBill struct {
	Name    string
	Slot    string // empty if the game has none, or none is free
	Cost    pack.Amount
	Parts   []Line
	Profile pack.Profile
}

// Own reports whether the weapon's price and profile are the player's.
func (w WeaponBill) Own() bool {
	return len(w.Parts) > 0 && w.Parts[0].Item != nil && w.Parts[0].Item.Own
}

// Line is one choice, priced.
type Line struct {
	ID      string
	Name    string
	Value   string // of a stat
	Cost    pack.Amount
	Assumed bool
	Warning string
	Item    *pack.Item // nil for a stat, and for an item that the pack has lost
	Near    *pack.Item // what an unknown name may have meant

	// What the item does: as the pack says or, if that has lost it, as it last said.
	Reminder string
	Profile  pack.Profile
	gives    []pack.Gift

	text string // a stat as it was last written
	was  pack.Amount
}

// Tally is the sum of one of the pack's tallies.
type Tally struct {
	ID      string
	Name    string
	Value   int
	Assumed bool
}

func (t Tally) String() string { return fmt.Sprintf("%s %d%s", t.Name, t.Value, star(t.Assumed)) }

// Price writes the line's cost, with a * if it is a stand-in.
func (l Line) Price() string { return l.Cost.Grouped() + star(l.Assumed) }

func star(assumed bool) string {
	if assumed {
		return "*"
	}
	return ""
}

// Price writes an amount with the game's currency, or nothing if there are no prices.
func (b *Bill) Price(a pack.Amount) string {
	if !b.Priced() {
		return ""
	}
	return strings.TrimSpace(a.Grouped() + " " + b.Pack.Money())
}

// Priced reports whether there are prices to show. A game need have none.
func (b *Bill) Priced() bool { return b.Pack.Money() != "" || b.Total != 0 || b.Roster.Limit > 0 }

// Standing writes the total against the limit, such as "227 / 250 credits". Without prices it counts the models.
func (b *Bill) Standing() string { return b.standing(pack.Amount.Grouped) }

// PlainStanding is Standing with no commas in its numbers, for a command whose output a script may read.
func (b *Bill) PlainStanding() string { return b.standing(pack.Amount.String) }

func (b *Bill) standing(write func(pack.Amount) string) string {
	if !b.Priced() {
		return game.Counted(b.Models(), "model")
	}
	text := write(b.Total)
	if b.Roster.Limit > 0 {
		text += " / " + write(b.Roster.Limit)
	}
	return strings.TrimSpace(text + " " + b.Pack.Money())
}

// Over reports whether the warband costs more than its limit.
func (b *Bill) Over() bool { return b.Roster.Limit > 0 && b.Total > b.Roster.Limit }

// Models returns how many models the warband has.
func (b *Bill) Models() int {
	n := 0
	for _, u := range b.Roster.Units {
		if !u.Option() {
			n += u.Count
		}
	}
	return n
}

// Warnings lists all that is amiss with the warband and its units.
func (b *Bill) Warnings() []string {
	warnings := []string{}
	if b.Pack.Missing() && b.Roster.Import == nil {
		warnings = append(warnings, "The rules of "+b.Pack.Name+" are not here, so everything keeps its last price.")
	}
	if b.Total == pack.Overflow {
		warnings = append(warnings, "The total is more than Muster can add up, so the figure that it shows is too low.")
	} else if b.Over() {
		excess, limit := (b.Total - b.Roster.Limit).Grouped(), b.Roster.Limit.Grouped()
		warnings = append(warnings, fmt.Sprintf("The warband is %s over its limit of %s.", excess, limit))
	}
	if b.Was != b.Total {
		warnings = append(warnings, fmt.Sprintf("Prices have changed: the total was %s.", b.Was))
	}
	for _, u := range b.Units {
		for _, w := range u.Warnings() {
			warnings = append(warnings, u.Unit.Title()+": "+w)
		}
	}
	return warnings
}

// Warnings lists all that is amiss with the unit.
func (u *UnitBill) Warnings() []string {
	var warnings []string
	for _, w := range u.Limits {
		warnings = append(warnings, w)
	}
	slices.Sort(warnings)
	for l := range u.lines {
		if l.Warning != "" {
			warnings = append(warnings, l.Warning)
		}
	}
	return warnings
}

// Breakdown returns the parts that the cost of one model is the sum of.
func (u *UnitBill) Breakdown() []Line {
	var kinds, others []Line
	for _, l := range u.Items {
		if l.Item != nil && l.Item.Group.PickOne() {
			kinds = append(kinds, Line{Name: l.Item.Group.Name, Cost: l.Cost})
		} else {
			others = append(others, l)
		}
	}
	terms := slices.Concat([]Line{u.Template, {Name: "Stats", Cost: sum(u.Stats)}}, kinds,
		[]Line{{Name: "Weapons", Cost: sum(u.parts())}, {Name: "Traits and gear", Cost: sum(others)}})
	return slices.DeleteFunc(terms, func(l Line) bool { return l.Cost == 0 })
}

// Ranked reports whether the unit stands out from the rest, as a leader does.
func (u *UnitBill) Ranked() bool {
	return slices.ContainsFunc(u.Items, func(l Line) bool { return l.Item != nil && l.Item.Group.Use == pack.AsRank })
}

// Doubts returns the unit's unknown items that have a near match.
func (u *UnitBill) Doubts() []Line {
	return slices.DeleteFunc(slices.Concat(u.Items, u.parts()), func(l Line) bool { return l.Near == nil })
}

func (u *UnitBill) parts() []Line {
	parts := make([]Line, 0, len(u.Weapons))
	for _, w := range u.Weapons {
		parts = append(parts, w.Parts...)
	}
	return parts
}

// lines yields the template, the stats and then the gear.
func (u *UnitBill) lines(yield func(*Line) bool) {
	if yield(&u.Template) && yieldEach(u.Stats, yield) {
		u.gear(yield)
	}
}

func (u *UnitBill) anyLine(test func(*Line) bool) bool {
	for l := range u.lines {
		if test(l) {
			return true
		}
	}
	return false
}

// gear yields the items, and then the parts of each weapon.
func (u *UnitBill) gear(yield func(*Line) bool) {
	more := yieldEach(u.Items, yield)
	for i := 0; more && i < len(u.Weapons); i++ {
		more = yieldEach(u.Weapons[i].Parts, yield)
	}
}

func yieldEach(lines []Line, yield func(*Line) bool) (more bool) {
	for i := range lines {
		if !yield(&lines[i]) {
			return false
		}
	}
	return true
}

func sum(lines []Line) (total pack.Amount) {
	for _, l := range lines {
		total = total.Plus(l.Cost)
	}
	return total
}
