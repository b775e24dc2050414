package pack

import "slices"

// Outfit is the items of a new unit, with the parts of its weapons put together.
type Outfit struct {
	Items   []*Item
	Weapons [][]*Item // the parts of each
}

// Outfit sorts the Kit of a template, which may be nil, into loose items and weapons.
//
// An upgrade joins the nearest weapon before it that has what it needs, or else the first such after it.
// If no weapon has that, it joins the nearest all the same. Only with no weapon at all does it stand by itself.
// A squad has only what is per unit: the rest is in each MemberOutfit.
func (p *Pack) Outfit(t *Template, loadout int) Outfit {
	kit := p.Kit(t, loadout)
	if t.IsSquad() {
		kit = slices.DeleteFunc(kit, func(item *Item) bool { return item.Per != PerUnit })
	}
	return outfitOf(kit)
}

func outfitOf(kit []*Item) (o Outfit) {
	type upgrade struct {
		item          *Item
		weaponsBefore int
	}
	var upgrades []upgrade
	for _, item := range kit {
		switch item.Group.Use {
		case AsWeapon:
			o.Weapons = append(o.Weapons, []*Item{item})
		case AsUpgrade:
			upgrades = append(upgrades, upgrade{item, len(o.Weapons)})
		default:
			o.Items = append(o.Items, item)
		}
	}
	for _, u := range upgrades {
		if len(o.Weapons) == 0 {
			o.Weapons = append(o.Weapons, []*Item{u.item})
			continue
		}
		at := o.weaponFor(u.item, u.weaponsBefore)
		o.Weapons[at] = append(o.Weapons[at], u.item)
	}
	return o
}

// weaponFor returns the place of the weapon that an upgrade joins, when so many weapons are listed before it.
func (o Outfit) weaponFor(upgrade *Item, weaponsBefore int) int {
	var nearestFirst []int
	for at := range o.Weapons {
		nearestFirst = append(nearestFirst, at)
	}
	slices.Reverse(nearestFirst[:weaponsBefore])
	for _, at := range nearestFirst {
		if upgrade.needsAreAmong(slices.Concat(o.Weapons[at], o.Items)) {
			return at
		}
	}
	return nearestFirst[0]
}

func (item *Item) needsAreAmong(others []*Item) bool {
	for _, need := range item.Needs {
		if !slices.ContainsFunc(others, func(other *Item) bool { return other.Meets(need) }) {
			return false
		}
	}
	return true
}

// FreeSlot returns the first of some slots that is not taken, or "".
func FreeSlot(slots, taken []string) string {
	for _, slot := range slots {
		if !slices.Contains(taken, slot) {
			return slot
		}
	}
	return ""
}
