package pack

import (
	"fmt"
	"regexp"
	"slices"
)

const maxStat = 9999

var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)

// inspection keeps the first fault found in a pack.
type inspection struct {
	fault error
	seen  map[[2]string]bool
}

func (in *inspection) require(ok bool, format string, args ...any) {
	if !ok && in.fault == nil {
		in.fault = fmt.Errorf(format, args...)
	}
}

// entry checks an id and a name. Ids are unique within a space.
func (in *inspection) entry(space, id, name string) {
	in.require(validID.MatchString(id), "%q: the id %q must be lower-case letters, digits, - and _", name, id)
	in.require(name != "", "%q has no name", id)
	in.require(!in.seen[[2]string{space, id}], "the id %q is used twice", id)
	in.seen[[2]string{space, id}] = true
}

func (in *inspection) mark(id string, m Mark) {
	in.require(slices.Contains([]Mark{Published, Derived, Assumed}, m),
		"%q: its mark must be published, derived or assumed, not %q", id, m)
}

// Ids that can stand in the same place share a space.
const (
	giftSpace = "stats and tallies"
	needSpace = "groups and items"
)

func (p *Pack) check() error {
	in := &inspection{seen: map[[2]string]bool{}}
	in.entry("pack", p.ID, p.Name)
	for _, s := range p.Stats {
		in.stat(s)
	}
	for _, section := range p.OffCard {
		in.require(slices.ContainsFunc(p.Stats, func(s Stat) bool { return s.Section == section }), "off_card names %q, which is no section of stats", section)
	}
	for _, t := range p.Tallies {
		in.entry(giftSpace, t.ID, t.Name)
	}
	for _, c := range p.Counters {
		in.entry("counters", c.ID, c.Name)
		in.require(c.Start >= 0 && c.Pips >= 0, "%q: start and pips cannot be negative", c.ID)
	}
	for _, m := range p.Markers {
		in.entry("markers", m.ID, m.Name)
		in.require(m.Needs == "" || p.Item(m.Needs) != nil, "%q needs %q, which is no item", m.ID, m.Needs)
	}
	for _, r := range p.Rulings {
		in.entry("rulings", r.ID, r.Name)
		in.require(len(r.Options) > 1, "%q: a ruling needs two options or more", r.ID)
	}
	for _, g := range p.Groups {
		in.group(g)
		for _, item := range g.Items {
			in.item(p, item)
		}
	}
	return in.fault
}

func (in *inspection) stat(s Stat) {
	in.require(s.Above == "" || in.seen[[2]string{giftSpace, s.Above}], "%q is above %q, which is no earlier stat", s.ID, s.Above)
	in.entry(giftSpace, s.ID, s.Name)
	in.require(slices.Contains([]Kind{"", Target, Text}, s.Kind), "%q: its kind must be target, text or left out, not %q", s.ID, s.Kind)
	if s.Kind == Text {
		return
	}
	in.mark(s.ID, s.Mark)
	in.require(-maxStat <= s.Min && s.Max <= maxStat, "%q: min and max must be within ±%d", s.ID, maxStat)
	in.require(s.Min <= s.Default && s.Default <= s.Max, "%q: the default %d is not between min %d and max %d", s.ID, s.Default, s.Min, s.Max)
	in.require(len(s.Prices) == 0 || len(s.Prices) == s.Max-s.Min+1,
		"%q: %d prices for the %d values from %d to %d", s.ID, len(s.Prices), s.Max-s.Min+1, s.Min, s.Max)
}

func (in *inspection) group(g Group) {
	in.entry(needSpace, g.ID, g.Name)
	in.require(slices.Contains([]Use{"", AsRank, AsWeapon, AsUpgrade}, g.Use), "%q: its use must be rank, weapon, upgrade or left out, not %q", g.ID, g.Use)
	in.require(g.Min >= 0 && (g.Max == 0 || g.Min <= g.Max), "%q: min %d and max %d do not go together", g.ID, g.Min, g.Max)
	in.require(len(g.Items) > 0, "%q: the group has no items", g.ID)
}

func (in *inspection) item(p *Pack, item Item) {
	in.entry(needSpace, item.ID, item.Name)
	in.mark(item.ID, item.Mark)
	in.require(!item.Own || item.Group.Use == AsWeapon, "%q: only a weapon can be own", item.ID)
	for _, need := range item.Needs {
		in.require(p.Item(need) != nil || p.Group(need) != nil, "%q needs %q, which is no item or group", item.ID, need)
	}
	for _, gift := range item.Gives {
		in.require(in.seen[[2]string{giftSpace, gift.To}], "%q gives to %q, which is no stat or tally", item.ID, gift.To)
		in.mark(item.ID, gift.Mark)
	}
}
