package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

const (
	tabCampaign = "Campaign"

	aboutCampaignSteps = "What each warband does, in this order. A step can change the treasury or a model, " +
		"and then go to a table. Move one with the … at the top of its page."
	aboutCampaignTables = "Rolls and choices that steps lead to. Injuries and advances, say. " +
		"What has been rolled is stored, so editing a table never changes the past."
	aboutPurchases = "What a model can buy with experience. What it spends still counts toward the advances " +
		"that it earns."
	aboutHoldings  = "What a warband as a whole can own. A base, say, with its income or its upkeep."
	aboutScenarios = "The next game is the first that fits. Put the most particular first, and last one with no " +
		"condition. Move one with the … at the top of its page."
)

var campaignTab = tab{
	name: tabCampaign,
	entries: func(b *book) []entry {
		return slices.Concat(
			[]entry{termsEntry(b)},
			section(b, "After each game", aboutCampaignSteps, campaignSteps.entries(b)),
			section(b, "Campaign tables", aboutCampaignTables, campaignTables.entries(b)),
			section(b, "Bought advances", aboutPurchases, purchases.entries(b)),
			section(b, "Holdings", aboutHoldings, holdings.entries(b)),
			section(b, "Scenarios", aboutScenarios, scenarios.entries(b)))
	},
	adds: func(b *book) []addition {
		return []addition{
			{noun: "Step", begin: b.pickCampaignStep},
			{noun: "Table", question: "What is the table called?", make: addCampaignTable},
			holdings.addition("Holding", "A holding, such as a hideout"),
			purchases.addition("Advance", "An advance to buy with experience"),
			scenarios.addition("Scenario", "What is the scenario called?"),
		}
	},
}

func companyScope(p *pack.Pack) *formula.Scope { return p.Scopes().Company() }
func veteranScope(p *pack.Pack) *formula.Scope { return p.Scopes().Veteran() }

// conditionInWords returns a condition as a part of a line in a list, or nothing if it is not set.
func conditionInWords(when pack.Formula) string {
	if !when.IsSet() {
		return ""
	}
	return ", if " + when.Text
}

var campaignSteps = listing[pack.CampaignStep]{
	kind: "campaign-step",
	list: func(p *pack.Pack) *[]pack.CampaignStep { return &p.Campaign.Steps },
	detail: func(_ *pack.Pack, s *pack.CampaignStep) string {
		return repeatLabels[s.Per] + conditionInWords(s.When)
	},
	form: campaignStepForm,
}

var repeatLabels = map[pack.Repeat]string{
	"":               "Once for the warband",
	pack.EachModel:   "For each model",
	pack.EachAdvance: "For each advance",
}

func (b *book) pickCampaignStep() {
	kind := func(per pack.Repeat, about string) start {
		add := addition{question: "What is the step called?", make: func(p *pack.Pack, e pack.Entry) string {
			return campaignSteps.add(p, pack.CampaignStep{Entry: e, Per: per})
		}}
		return start{repeatLabels[per], about, func() { b.askToAdd(add) }}
	}
	b.pickStart("How often is the step taken?", []start{
		kind(pack.EachModel, "That is alive, as for injuries or experience"),
		kind(pack.EachAdvance, "That has been earned by experience, and not yet had"),
		kind("", "As for income or upkeep"),
	})
}

func campaignStepForm(e editor[pack.CampaignStep]) {
	per := e.now().Per
	scope := func(p *pack.Pack) *formula.Scope { return p.Scopes().ForStep(per)() }
	var repeats []widgets.Option
	for _, repeat := range []pack.Repeat{"", pack.EachModel, pack.EachAdvance} {
		repeats = append(repeats, option(repeat, repeatLabels[repeat]))
	}
	e.add(nameField(e), oneOf(e, "It is taken", func(s *pack.CampaignStep) *pack.Repeat { return &s.Per }, repeats...))
	if per == pack.EachAdvance && len(e.pack.Campaign.AdvanceAt) == 0 {
		e.add(widgets.Warning("No model earns an advance yet. Say what experience earns one, under Terms."))
	}
	condition, order := "always; or such as out", "such as add 1 + kills to experience"
	if per == "" {
		condition, order = "always; or such as won", "such as add 5 * d6 to treasury"
	}
	e.add(e.condition("Only if", condition, scope, func(s *pack.CampaignStep) *pack.Formula { return &s.When }),
		e.orders("What it changes", orderList[pack.CampaignStep]{
			placeholder: order, scope: scope, at: func(s *pack.CampaignStep) *[]pack.Order { return &s.Do },
		}))

	tables := e.pack.Campaign.Tables
	if len(tables) == 0 {
		e.add(note("It can then go to a table. Add one with the Table button, and it can be chosen here."))
		return
	}
	table := func(s *pack.CampaignStep) *string { return &s.Table }
	e.add(oneOf(e, "Then it goes to the table", table, noneOr("None", tables)...))
	if per == "" {
		e.add(note("A table that names a model's stats, items or record needs a step for each model or advance."))
	}
}

var purchases = listing[pack.Purchase]{
	kind: "purchase",
	list: func(p *pack.Pack) *[]pack.Purchase { return &p.Campaign.Purchases },
	detail: func(_ *pack.Pack, bought *pack.Purchase) string {
		return fmt.Sprintf("For %d experience%s", bought.Experience, conditionInWords(bought.When))
	},
	form: func(e editor[pack.Purchase]) {
		name := nameField(e)
		price := e.number("Experience", "0", func(p *pack.Purchase) *int { return &p.Experience })
		e.add(widgets.Line(nil, name, price),
			e.condition("A model can buy it if", "always", veteranScope,
				func(p *pack.Purchase) *pack.Formula { return &p.When }),
			e.orders("What it changes", orderList[pack.Purchase]{
				placeholder: "such as add 1 to Fight, or set Stubborn to 1", scope: veteranScope,
				at: func(p *pack.Purchase) *[]pack.Order { return &p.Do },
			}),
			note("An item that it gives is free. It cannot roll dice: only a step or a table can."))
	},
}

var holdings = listing[pack.Holding]{
	kind:   "holding",
	list:   func(p *pack.Pack) *[]pack.Holding { return &p.Campaign.Holdings },
	detail: holdingInWords,
	form: func(e editor[pack.Holding]) {
		e.add(nameField(e),
			widgets.Flow(
				e.price("Price", func(h *pack.Holding) pack.Amount { return h.Cost },
					func(h *pack.Holding, cost pack.Amount) { h.Cost = cost }),
				e.price("Income", func(h *pack.Holding) pack.Amount { return h.Income },
					func(h *pack.Holding, income pack.Amount) { h.Income = income }),
				e.number("At most", "any", func(h *pack.Holding) *int { return &h.Max })),
			note("An income below 0 is an upkeep. Either counts only where a step names it, as in "+
				"“add holdings income to treasury”. In a formula, the holding's name is how many the warband owns."))
	},
}

func holdingInWords(_ *pack.Pack, h *pack.Holding) string {
	parts := []string{"Costs " + h.Cost.Grouped()}
	switch {
	case h.Income > 0:
		parts = append(parts, "income "+h.Income.Grouped())
	case h.Income < 0:
		parts = append(parts, "upkeep "+(-h.Income).Grouped())
	}
	if h.Max > 0 {
		parts = append(parts, fmt.Sprint("at most ", h.Max))
	}
	return strings.Join(parts, ", ")
}

var scenarios = listing[pack.Scenario]{
	kind: "scenario",
	list: func(p *pack.Pack) *[]pack.Scenario { return &p.Campaign.Scenarios },
	detail: func(_ *pack.Pack, s *pack.Scenario) string {
		detail := "If no earlier one fits"
		if s.When.IsSet() {
			detail = "If " + s.When.Text
		}
		if n := len(s.Models) + len(s.Sides); n > 0 {
			detail += " · " + english.Counted(n, "special rule")
		}
		return detail
	},
	form: scenarioForm,
}

func scenarioForm(e editor[pack.Scenario]) {
	e.add(nameField(e),
		e.condition("It is next if this holds for a warband that is to play", "always; or such as games = 0",
			companyScope, func(s *pack.Scenario) *pack.Formula { return &s.When }),
		e.story("Text", "What the game is about, and how it is set up", 3,
			func(s *pack.Scenario) *string { return &s.Text }))
	models := twistList{
		heading: "Special rules for models, in this game only", noun: "Rule for models",
		condition: "For each model, if", placeholder: "such as add 1 to Move",
		scope: func(p *pack.Pack) *formula.Scope { return p.Scopes().TwistOfModel() },
		at:    func(s *pack.Scenario) *[]pack.Twist { return &s.Models },
	}
	sides := twistList{
		heading: "Special rules for sides' counters, in this game only", noun: "Rule for sides",
		condition: "For each side, if", placeholder: "such as add 1 to Victory",
		scope: func(p *pack.Pack) *formula.Scope { return p.Scopes().TwistOfSide() },
		at:    func(s *pack.Scenario) *[]pack.Twist { return &s.Sides },
	}
	models.addTo(e)
	if len(e.pack.Counters) > 0 || len(e.now().Sides) > 0 {
		sides.addTo(e)
	} else {
		e.add(headed(sides.heading, note("A side has no counters to change. Add one under Counters.")))
	}
}

// twistList describes one of a scenario's two lists of changes.
type twistList struct {
	heading, noun, condition, placeholder string

	scope scopeIn
	at    func(*pack.Scenario) *[]pack.Twist
}

func (l twistList) addTo(e editor[pack.Scenario]) {
	nameAt := func(place int) string { return fmt.Sprint(l.noun, " ", place) }
	orders := orderList[pack.Twist]{
		placeholder: l.placeholder, scope: l.scope, at: func(t *pack.Twist) *[]pack.Order { return &t.Do },
	}
	block := headed(l.heading)
	for i := range *l.at(e.now()) {
		twist := element(e, nameAt(i), l.at, i)
		when := twist.condition(l.condition, "always", l.scope, func(t *pack.Twist) *pack.Formula { return &t.When })
		block.Add(card(e, l.at, i, nil, when, twist.orders("Then", orders)))
	}
	block.Add(widgets.Flow(adder(l.noun, func() {
		place := len(*l.at(e.now()))
		e.do(func(s *pack.Scenario) { *l.at(s) = append(*l.at(s), pack.Twist{}) })
		e.book.form.focus(nameAt(place) + " " + l.condition)
	})))
	e.add(block)
}
