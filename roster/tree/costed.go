package tree

import (
	"fmt"
	"strconv"

	"muster/roster"
	"muster/rules/costing"
	"muster/rules/formula"
	"muster/rules/pack"
)

// This file puts into the tree what package costing makes of a warband: formula prices, squads and force rules.

// review costs the units, and returns the findings of each. Those of the whole warband become its issues.
func (w *Warband) review(r *roster.Roster) map[*costing.Unit][]costing.Finding {
	w.force = costing.Force{Pack: w.Pack, Faction: r.Faction.ID, Limit: r.Limit}
	if r.Campaign != nil && r.Campaign.Seasoned {
		w.force.Lifted = w.Pack.Campaign.Lifts
	}
	w.force.Units = make([]*costing.Unit, len(r.Units))
	for i := range r.Units {
		w.force.Units[i] = r.Units[i].Costing(w.Pack, r.Faction.ID)
	}
	w.checkFaction(r.Faction)
	if !w.HasRules() {
		return nil
	}
	w.reviewed = w.force.Review()
	findings := map[*costing.Unit][]costing.Finding{}
	for _, f := range w.reviewed.Findings {
		if f.Unit == nil {
			w.Issues = append(w.Issues, issueOf(f))
		} else {
			findings[f.Unit] = append(findings[f.Unit], f)
		}
	}
	return findings
}

func (w *Warband) checkFaction(chosen roster.Choice) {
	p := w.Pack
	var names []string
	for _, f := range p.Factions {
		names = append(names, f.Name)
	}
	w.Faction = roster.NameOr(chosen.Name, chosen.ID)
	faction := pack.Find(p.Factions, chosen.ID)
	switch {
	case faction != nil:
		w.Faction = faction.Name
	case chosen.ID != "" && !p.Missing():
		text := fmt.Sprintf("%s has no faction called %s", p.Name, w.Faction)
		w.warn(WrongFaction, text+roster.NameOr(formula.DidYouMean(w.Faction, names), "."))
	case p.FactionRequired:
		w.warn(WrongFaction, "The warband needs a faction.")
	}
}

func issueOf(f costing.Finding) Issue { return Issue{Code: Code(f.Code), Rule: f.Rule, Text: f.Text} }

// applyCosting gives a unit that has its list prices what the formulas make of it, and its members if it is a squad.
func (u *Unit) applyCosting(costed *costing.Unit, findings []costing.Finding) {
	p, stored := costed.Pack, u.Unit
	u.costed = costed
	u.applyModel(costed.Own, p, findings)
	if stored.Template.ID == "" && p.OnlyTemplates() {
		u.Issues = append(u.Issues, Issue{Code: NotInPack, Text: "It is none of the units of " + p.Name + "."})
	}
	u.Squad = make([]Unit, 0, len(costed.Members))
	for i, m := range costed.Members {
		set := resolveMember(stored, i, costed)
		set.applyModel(m, p, findings)
		set.Cost = set.Each.Times(set.Number)
		u.was = u.was.Plus(set.was)
		u.Squad = append(u.Squad, set)
		u.Children = append(u.Children, set.Node)
	}
	u.sortChildren(len(u.Stats), len(u.Items), len(u.Weapons))
	u.Cost = costed.Cost
	u.was = u.was.Plus(u.lastSeen(stored.UnitAdjustment, costed.Adjustment))
	if stored.IsSquad() {
		u.Each = u.Cost
	}
}

// lastSeen returns an adjustment as the player last saw it. A unit that was never priced has only the present one.
func (u *Unit) lastSeen(stored, present pack.Amount) pack.Amount {
	if u.Unit.RemembersPrices() {
		return stored
	}
	return present
}

// resolveMember returns one of a squad's sets with its list prices.
func resolveMember(squad *roster.Unit, i int, costed *costing.Unit) Unit {
	p, stored, m := costed.Pack, &squad.Members[i], costed.Members[i]
	set := Unit{Unit: stored, costed: costed, kind: squad.Kind(p)}
	set.Node = Node{Kind: KindMember, ID: strconv.Itoa(i), Number: stored.Count}
	set.Name = stored.MemberName(p, costed.Template)

	nodes := make([]Node, 1, 1+len(p.Stats)+len(stored.Items)+len(stored.Weapons))
	if m.Member != nil {
		nodes[0] = choiceNode(KindTemplate, stored.Template, m.Member.Name, m.Base)
	} else {
		nodes[0] = lostNode(KindTemplate, stored.Template, p)
	}
	for at := range p.Stats {
		c, _ := stored.Stat(&p.Stats[at], nil)
		nodes = append(nodes, choiceNode(KindStat, c, p.Stats[at].FullName(), m.Stats[at].Cost))
	}
	for _, c := range stored.Stats {
		if p.Stat(c.ID) == nil {
			lost := lostNode(KindStat, c, p)
			lost.Issues = nil // the squad has the same stat, and its warning
			nodes = append(nodes, lost)
		}
	}
	stats := len(nodes) - 1
	gear := append(gearLists(stored), squad.Items)
	set.Issues = groupIssues(gear, p, set.kind)
	nodes = appendItems(nodes, stored.Items, p, gear...)
	set.Children = appendWeapons(nodes, stored, p, squad.Items)
	set.sortChildren(stats, len(stored.Items), len(stored.Weapons))
	set.warnOfMisfits()
	return set
}

// applyModel gives the nodes of one model their real values, prices and issues, and works out what it cost before.
func (u *Unit) applyModel(m *costing.Model, p *pack.Pack, findings []costing.Finding) {
	u.model, u.Each = m, m.Each
	var wasEach, wasOnce pack.Amount
	reprice := func(n *Node, cost pack.Amount, once bool) {
		n.Cost = cost
		if !n.remembered {
			n.lastCost = cost
		}
		if once {
			wasOnce = wasOnce.Plus(n.lastCost)
		} else {
			wasEach = wasEach.Plus(n.lastCost)
		}
	}
	if u.Template().ID != "" {
		reprice(&u.Children[0], m.Base, u.Unit.IsSquad())
	}
	for i := range u.Stats {
		n := &u.Stats[i]
		if i < len(m.Stats) {
			n.Value, n.Shown = m.Stats[i].Chosen, m.Stats[i].Value
		}
		if u.Unit.IsSquad() {
			n.Cost = 0 // its members pay
		} else {
			reprice(n, n.Cost, false)
		}
	}
	gear := u.gearNodes()
	for i, n := range gear {
		g := &m.Gear[i]
		n.Once, n.Replaced, n.Uses = g.Once, g.Replaced, g.Uses
		reprice(n, g.Cost, g.Once)
		if g.Replaced {
			n.Cost, n.gives, n.Issues = 0, nil, nil
		}
	}
	for i := range u.Weapons {
		u.Weapons[i].settleWeapon(u.Unit.Weapons[i])
	}
	wasEach = wasEach.Plus(u.lastSeen(u.Unit.ModelAdjustment, m.Adjustment))
	u.was = wasEach.Times(u.Number).Plus(wasOnce)

	for _, f := range findings {
		if f.Model == m || f.Model == nil && u.Kind == KindUnit {
			n := u.nodeAt(f.Place, gear, p)
			n.Issues = append(n.Issues, issueOf(f))
		}
	}
}

// gearNodes returns the nodes of the unit's items and of its weapons' parts, in the order of costing.Model.Gear.
func (u *Unit) gearNodes() (nodes []*Node) {
	for i := range u.Items {
		nodes = append(nodes, &u.Items[i])
	}
	for _, w := range u.Weapons {
		for i := range w.Children {
			nodes = append(nodes, &w.Children[i])
		}
	}
	return nodes
}

func (u *Unit) nodeAt(place costing.Place, gear []*Node, p *pack.Pack) *Node {
	for i := range gear {
		if place.Gear == &u.model.Gear[i] {
			return gear[i]
		}
	}
	for i := range p.Stats {
		if place.Stat == &p.Stats[i] {
			return &u.Stats[i]
		}
	}
	return &u.Node
}

// Budgets returns the warband's budgets, such as its rarity.
func (w *Warband) Budgets() []costing.Gauge { return w.budgets[nil] }

// Allowances writes how the warband stands against each of its limits that has a maximum, as in "Brutes 1 of 2".
func (w *Warband) Allowances() (written []string) {
	for _, g := range w.reviewed.Gauges {
		if g.Unit == nil && g.Code == costing.BrokenLimit && !g.Short {
			written = append(written, g.String())
		}
	}
	return written
}

// ModelBudgets returns the budgets of each model of a unit, or of one of a squad's sets.
func (w *Warband) ModelBudgets(u *Unit) []costing.Gauge {
	if u.model == nil {
		return nil
	}
	return w.budgets[u.model]
}

// addCurrencies notes the force's other costs, and sorts the budgets by whose they are.
func (w *Warband) addCurrencies() {
	for i, c := range w.Pack.Currencies {
		if c.Per != pack.PerModel {
			w.costs = append(w.costs, roster.Price{Kind: c.Name, Amount: w.reviewed.Spent[i]})
		}
	}
	w.budgets = map[*costing.Model][]costing.Gauge{}
	for _, g := range w.reviewed.Gauges {
		if g.Code == costing.OverBudget {
			w.budgets[g.Model] = append(w.budgets[g.Model], g)
		}
	}
}

// OtherCostsOf writes what a unit costs in the force's other currencies, leaving out any that is 0.
func (w *Warband) OtherCostsOf(u *Unit) (written []string) {
	for i, c := range w.Pack.Currencies {
		if c.Per != pack.PerModel && u.costed.Spent[i] != 0 {
			written = append(written, roster.Price{Kind: c.Name, Amount: u.costed.Spent[i]}.String())
		}
	}
	return written
}

// Workings returns the working of each of the unit's prices that a formula gives.
func (u *Unit) Workings() []costing.Working {
	if u.costed == nil {
		return nil
	}
	return u.costed.Workings()
}
