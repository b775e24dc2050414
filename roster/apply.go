package roster

import (
	"errors"
	"slices"

	"muster/rules/pack"
)

// ErrStaleEdit refuses an edit that names a unit, a weapon or an item that is not there.
var ErrStaleEdit = errors.New("what was to be changed is no longer there")

// Edit is one change to a warband, as plain data. The types in this file are all that there are.
// Units are named by their position, from 0.
type Edit interface {
	// apply changes r in place, and reports whether all that the edit names was there.
	apply(r *Roster, p *pack.Pack) bool
}

// Apply returns the warband after an edit, and leaves r as it was. The result remembers
// the pack's present prices. It shares its selections with r, since no edit changes those.
func Apply(r *Roster, p *pack.Pack, edit Edit) (*Roster, error) {
	next := r.cloneEditable()
	if !edit.apply(next, p) {
		return nil, ErrStaleEdit
	}
	next.Remember(p)
	return next, nil
}

type (
	// Rename sets the warband's name.
	Rename struct{ Name string }
	// SetLimit sets the most that the warband should cost, or 0 for no limit.
	SetLimit struct{ Limit pack.Amount }
	// SetFaction sets the warband's faction, or none for "".
	SetFaction struct{ ID string }
	// SetColour sets the warband's colour.
	SetColour struct{ Colour pack.Colour }
	// AddUnits puts units at the end of the warband.
	AddUnits struct{ Units []Unit }
	// CopyUnit puts a copy of a unit after it, with a new id.
	CopyUnit struct{ Unit int }
	// MoveUnit takes a unit from one position to another.
	MoveUnit struct{ From, To int }
	// RemoveUnit deletes a unit.
	RemoveUnit struct{ Unit int }
	// ReplaceUnknown puts the pack's item With in the place of an unknown one, in every unit that has it.
	ReplaceUnknown struct{ ID, Name, With string }
	// EditUnit changes one unit. Its weapons keep their slots, even if another weapon goes.
	EditUnit struct {
		Unit int
		Edit UnitEdit
	}
)

func (e Rename) apply(r *Roster, _ *pack.Pack) bool {
	r.Name = e.Name
	return true
}

func (e SetLimit) apply(r *Roster, _ *pack.Pack) bool {
	r.Limit = e.Limit
	if r.Import != nil && r.Import.Limits != nil { // one of 0 on the main cost is kept among these
		r.Import = r.Import.clone()
		isMain := func(p Price) bool { return p.Kind == r.SystemInfo.Currency }
		r.Import.Limits = slices.DeleteFunc(r.Import.Limits, isMain)
	}
	return true
}

func (e SetFaction) apply(r *Roster, p *pack.Pack) bool {
	r.Faction = Choice{ID: e.ID}
	return e.ID == "" || pack.Find(p.Factions, e.ID) != nil
}

func (e SetColour) apply(r *Roster, _ *pack.Pack) bool {
	r.Colour = e.Colour
	return true
}

func (e AddUnits) apply(r *Roster, _ *pack.Pack) bool {
	for _, u := range e.Units {
		r.Units = append(r.Units, u.clone())
	}
	return true
}

func (e CopyUnit) apply(r *Roster, _ *pack.Pack) bool {
	if !within(r.Units, e.Unit) {
		return false
	}
	u := r.Units[e.Unit].clone()
	u.ID, u.Service = NewID(), nil
	r.Units = slices.Insert(r.Units, e.Unit+1, u)
	return true
}

func (e MoveUnit) apply(r *Roster, _ *pack.Pack) bool {
	u, found := take(&r.Units, e.From)
	if !found || e.To < 0 || e.To > len(r.Units) {
		return false
	}
	r.Units = slices.Insert(r.Units, e.To, u)
	return true
}

func (e RemoveUnit) apply(r *Roster, _ *pack.Pack) bool {
	_, found := take(&r.Units, e.Unit)
	return found
}

func (e ReplaceUnknown) apply(r *Roster, p *pack.Pack) bool {
	item := p.Item(e.With)
	if item == nil {
		return false
	}
	isUnknown := func(c Choice) bool { return c.ID == e.ID && c.Name == e.Name }
	for i := range r.Units {
		r.Units[i].replace(p, isUnknown, item)
	}
	return true
}

func (e EditUnit) apply(r *Roster, p *pack.Pack) bool {
	if !within(r.Units, e.Unit) {
		return false
	}
	u := &r.Units[e.Unit]
	u.PinSlots(p)
	return e.Edit.applyTo(u, p)
}

// After returns a copy of the unit with an edit made, and whether all that the edit names was there.
func (u *Unit) After(p *pack.Pack, edit UnitEdit) (Unit, bool) {
	edited := u.cloneChoices()
	applied := edit.applyTo(&edited, p)
	return edited, applied
}

func within[T any](list []T, i int) bool { return i >= 0 && i < len(list) }

// take removes element i from a list and returns it, if the list has one.
func take[T any](list *[]T, i int) (taken T, found bool) {
	if !within(*list, i) {
		return taken, false
	}
	taken = (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return taken, true
}
