package pack

import (
	"slices"
	"strconv"
	"strings"
)

// Template is a kind of unit that is ready to add to a warband or a battle.
type Template struct {
	Entry
	Cost       Amount         `toml:"cost,omitempty"` // on top of its stats and items
	Provenance Provenance     `toml:"mark,omitempty"`
	Source     string         `toml:"source,omitempty"`
	Stats      map[string]int `toml:"stats,omitempty,inline"` // one that is left out has its default
	Items      []string       `toml:"items,omitempty"`
	// Loadouts are sets of items, of which a unit takes one: at first, the first.
	Loadouts [][]string `toml:"loadouts,omitempty"`

	Aliases  []string `toml:"aliases,omitempty" since:"2"`
	Price    Formula  `toml:"price,omitempty" since:"2"`        // of the whole unit, in place of the sum of its models
	Costs    Costs    `toml:"costs,omitempty,inline" since:"2"` // of each model, or of a whole squad
	Fixed    bool     `toml:"fixed,omitempty" since:"2"`        // the builder does not offer to change its stats
	Factions []string `toml:"factions,omitempty" since:"2"`     // if set, only these may take it
	Keywords []string `toml:"keywords,omitempty" since:"2"`
	// ids of its stats that are stand-ins, whatever its mark
	Assumed []string `toml:"assumed,omitempty" since:"2"`
	Members []Member `toml:"members,omitempty,inline,multiline" since:"2"` // if set, it is a squad that acts as one
}

// Value returns what the template, which may be nil, gives a stat. It is empty if the stat is not for it.
func (t *Template) Value(s *Stat) string {
	if !s.IsFor(t) {
		return ""
	}
	if t.Sets(s) {
		return strconv.Itoa(t.Stats[s.ID])
	}
	return s.Initial()
}

// Sets reports whether the template, which may be nil, has a value of its own for a stat.
func (t *Template) Sets(s *Stat) bool {
	if t == nil {
		return false
	}
	_, ok := t.Stats[s.ID]
	return ok
}

// Assumes reports whether the value that the template, which may be nil, gives a stat is a stand-in.
func (t *Template) Assumes(s *Stat) bool {
	if t.Sets(s) {
		return t.Provenance == Assumed || slices.Contains(t.Assumed, s.ID)
	}
	return s.Provenance == Assumed
}

// SetStat gives the template a value of its own for a stat.
func (t *Template) SetStat(id string, value int) {
	if t.Stats == nil {
		t.Stats = map[string]int{}
	}
	t.Stats[id] = value
}

// Vouch stops a template's value of a stat from being one of its Assumed, once the player has set it.
func (t *Template) Vouch(stat string) { t.Assumed = without(slices.Clone(t.Assumed), stat) }

// Kit returns the items of a new unit with one of the template's loadouts, or with no template
// if that is nil. It has the first item of any group that it must have one of, and would lack.
func (p *Pack) Kit(t *Template, loadout int) (items []*Item) {
	if t != nil {
		ids := t.Items
		if loadout < len(t.Loadouts) {
			ids = slices.Concat(t.Loadouts[loadout], ids)
		}
		for _, id := range ids {
			items = append(items, p.Item(id))
		}
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		isOfGroup := func(item *Item) bool { return item.Group == g }
		if g.PickOne() && g.IsFor(t) && !slices.ContainsFunc(items, isOfGroup) {
			items = append(items, &g.Items[0])
		}
	}
	return items
}

// Loadouts names each of a template's loadouts.
func (p *Pack) Loadouts(t *Template) []string {
	names := make([]string, len(t.Loadouts))
	for i, ids := range t.Loadouts {
		var parts []string
		for _, id := range ids {
			parts = append(parts, p.Item(id).Name)
		}
		names[i] = strings.Join(parts, " + ")
	}
	return names
}
