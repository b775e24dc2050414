package campaign

import (
	"fmt"
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/pack"
)

// This file draws a warband up as a roster, which is how the builder, the cards and the next game see it.

// Roster returns the warband's living models as a roster. Those of one unit stay together while they are alike.
func (s *State) Roster(w *Warband) *roster.Roster {
	r := s.drawUp(w)
	r.Remember(s.Pack)
	return r
}

// SameRoster reports whether a warband's roster is the same in another state of the campaign.
func (s *State) SameRoster(other *State, warband string) bool {
	ours, theirs := s.Warband(warband), other.Warband(warband)
	if ours == nil || theirs == nil || s.Name != other.Name || (ours.Played > 0) != (theirs.Played > 0) {
		return false
	}
	return ours.banner == theirs.banner && slices.EqualFunc(ours.Living(), theirs.Living(), func(a, b *Veteran) bool {
		return a.ID == b.ID && a.Name == b.Name && sameRecord(a, b) && s.sameProfile(a.Unit, b.Unit)
	})
}

func (s *State) sameProfile(a, b *roster.Unit) bool {
	return a == b || sameChoices(a.Stats, b.Stats) && sameChoices(a.Items, b.Items) && sameFittings(a, b, s.Pack)
}

func (s *State) drawUp(w *Warband) *roster.Roster {
	r := *w.banner
	r.Campaign = &roster.Enrolment{ID: s.Campaign.ID, Name: s.Name, Seasoned: w.Played > 0}
	if r.Campaign.Seasoned {
		r.Limit = 0
	}
	r.Units = []roster.Unit{}
	drawn := map[string]bool{}
	for _, alike := range s.groups(w) {
		u := unitOf(alike)
		if drawn[u.ID] {
			u.ID = strings.ReplaceAll(alike[0].ID, "/", "-")
		}
		drawn[u.ID] = true
		r.Units = append(r.Units, u)
	}
	return &r
}

// groups sorts the living models into sets that are alike.
func (s *State) groups(w *Warband) (groups [][]*Veteran) {
	byUnit := map[string][]int{}
	for _, v := range w.Living() {
		like := slices.IndexFunc(byUnit[v.group], func(at int) bool { return s.areAlike(groups[at][0], v) })
		if like >= 0 {
			at := byUnit[v.group][like]
			groups[at] = append(groups[at], v)
			continue
		}
		byUnit[v.group] = append(byUnit[v.group], len(groups))
		groups = append(groups, []*Veteran{v})
	}
	return groups
}

func (s *State) areAlike(a, b *Veteran) bool {
	return !countsAsOne(a.Unit) && unnumbered(a.Name) == unnumbered(b.Name) && sameRecord(a, b) &&
		s.sameProfile(a.Unit, b.Unit)
}

// unnumbered returns a model's name without the number that tells it from the others of its unit.
func unnumbered(name string) string {
	bare := strings.TrimRight(name, "0123456789")
	if bare == name || !strings.HasSuffix(bare, " ") {
		return name
	}
	return strings.TrimSpace(bare)
}

// countsAsOne reports whether a unit cannot be split into models without changing its price.
func countsAsOne(u *roster.Unit) bool {
	isShared := func(c roster.Choice) bool { return c.Once }
	isPricedWhole := u.UnitAdjustment != 0 || slices.ContainsFunc(u.Items, isShared)
	return u.IsSquad() || u.Selection != nil || u.Count > 1 && isPricedWhole
}

func unitOf(alike []*Veteran) roster.Unit {
	first := alike[0]
	u := first.Unit.Copy()
	u.ID, u.Name = first.group, first.Name
	u.Service = &roster.Service{Whole: countsAsOne(first.Unit), Record: first.record(), Resting: first.GamesToMiss > 0}
	for _, v := range alike {
		u.Service.Models = append(u.Service.Models, roster.Serving{ID: v.ID, Name: v.Name})
	}
	if len(alike) > 1 {
		u.Name, u.Count = unnumbered(first.Name), len(alike)
	}
	return u
}

// record returns the line that the model's card has of the campaign.
func (v *Veteran) record() string {
	notes := v.Notes()
	if v.Experience > 0 {
		notes = slices.Insert(notes, 0, fmt.Sprint("Experience ", v.Experience))
	}
	return strings.Join(notes, " · ")
}

func sameRecord(a, b *Veteran) bool {
	return a.Experience == b.Experience && a.GamesToMiss == b.GamesToMiss && slices.Equal(a.Gains, b.Gains) &&
		slices.Equal(a.Marks, b.Marks)
}

// sameChoices compares what was chosen, and not what the choices remember of the pack.
func sameChoices(a, b []roster.Choice) bool {
	return slices.EqualFunc(a, b, func(a, b roster.Choice) bool { return a.ID == b.ID && a.Value == b.Value })
}

// sameFittings compares all that a refit changes.
func sameFittings(a, b *roster.Unit, p *pack.Pack) bool {
	sameWeapon := func(a, b roster.Weapon) bool {
		return a.Name == b.Name && a.Slot == b.Slot && slices.Equal(a.Profile, b.Profile) &&
			sameChoices(a.Parts, b.Parts) && ownPrice(a, p) == ownPrice(b, p)
	}
	sameSet := func(a, b roster.Unit) bool { return sameChoices(a.Items, b.Items) && sameFittings(&a, &b, p) }
	return a.Count == b.Count && a.Notes == b.Notes && a.Photo == b.Photo && a.Force == b.Force &&
		a.Template.ID == b.Template.ID && slices.EqualFunc(a.Weapons, b.Weapons, sameWeapon) &&
		slices.EqualFunc(a.Members, b.Members, sameSet) &&
		(a.Selection == b.Selection || sameJSON(a.Selection, b.Selection))
}

// ownPrice returns the price of a weapon that is the player's own, and 0 for any other.
func ownPrice(w roster.Weapon, p *pack.Pack) pack.Amount {
	own := p.OwnWeapon()
	if own == nil || len(w.Parts) == 0 || w.Parts[0].ID != own.ID {
		return 0
	}
	return w.Parts[0].LastCost()
}
