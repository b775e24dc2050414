package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

// Cost prices a warband. It is the only place where that is done, and it never
// fails: whatever is amiss becomes a warning beside the choice concerned.
func Cost(r *Roster, p *pack.Pack) *Bill {
	if r.Import != nil {
		return costImport(r)
	}
	if p.Missing() {
		p = pack.StandIn(p.ID, r.Game.Name, r.Game.Currency)
	}
	b := &Bill{Roster: r, Pack: p, Tallies: emptyTallies(p), Units: make([]UnitBill, len(r.Units))}
	for i := range r.Units {
		u := costUnit(&r.Units[i], p)
		b.Units[i] = u
		b.Total = b.Total.Plus(u.Total)
		for l := range u.lines {
			b.Was = b.Was.Plus(l.was.Times(u.Unit.Count))
		}
		for t, tally := range u.Tallies {
			b.Tallies[t].Value += tally.Value * u.Unit.Count
			b.Tallies[t].Assumed = b.Tallies[t].Assumed || tally.Assumed
		}
	}
	return b
}

func emptyTallies(p *pack.Pack) []Tally {
	tallies := make([]Tally, len(p.Tallies))
	for i, t := range p.Tallies {
		tallies[i] = Tally{ID: t.ID, Name: t.Name}
	}
	return tallies
}

func costUnit(u *Unit, p *pack.Pack) UnitBill {
	gear := [][]Choice{u.Items}
	for _, w := range u.Weapons {
		gear = append(gear, w.Parts)
	}
	b := UnitBill{
		Unit: u, Tallies: emptyTallies(p), Limits: brokenLimits(gear, p),
		Template: costTemplate(u, p), Stats: costStats(u, p), Items: costItems(u.Items, p, gear...),
	}
	slots, misplaced := u.slots(p)
	b.Weapons = slices.Grow(b.Weapons, len(u.Weapons))
	for i, w := range u.Weapons {
		parts := costItems(w.Parts, p, w.Parts, u.Items)
		if misplaced[i] != "" {
			parts[0].Warning = misplaced[i]
		}
		var names []string
		for _, part := range parts {
			names = append(names, part.Name)
		}
		b.Weapons = append(b.Weapons, WeaponBill{
			Name: nameOr(w.Name, strings.Join(names, " + ")), Slot: slots[i], Cost: sum(parts), Parts: parts, Profile: w.profile(parts),
		})
	}
	for l := range b.lines {
		b.Each = b.Each.Plus(l.Cost)
	}
	b.Total = b.Each.Times(u.Count)
	for i := range b.Tallies {
		b.Tallies[i].Value, b.Tallies[i].Assumed = b.given(b.Tallies[i].ID)
	}
	return b
}

// given returns what the unit's items add to a stat or a tally.
func (u *UnitBill) given(id string) (amount int, assumed bool) {
	for l := range u.gear {
		for _, gift := range l.gives {
			if gift.To == id {
				amount += gift.Amount
				assumed = assumed || gift.Mark == pack.Assumed
			}
		}
	}
	return amount, assumed
}

func costTemplate(u *Unit, p *pack.Pack) Line {
	t := p.Template(u.Template.ID)
	switch {
	case u.Template.ID == "":
		return Line{}
	case t == nil:
		return lost(u.Template, p)
	}
	line := priced(u.Template, t.Name, t.Cost)
	if len(t.Loadouts) > 0 && u.Loadout(t) < 0 {
		line.Warning = fmt.Sprintf("%s takes one of: %s.", t.Name, strings.Join(p.Loadouts(t), "; "))
	}
	return line
}

// stat returns the unit's choice for a stat, and whether that is no more than the pack's default.
func (u *Unit) stat(s *pack.Stat, t *pack.Template) (c Choice, byDefault bool) {
	at := indexOf(u.Stats, s.ID)
	if at < 0 {
		return Choice{ID: s.ID, Value: t.Value(s), Follows: t != nil}, !t.Sets(s)
	}
	if c = u.Stats[at]; c.Follows && t != nil {
		c.Value = t.Value(s)
		return c, !t.Sets(s)
	}
	return c, false
}

func costStats(u *Unit, p *pack.Pack) []Line {
	lines := make([]Line, 0, len(p.Stats))
	t := p.Template(u.Template.ID)
	for i := range p.Stats {
		s := &p.Stats[i]
		c, byDefault := u.stat(s, t)
		price, ok := s.Price(c.Value)
		line := priced(c, s.FullName(), price)
		line.Assumed = c.Value != "" && (byDefault || c.Follows && t != nil) && t.Assumes(s)
		if !ok {
			line = priced(c, s.FullName(), c.lastCost())
			line.Warning = fmt.Sprintf("%s must be %s, not %q.", s.FullName(), s.Range(), c.Value)
		} else if s.Above != "" {
			line.Warning = line.unlessAbove(lines[slices.IndexFunc(lines, func(l Line) bool { return l.ID == s.Above })])
		}
		lines = append(lines, line)
	}
	for _, c := range u.Stats {
		if p.Stat(c.ID) == nil {
			lines = append(lines, lost(c, p))
		}
	}
	return lines
}

// number returns the value of a stat, or 0 for text.
func (l Line) number() int {
	n, _ := strconv.Atoi(l.Value)
	return n
}

func (l Line) unlessAbove(other Line) (warning string) {
	if l.number() > other.number() {
		return ""
	}
	return fmt.Sprintf("%s should be higher than %s.", l.Name, other.Name)
}

// costItems prices choices, whose needs must be met by those in the scopes.
func costItems(choices []Choice, p *pack.Pack, scopes ...[]Choice) []Line {
	lines := make([]Line, len(choices))
	for i, c := range choices {
		item := p.Item(c.ID)
		if item == nil {
			lines[i] = lost(c, p)
			continue
		}
		lines[i] = priced(c, item.Name, c.price(item))
		lines[i].Item, lines[i].Assumed = item, item.Mark == pack.Assumed && !item.Own
		lines[i].Reminder, lines[i].Profile, lines[i].gives = item.Reminder, item.Profile, item.Gives
		if missing := unmet(item, p, scopes...); missing != "" {
			lines[i].Warning = item.Name + " needs " + missing + "."
		}
	}
	return lines
}

func priced(c Choice, name string, cost pack.Amount) Line {
	line := Line{ID: c.ID, Name: name, Value: c.Value, Cost: cost, was: cost}
	if c.Cost != nil {
		line.was = *c.Cost
	}
	return line
}

// lost prices a choice that the pack lacks. If the whole pack is missing, the bill says so once.
func lost(c Choice, p *pack.Pack) Line {
	line := priced(c, cmp.Or(c.Name, c.ID), c.lastCost())
	line.Reminder, line.Profile, line.gives, line.text = c.Reminder, c.Profile, c.Gives, cmp.Or(c.Text, c.Value)
	switch {
	case p.Missing():
	case line.Cost == 0:
		line.Warning = line.Name + " is not in the price list, and has no price."
		if line.Near = p.Item(c.Near); line.Near != nil {
			line.Warning += " The nearest is " + line.Near.Name + "."
		}
	default:
		line.Warning = fmt.Sprintf("%s is not in the price list, and keeps its last price of %s.", line.Name, line.Cost)
	}
	return line
}

func (c Choice) price(item *pack.Item) pack.Amount {
	if item.Own {
		return c.lastCost()
	}
	return item.Cost
}

func (c Choice) lastCost() pack.Amount {
	if c.Cost == nil {
		return 0
	}
	return *c.Cost
}
