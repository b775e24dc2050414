package costing

import (
	"iter"
	"slices"
	"strconv"

	"muster/rules/formula"
	"muster/rules/pack"
)

// This file gives their values to the names of pack.Scopes.

// flat is the part of an Env that has no things and no groups.
type flat struct{}

func (flat) Thing(formula.Ref) formula.Env { return nil }

func (flat) Members(formula.Ref) iter.Seq2[formula.Env, int] {
	return func(func(formula.Env, int) bool) {}
}

// gameValue answers for the names that are the same throughout a warband. It has no battle, so rulings are the usual.
func gameValue(p *pack.Pack, faction string, ref formula.Ref) formula.Value {
	switch ref.Class {
	case pack.OfFaction:
		return formula.YesIf(p.Belongs(faction, ref.ID))
	case pack.OfRuling:
		usual, _ := p.Settle(nil) // only a choice can be wrong
		return formula.WordOf(usual[ref.ID])
	}
	return formula.Value{}
}

// Env gives their values to the names of one of the unit's models or, for a squad, of the whole.
func (u *Unit) Env() formula.Env { return u.Own.names() }

// names returns the Env of one model or, for the whole of a squad, that of the unit.
func (m *Model) names() formula.Env {
	if m.isWhole() {
		return unitNames{Unit: m.unit}
	}
	return modelNames{Model: m}
}

type modelNames struct {
	flat
	*Model
	limit pack.Amount
}

func (m modelNames) Value(ref formula.Ref) formula.Value {
	p := m.unit.Pack
	switch ref.Class {
	case pack.OfStat:
		return m.Stats[placeOf(p.Stats, ref.ID)].total
	case pack.OfStatText:
		at := placeOf(p.Stats, ref.ID)
		return formula.WordOf(p.Stats[at].Show(m.Stats[at].total.String()))
	case pack.OfItem, pack.OfOption, pack.OfGroup:
		count := gearCount{ref: ref}
		for g := range m.held {
			count.add(g, 1)
		}
		return count.value()
	case pack.OfTemplate:
		return formula.YesIf(m.unit.Template != nil && m.unit.Template.ID == ref.ID)
	case pack.OfMember:
		return formula.YesIf(m.Member != nil && m.Member.ID == ref.ID)
	case pack.OfKeyword:
		return formula.YesIf(slices.Contains(m.Keywords, ref.ID))
	case pack.OfTally:
		return formula.Whole(m.Bonus(ref.ID).Amount)
	case pack.OfSpending:
		return m.spending(ref.ID).Value()
	case pack.OfCurrency:
		at := placeOf(p.Currencies, ref.ID)
		return m.withShare(m.unit.Spent[at], func(other *Model) pack.Amount { return other.Spent[at] })
	case pack.BuiltIn:
		return m.builtIn(ref)
	}
	return gameValue(p, m.unit.Faction, ref)
}

func (m modelNames) builtIn(ref formula.Ref) formula.Value {
	switch ref {
	case pack.TheSize:
		return formula.Whole(m.unit.Size())
	case pack.TheStatsCost:
		return m.statsCost().Value()
	case pack.TheCost:
		return m.withShare(m.unit.Cost, func(other *Model) pack.Amount { return other.Each })
	case pack.TheLimit:
		return m.limit.Value()
	}
	return formula.Value{}
}

// withShare returns what the model costs, with an equal share of whatever its unit pays beyond its models.
func (m *Model) withShare(ofUnit pack.Amount, each func(*Model) pack.Amount) formula.Value {
	beyond := ofUnit.Plus(-m.unit.sum(each))
	size := max(1, m.unit.Size())
	return formula.Fraction(int64(each(m).Times(size).Plus(beyond)), int64(pack.Whole(size)))
}

// unitNames answers for a unit as a whole. Its items and their costs are those of all its models together.
type unitNames struct {
	flat
	*Unit
	limit pack.Amount
}

// Members is written out, as the Unit has a field of that name.
func (u unitNames) Members(ref formula.Ref) iter.Seq2[formula.Env, int] { return u.flat.Members(ref) }

func (u unitNames) Value(ref formula.Ref) formula.Value {
	switch {
	case ref.Class == pack.OfItem, ref.Class == pack.OfOption, ref.Class == pack.OfGroup:
		count := gearCount{ref: ref}
		for g, copies := range u.held {
			count.add(g, copies)
		}
		return count.value()
	case ref.Class == pack.OfMember:
		return formula.Whole(u.membersOf(ref.ID))
	case ref.Class == pack.OfTally:
		return formula.Whole(u.Tally(ref.ID))
	case ref.Class == pack.OfSpending:
		return u.spending(ref.ID).Value()
	case ref.Class == pack.OfCurrency:
		return u.Spent[placeOf(u.Pack.Currencies, ref.ID)].Value()
	case ref == pack.TheStatsCost:
		return u.sum((*Model).statsCost).Value()
	case ref == pack.TheModelsCost:
		return u.partsCost().Value()
	case ref == pack.TheCost:
		return u.Cost.Value()
	}
	return modelNames{Model: u.Own, limit: u.limit}.Value(ref)
}

func (u *Unit) membersOf(id string) (count int) {
	for _, m := range u.Members {
		if m.Member != nil && m.Member.ID == id {
			count += m.Count
		}
	}
	return count
}

// gearCount gathers the value of the name of an item, of its option or of a group.
type gearCount struct {
	ref    formula.Ref
	number int
	option string
}

func (c *gearCount) add(g *Gear, copies int) {
	switch {
	case g.Item == nil:
	case c.ref.Class == pack.OfGroup && g.Item.Group.ID == c.ref.ID:
		c.number += copies
	case c.ref.Class == pack.OfGroup || g.Item.ID != c.ref.ID:
	case c.ref.Class == pack.OfOption:
		c.option = g.Item.Chosen(g.Value)
	case g.Item.HasValue():
		c.number = max(c.number, g.number())
	default:
		c.number += copies
	}
}

func (c *gearCount) value() formula.Value {
	if c.ref.Class == pack.OfOption {
		return formula.WordOf(c.option)
	}
	return formula.Whole(c.number)
}

// number returns the value of an item that has one, and 0 for any other.
func (g *Gear) number() int {
	if g.Item == nil || !g.Item.HasValue() {
		return 0
	}
	number, _ := strconv.Atoi(g.Item.Chosen(g.Value)) // what is no number has a warning
	return number
}

// itemNames answers for the price of one piece of gear.
type itemNames struct {
	flat
	model *Model
	gear  *Gear
}

func (n itemNames) Value(ref formula.Ref) formula.Value {
	switch ref {
	case pack.TheValue:
		return formula.Whole(n.gear.number())
	case pack.TheWeaponCost, pack.TheWeapon:
		base := n.model.baseOf(n.gear.Weapon)
		switch {
		case base == nil:
			return formula.Value{}
		case ref == pack.TheWeapon && base.Item != nil:
			return formula.WordOf(base.Item.Name)
		case ref == pack.TheWeapon || base == n.gear:
			return formula.Value{}
		}
		return base.Cost.Value()
	}
	return n.model.names().Value(ref)
}

func (n itemNames) Thing(ref formula.Ref) formula.Env {
	if ref != pack.TheWeapon || n.gear.Weapon == 0 {
		return nil
	}
	return weaponNames{model: n.model, weapon: n.gear.Weapon}
}

// baseOf returns the first part of a weapon that is no upgrade, or nil.
func (m *Model) baseOf(weapon int) *Gear {
	for i := range m.Gear {
		g := &m.Gear[i]
		if weapon > 0 && g.Weapon == weapon && (g.Item == nil || g.Item.Group.Use != pack.AsUpgrade) {
			return g
		}
	}
	return nil
}

type weaponNames struct {
	flat
	model  *Model
	weapon int
}

func (w weaponNames) Value(ref formula.Ref) formula.Value {
	switch {
	case ref.Class == pack.OfFigure:
		number, _ := pack.FigureValue(w.figure(ref.ID)) // 0 if it is none
		return number
	case ref.Class == pack.OfWording:
		return formula.WordOf(w.figure(ref.ID))
	case ref == pack.TheNumber:
		return formula.Whole(w.model.Count)
	case ref == pack.TheUsesLeft:
		return w.uses()
	case ref.Class == pack.OfItem, ref.Class == pack.OfOption, ref.Class == pack.OfGroup:
		count := gearCount{ref: ref}
		for g := range w.parts {
			count.add(g, 1)
		}
		return count.value()
	}
	return gameValue(w.model.unit.Pack, w.model.unit.Faction, ref)
}

func (w weaponNames) parts(yield func(*Gear) bool) {
	for g := range w.model.held {
		if g.Weapon == w.weapon && !yield(g) {
			return
		}
	}
}

func (w weaponNames) uses() formula.Value {
	for g := range w.parts {
		if g.Uses > 0 {
			return formula.Whole(g.Uses)
		}
	}
	return formula.Value{}
}

// figure returns what the player has written for a figure, or else what the first part to have it says.
func (w weaponNames) figure(name string) (value string) {
	if w.weapon <= len(w.model.Figures) {
		value = w.model.Figures[w.weapon-1].Get(name)
	}
	for g := range w.parts {
		if value == "" && g.Item != nil {
			value = g.Item.Profile.Get(name)
		}
	}
	return value
}

// placeOf returns where an entry stands in one of the pack's lists. A compiled formula names none that is not there.
func placeOf[T pack.Listed](list []T, id string) int {
	found := pack.Find(list, id)
	for i := range list {
		if &list[i] == found {
			return i
		}
	}
	return -1
}
