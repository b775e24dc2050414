package costing

import (
	"slices"
	"strconv"

	"muster/rules/formula"
	"muster/rules/pack"
)

// This file works out what a model is: the gear that it keeps, its stats and its keywords.

// replace marks the gear that other gear takes the place of. A weapon's upgrades go with it.
func (m *Model) replace() {
	var replacing []*pack.Item
	for _, gear := range [][]Gear{m.Gear, m.squadGear()} {
		for i := range gear {
			if item := gear[i].Item; item != nil && len(item.Replaces) > 0 {
				replacing = append(replacing, item)
			}
		}
	}
	var goneWeapons []int
	for i := range m.Gear {
		g := &m.Gear[i]
		g.Once = m.isWhole() || g.Once
		if g.Item == nil {
			continue
		}
		g.Once = m.isWhole() || m == m.unit.Own && g.Item.Per == pack.PerUnit
		g.Replaced = isReplaced(g.Item, replacing)
		if g.Replaced && g.Weapon > 0 && g.Item.Group.Use == pack.AsWeapon {
			goneWeapons = append(goneWeapons, g.Weapon)
		}
	}
	for i := range m.Gear {
		g := &m.Gear[i]
		isUpgrade := g.Item != nil && g.Item.Group.Use == pack.AsUpgrade
		g.Replaced = g.Replaced || isUpgrade && slices.Contains(goneWeapons, g.Weapon)
	}
}

func (m *Model) squadGear() []Gear {
	if m == m.unit.Own {
		return nil
	}
	return m.unit.Own.Gear
}

// isReplaced reports whether one of some items replaces another. Of two that replace each other, the later stays.
func isReplaced(item *pack.Item, replacing []*pack.Item) bool {
	for at, other := range replacing {
		if other == item || !slices.Contains(other.Replaces, item.ID) {
			continue
		}
		outlasts := slices.Contains(item.Replaces, other.ID) && slices.Contains(replacing[at:], item)
		if !outlasts {
			return true
		}
	}
	return false
}

// describe works out the stats that are chosen or set, then those that are derived, and then the keywords.
func (m *Model) describe() {
	p := m.unit.Pack
	m.Keywords = m.givenKeywords()
	for i := range p.Stats {
		if !p.Stats[i].Formula.IsSet() {
			m.settle(&p.Stats[i], &m.Stats[i])
		}
	}
	m.follow()
}

// follow works out what follows from the other stats: those that are derived, and the keywords that have a condition.
func (m *Model) follow() {
	p := m.unit.Pack
	for i := range p.Stats {
		if p.Stats[i].Formula.IsSet() && p.Stats[i].IsFor(m.unit.Template) {
			m.derive(&p.Stats[i], &m.Stats[i])
		}
	}
	for _, k := range p.Keywords {
		if !k.When.IsSet() || slices.Contains(m.Keywords, k.ID) {
			continue
		}
		holds, err := k.When.Eval(m.names())
		m.failed(err, Place{}, "Whether it is "+k.Name)
		if holds.IsYes() {
			m.Keywords = append(m.Keywords, k.ID)
		}
	}
}

func (m *Model) settle(s *pack.Stat, stat *Stat) {
	stat.Value = stat.Chosen
	for g := range m.held {
		if g.Item == nil || !s.IsFor(m.unit.Template) {
			continue
		}
		if value, isSet := g.Item.Sets[s.ID]; isSet {
			stat.Value = strconv.Itoa(value)
		}
	}
	if s.Kind == pack.Text {
		stat.total = formula.WordOf(stat.Value)
		return
	}
	number, _ := strconv.Atoi(stat.Value) // a blank counts as 0
	bonus := m.Bonus(s.ID).Amount
	if bonus != 0 && s.IsFor(m.unit.Template) {
		number = s.Raised(number, bonus)
	}
	stat.total = formula.Whole(number)
}

func (m *Model) derive(s *pack.Stat, stat *Stat) {
	value, err := s.Formula.Eval(m.names())
	if err == nil {
		stat.total, err = value.PlusTimes(formula.Whole(1), m.Bonus(s.ID).Amount)
	}
	m.failed(err, Place{Stat: s}, s.FullName())
	switch {
	case err != nil:
		stat.Value = ""
	case value.IsWhole():
		stat.Value = value.String()
	default:
		stat.Value = Written(value)
	}
}

// givenKeywords returns the keywords that need no condition. A squad has those of all its members.
func (m *Model) givenKeywords() (keywords []string) {
	add := func(ids []string) {
		for _, id := range ids {
			if !slices.Contains(keywords, id) {
				keywords = append(keywords, id)
			}
		}
	}
	if m.unit.Template != nil {
		add(m.unit.Template.Keywords)
	}
	if m.Member != nil {
		add(m.Member.Keywords)
	}
	for g := range m.held {
		if g.Item != nil {
			add(g.Item.Keywords)
		}
	}
	if m.isWhole() {
		for _, member := range m.unit.Members {
			add(member.Keywords)
		}
	}
	return keywords
}

// without returns the model as it would be described if it had never taken an item.
func (m *Model) without(item *pack.Item) *Model {
	if !mayAlter(item) {
		return m
	}
	unit, bare := *m.unit, *m
	unit.Findings = nil
	bare.unit, bare.Stats = &unit, slices.Clone(m.Stats)
	bare.Gear = slices.DeleteFunc(slices.Clone(m.Gear), func(g Gear) bool { return g.Item == item })
	if m == m.unit.Own {
		unit.Own, unit.everyModel = &bare, append([]*Model{&bare}, unit.Members...)
	}
	bare.replace()
	bare.describe()
	return &bare
}

// mayAlter reports whether to take an item could change anything that its `only` names.
func mayAlter(item *pack.Item) bool {
	for ref := range item.Only.Mentions {
		isSettled := ref.Class == pack.OfMember || ref.Class == pack.OfTemplate || ref.Class == pack.OfFaction
		if !isSettled && ref != pack.TheSize {
			return true
		}
	}
	return false
}

// MayTake reports whether an item is offered to the model: whether its faction may have it, and its `only` holds.
func (m *Model) MayTake(item *pack.Item) bool {
	return m.unit.Pack.Allows(m.unit.Faction, item.ID, item.Factions) && m.Suits(item)
}

// Suits reports whether an item's `only` holds for the model.
func (m *Model) Suits(item *pack.Item) bool {
	if !item.Only.IsSet() {
		return true
	}
	holds, err := item.Only.Eval(m.names())
	return err != nil || holds.IsYes() // a formula that fails is warned of once the item is taken
}
