package costing

import (
	"slices"
	"strconv"

	"muster/rules/formula"
	"muster/rules/pack"
)

// Restate works out the derived stats and the keywords of a model whose other stats are known, as in a battle.
// Their values are by id, and count what its gear adds or sets.
func Restate(p *pack.Pack, order Order, values map[string]int, gear []Gear) *Model {
	m := &Model{Count: 1, Gear: slices.Clone(gear), Stats: make([]Stat, len(p.Stats))}
	m.unit = &Unit{Pack: p, Faction: order.Faction, Template: order.Template, Own: m, everyModel: []*Model{m}}
	for i, s := range p.Stats {
		value := values[s.ID]
		m.Stats[i] = Stat{Value: strconv.Itoa(value), total: formula.Whole(value)}
		if s.Kind == pack.Text {
			m.Stats[i] = Stat{total: formula.WordOf("")}
		}
	}
	m.Keywords = m.givenKeywords()
	m.follow()
	return m
}
