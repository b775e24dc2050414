package pack

import (
	"maps"
	"slices"

	"muster/rules/formula"
)

// site is a place in a pack that has a formula, a sentence or an order.
type site struct {
	where   string // in words, such as "the price of Halberd"
	text    string
	rewrite func(text string)
	scope   *formula.Scope
	namings []formula.Naming
	check   *Check // that it is part of, if any
	move    *Move
}

// siteList gathers the sites of a pack that is being edited.
type siteList struct {
	scopes *Scopes
	sites  []site
	check  *Check
	move   *Move
}

// sites returns every site that is not empty. It is for use within Edit, as it makes the pack's scopes anew.
func (p *Pack) sites() []site {
	p.index()
	p.scopes = newScopes(p)
	l := &siteList{scopes: p.scopes}
	l.ofModels(p)
	l.ofForces(p)
	for i := range p.Checks {
		l.ofCheck(p, &p.Checks[i])
	}
	for i := range p.Moves {
		l.ofMove(&p.Moves[i])
	}
	l.ofPlay(&p.Play)
	l.ofCampaign(&p.Campaign)
	return l.sites
}

func always(scope *formula.Scope) func() *formula.Scope {
	return func() *formula.Scope { return scope }
}

func (l *siteList) add(where, text string, form formula.Form, scope func() *formula.Scope, rewrite func(string)) {
	if text == "" {
		return
	}
	s := site{where: where, text: text, rewrite: rewrite, scope: scope(), check: l.check, move: l.move}
	s.namings = formula.Namings(text, form, s.scope)
	l.sites = append(l.sites, s)
}

func (l *siteList) formulas(where string, scope func() *formula.Scope, formulas ...*Formula) {
	for _, f := range formulas {
		l.add(where, f.Text, formula.AsFormula, scope, func(text string) { *f = Written(text) })
	}
}

func (l *siteList) byID(where string, scope func() *formula.Scope, formulas map[string]Formula) {
	for _, id := range slices.Sorted(maps.Keys(formulas)) {
		l.add(where, formulas[id].Text, formula.AsFormula, scope, func(text string) { formulas[id] = Written(text) })
	}
}

func (l *siteList) sentence(where string, scope func() *formula.Scope, s *Sentence) {
	l.add(where, s.Text, formula.AsSentence, scope, func(text string) { *s = Sentence{Text: text} })
}

func (l *siteList) ofModels(p *Pack) {
	l.formulas("the price of a model", l.scopes.Model, &p.ModelPrice)
	for i, s := range p.Stats {
		l.formulas("the stat "+s.Name, func() *formula.Scope { return l.scopes.Stat(s.ID) }, &p.Stats[i].Formula)
	}
	for i, k := range p.Keywords {
		scope := func() *formula.Scope { return l.scopes.Keyword(k.ID) }
		l.formulas("the keyword "+k.Name, scope, &p.Keywords[i].When)
	}
	for item := range p.Items {
		where := "the item " + item.Name
		l.formulas(where, l.scopes.Item, &item.Price, &item.Uses)
		l.formulas(where, l.scopes.Bearer, &item.Only)
		l.byID(where, l.scopes.Item, item.Costs)
	}
	for i, t := range p.Templates {
		l.formulas("the unit "+t.Name, l.scopes.Unit, &p.Templates[i].Price)
		l.byID("the unit "+t.Name, l.scopes.Bearer, t.Costs)
	}
}

func (l *siteList) ofForces(p *Pack) {
	for i, c := range p.Currencies {
		budget := func() *formula.Scope { return l.scopes.ForBudget(c.Per) }
		l.formulas("the currency "+c.Name, l.scopes.Bearer, &p.Currencies[i].Base)
		l.formulas("the budget of "+c.Name, budget, &p.Currencies[i].Budget)
	}
	for _, f := range p.Factions {
		l.byID("the faction "+f.Name, l.scopes.Item, f.Prices)
	}
	for i := range p.Limits {
		limit := &p.Limits[i]
		where := "the force rule " + limit.Name
		l.formulas(where, l.scopes.Costed, &limit.Of, &limit.Adds)
		l.formulas(where, always(l.scopes.Bounds(limit.Per)), &limit.Min, &limit.Max, &limit.When)
		l.sentence(where, always(l.scopes.Warning(limit.Per)), &limit.Say)
	}
}

// ForBudget returns the names that the budget of a currency can use.
func (s *Scopes) ForBudget(per Level) *formula.Scope {
	if per == PerModel {
		return s.Bearer()
	}
	return s.Force()
}

// ForSay returns the names that the sentence of a compiled check can use.
func (s *Scopes) ForSay(c *Check) *formula.Scope { return c.resultScope(s.Check(c)) }

// ofCheck also compiles the check, as moves name its steps. It is left without a Script if a step has a mistake.
func (l *siteList) ofCheck(p *Pack, c *Check) {
	l.check = c
	defer func() { l.check = nil }()
	c.Script = formula.NewScript(l.scopes.Check(c))
	sound := len(c.Steps) > 0 && !slices.Contains(c.keptSteps(), -1)
	for i := range c.Steps {
		step := &c.Steps[i]
		l.formulas("the step "+step.Name+" of "+c.Name, always(p.StepsSoFar(c, i)), &step.Is, &step.AskWhen)
		err := c.Script.Add(step.described(slices.Contains(c.keptSteps(), i)))
		sound = sound && err == nil
	}
	if !sound {
		c.Script = nil
		return
	}
	l.sentence("the check "+c.Name, always(l.scopes.ForSay(c)), &c.Say)
}

func (l *siteList) ofMove(m *Move) {
	l.move = m
	defer func() { l.move = nil }()
	where := "the move " + m.Name
	l.formulas(where, l.scopes.Piece, &m.For, &m.When, &m.Due)
	l.formulas(where, l.scopes.Weapon, &m.Weapon)
	l.sentence(where, l.scopes.Actor, &m.Warning)
	for i := range m.Asks {
		l.formulas(where, always(l.scopes.Move(m, i)), &m.Asks[i].When)
	}
	l.byID(where, always(l.scopes.Move(m, len(m.Asks))), m.With)
	afterwards := always(l.scopes.Outcome(m))
	l.sentence(where, afterwards, &m.Say)
	for i := range m.Outcomes {
		o := &m.Outcomes[i]
		l.formulas(where, afterwards, &o.When)
		l.sentence(where, afterwards, &o.Say)
		l.orders(where, afterwards, o.Do)
	}
}

func (l *siteList) orders(where string, scope func() *formula.Scope, orders []Order) {
	for i, order := range orders {
		l.add(where, order.Text, formula.AsChange, scope, func(text string) { orders[i] = Order{Text: text} })
	}
}

func (l *siteList) ofPlay(play *Play) {
	const where = "the order of play"
	l.formulas(where, l.scopes.Piece, &play.Initiative, &play.Skips, &play.OutWhen)
	l.formulas(where, func() *formula.Scope { return l.scopes.Go(play.Order) }, &play.GoEnds)
	l.formulas("the terms of victory", l.scopes.Side, &play.Score, &play.Wins, &play.Loses)
}

func (l *siteList) ofCampaign(c *Campaign) {
	rule := func(where string, scope func() *formula.Scope, when *Formula, orders []Order) {
		l.formulas(where, scope, when)
		l.orders(where, scope, orders)
	}
	l.formulas("what gear sells for", l.scopes.Sale, &c.SellsFor)
	for i, step := range c.Steps {
		rule("the step "+step.Name, l.scopes.ForStep(step.Per), &c.Steps[i].When, step.Do)
	}
	for _, table := range c.Tables {
		scope := l.scopes.ForTable(table.ID)
		for i, row := range table.Rows {
			rule("the table "+table.Name, scope, &table.Rows[i].When, row.Do)
		}
	}
	for i, purchase := range c.Purchases {
		rule("the purchase "+purchase.Name, l.scopes.Veteran, &c.Purchases[i].When, purchase.Do)
	}
	for i, scenario := range c.Scenarios {
		where := "the scenario " + scenario.Name
		l.formulas(where, l.scopes.Company, &c.Scenarios[i].When)
		for j, twist := range scenario.Models {
			rule(where, l.scopes.TwistOfModel, &scenario.Models[j].When, twist.Do)
		}
		for j, twist := range scenario.Sides {
			rule(where, l.scopes.TwistOfSide, &scenario.Sides[j].When, twist.Do)
		}
	}
}
