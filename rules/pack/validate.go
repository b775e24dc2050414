package pack

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/formula"
)

// Limits on a pack, far above any real one.
const (
	maxStat   = 9999
	maxList   = 2000 // entries, in any one list
	maxOnUnit = 200  // stats, counters, or items of a template
	maxPips   = 20
)

var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)

// fault is a mistake in a pack.
type fault struct {
	in    Entry
	path  string // of the key at fault
	cause string
}

func (f *fault) Error() string {
	if subject := cmp.Or(strings.TrimSpace(f.in.Name), f.in.ID); subject != "" {
		return subject + ": " + f.cause
	}
	return f.cause
}

func (f *fault) onLine(line int) error { return fmt.Errorf("line %d: %w", line, f) }

// inspection keeps the first fault found in a pack.
type inspection struct {
	*Pack
	first *fault
	seen  map[[2]string]bool
	in    Entry  // that is being inspected
	path  string // to it
}

func (in *inspection) require(ok bool, key, format string, args ...any) {
	if !ok && in.first == nil {
		in.first = &fault{in.in, in.path + key + ".", fmt.Sprintf(format, args...)}
	}
}

// Ids must be unique within each of these name spaces. Two lists share a space if one key can name an entry of either.
const (
	giftSpace = "stats and tallies"
	needSpace = "groups and items"
)

// inspect checks the id and the name of each entry of a list, and then the rest of it.
func inspect[T Listed](in *inspection, key, space string, list []T, rest func(*T)) {
	outer, path := in.in, in.path
	in.require(len(list) <= maxList, key, "there are more than %d %s", maxList, key)
	for i := 0; i < len(list) && in.first == nil; i++ {
		in.in, in.path = list[i].entry(), fmt.Sprintf("%s%s.%d.", path, key, i)
		in.identity(space)
		if rest != nil {
			rest(&list[i])
		}
	}
	in.in, in.path = outer, path
}

func (in *inspection) identity(space string) {
	id := in.in.ID
	in.require(id != "", "id", "it needs an id")
	in.require(validID.MatchString(id), "id", "the id %q must be lower-case letters, digits, - and _", id)
	in.require(strings.TrimSpace(in.in.Name) != "", "name", "it needs a name")
	in.require(!in.seen[[2]string{space, id}], "id", "the id %q is used twice", id)
	in.seen[[2]string{space, id}] = true
}

func (in *inspection) provenance(key string, m Provenance) {
	in.require(slices.Contains([]Provenance{"", Published, Derived, Assumed, House}, m), key,
		"a mark is published, derived, assumed or house, and not %q", m)
}

func (in *inspection) count(key string, n, most int) {
	in.require(0 <= n && n <= most, key, "%s must be from 0 to %d", key, most)
}

func (in *inspection) condition(c Condition) {
	in.require(in.knows(c), "when", "when must name rulings and their options, as in tie=both, and not %q", c)
}

func (p *Pack) validate() *fault {
	in := &inspection{Pack: p, seen: map[[2]string]bool{}, in: Entry{p.ID, p.Name}}
	in.identity("pack")
	in.require(len(p.Stats) <= maxOnUnit, "stats", "there are more than %d stats", maxOnUnit)
	in.require(len(p.UnitCounters) <= maxOnUnit, "unit_counters",
		"there are more than %d counters on a unit", maxOnUnit)
	for _, s := range sections {
		s.inspect(in)
	}
	in.number("model_price", &p.ModelPrice, in.scopes.Model)
	in.require(p.Limit >= 0, "limit", "its limit cannot be below 0")
	in.require(!p.FactionRequired || len(p.Factions) > 0, "faction_required", "it has no factions")
	return in.first
}

func (in *inspection) offCard() {
	for _, section := range in.OffCard {
		in.require(in.hasStatSection(section), "off_card", "off_card names %q, which is no section of stats", section)
	}
}

func (in *inspection) counter(c *Counter) {
	in.count("start", c.Start, maxStat)
	in.count("pips", c.Pips, maxPips)
	in.resets(c.Resets)
}

func (in *inspection) marker(m *Marker) {
	in.require(m.Needs == "" || in.Item(m.Needs) != nil, "needs", "it needs %q, which is no item", m.Needs)
	in.resets(m.Resets)
}

func (in *inspection) ruling(r *Ruling) {
	in.require(len(r.Options) > 1, "options", "a ruling needs two options or more")
	in.condition(r.When)
}

func (in *inspection) token(t *Token) {
	in.count("count", t.Count, maxOnUnit)
	known := t.Sign == "" || slices.Contains(signs, t.Sign)
	in.require(known, "sign", "its sign is one of %s, and not %q", strings.Join(signs, ", "), t.Sign)
}

func (in *inspection) stat(s *Stat) {
	in.require(s.Above == "" || s.Above != s.ID && in.seen[[2]string{giftSpace, s.Above}], "above",
		"it is above %q, which is no earlier stat", s.Above)
	in.require(slices.Contains([]Kind{"", Target, Die, Text}, s.Kind), "kind",
		"its kind is die, target, text or left out, and not %q", s.Kind)
	in.provenance("mark", s.Provenance)
	in.audience(s.Audience)
	namesake := slices.IndexFunc(in.Stats, func(other Stat) bool {
		return strings.EqualFold(other.FullName(), s.FullName())
	})
	in.require(&in.Stats[namesake] == s, "name", "there is another stat of that name")
	in.require(-maxStat <= s.Min && s.Max <= maxStat, "max", "its values must be within ±%d", maxStat)
	in.number("formula", &s.Formula, func() *formula.Scope { return in.scopes.Stat(s.ID) })
	for value := range s.Labels {
		_, err := strconv.Atoi(value)
		in.require(err == nil, "labels", "it has a label for %q, which is no whole number", value)
	}
	if s.Kind == Text || s.Formula.IsSet() || in.first != nil {
		return
	}
	in.require(s.Min <= s.Max, "max", "its highest value, %d, is below its lowest, %d", s.Max, s.Min)
	const dice = "a die has 2, 3, 4, 6, 8, 10, 12, 20 or 100 sides, and not %d"
	in.require(s.Allows(s.Min), "min", dice, s.Min)
	in.require(s.Allows(s.Max), "max", dice, s.Max)
	in.require(s.Blank || s.Allows(s.Default), "default", "its default must be %s, and is %d", s.Range(), s.Default)
	if len(s.Prices) > 0 {
		values := len(s.Values())
		in.require(len(s.Prices) == values, "prices", "it has %d prices for the %d values from %d to %d", len(s.Prices),
			values, s.Min, s.Max)
		in.require(s.Each == 0, "each", "it has both prices and each; give one of them")
	}
	if in.first == nil {
		storable := s.PriceOf(s.Min).Storable() && s.PriceOf(s.Max).Storable()
		in.require(storable, "each", "its highest price is beyond the limit of %s", MaxAmount.Grouped())
	}
}

func (in *inspection) unitCounter(c *UnitCounter) {
	in.count("start", c.Start, maxStat)
	in.count("max", c.Max, maxStat)
	in.require(c.Max == 0 || c.Start <= c.Max, "start", "it starts at %d, above its limit of %d", c.Start, c.Max)
	in.require(c.Stat == "" || in.Stat(c.Stat) != nil, "stat", "it starts at %q, which is no stat", c.Stat)
	in.resets(c.Resets)
}

func (in *inspection) group(g *Group) {
	in.require(slices.Contains([]Use{"", AsRank, AsWeapon, AsUpgrade}, g.Use), "use",
		"its use is rank, weapon, upgrade or left out, and not %q", g.Use)
	in.count("min", g.Min, maxStat)
	in.count("max", g.Max, maxStat)
	in.require(g.Max == 0 || g.Min <= g.Max, "max", "a unit cannot take at least %d and at most %d", g.Min, g.Max)
	in.provenance("mark", g.Provenance)
	in.needs(g.Needs)
	in.audience(g.Audience)
	inspect(in, "items", needSpace, g.Items, in.item)
}

func (in *inspection) needs(ids []string) {
	for _, id := range ids {
		in.require(in.Item(id) != nil || in.Group(id) != nil, "needs", "it needs %q, which is no item or group", id)
	}
}

func (in *inspection) item(item *Item) {
	in.provenance("mark", item.Provenance)
	in.require(!item.Own || item.Group.Use == AsWeapon, "own", "only a weapon can be own")
	in.needs(item.Needs)
	in.itemRules(item)
	for _, gift := range item.Gives {
		in.require(in.seen[[2]string{giftSpace, gift.To}], "gives",
			"it gives to %q, which is no stat or tally", gift.To)
		in.require(-maxStat <= gift.Amount && gift.Amount <= maxStat, "gives",
			"what it gives must be within ±%d", maxStat)
		in.provenance("gives", gift.Provenance)
	}
	in.require(len(item.Profile) <= maxOnUnit, "profile", "it has more than %d figures", maxOnUnit)
	for i := 0; i < len(item.Profile) && in.first == nil; i++ {
		name, key := item.Profile[i].Name, fmt.Sprint("profile.", i)
		in.require(strings.TrimSpace(name) != "", key, "a figure needs a name")
		in.require(item.Profile.index(name) == i, key, "it has two figures called %s", name)
	}
}

// itemRules checks an item's formulas, and what it does to its bearer.
func (in *inspection) itemRules(item *Item) {
	in.require(!item.Price.IsSet() || item.Cost == 0, "price", "it has both a cost and a price; give one of them")
	in.number("price", &item.Price, in.scopes.Item)
	in.costs(item.Costs, in.scopes.Item)
	in.test("only", &item.Only, in.scopes.Bearer)
	in.number("uses", &item.Uses, in.scopes.Item)
	among(in, "per", item.Per, PerModel, PerUnit)
	in.require(item.Per != PerUnit || !item.Group.InWeapon(), "per", "a weapon is a model's, and cannot be per unit")
	known(in, "factions", "faction", in.Factions, item.Factions...)
	known(in, "keywords", "keyword", in.Keywords, item.Keywords...)
	in.valuesOfStats("sets", item.Sets)
	in.kit("replaces", item.Replaces)
	in.count("min_value", item.MinValue, maxStat)
	in.count("max_value", item.MaxValue, maxStat)
	in.require(item.MinValue <= item.MaxValue, "max_value", "its highest value is below its lowest")
	in.require(item.MaxValue == 0 || len(item.Options) == 0, "options", "it has both a value and options")
}

func (in *inspection) valuesOfStats(key string, values map[string]int) {
	for _, id := range slices.Sorted(maps.Keys(values)) {
		s, key := in.Stat(id), key+"."+strings.ToLower(id)
		takesOne := s != nil && s.Kind != Text && !s.Formula.IsSet()
		in.require(takesOne, key, "it has a number for %q, which is no stat that takes one", id)
		if takesOne {
			in.require(s.Allows(values[id]), key, "its %s is %d, and must be %s", s.FullName(), values[id], s.Range())
		}
	}
}

func (in *inspection) template(t *Template) {
	in.provenance("mark", t.Provenance)
	in.valuesOfStats("stats", t.Stats)
	known(in, "assumed", "stat", in.Stats, t.Assumed...)
	in.number("price", &t.Price, in.scopes.Unit)
	in.costs(t.Costs, in.scopes.Bearer)
	known(in, "factions", "faction", in.Factions, t.Factions...)
	known(in, "keywords", "keyword", in.Keywords, t.Keywords...)
	inspect(in, "members", "members of "+t.ID, t.Members, in.member)
	in.require(!t.IsSquad() || len(t.Loadouts) == 0, "loadouts", "a squad has no loadouts; give its members options")
	in.kit("items", t.Items)
	for _, ids := range t.Loadouts {
		in.require(len(ids) > 0, "loadouts", "one of its loadouts is empty")
		in.kit("loadouts", ids)
	}
}

func (in *inspection) kit(key string, ids []string) {
	in.require(len(ids) <= maxOnUnit, key, "it has more than %d items", maxOnUnit)
	for _, id := range ids {
		in.require(in.Item(id) != nil, key, "it has %q, which is no item", id)
	}
}

func (in *inspection) table(t *Table) {
	in.condition(t.When)
	in.require(t.Dice.Count > 0, "dice", "it needs dice, such as d6 or 2d6")
	in.require(len(t.Rows) <= maxList, "rows", "it has more than %d rows", maxList)
	if in.first != nil {
		return
	}
	for i, row := range t.Rows {
		key := fmt.Sprint("rows.", i)
		in.require(strings.TrimSpace(row.Result) != "", key, "the row %s has no result", row.Roll)
		for _, a := range row.Units {
			results := a.Count.Results()
			in.require(in.Template(a.Template) != nil, key+".units",
				"it brings in %q, which is no template", a.Template)
			in.require(results[0] >= 0 && results[len(results)-1] > 0 && results[len(results)-1] <= maxOnUnit,
				key+".units",
				"the count of %s must come to between 1 and %d", a.Template, maxOnUnit)
		}
	}
	at, err := t.fault()
	in.require(err == nil, fmt.Sprint("rows.", at), "%v", err)
}
