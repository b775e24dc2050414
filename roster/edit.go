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
		if s.IsFor(nil) && s.Provenance != pack.Assumed && s.Initial() != "" {
			u.SetStat(s.ID, s.Initial())
		}
	}
	for _, item := range p.Kit(nil, 0) {
		u.Add(item)
	}
	return u
}

// FromTemplate returns one model of a template, or its smallest squad.
// Its stats follow the template's until the player sets them.
func FromTemplate(p *pack.Pack, t *pack.Template) Unit {
	u := Unit{ID: NewID(), Name: t.Name, Count: 1, Template: Choice{ID: t.ID}}
	u.wear(p.Outfit(t, 0))
	if t.IsSquad() {
		u.SetMemberCounts(p, t, t.Sizes(0))
	}
	return u
}

func (u *Unit) wear(outfit pack.Outfit) {
	for _, item := range outfit.Items {
		u.Add(item)
	}
	for _, parts := range outfit.Weapons {
		u.addWeapon(parts)
	}
}

func (u *Unit) addWeapon(parts []*pack.Item) {
	u.Weapons = append(u.Weapons, Weapon{})
	for _, part := range parts {
		u.AddPart(len(u.Weapons)-1, part)
	}
}

// Loadout returns which of a template's loadouts the unit has, or -1 if it has none of them or a mixture.
func (u *Unit) Loadout(t *pack.Template) int {
	offered, held := slices.Concat(t.Loadouts...), []string(nil)
	for _, c := range u.gear() {
		if slices.Contains(offered, c.ID) {
			held = append(held, c.ID)
		}
	}
	slices.Sort(held)
	return slices.IndexFunc(t.Loadouts, func(ids []string) bool {
		return slices.Equal(slices.Sorted(slices.Values(ids)), held)
	})
}

// TakeLoadout gives the unit one of a template's loadouts, in place of whatever it has from any of them.
func (u *Unit) TakeLoadout(p *pack.Pack, t *pack.Template, loadout int) {
	inAny, inChosen := slices.Concat(t.Loadouts...), t.Loadouts[loadout]
	offered := func(c Choice) bool { return slices.Contains(inAny, c.ID) }
	u.Items = slices.DeleteFunc(u.Items, offered)
	u.Weapons = slices.DeleteFunc(u.Weapons, func(w Weapon) bool { return len(w.Parts) > 0 && offered(w.Parts[0]) })
	for i := range u.Weapons {
		u.Weapons[i].Parts = slices.DeleteFunc(u.Weapons[i].Parts, offered)
	}

	outfit := p.Outfit(t, loadout)
	for _, item := range outfit.Items {
		if slices.Contains(inChosen, item.ID) {
			u.Add(item)
		}
	}
	for _, parts := range outfit.Weapons {
		if slices.Contains(inChosen, parts[0].ID) {
			u.addWeapon(parts) // with any upgrade that the template always has
			continue
		}
		for _, part := range parts {
			if slices.Contains(inChosen, part.ID) {
				u.Fit(p, part)
			}
		}
	}
}

// Duplicate returns a copy with ids of its own, which is in no campaign.
func (r *Roster) Duplicate() *Roster {
	c := r.Clone().Discharged()
	c.ID, c.Name = NewID(), r.Title()+" (copy)"
	for i := range c.Units {
		c.Units[i].ID = NewID()
	}
	return c
}

// SetStat sets the value of a stat.
func (u *Unit) SetStat(id, value string) {
	if i := indexOf(u.Stats, id); i >= 0 {
		u.Stats[i] = Choice{ID: id, Value: value}
	} else {
		u.Stats = append(u.Stats, Choice{ID: id, Value: value})
	}
}

// ResetStat gives a stat its template's value again, or else the pack's default.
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

// Fit gives the unit an item that a list names without saying where it goes. An upgrade joins the last
// weapon that can take it, or else the last of all. A weapon joins any upgrades that were named before it.
func (u *Unit) Fit(p *pack.Pack, item *pack.Item) {
	if item.Group.Use == pack.AsWeapon {
		stranded := slices.IndexFunc(u.Weapons, func(w Weapon) bool { return w.onlyUpgrades(p) })
		if stranded >= 0 {
			u.Weapons[stranded].Parts = slices.Insert(u.Weapons[stranded].Parts, 0, Choice{ID: item.ID})
			return
		}
	}
	if item.Group.Use != pack.AsUpgrade || len(u.Weapons) == 0 {
		u.Add(item)
		return
	}
	needs := slices.DeleteFunc(slices.Clone(item.Needs), func(need string) bool { return meets(u.Items, need, p) })
	for weapon, w := range slices.Backward(u.Weapons) {
		if !slices.ContainsFunc(needs, func(need string) bool { return !meets(w.Parts, need, p) }) {
			u.AddPart(weapon, item)
			return
		}
	}
	u.AddPart(len(u.Weapons)-1, item)
}

func (w Weapon) onlyUpgrades(p *pack.Pack) bool {
	return !slices.ContainsFunc(w.Parts, func(c Choice) bool {
		item := p.Item(c.ID)
		return item == nil || item.Group.Use != pack.AsUpgrade
	})
}

// replace puts an item in the place of each of the unit's choices that passes a test.
func (u *Unit) replace(p *pack.Pack, test func(Choice) bool, item *pack.Item) {
	had := len(u.Items)
	u.Items = slices.DeleteFunc(u.Items, test)
	toFit := had - len(u.Items)
	for w := range slices.Backward(u.Weapons) {
		for part, c := range slices.Backward(u.Weapons[w].Parts) {
			if test(c) && item.Group.InWeapon() {
				u.Weapons[w].Parts[part] = Choice{ID: item.ID}
			} else if test(c) {
				u.RemovePart(w, part)
				toFit++
			}
		}
	}
	for i := range u.Members {
		u.Members[i].replace(p, test, item)
	}
	for range toFit {
		if u.IsSquad() && item.Per != pack.PerUnit {
			u.Split(len(u.Members)-1, 1).Fit(p, item)
			u.Regroup(p)
		} else {
			u.Fit(p, item)
		}
	}
}

// Clear takes away the unit's items of a group.
func (u *Unit) Clear(g *pack.Group) {
	u.Items = slices.DeleteFunc(u.Items, func(c Choice) bool { return inGroup(g, c) })
}

func indexOf(choices []Choice, id string) int {
	return slices.IndexFunc(choices, func(c Choice) bool { return c.ID == id })
}

func inGroup(g *pack.Group, c Choice) bool {
	return slices.ContainsFunc(g.Items, func(item pack.Item) bool { return item.ID == c.ID })
}
