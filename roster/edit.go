package roster

import (
	"slices"

	"muster/rules/pack"
)

// NewUnit returns one model with the pack's default stats, and the first item
// of each group that it must have one of.
func NewUnit(p *pack.Pack, name string) Unit {
	u := Unit{ID: NewID(), Name: name, Count: 1}
	for _, s := range p.Stats {
		// An assumed figure stays unset, and so marked, until the player edits it.
		if s.Mark != pack.Assumed && s.Kind != pack.Text {
			u.SetStat(s.ID, s.Initial())
		}
	}
	for i := range p.Groups {
		if g := &p.Groups[i]; g.PickOne() {
			u.Add(&g.Items[0])
		}
	}
	return u
}

// Duplicate returns a copy with ids of its own.
func (r *Roster) Duplicate() *Roster {
	c := r.Clone()
	c.ID, c.Name = NewID(), r.Title()+" (copy)"
	for i := range c.Units {
		c.Units[i].ID = NewID()
	}
	return c
}

// DuplicateUnit puts a copy of unit i after it.
func (r *Roster) DuplicateUnit(i int) {
	u := r.Units[i].clone()
	u.ID = NewID()
	r.Units = slices.Insert(r.Units, i+1, u)
}

// MoveUnit takes a unit from one place in the list to another.
func (r *Roster) MoveUnit(from, to int) {
	u := r.Units[from]
	r.Units = slices.Insert(slices.Delete(r.Units, from, from+1), to, u)
}

// SetStat sets the value of a stat.
func (u *Unit) SetStat(id, value string) {
	if i := indexOf(u.Stats, id); i >= 0 {
		u.Stats[i] = Choice{ID: id, Value: value}
	} else {
		u.Stats = append(u.Stats, Choice{ID: id, Value: value})
	}
}

// ResetStat gives a stat the pack's default again.
func (u *Unit) ResetStat(id string) {
	u.Stats = slices.DeleteFunc(u.Stats, func(c Choice) bool { return c.ID == id })
}

// Has reports whether the unit has the item, outside its weapons.
func (u *Unit) Has(id string) bool { return indexOf(u.Items, id) >= 0 }

// Add gives the unit an item. A part starts a new weapon. An item of a group
// that allows only one takes the place of the one that the unit had.
func (u *Unit) Add(item *pack.Item) {
	if item.Group.InWeapon() {
		u.Weapons = append(u.Weapons, Weapon{Parts: []Choice{{ID: item.ID}}})
		return
	}
	if item.Group.Max == 1 {
		u.Clear(item.Group)
	}
	u.Items = append(u.Items, Choice{ID: item.ID})
}

// Clear takes away the unit's items of a group.
func (u *Unit) Clear(g *pack.Group) {
	u.Items = slices.DeleteFunc(u.Items, func(c Choice) bool { return inGroup(g, c) })
}

// Remember notes on each choice the name and price that the pack now gives it,
// so that the warband stays whole whatever becomes of the pack.
func (r *Roster) Remember(p *pack.Pack) {
	items := func(choices []Choice) {
		for i, c := range choices {
			if item := p.Item(c.ID); item != nil {
				choices[i].Name, choices[i].Cost = item.Name, new(c.price(item))
			}
		}
	}
	for _, u := range r.Units {
		for i, c := range u.Stats {
			if s := p.Stat(c.ID); s != nil {
				if price, ok := s.Price(c.Value); ok {
					u.Stats[i].Name, u.Stats[i].Cost = s.FullName(), &price
				}
			}
		}
		items(u.Items)
		for _, w := range u.Weapons {
			items(w.Parts)
		}
	}
}

func indexOf(choices []Choice, id string) int {
	return slices.IndexFunc(choices, func(c Choice) bool { return c.ID == id })
}

func inGroup(g *pack.Group, c Choice) bool {
	return slices.ContainsFunc(g.Items, func(item pack.Item) bool { return item.ID == c.ID })
}
