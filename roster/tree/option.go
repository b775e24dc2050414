package tree

import (
	"cmp"
	"slices"

	"muster/roster"
	"muster/rules/pack"
)

// Option is an item that can be added to a unit, or to one of its weapons.
type Option struct {
	Item  *pack.Item
	Lacks string          // names what the item needs and the unit does not have; empty if its needs are met
	Edit  roster.UnitEdit // adds it
}

// Options returns what can be added to the weapon of a unit at an index or, for a negative index, to the unit itself.
// They are in the order of their source, and leave out what the unit may not take, or has and cannot repeat.
// The unit may be one of a squad's sets.
func (w *Warband) Options(u *Unit, weapon int) []Option { return w.source.options(u, weapon) }

func (s packSource) options(u *Unit, weapon int) (options []Option) {
	for item := range s.pack.Items {
		if !s.offers(u, item) {
			continue
		}
		option := Option{Item: item, Lacks: u.Unit.Lacks(s.pack, item, weapon), Edit: roster.AddItem{ID: item.ID}}
		if weapon >= 0 {
			option.Edit = roster.AddPart{Weapon: weapon, ID: item.ID}
		}
		options = append(options, option)
	}
	return options
}

func (s packSource) offers(u *Unit, item *pack.Item) bool {
	has := u.Unit.Has(item.ID)
	if s.pack.HasListRules() && !item.Own {
		has = slices.ContainsFunc(u.gearNodes(), func(n *Node) bool { return n.Item == item })
	}
	return (!has || item.MayRepeat()) && u.MayTake(item)
}

// An imported roster holds only what was chosen, and not what could have been.
func (importSource) options(*Unit, int) []Option { return nil }

// WeaponFor returns the node that a weapon would have as the only one of unit i, with its price and its issues.
func (w *Warband) WeaponFor(i int, weapon roster.Weapon) Node {
	u := w.Units[i].Unit
	bearer := roster.Unit{Count: 1, Template: u.Template, Stats: u.Stats, Items: u.Items}
	bearer.Weapons = []roster.Weapon{weapon}
	alone := &roster.Roster{Faction: w.Roster.Faction, Limit: cmp.Or(w.Roster.Limit, w.Total)}
	alone.Units = []roster.Unit{bearer}
	return Resolve(alone, w.Pack).Units[0].Weapons[0]
}
