package costing

import "muster/rules/pack"

// Order says which unit to make of a template.
type Order struct {
	Template *pack.Template
	Loadout  int
	Size     int    // of a squad; 0 for its smallest
	Faction  string // its id
}

// New works out a new unit of a template, as a battle brings one in.
func New(p *pack.Pack, order Order) *Unit {
	t := order.Template
	u := &Unit{Pack: p, Faction: order.Faction, Template: t, Own: newModel(p, t, nil, p.Outfit(t, order.Loadout))}
	for i, count := range t.Sizes(order.Size) {
		if count > 0 {
			m := newModel(p, t, &t.Members[i], p.MemberOutfit(t, &t.Members[i]))
			m.Count = count
			u.Members = append(u.Members, m)
		}
	}
	u.Work()
	return u
}

func newModel(p *pack.Pack, t *pack.Template, member *pack.Member, outfit pack.Outfit) *Model {
	m := &Model{Count: 1, Member: member}
	for i := range p.Stats {
		s := &p.Stats[i]
		if !s.IsFor(t) {
			m.Stats = append(m.Stats, Stat{})
			continue
		}
		value := member.Value(s, t.Value(s))
		cost, _ := s.Price(value) // the pack has checked that it is allowed
		m.Stats = append(m.Stats, Stat{Chosen: value, Cost: cost})
	}
	for weapon, items := range append([][]*pack.Item{outfit.Items}, outfit.Weapons...) {
		for _, item := range items {
			m.Gear = append(m.Gear, Gear{Item: item, Weapon: weapon, Gives: item.Gives})
		}
	}
	return m
}
