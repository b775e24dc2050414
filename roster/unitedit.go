package roster

import (
	"slices"

	"muster/rules/pack"
)

// UnitEdit is one change to a unit, as plain data, for an EditUnit. Those for squads are in squad.go.
// Weapons, parts and items that the unit has are named by their position, from 0.
type UnitEdit interface {
	// applyTo changes u in place, and reports whether all that the edit names was there.
	applyTo(u *Unit, p *pack.Pack) bool
}

type (
	// RenameUnit sets the unit's name.
	RenameUnit struct{ Name string }
	// SetCount sets how many models the unit has.
	SetCount struct{ Count int }
	// SetNotes sets the unit's notes.
	SetNotes struct{ Notes string }
	// SetPhoto sets the id of the unit's photo, or "" for none.
	SetPhoto struct{ Photo string }
	// SetStat sets the value of a stat.
	SetStat struct{ ID, Value string }
	// ResetStat gives a stat its template's value again, or else the pack's default.
	ResetStat struct{ ID string }
	// DropTemplate makes the unit forget the template that it was made from.
	DropTemplate struct{}
	// TakeLoadout gives the unit one of its template's loadouts.
	TakeLoadout struct{ Loadout int }
	// AddItem gives the unit an item. A part of a weapon starts a new weapon.
	AddItem struct{ ID string }
	// SetValue sets the value or the option of a part of a weapon or, if Weapon is negative, of one of the Items.
	SetValue struct {
		Weapon, Item int
		Value        string
	}
	// RemoveItem takes away one of the unit's Items.
	RemoveItem struct{ Item int }
	// ChooseItem makes an item the only one that the unit has of a group. With no ID, it has none.
	ChooseItem struct{ Group, ID string }
	// AddWeapon gives the unit a copy of a weapon.
	AddWeapon struct{ Weapon Weapon }
	// RemoveWeapon takes away a weapon.
	RemoveWeapon struct{ Weapon int }
	// RenameWeapon sets a weapon's name.
	RenameWeapon struct {
		Weapon int
		Name   string
	}
	// MountWeapon puts a weapon in a slot. It changes places with any that was there.
	MountWeapon struct {
		Weapon int
		Slot   string
	}
	// ArmSlot puts an item in a slot as a weapon, in place of any that was there.
	ArmSlot struct{ Slot, ID string }
	// AddPart adds an item to a weapon.
	AddPart struct {
		Weapon int
		ID     string
	}
	// RemovePart takes a part off a weapon. The weapon goes with its last part.
	RemovePart struct{ Weapon, Part int }
	// SetFigure writes one figure of a weapon's profile.
	SetFigure struct {
		Weapon      int
		Name, Value string
	}
	// SetPrice sets the price of a weapon that is the player's own.
	SetPrice struct {
		Weapon int
		Cost   pack.Amount
	}
	// MakeOwnWeapon replaces a weapon's parts with a name, a price and figures that the player can change.
	MakeOwnWeapon struct {
		Weapon  int
		Name    string
		Cost    pack.Amount
		Profile pack.Profile
	}
)

func (e RenameUnit) applyTo(u *Unit, _ *pack.Pack) bool {
	u.Name = e.Name
	return true
}

func (e SetCount) applyTo(u *Unit, p *pack.Pack) bool {
	t := p.Template(u.Template.ID)
	if t.IsSquad() && e.Count > 0 {
		u.becomeSquad(p, t, t.Resized(u.MemberCounts(t), e.Count))
		return true
	}
	u.Count = e.Count
	return !u.IsSquad()
}

func (e SetValue) applyTo(u *Unit, _ *pack.Pack) bool {
	choices := u.Items
	if within(u.Weapons, e.Weapon) {
		choices = u.Weapons[e.Weapon].Parts
	}
	if e.Weapon >= len(u.Weapons) || !within(choices, e.Item) {
		return false
	}
	choices[e.Item].Value = e.Value
	return true
}

func (e SetNotes) applyTo(u *Unit, _ *pack.Pack) bool {
	u.Notes = e.Notes
	return true
}

func (e SetPhoto) applyTo(u *Unit, _ *pack.Pack) bool {
	u.Photo = e.Photo
	return true
}

func (e SetStat) applyTo(u *Unit, _ *pack.Pack) bool {
	u.SetStat(e.ID, e.Value)
	return true
}

func (e ResetStat) applyTo(u *Unit, _ *pack.Pack) bool {
	u.ResetStat(e.ID)
	return true
}

func (DropTemplate) applyTo(u *Unit, _ *pack.Pack) bool {
	u.Template, u.UnitAdjustment = Choice{}, 0
	return true
}

func (e TakeLoadout) applyTo(u *Unit, p *pack.Pack) bool {
	t := p.Template(u.Template.ID)
	if t == nil || !within(t.Loadouts, e.Loadout) {
		return false
	}
	u.TakeLoadout(p, t, e.Loadout)
	return true
}

func (e AddItem) applyTo(u *Unit, p *pack.Pack) bool {
	item := p.Item(e.ID)
	if item == nil {
		return false
	}
	u.Add(item)
	return true
}

func (e RemoveItem) applyTo(u *Unit, _ *pack.Pack) bool {
	_, found := take(&u.Items, e.Item)
	return found
}

func (e ChooseItem) applyTo(u *Unit, p *pack.Pack) bool {
	group, item := p.Group(e.Group), p.Item(e.ID)
	if group == nil || item == nil && e.ID != "" {
		return false
	}
	u.Clear(group)
	if item != nil {
		u.Add(item)
	}
	return true
}

func (e AddWeapon) applyTo(u *Unit, _ *pack.Pack) bool {
	u.Weapons = append(u.Weapons, e.Weapon.Clone())
	return true
}

func (e RemoveWeapon) applyTo(u *Unit, _ *pack.Pack) bool {
	_, found := take(&u.Weapons, e.Weapon)
	return found
}

func (e RenameWeapon) applyTo(u *Unit, _ *pack.Pack) bool {
	if !within(u.Weapons, e.Weapon) {
		return false
	}
	u.Weapons[e.Weapon].Name = e.Name
	return true
}

func (e MountWeapon) applyTo(u *Unit, p *pack.Pack) bool {
	if !within(u.Weapons, e.Weapon) {
		return false
	}
	u.Mount(p, e.Weapon, e.Slot)
	return true
}

func (e ArmSlot) applyTo(u *Unit, p *pack.Pack) bool {
	item := p.Item(e.ID)
	if item == nil || !slices.Contains(item.Group.Slots, e.Slot) {
		return false
	}
	u.PinSlots(p)
	armed := Weapon{Slot: e.Slot, Parts: []Choice{{ID: item.ID}}}
	at := slices.IndexFunc(u.Weapons, func(w Weapon) bool { return w.Slot == e.Slot })
	if at < 0 {
		u.Weapons = append(u.Weapons, armed)
	} else {
		u.Weapons[at] = armed
	}
	return true
}

func (e AddPart) applyTo(u *Unit, p *pack.Pack) bool {
	item := p.Item(e.ID)
	if item == nil || !within(u.Weapons, e.Weapon) {
		return false
	}
	u.AddPart(e.Weapon, item)
	return true
}

func (e RemovePart) applyTo(u *Unit, _ *pack.Pack) bool {
	if !within(u.Weapons, e.Weapon) || !within(u.Weapons[e.Weapon].Parts, e.Part) {
		return false
	}
	u.RemovePart(e.Weapon, e.Part)
	return true
}

func (e SetFigure) applyTo(u *Unit, _ *pack.Pack) bool {
	if !within(u.Weapons, e.Weapon) {
		return false
	}
	u.Weapons[e.Weapon].SetFigure(e.Name, e.Value)
	return true
}

func (e SetPrice) applyTo(u *Unit, _ *pack.Pack) bool {
	if !within(u.Weapons, e.Weapon) || len(u.Weapons[e.Weapon].Parts) == 0 {
		return false
	}
	u.Weapons[e.Weapon].Parts[0].Cost = &e.Cost
	return true
}

func (e MakeOwnWeapon) applyTo(u *Unit, p *pack.Pack) bool {
	own := p.OwnWeapon()
	if own == nil || !within(u.Weapons, e.Weapon) {
		return false
	}
	w := &u.Weapons[e.Weapon]
	w.Name, w.Profile = e.Name, slices.Clone(e.Profile)
	w.Parts = []Choice{{ID: own.ID, Cost: &e.Cost}}
	return true
}
