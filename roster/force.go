package roster

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster/photo"
	"muster/rules/game"
	"muster/rules/pack"
)

// Force returns the snapshot that the warband takes into a game. A unit with a
// count of three becomes three models.
func (b *Bill) Force() game.Force {
	f, photos := game.NewForce(b.Pack, b.Roster.Title()), 0
	f.Roster, f.Cost, f.Colour = b.Roster.ID, b.Price(b.Total), b.Roster.Colour
	for _, t := range b.Tallies {
		if i := slices.IndexFunc(f.Counters, func(c game.Counter) bool { return c.ID == t.ID }); i >= 0 {
			f.Counters[i].Value += t.Value
		}
	}
	for i, u := range b.Units {
		models := b.unitModels(i)
		if u.Unit.Photo != "" && photos < mostPortraits {
			photos++
			for m := range models {
				models[m].Photo = u.Unit.Photo
			}
		}
		f.Units = append(f.Units, models...)
	}
	return f
}

// unitModels returns every model of unit i.
func (b *Bill) unitModels(i int) []game.Unit {
	u := b.Units[i].Unit
	if u.Selection != nil {
		return importedModels(u)
	}
	return slices.Repeat([]game.Unit{b.Model(i)}, u.Count)
}

// mostPortraits is how many of its photos a warband takes into a game. It leaves room for those of the battle.
const mostPortraits = photo.Most / 6

// Is reports whether the warband still has the units that a force was made of.
func (b *Bill) Is(f game.Force) bool {
	if f.Roster != b.Roster.ID {
		return false
	}
	// It goes a unit at a time, as the warband may since have grown far larger than any force.
	rest := f.Units
	for i := range b.Units {
		models := b.unitModels(i)
		if len(models) > len(rest) || !slices.EqualFunc(models, rest[:len(models)], sameModel) {
			return false
		}
		rest = rest[len(models):]
	}
	return len(rest) == 0
}

// sameModel reports whether a warband's model is the one that went into a game, where it may have got a number.
func sameModel(now, then game.Unit) bool {
	return strings.HasPrefix(then.Name, now.Name) &&
		slices.Equal(now.Stats, then.Stats) &&
		slices.Equal(now.Gear(), then.Gear())
}

// Model describes one model of unit i, with nothing left to look up.
func (b *Bill) Model(i int) game.Unit {
	u := &b.Units[i]
	model := game.Unit{Origin: u.Unit.ID, Template: u.Template.ID, Name: u.Unit.Title(), Ranked: u.Ranked(), Items: namesOf(b.inPackOrder(u.Items))}
	for _, l := range u.Stats {
		if l.Value != "" {
			model.Stats = append(model.Stats, u.stat(l, b.Pack.Stat(l.ID)))
		}
	}
	for _, w := range u.Weapons {
		weapon := game.Weapon{Name: w.Name, Slot: w.Slot, Profile: w.Profile}
		if !w.Own() {
			weapon.Parts = namesOf(w.Parts)
		}
		model.Weapons = append(model.Weapons, weapon)
	}
	return model.Counting(b.Pack)
}

// stat describes a line of a stat s, which is nil if the pack has lost it.
func (u *UnitBill) stat(l Line, s *pack.Stat) game.Stat {
	bonus, assumed := u.given(l.ID)
	if s == nil {
		if bonus != 0 {
			l.text += fmt.Sprintf("(%+d)", bonus)
		}
		return game.Stat{ID: l.ID, Name: l.Name, Value: l.number(), Text: l.text}
	}
	stat := game.NewStat(s, l.Value, bonus)
	stat.Assumed = l.Assumed || bonus != 0 && assumed
	return stat
}

// inPackOrder sorts items by group, so that a unit reads the same in whatever
// order its items were chosen.
func (b *Bill) inPackOrder(lines []Line) []Line {
	place := func(l Line) int {
		if l.Item == nil {
			return len(b.Pack.Groups)
		}
		return slices.IndexFunc(b.Pack.Groups, func(g pack.Group) bool { return g.ID == l.Item.Group.ID })
	}
	return slices.SortedStableFunc(slices.Values(lines), func(a, b Line) int { return place(a) - place(b) })
}

func namesOf(lines []Line) []game.Item {
	var items []game.Item
	for _, l := range lines {
		item := game.Item{ID: l.ID, Name: l.Name}
		if l.Item != nil {
			item.Group = l.Item.Group.ID
		}
		items = append(items, item)
	}
	return items
}
