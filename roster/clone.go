package roster

import "slices"

// Clone returns a copy that can be changed without touching r.
func (r *Roster) Clone() *Roster {
	c := r.cloneEditable()
	for i := range c.Units {
		c.Units[i].Selection = c.Units[i].Selection.clone()
	}
	c.Import = r.Import.clone()
	return c
}

// cloneEditable copies all that an Edit can change, and shares the rest with r.
func (r *Roster) cloneEditable() *Roster {
	c := *r
	c.Units = cloneEach(r.Units, Unit.cloneChoices)
	return &c
}

// Copy returns a copy of the unit, with the same id, that can be changed without touching u.
func (u Unit) Copy() Unit { return u.clone() }

func (u Unit) clone() Unit {
	u.Selection = u.Selection.clone()
	return u.cloneChoices()
}

func (u Unit) cloneChoices() Unit {
	u.Stats, u.Items = slices.Clone(u.Stats), slices.Clone(u.Items)
	u.Weapons = cloneEach(u.Weapons, Weapon.Clone)
	u.Members = cloneEach(u.Members, Unit.cloneChoices)
	return u
}

func (s *Selection) clone() *Selection {
	if s == nil {
		return nil
	}
	c := *s
	c.Costs, c.Categories, c.Text = slices.Clone(s.Costs), slices.Clone(s.Categories), s.Text.clone()
	c.Children = cloneEach(s.Children, func(child Selection) Selection { return *child.clone() })
	return &c
}

func (i *Import) clone() *Import {
	if i == nil {
		return nil
	}
	forces := cloneEach(i.Forces, func(f Detachment) Detachment {
		f.Costs, f.Text, f.Roles = slices.Clone(f.Costs), f.clone(), slices.Clone(f.Roles)
		return f
	})
	c := *i
	c.CostKinds, c.Limits = slices.Clone(i.CostKinds), slices.Clone(i.Limits)
	c.Forces, c.Text = forces, i.Text.clone()
	return &c
}

func (t Text) clone() Text {
	t.Rules = slices.Clone(t.Rules)
	t.Profiles = cloneEach(t.Profiles, func(p Profile) Profile {
		p.Figures = slices.Clone(p.Figures)
		return p
	})
	return t
}

// cloneEach returns a new list of the clones of a list's elements. A nil list stays nil.
func cloneEach[T any](list []T, clone func(T) T) []T {
	clones := slices.Clone(list)
	for i := range clones {
		clones[i] = clone(clones[i])
	}
	return clones
}
