package roster

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/pack"
)

// Weapon is parts put together. Without a name it goes by those of its parts.
type Weapon struct {
	Name  string   `json:"name,omitempty"`
	Slot  string   `json:"slot,omitempty"` // if left out, the first that is free
	Parts []Choice `json:"parts"`
	// Profile holds the figures that the player has written: those of an own weapon, or blanks filled in.
	Profile pack.Profile `json:"profile,omitempty"`
}

// Clone returns a copy that can be edited without touching w.
func (w Weapon) Clone() Weapon {
	w.Parts, w.Profile = slices.Clone(w.Parts), slices.Clone(w.Profile)
	return w
}

// SetFigure writes one figure of the weapon's own profile.
func (w *Weapon) SetFigure(name, value string) {
	w.Profile = w.Profile.With(pack.Figure{Name: name, Value: value})
}

// Mounts returns the slots that the weapon could go in.
func (w Weapon) Mounts(p *pack.Pack) []string {
	if len(w.Parts) > 0 {
		if item := p.Item(w.Parts[0].ID); item != nil {
			return item.Group.Slots
		}
	}
	return nil
}

// Slots says where each of the unit's weapons is: in the slot that it names,
// else in the first that is free, else in none. A slot that could not be had has a warning.
func (u *Unit) Slots(p *pack.Pack) (slots, warnings []string) {
	slots, warnings = make([]string, len(u.Weapons)), make([]string, len(u.Weapons))
	for i, w := range u.Weapons {
		mounts := w.Mounts(p)
		at := slices.IndexFunc(mounts, func(slot string) bool { return pack.SameWords(slot, w.Slot) })
		switch {
		case w.Slot == "" || mounts == nil:
		case at < 0:
			warnings[i] = fmt.Sprintf("A weapon's slot is one of %s, and not %q.", strings.Join(mounts, ", "), w.Slot)
		case slices.Contains(slots, mounts[at]):
			warnings[i] = fmt.Sprintf("Two weapons have the slot %s.", mounts[at])
		default:
			slots[i] = mounts[at]
		}
	}
	for i, w := range u.Weapons {
		if slots[i] == "" {
			slots[i] = pack.FreeSlot(w.Mounts(p), slots)
		}
	}
	return slots, warnings
}

// PinSlots writes down the slot that each weapon is in, so that it stays there when others go.
func (u *Unit) PinSlots(p *pack.Pack) {
	slots, _ := u.Slots(p)
	for i, w := range u.Weapons {
		if w.Mounts(p) != nil {
			u.Weapons[i].Slot = slots[i]
		}
	}
}

// Mount puts a weapon in a slot. One that was there takes its place.
func (u *Unit) Mount(p *pack.Pack, weapon int, slot string) {
	u.PinSlots(p)
	if i := slices.IndexFunc(u.Weapons, func(w Weapon) bool { return w.Slot == slot }); i >= 0 {
		u.Weapons[i].Slot = u.Weapons[weapon].Slot
	}
	u.Weapons[weapon].Slot = slot
}

// AddPart adds a part to one of the unit's weapons.
func (u *Unit) AddPart(weapon int, item *pack.Item) {
	u.Weapons[weapon].Parts = append(u.Weapons[weapon].Parts, Choice{ID: item.ID})
}

// RemovePart takes a part off a weapon. The weapon goes with its last part.
func (u *Unit) RemovePart(weapon, part int) {
	w := &u.Weapons[weapon]
	w.Parts = slices.Delete(w.Parts, part, part+1)
	if len(w.Parts) == 0 {
		u.Weapons = slices.Delete(u.Weapons, weapon, weapon+1)
	}
}

// NamedWeapons returns a copy of each weapon that the player has named, without its slot.
func (r *Roster) NamedWeapons() (named []Weapon) {
	for i := range r.Units {
		for _, w := range r.Units[i].Weapons {
			if strings.TrimSpace(w.Name) != "" && len(w.Parts) > 0 {
				w.Slot = ""
				named = append(named, w.Clone())
			}
		}
	}
	return named
}

// Design returns a text that two weapons share only if they have the same name, parts, prices and figures.
func (w Weapon) Design() string {
	words := []string{w.Name, w.Profile.String()}
	for _, part := range w.Parts {
		words = append(words, part.ID, part.LastCost().String())
	}
	return strings.Join(words, "\x00")
}
