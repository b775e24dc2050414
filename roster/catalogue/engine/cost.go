package engine

import (
	"math"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

// costState is one of a node's costs, which is worked out when it is first asked for.
type costState struct {
	amount   float64 // for its whole Number, without its children
	known    bool
	circular bool // it depends on a cost that depends on it, so its modifiers are left out
}

// amountOf rounds a number to the thousandths that prices are kept in.
func amountOf(number float64) pack.Amount {
	one := float64(pack.Whole(1))
	most := float64(pack.MaxAmount)
	return pack.Amount(math.Round(min(max(number*one, -most), most)))
}

func numberOf(amount pack.Amount) float64 { return float64(amount) / float64(pack.Whole(1)) }

// CostTypes returns those of the game system and of the army's catalogues, hidden ones too.
func (a *Army) CostTypes() []*catalogue.CostType { return a.costTypes }

func (a *Army) listCostTypes() {
	a.costTypes = slices.Clone(a.system.CostTypes)
	for _, force := range a.Forces() {
		if force.Book == nil {
			continue
		}
		for _, costType := range force.Book.CostTypes {
			if a.costIndex(costType.ID) < 0 {
				a.costTypes = append(a.costTypes, costType)
			}
		}
	}
}

func (a *Army) costIndex(id string) int {
	return slices.IndexFunc(a.costTypes, func(t *catalogue.CostType) bool { return t.ID == id })
}

// IsShown reports whether a type of cost is one that players see.
func (a *Army) IsShown(costType *catalogue.CostType) bool {
	hidden := costType.Hidden
	for _, m := range costType.Modifiers { // whatever their scope, they are about the army
		if m.Field == catalogue.HiddenField && a.Root.times(&m.When) > 0 {
			hidden = catalogue.IsTrue(m.Value)
		}
	}
	return !hidden
}

func (a *Army) shownCostTypes() []*catalogue.CostType {
	return slices.DeleteFunc(slices.Clone(a.costTypes), func(t *catalogue.CostType) bool { return !a.IsShown(t) })
}

// chooseCurrency keeps the warband's main cost if it has a limit.
// Otherwise it takes points, or the first that is shown.
func (a *Army) chooseCurrency() string {
	shown, stored := a.shownCostTypes(), a.stored.SystemInfo.Currency
	hasStored := slices.ContainsFunc(shown, func(t *catalogue.CostType) bool { return t.Name == stored })
	if len(shown) == 0 || hasStored && a.stored.Limit > 0 {
		return stored
	}
	usual := slices.IndexFunc(shown, func(t *catalogue.CostType) bool { return roster.IsUsualCurrency(t.Name) })
	if usual < 0 && hasStored {
		return stored
	}
	return shown[max(0, usual)].Name
}

// Limit returns the most that the army may cost in a type of cost, and whether it has such a limit.
func (a *Army) Limit(costType *catalogue.CostType) (_ pack.Amount, isSet bool) {
	limit, isSet := a.limits[costType.Name]
	return limit, isSet
}

// limitOf is Limit as a query has it: -1 for none.
func (a *Army) limitOf(costTypeID string) float64 {
	at := a.costIndex(costTypeID)
	if at < 0 {
		return -1
	}
	limit, isSet := a.Limit(a.costTypes[at])
	if !isSet {
		return -1
	}
	return numberOf(limit)
}

// Cost returns what the node's whole Number costs, without what is in it.
func (n *Node) Cost(costType *catalogue.CostType) pack.Amount { return amountOf(n.costOf(costType.ID)) }

// Total returns what the node costs with all that is in it.
func (n *Node) Total(costType *catalogue.CostType) (total pack.Amount) {
	for each := range n.All {
		total = total.Plus(each.Cost(costType))
	}
	return total
}

// Totals returns its Total in each type of cost that is shown, leaving out any that is 0.
func (n *Node) Totals() []roster.Price { return pricesIn(n.army.shownCostTypes(), n.Total) }

// pricesIn returns an amount for each of some types of cost, leaving out any that is 0.
func pricesIn(costTypes []*catalogue.CostType, amount func(*catalogue.CostType) pack.Amount) (prices []roster.Price) {
	for _, costType := range costTypes {
		if price := amount(costType); price != 0 {
			prices = append(prices, roster.Price{Kind: costType.Name, Amount: price})
		}
	}
	return prices
}

// costOf returns one of the node's own costs. A modifier that counts costs never counts the one that it changes.
func (n *Node) costOf(costTypeID string) float64 {
	a := n.army
	at := a.costIndex(costTypeID)
	switch {
	case at < 0 || n.Kind == 0 || n.Number == 0:
		return 0
	case n.IsLost():
		return numberOf(roster.AmountOf(n.keptCosts(), a.costTypes[at].Name))
	case n.costs == nil:
		n.costs = make([]costState, len(a.costTypes))
	}
	state := &n.costs[at]
	if state.known {
		return state.amount
	}
	if started := slices.Index(a.costing, state); started >= 0 {
		markCircle(a.costing[started:])
		return 0
	}
	a.costing = append(a.costing, state)
	each := modifiedNumber(n.Option.Cost(costTypeID), n.modifiers(costTypeID))
	a.costing = a.costing[:len(a.costing)-1]
	if state.circular {
		each = n.Option.Cost(costTypeID)
	}
	state.amount, state.known = each*float64(n.Number), true
	return state.amount
}

// markCircle marks costs of which each needs the next, and the last needs the first.
// One that needs itself is no circle.
func markCircle(circle []*costState) {
	if len(circle) > 1 {
		for _, state := range circle {
			state.circular = true
		}
	}
}

// keptCosts returns the last prices of something that the data no longer has, for as many of it as there now are.
func (n *Node) keptCosts() []roster.Price {
	if n.Kind == catalogue.Force {
		return n.detachment.Costs
	}
	prices := slices.Clone(n.selection.Costs)
	if n.selection.Number > 0 && n.selection.Number != n.Number {
		for i := range prices {
			prices[i].Amount = amountOf(numberOf(prices[i].Amount) * float64(n.Number) / float64(n.selection.Number))
		}
	}
	return prices
}
