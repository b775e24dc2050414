package pack

import (
	"maps"
	"reflect"
	"slices"

	"muster/rules/formula"
)

// This file has what a pack says about building a force, beyond its prices.

// HasListRules reports whether the pack uses any key of format 2 that bears on what a warband costs or may have.
// One that does not is built as in format 1, whatever it declares about play, and whatever kinds of unit it has.
func (p *Pack) HasListRules() bool { return p.hasListRules }

func (p *Pack) usesListRules() bool {
	return p.ModelPrice.IsSet() || len(p.Currencies)+len(p.Keywords)+len(p.Factions)+len(p.Limits) > 0 ||
		slices.ContainsFunc(p.Stats, func(s Stat) bool { return s.Locked(nil) }) ||
		usesFormat2(reflect.ValueOf(p.Groups)) || usesFormat2(reflect.ValueOf(p.Templates))
}

// Level is what a limit, a budget or a price applies to.
type Level string

// The levels.
const (
	PerForce Level = "force"
	PerUnit  Level = "unit"
	PerModel Level = "model"
)

// Currency is a cost beside the main one, such as rarity or weight.
type Currency struct {
	Entry
	Per    Level   `toml:"per,omitempty"`    // PerModel if each model has its own budget; otherwise the force has one
	Base   Formula `toml:"base,omitempty"`   // what every model costs in it, before its template and its items
	Budget Formula `toml:"budget,omitempty"` // the most that may be spent
}

// Costs are what something costs in other currencies, by their ids.
type Costs map[string]Formula

// Keyword is something that a model can be. Templates, members and items can give it too.
type Keyword struct {
	Entry
	When Formula `toml:"when,omitempty"` // if set, every model that meets it has the keyword

	OffCard bool `toml:"off_card,omitempty"` // cards do not name it
}

// Faction is a list within a game. One that is within another has that one's prices and bans too.
type Faction struct {
	Entry
	Within string             `toml:"within,omitempty"`        // the id of an earlier faction
	About  string             `toml:"about,omitempty"`         // what sets it apart
	Prices map[string]Formula `toml:"prices,omitempty,inline"` // of items and templates, by their ids
	Bans   []string           `toml:"bans,omitempty"`          // ids of items and templates
}

// Lineage returns the faction with an id, and then each that it is within. It is empty for an unknown id.
func (p *Pack) Lineage(id string) (factions []*Faction) {
	for f := Find(p.Factions, id); f != nil; f = Find(p.Factions, f.Within) {
		factions = append(factions, f)
	}
	return factions
}

// Belongs reports whether a faction is another, or is within it.
func (p *Pack) Belongs(faction, to string) bool {
	return slices.ContainsFunc(p.Lineage(faction), func(f *Faction) bool { return f.ID == to })
}

// Allows reports whether a faction may take the item or the template with an id, which is for some factions or for any.
func (p *Pack) Allows(faction, id string, onlyFor []string) bool {
	isFor := len(onlyFor) == 0
	for _, f := range p.Lineage(faction) {
		if slices.Contains(f.Bans, id) {
			return false
		}
		isFor = isFor || slices.Contains(onlyFor, f.ID)
	}
	return isFor
}

// FactionPrice returns a faction's price for the item or the template with an id, or else the usual one.
func (p *Pack) FactionPrice(faction, id string, usual Formula) Formula {
	for _, f := range p.Lineage(faction) {
		if price, differs := f.Prices[id]; differs {
			return price
		}
	}
	return usual
}

// Limit is a force rule: what is counted, where, its bounds, and when it applies.
type Limit struct {
	Entry
	Per   Level    `toml:"per,omitempty"`   // where the count is made; the force, if it is left out
	Count Counted  `toml:"count,omitempty"` // models, if it is left out
	Of    Formula  `toml:"of,omitempty"`    // which of them count
	Adds  Formula  `toml:"adds,omitempty"`  // what each adds; 1, if it is left out
	Min   Formula  `toml:"min,omitempty"`
	Max   Formula  `toml:"max,omitempty"`
	When  Formula  `toml:"when,omitempty"`
	Say   Sentence `toml:"say,omitempty"` // the warning, in the author's words
}

// Counted is what a limit goes through.
type Counted string

// The things that a limit can count.
const (
	CountModels Counted = "models"
	CountUnits  Counted = "units"
)

// Member is one kind of model in a mixed squad.
type Member struct {
	Entry
	Cost     Amount         `toml:"cost,omitempty"` // of one, on top of its stats and items
	Min      int            `toml:"min"`            // which is also how many a new unit has
	Max      int            `toml:"max"`
	Stats    map[string]int `toml:"stats,omitempty,inline"` // where they differ from the template's
	Items    []string       `toml:"items,omitempty"`
	Keywords []string       `toml:"keywords,omitempty"`
}

func (in *inspection) currency(c *Currency) {
	among(in, "per", c.Per, PerForce, PerModel)
	in.number("base", &c.Base, in.scopes.Bearer)
	if c.Per == PerModel {
		in.number("budget", &c.Budget, in.scopes.Bearer)
	} else {
		in.number("budget", &c.Budget, in.scopes.Force)
	}
}

func (in *inspection) costs(costs Costs, scope func() *formula.Scope) {
	for _, id := range slices.Sorted(maps.Keys(costs)) {
		known(in, "costs", "currency", in.Currencies, id)
		cost := costs[id]
		in.require(cost.IsSet(), "costs", "its cost in %s is empty", id)
		in.number("costs."+id, &cost, scope)
		costs[id] = cost
	}
}

func (in *inspection) keyword(k *Keyword) {
	in.test("when", &k.When, func() *formula.Scope { return in.scopes.Keyword(k.ID) })
}

func (in *inspection) faction(f *Faction) {
	isEarlier := f.Within != f.ID && in.seen[[2]string{"factions", f.Within}]
	in.require(f.Within == "" || isEarlier, "within", "it is within %q, which is no earlier faction", f.Within)
	exists := func(id string) bool { return in.Item(id) != nil || in.Template(id) != nil }
	for _, id := range f.Bans {
		in.require(exists(id), "bans", "it bans %q, which is no item or template", id)
	}
	for _, id := range slices.Sorted(maps.Keys(f.Prices)) {
		in.require(exists(id), "prices", "it has a price for %q, which is no item or template", id)
		price := f.Prices[id]
		in.require(price.IsSet(), "prices", "its price for %s is empty", id)
		in.number("prices."+id, &price, in.scopes.Item)
		f.Prices[id] = price
	}
}

func (in *inspection) limit(l *Limit) {
	among(in, "per", l.Per, PerForce, PerUnit, PerModel)
	among(in, "count", l.Count, CountModels, CountUnits)
	in.require(l.Min.IsSet() || l.Max.IsSet(), "max", "it needs a min or a max")
	in.test("of", &l.Of, in.scopes.Costed)
	in.number("adds", &l.Adds, in.scopes.Costed)
	bounds := func() *formula.Scope { return in.scopes.Bounds(l.Per) }
	in.number("min", &l.Min, bounds)
	in.number("max", &l.Max, bounds)
	in.test("when", &l.When, bounds)
	in.sentence("say", &l.Say, func() *formula.Scope { return in.scopes.Warning(l.Per) })
}

func (in *inspection) member(m *Member) {
	in.count("min", m.Min, maxOnUnit)
	in.count("max", m.Max, maxOnUnit)
	in.require(m.Min <= m.Max && m.Max > 0, "max", "a unit cannot have at least %d and at most %d", m.Min, m.Max)
	in.valuesOfStats("stats", m.Stats)
	in.kit("items", m.Items)
	known(in, "keywords", "keyword", in.Keywords, m.Keywords...)
}

func (f *Faction) forget(gone deleted) {
	if gone.kind == deletedItem || gone.kind == deletedTemplate {
		f.Bans = without(f.Bans, gone.id)
		delete(f.Prices, gone.id)
	}
}
