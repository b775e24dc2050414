package rulebook

import (
	"cmp"
	"maps"
	"slices"

	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const (
	tabForce = "Force"

	aboutLimits = "What a warband may and must have. One Leader, say, or a Brute for each full 100 points. " +
		"The builder warns of a rule that is broken, and never blocks."
	aboutFactions = "Lists with their own prices and bans. A unit or an item can be kept for some factions, " +
		"on its own page."
	aboutCurrencies = "Costs beside the main one, such as slots. A force or each model has a budget in it, " +
		"and each item and unit can then be given a cost."
)

var forceTab = tab{
	name:  tabForce,
	empty: "Force rules say what a warband may and must have. Factions have their own prices and bans.",
	entries: func(b *book) []entry {
		return slices.Concat(
			section(b, "Force rules", aboutLimits, limits.entries(b)),
			section(b, "Factions", aboutFactions, factions.entries(b)),
			section(b, "Other currencies", aboutCurrencies, currencies.entries(b)))
	},
	adds: func(b *book) []addition {
		return []addition{
			{noun: "Rule", begin: b.pickLimit},
			factions.addition("Faction", "What is the faction called?"),
			currencies.addition("Currency", "Another currency, such as slots or rarity"),
		}
	},
}

var limits = listing[pack.Limit]{
	kind:   "limit",
	list:   func(p *pack.Pack) *[]pack.Limit { return &p.Limits },
	detail: func(_ *pack.Pack, l *pack.Limit) string { return l.InWords() },
	form:   limitForm,
	remove: (*pack.Pack).DeleteLimit,
}

func limitForm(e editor[pack.Limit]) {
	l := e.now()
	bounds := func(p *pack.Pack) *formula.Scope { return p.Scopes().Bounds(l.Per) }
	warning := func(p *pack.Pack) *formula.Scope { return p.Scopes().Warning(l.Per) }
	e.add(nameField(e))
	e.line(func() string { return e.now().InWords() })
	least := e.formula("At least", "no limit", bounds, func(l *pack.Limit) *pack.Formula { return &l.Min })
	most := e.formula("At most", "no limit", bounds, func(l *pack.Limit) *pack.Formula { return &l.Max })
	if l.Max.IsSet() {
		e.first = e.fields["At most"]
	}
	levels := []widgets.Option{
		option(pack.PerForce, "The force"), option(pack.PerUnit, "Each unit"), option(pack.PerModel, "Each model"),
	}
	counts := []widgets.Option{option(pack.CountModels, "Models"), option(pack.CountUnits, "Units")}
	e.add(widgets.Across([]float32{2, 3}, least, most),
		widgets.Across([]float32{3, 2},
			e.choices("It is a rule for", levels, string(cmp.Or(l.Per, pack.PerForce)),
				func(l *pack.Limit, id string) { l.Per = pack.Level(id) }),
			e.choices("It counts", counts, string(cmp.Or(l.Count, pack.CountModels)),
				func(l *pack.Limit, id string) { l.Count = pack.Counted(id) })),
		halves(
			e.condition("Only those with", "all of them", costedScope,
				func(l *pack.Limit) *pack.Formula { return &l.Of }),
			e.formula("Each adds", "1; or cost, for a share", costedScope,
				func(l *pack.Limit) *pack.Formula { return &l.Adds })),
		e.fold("More", l.When.IsSet() || l.Say.Text != "",
			e.condition("It applies only if", "always", bounds, func(l *pack.Limit) *pack.Formula { return &l.When }),
			e.sentence("The warning, in your words", "There are {count}, and may be {max}.", warning,
				func(l *pack.Limit) *pack.Sentence { return &l.Say })))
}

// subject is something that a force rule can count.
type subject struct {
	name    string
	written string // as a formula names it; empty for every model
	counted pack.Counted
}

// pickSubject offers what a rule can be about. With all, that may be every model.
func (b *book) pickSubject(title string, all bool, chosen func(subject)) {
	var starts []start
	if all {
		starts = append(starts,
			start{"Models", "All of them", func() { chosen(subject{name: "Models"}) }},
			start{"Units", "All of them", func() { chosen(subject{name: "Units", counted: pack.CountUnits}) }})
	}
	classes := []formula.Class{pack.OfItem, pack.OfGroup, pack.OfTemplate, pack.OfMember, pack.OfKeyword}
	for _, name := range costedScope(b.pack).Names() {
		s := subject{name: name.Text, written: name.Written()}
		if name.Ref.Class == pack.OfTemplate && len(b.pack.Template(name.Ref.ID).Members) > 0 {
			s.counted = pack.CountUnits
		}
		if slices.Contains(classes, name.Ref.Class) {
			starts = append(starts, start{name.Text, name.About, func() { chosen(s) }})
		}
	}
	if starts == nil {
		b.screen.shell.Status.Say("There is nothing to choose. Add some items or units first.")
		return
	}
	b.pickStart(title, starts)
}

func (b *book) addLimit(name string, l pack.Limit) {
	b.addNow(name, func(p *pack.Pack, e pack.Entry) string {
		l.Entry = e
		return limits.add(p, l)
	})
}

// pickLimit offers the common kinds of force rule.
func (b *book) pickLimit() {
	about := func(all bool, prefix string, l pack.Limit) func() {
		return func() {
			b.pickSubject("What is the rule about?", all, func(s subject) {
				l.Of, l.Count = pack.Written(s.written), s.counted
				b.addLimit(prefix+s.name, l)
			})
		}
	}
	w := pack.Written
	b.pickStart("What kind of force rule?", []start{
		{"At most so many", "Up to 3 Snipers, or up to 12 models", about(true, "", pack.Limit{Max: w("3")})},
		{"Required", "At least one Leader, or at least 3 models", about(true, "", pack.Limit{Min: w("1")})},
		{"Exactly one", "One Leader, no more and no fewer", about(false, "", pack.Limit{Min: w("1"), Max: w("1")})},
		{"Unique", "No more than one in a warband", about(false, "", pack.Limit{Max: w("1")})},
		{
			"One for each full 100 points", "Or any other number of points",
			about(true, "", pack.Limit{Max: w("limit / 100, rounded down")}),
		},
		{
			"One for every five models", "In each unit",
			about(false, "", pack.Limit{Per: pack.PerUnit, Max: w("models / 5, rounded down")}),
		},
		{
			"A share of the points", "Heroes cost at most a quarter",
			about(false, "Share for ", pack.Limit{Adds: w("cost"), Max: w("25% of limit")}),
		},
		{"Not both on one model", "Mutually exclusive, as Quick and Slow are", func() { b.pickRivals(true) }},
		{"Not both in one force", "Mutually exclusive, across the warband", func() { b.pickRivals(false) }},
	})
}

// pickRivals adds a rule against having two things together.
func (b *book) pickRivals(onOneModel bool) {
	b.pickSubject("The first of the two", false, func(first subject) {
		b.pickSubject("And what may not go with "+widgets.Shorten(first.name, 30)+"?", false, func(second subject) {
			l := pack.Limit{
				Of: pack.Written(first.written), Max: pack.Written("0"),
				When: pack.Written("count(models where " + second.written + ") > 0"),
			}
			if onOneModel {
				l.Per, l.When = pack.PerModel, pack.Written(second.written)
			}
			l.Say.Text = first.name + " and " + second.name + " do not go together."
			b.addLimit(first.name+" or "+second.name, l)
		})
	})
}

var factions = listing[pack.Faction]{
	kind: "faction",
	list: func(p *pack.Pack) *[]pack.Faction { return &p.Factions },
	detail: func(p *pack.Pack, f *pack.Faction) string {
		return cmp.Or(p.FactionInWords(f), "It has the usual prices, and no bans")
	},
	form:   factionForm,
	remove: (*pack.Pack).DeleteFaction,
}

// pickOffer offers every item and unit, with its price.
func (b *book) pickOffer(title string, chosen func(id, price string)) {
	var starts []start
	for item := range b.pack.Items {
		price := cmp.Or(item.Price.Text, item.Cost.String())
		starts = append(starts, start{item.Name, item.Group.Name, func() { chosen(item.ID, price) }})
	}
	for _, t := range b.pack.Templates {
		starts = append(starts, start{t.Name, "Unit", func() { chosen(t.ID, t.Cost.String()) }})
	}
	b.pickStart(title, starts)
}

func factionForm(e editor[pack.Faction]) {
	f := e.now()
	e.add(nameField(e), e.text("What sets it apart", "", func(f *pack.Faction) *string { return &f.About }))

	pricesOf := func(f *pack.Faction) *map[string]pack.Formula { return &f.Prices }
	prices := headed("Its own prices")
	for _, id := range slices.Sorted(maps.Keys(f.Prices)) {
		price := formulaIn("price "+id, "the usual price", itemScope, id, pricesOf)
		prices.Add(e.writtenRow(e.pack.OfferName(id), price))
	}
	prices.Add(widgets.Flow(adder("Price", func() {
		e.pickOffer("What has another price?", func(id, price string) {
			e.do(func(f *pack.Faction) { pack.SetFormula(&f.Prices, id, cmp.Or(f.Prices[id].Text, price)) })
			e.book.form.focus("price " + id)
		})
	})))

	bans := widgets.Flow()
	ban := func(id string, banned bool) func(*pack.Faction) {
		return func(f *pack.Faction) { f.Bans = widgets.Toggled(f.Bans, id, banned) }
	}
	for _, id := range f.Bans {
		bans.Add(e.held(e.pack.OfferName(id), ban(id, false)))
	}
	bans.Add(adder("Ban", func() { e.pickOffer("What may it not take?", func(id, _ string) { e.do(ban(id, true)) }) }))
	e.add(prices, headed("It may not take", bans))

	place := slices.IndexFunc(e.pack.Factions, func(other pack.Faction) bool { return other.ID == f.ID })
	if place > 0 {
		within := func(f *pack.Faction) *string { return &f.Within }
		e.add(oneOf(e, "It is a sub-list of", within, noneOr("None", e.pack.Factions[:place])...))
	}
	if e.own() {
		e.add(wholePack(e.form).flag("Every warband must choose a faction",
			func(p *pack.Pack) *bool { return &p.FactionRequired }))
	}
}

var currencies = listing[pack.Currency]{
	kind:   "currency",
	list:   func(p *pack.Pack) *[]pack.Currency { return &p.Currencies },
	detail: func(_ *pack.Pack, c *pack.Currency) string { return c.InWords() },
	form: func(e editor[pack.Currency]) {
		per := cmp.Or(e.now().Per, pack.PerForce)
		budget := func(p *pack.Pack) *formula.Scope { return p.Scopes().ForBudget(per) }
		owners := []widgets.Option{option(pack.PerForce, "The force"), option(pack.PerModel, "Each model")}
		e.add(nameField(e),
			e.choices("Who has a budget", owners, string(per),
				func(c *pack.Currency, id string) { c.Per = pack.Level(id) }),
			e.formula("Budget", "no limit", budget, func(c *pack.Currency) *pack.Formula { return &c.Budget }),
			e.formula("What every model costs in it, before its items", "0", bearerScope,
				func(c *pack.Currency) *pack.Formula { return &c.Base }),
			note("Each item and each unit now has a field for its cost in this."))
	},
	remove: (*pack.Pack).DeleteCurrency,
}
