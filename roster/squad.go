package roster

import (
	"slices"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
)

// A squad's Members are sets of alike models. The set that has just what the pack gives its member is the plain one.

// IsSquad reports whether the unit has members, and so is one piece in a battle.
func (u *Unit) IsSquad() bool { return len(u.Members) > 0 }

// NewMember returns a plain set of so many of a squad's members.
func NewMember(p *pack.Pack, t *pack.Template, m *pack.Member, count int) Unit {
	set := Unit{Name: m.Name, Count: count, Template: Choice{ID: m.ID}}
	set.wear(p.MemberOutfit(t, m))
	set.settleValues(p)
	return set
}

// MembersOf returns how many of the squad's models are of a member.
func (u *Unit) MembersOf(id string) (count int) {
	for i := range u.Members {
		if u.Members[i].Template.ID == id {
			count += u.Members[i].Count
		}
	}
	return count
}

// MemberCounts returns MembersOf for each of a template's members.
func (u *Unit) MemberCounts(t *pack.Template) (counts []int) {
	for _, m := range t.Members {
		counts = append(counts, u.MembersOf(m.ID))
	}
	return counts
}

// SetMemberCounts gives the squad so many of each of its template's members.
// New models are plain, and the plain ones are the first to go.
func (u *Unit) SetMemberCounts(p *pack.Pack, t *pack.Template, counts []int) {
	for i, count := range counts {
		m := &t.Members[i]
		plain := NewMember(p, t, m, count-u.MembersOf(m.ID))
		if plain.Count >= 0 {
			u.Members = append(u.Members, plain)
			continue
		}
		toGo := -plain.Count
		for _, onlyPlain := range []bool{true, false} {
			for at := range slices.Backward(u.Members) {
				set := &u.Members[at]
				if set.Template.ID == m.ID && (!onlyPlain || set.sameKit(&plain)) {
					gone := min(toGo, set.Count)
					set.Count, toGo = set.Count-gone, toGo-gone
				}
			}
		}
	}
	u.Regroup(p)
}

// Regroup merges the sets that are alike, drops the empty ones, sorts them as the template has its members with the
// plain ones first, and counts the squad's models.
func (u *Unit) Regroup(p *pack.Pack) {
	t := p.Template(u.Template.ID)
	var sets []Unit
	places := map[string]int{} // by what a set's models have in common
	u.Count = 0
	for _, set := range u.Members {
		set.settleValues(p)
		u.Count += set.Count
		key := set.Template.ID + "\n" + strings.Join(set.kit(), "\n")
		if at, seen := places[key]; seen {
			sets[at].Count += set.Count
		} else if set.Count > 0 {
			places[key] = len(sets)
			sets = append(sets, set)
		}
	}
	u.Members = sets
	if t == nil {
		return
	}
	rank := func(set Unit) int {
		place := 2 * slices.IndexFunc(t.Members, func(m pack.Member) bool { return m.ID == set.Template.ID })
		if !set.IsPlain(p, t) {
			place++
		}
		return place
	}
	slices.SortStableFunc(u.Members, func(a, b Unit) int { return rank(a) - rank(b) })
}

// Split parts so many models from one of the squad's sets, and returns their new set. Regroup must follow.
func (u *Unit) Split(set, count int) *Unit {
	parted := u.Members[set].clone()
	parted.Count = min(count, parted.Count)
	u.Members[set].Count -= parted.Count
	u.Members = append(u.Members, parted)
	return &u.Members[len(u.Members)-1]
}

// IsPlain reports whether a set has just what a template gives its member.
func (u *Unit) IsPlain(p *pack.Pack, t *pack.Template) bool {
	m := t.Member(u.Template.ID)
	if m == nil {
		return false
	}
	plain := NewMember(p, t, m, 1)
	return u.sameKit(&plain)
}

// settleValues writes down each item's value or option, so that sets can be compared.
func (u *Unit) settleValues(p *pack.Pack) {
	for _, c := range u.eachGear {
		if item := p.Item(c.ID); item != nil {
			c.Value = item.Chosen(c.Value)
		}
	}
}

func (u *Unit) sameKit(other *Unit) bool {
	return u.Template.ID == other.Template.ID && (u.sameOrder(other) || slices.Equal(u.kit(), other.kit()))
}

// sameOrder reports whether two sets have the same gear in the same order, as nearly all alike sets do.
func (u *Unit) sameOrder(other *Unit) bool {
	sameChoice := func(a, b Choice) bool { return a.ID == b.ID && a.Value == b.Value }
	sameWeapon := func(a, b Weapon) bool {
		return a.Name == b.Name && slices.Equal(a.Profile, b.Profile) && slices.EqualFunc(a.Parts, b.Parts, sameChoice)
	}
	return slices.EqualFunc(u.Items, other.Items, sameChoice) && slices.EqualFunc(u.Weapons, other.Weapons, sameWeapon)
}

// kit returns a text for each item and each weapon, sorted.
func (u *Unit) kit() (keys []string) {
	for _, c := range u.Items {
		keys = append(keys, c.key())
	}
	for _, w := range u.Weapons {
		keys = append(keys, w.key())
	}
	slices.Sort(keys)
	return keys
}

func (c Choice) key() string { return c.ID + "\x00" + c.Value }

func (w Weapon) key() string {
	words := []string{w.Name, w.Profile.String()}
	for _, part := range w.Parts {
		words = append(words, part.key())
	}
	return strings.Join(words, "\x01")
}

// Beyond returns a unit that has only the gear which u has and another lacks.
func (u *Unit) Beyond(other *Unit) (extra Unit) {
	unmatched := other.kit()
	isExtra := func(key string) bool {
		_, matched := take(&unmatched, slices.Index(unmatched, key))
		return !matched
	}
	for _, c := range u.Items {
		if isExtra(c.key()) {
			extra.Items = append(extra.Items, c)
		}
	}
	for _, w := range u.Weapons {
		if isExtra(w.key()) {
			extra.Weapons = append(extra.Weapons, w)
		}
	}
	return extra
}

// MemberName names a set by its member and by how its gear differs, as in "Fusilier with Blunderbuss".
func (u *Unit) MemberName(p *pack.Pack, t *pack.Template) string {
	m := t.Member(u.Template.ID)
	if m == nil {
		return NameOr(u.Name, NameOr(u.Template.Name, u.Template.ID))
	}
	plain := NewMember(p, t, m, 1)
	if u.sameOrder(&plain) {
		return m.Name
	}
	extra, lacking := u.Beyond(&plain), plain.Beyond(u)
	switch {
	case len(extra.gear()) > 0:
		return m.Name + " with " + english.Listed(extra.gearNames(p))
	case len(lacking.gear()) > 0:
		return m.Name + " without " + english.Listed(lacking.gearNames(p))
	}
	return m.Name
}

func (u *Unit) gearNames(p *pack.Pack) (names []string) {
	for _, w := range u.Weapons {
		var parts []string
		for _, part := range w.Parts {
			parts = append(parts, part.Label(p))
		}
		names = append(names, NameOr(w.Name, strings.Join(parts, " + ")))
	}
	for _, c := range u.Items {
		names = append(names, c.Label(p))
	}
	return names
}

// Label names the choice of an item, with its value or its option.
func (c Choice) Label(p *pack.Pack) string {
	if item := p.Item(c.ID); item != nil {
		return pack.WithValue(item.Name, item.Chosen(c.Value))
	}
	return pack.WithValue(NameOr(c.Name, c.ID), c.Value)
}

type (
	// SetMembers sets how many of a member a squad has.
	SetMembers struct {
		Member string
		Count  int
	}
	// ShareKit sets how many models have the gear of one of a squad's sets. They come from the plain set, or go to it.
	ShareKit struct{ Set, Count int }
	// EditMembers changes the gear of so many models of one of a squad's sets.
	EditMembers struct {
		Set, Count int
		Edit       UnitEdit
	}
	// RemoveMembers takes a whole set out of a squad.
	RemoveMembers struct{ Set int }
)

func (e SetMembers) applyTo(u *Unit, p *pack.Pack) bool {
	t := p.Template(u.Template.ID)
	if t.Member(e.Member) == nil || e.Count < 0 {
		return false
	}
	counts := u.MemberCounts(t)
	counts[slices.IndexFunc(t.Members, func(m pack.Member) bool { return m.ID == e.Member })] = e.Count
	u.becomeSquad(p, t, counts)
	return u.IsSquad()
}

// becomeSquad is SetMemberCounts for a unit that may be older than its template's members.
// Any weapons that it had go to one of its models.
func (u *Unit) becomeSquad(p *pack.Pack, t *pack.Template, counts []int) {
	u.SetMemberCounts(p, t, counts)
	if len(u.Weapons) > 0 && u.IsSquad() {
		bearer := u.Split(0, 1)
		bearer.Weapons = append(bearer.Weapons, u.Beyond(bearer).Weapons...)
		u.Weapons = nil
		u.Regroup(p)
	}
}

func (e ShareKit) applyTo(u *Unit, p *pack.Pack) bool {
	t := p.Template(u.Template.ID)
	if !within(u.Members, e.Set) || e.Count < 0 {
		return false
	}
	m := t.Member(u.Members[e.Set].Template.ID)
	if m == nil {
		return false
	}
	counts := u.MemberCounts(t)
	u.Members[e.Set].Count = e.Count
	for i := range counts {
		if &t.Members[i] == m {
			counts[i] = max(counts[i], u.MembersOf(m.ID)-u.PlainOf(p, t, m.ID))
		}
	}
	u.SetMemberCounts(p, t, counts)
	return true
}

// PlainOf returns how many of a member have just what the template gives them.
func (u *Unit) PlainOf(p *pack.Pack, t *pack.Template, member string) (count int) {
	for i := range u.Members {
		if set := &u.Members[i]; set.Template.ID == member && set.IsPlain(p, t) {
			count += set.Count
		}
	}
	return count
}

func (e EditMembers) applyTo(u *Unit, p *pack.Pack) bool {
	if !within(u.Members, e.Set) || e.Count < 1 {
		return false
	}
	edited := &u.Members[e.Set]
	if e.Count < edited.Count {
		edited = u.Split(e.Set, e.Count)
	}
	applied := e.Edit.applyTo(edited, p)
	u.Regroup(p)
	return applied
}

func (e RemoveMembers) applyTo(u *Unit, p *pack.Pack) bool {
	_, found := take(&u.Members, e.Set)
	u.Regroup(p)
	u.Count = max(1, u.Count)
	return found
}
