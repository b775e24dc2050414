package costing

import (
	"slices"

	"muster/rules/formula"
	"muster/rules/pack"
)

// mostUses is the highest number of uses that an item is given.
const mostUses = 999

// price prices the gear, then the models, and then the unit.
func (u *Unit) price() {
	for _, m := range u.all() {
		m.priceGear()
		m.priceBase()
	}
	for _, m := range u.Models() {
		m.price()
	}
	if u.Template != nil {
		u.Adjustment = 0
	}
	if price := u.priceFormula(); price.IsSet() {
		u.Adjustment = u.Own.amount(price, u.priceNames(), Place{}, "Its price").Plus(-u.partsCost())
	}
	u.Cost = u.partsCost().Plus(u.Adjustment)
	u.spend()
}

// priceFormula returns the price of the unit as a whole, if its template has one.
func (u *Unit) priceFormula() pack.Formula {
	if u.Template == nil || !u.Template.Price.IsSet() {
		return pack.Formula{}
	}
	return u.Pack.FactionPrice(u.Faction, u.Template.ID, u.Template.Price)
}

func (u *Unit) priceNames() formula.Env { return unitNames{Unit: u} }

// partsCost adds up the models, and what the unit pays for once.
func (u *Unit) partsCost() pack.Amount {
	cost := u.sum(func(m *Model) pack.Amount { return m.Each })
	if u.IsSquad() {
		cost = cost.Plus(u.Own.Base)
	}
	for _, g := range u.Own.Gear {
		if g.Once {
			cost = cost.Plus(g.Cost)
		}
	}
	return cost
}

// sum adds up an amount over every model.
func (u *Unit) sum(each func(*Model) pack.Amount) (total pack.Amount) {
	for _, m := range u.Models() {
		total = total.Plus(each(m).Times(m.Count))
	}
	return total
}

// priceGear prices the upgrades last, as they may depend on their weapons.
func (m *Model) priceGear() {
	for _, upgrades := range []bool{false, true} {
		for i := range m.Gear {
			g := &m.Gear[i]
			if g.Item != nil && (g.Item.Group.Use == pack.AsUpgrade) == upgrades {
				m.priceItem(g)
			}
		}
	}
}

func (m *Model) priceItem(g *Gear) {
	if g.Replaced {
		if !g.Item.Own {
			g.Cost = 0
		}
		return
	}
	item, names, place := g.Item, itemNames{model: m, gear: g}, Place{Gear: g}
	if item.Uses.IsSet() {
		uses, err := item.Uses.Eval(names)
		m.failed(err, place, "The uses of "+item.Name)
		g.Uses = max(0, min(mostUses, uses.Int()))
	}
	if price := m.itemFormula(g); price.IsSet() {
		g.Cost = m.amount(price, names, place, "The price of "+item.Name)
	} else if !item.Own {
		g.Cost = item.Cost
	}
	if len(item.Costs) > 0 {
		g.spent = m.costs(item.Costs, names, place, item.Name)
	}
}

func (m *Model) itemFormula(g *Gear) pack.Formula {
	if g.Item == nil || g.Item.Own || g.Replaced {
		return pack.Formula{}
	}
	return m.unit.Pack.FactionPrice(m.unit.Faction, g.Item.ID, g.Item.Price)
}

func (m *Model) priceBase() {
	t := m.unit.Template
	if m.Member != nil {
		m.Base = m.Member.Cost
	}
	if t == nil || m != m.unit.Own {
		return
	}
	m.Base = t.Cost
	price := m.unit.Pack.FactionPrice(m.unit.Faction, t.ID, pack.Formula{})
	if price.IsSet() && !t.Price.IsSet() {
		m.Base = m.amount(price, m.names(), Place{}, "The price of "+t.Name)
	}
}

func (m *Model) price() {
	p := m.unit.Pack
	if !p.Missing() {
		m.Adjustment = 0
	}
	if p.ModelPrice.IsSet() {
		m.Adjustment = m.amount(p.ModelPrice, m.names(), Place{}, "Its price").Plus(-m.coveredCost())
	}
	m.Each = m.Base.Plus(m.statsCost()).Plus(m.LostCost).Plus(m.Adjustment)
	for _, g := range m.Gear {
		if !g.Once && !g.Replaced {
			m.Each = m.Each.Plus(g.Cost)
		}
	}
}

// coveredCost adds up the prices that the pack's model_price takes the place of.
func (m *Model) coveredCost() pack.Amount {
	cost := m.statsCost()
	for i := range m.Gear {
		if m.Covers(&m.Gear[i]) {
			cost = cost.Plus(m.Gear[i].Cost)
		}
	}
	return cost
}

// Covers reports whether the price of a piece of the model's gear goes into the pack's model_price, and not on top.
func (m *Model) Covers(g *Gear) bool {
	price := m.unit.Pack.ModelPrice
	if !price.IsSet() || g.Item == nil || g.Once || g.Replaced {
		return false
	}
	return mentions(price, formula.Ref{Class: pack.OfSpending, ID: g.Item.Group.ID})
}

func mentions(f pack.Formula, ref formula.Ref) bool {
	if !f.IsSet() {
		return false
	}
	for mentioned := range f.Mentions {
		if mentioned == ref {
			return true
		}
	}
	return false
}

func (m *Model) statsCost() (cost pack.Amount) {
	for i := range m.Stats {
		cost = cost.Plus(m.Stats[i].Cost)
	}
	return cost
}

// spending returns what one model pays for its items of a group.
func (m *Model) spending(group string) (cost pack.Amount) {
	for g := range m.held {
		if g.Item != nil && g.Item.Group.ID == group && !g.Once {
			cost = cost.Plus(g.Cost)
		}
	}
	return cost
}

func (u *Unit) spending(group string) (cost pack.Amount) {
	for g, copies := range u.held {
		if g.Item != nil && g.Item.Group.ID == group {
			cost = cost.Plus(g.Cost.Times(copies))
		}
	}
	return cost
}

// spend works out what the unit and its models cost in the other currencies.
func (u *Unit) spend() {
	u.Spent = make([]pack.Amount, len(u.Pack.Currencies))
	if len(u.Spent) == 0 {
		return
	}
	for _, m := range u.Models() {
		m.spend()
		addEach(u.Spent, m.Spent, m.Count)
	}
	if u.IsSquad() && u.Template != nil {
		addEach(u.Spent, u.Own.costs(u.Template.Costs, u.Own.names(), Place{}, u.Template.Name), 1)
	}
	for _, g := range u.Own.Gear {
		if g.Once {
			addEach(u.Spent, g.spent, 1)
		}
	}
}

func (m *Model) spend() {
	u := m.unit
	m.Spent = make([]pack.Amount, len(u.Pack.Currencies))
	for i, c := range u.Pack.Currencies {
		if c.Base.IsSet() {
			m.Spent[i] = m.amount(c.Base, m.names(), Place{}, "Its "+c.Name)
		}
	}
	if !u.IsSquad() && u.Template != nil {
		addEach(m.Spent, m.costs(u.Template.Costs, m.names(), Place{}, u.Template.Name), 1)
	}
	for _, g := range m.Gear {
		if !g.Once {
			addEach(m.Spent, g.spent, 1)
		}
	}
}

func addEach(sums, amounts []pack.Amount, times int) {
	for i, amount := range amounts {
		sums[i] = sums[i].Plus(amount.Times(times))
	}
}

// costs works out what something with a name costs in each of the pack's other currencies.
func (m *Model) costs(costs pack.Costs, names formula.Env, at Place, name string) []pack.Amount {
	amounts := make([]pack.Amount, len(m.unit.Pack.Currencies))
	for i, c := range m.unit.Pack.Currencies {
		if cost := costs[c.ID]; cost.IsSet() {
			amounts[i] = m.amount(cost, names, at, "The "+c.Name+" of "+name)
		}
	}
	return amounts
}

// amount works out a price. One that fails is 0, and is a finding about its subject.
func (m *Model) amount(f pack.Formula, names formula.Env, at Place, subject string) pack.Amount {
	amount, err := f.Amount(names)
	m.failed(err, at, subject)
	for i := range m.Stats {
		s := &m.unit.Pack.Stats[i]
		isBlank := s.Blank && s.IsFor(m.unit.Template) && m.Stats[i].Value == ""
		if isBlank && mentions(f, formula.Ref{Class: pack.OfStat, ID: s.ID}) {
			m.find(FormulaFailed, s.ID, at, "%s counts %s as 0, as that is blank.", subject, s.FullName())
		}
	}
	return amount
}

// Working is a formula price, with the value of each name in it.
type Working struct{ Of, Text string }

// Workings returns the working of each price in the unit that a formula gives, unless that is a plain number.
func (u *Unit) Workings() (all []Working) {
	add := func(of string, f pack.Formula, names formula.Env) {
		if !f.IsSet() {
			return
		}
		amount, err := f.Amount(names)
		text := f.Working(names)
		working := Working{of, text + " = " + amount.Grouped()}
		if err == nil && text != f.Text && !slices.Contains(all, working) {
			all = append(all, working)
		}
	}
	for _, m := range u.all() {
		switch {
		case m.Member != nil:
			add(m.Member.Name, u.Pack.ModelPrice, m.names())
		case !m.isWhole():
			add("Profile", u.Pack.ModelPrice, m.names())
		}
		for i := range m.Gear {
			if g := &m.Gear[i]; g.Item != nil {
				add(g.Item.Name, m.itemFormula(g), itemNames{model: m, gear: g})
			}
		}
	}
	add("The unit", u.priceFormula(), u.priceNames())
	return all
}
