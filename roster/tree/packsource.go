package tree

import (
	"slices"
	"strconv"
	"strings"

	"muster/roster"
	"muster/rules/battle"
	"muster/rules/pack"
)

// packSource resolves a warband whose units are choices from a pack.
type packSource struct{ pack *pack.Pack }

func (s packSource) resolve(r *roster.Roster) *Warband {
	p := s.pack
	w := &Warband{Pack: p, Tallies: emptyTallies(p), Units: make([]Unit, len(r.Units))}
	w.Forces = []Force{{Node: Node{Kind: KindForce, Number: 1}}}
	w.Offers = Offers{NewUnits: true, Choices: true, Prices: true}
	if p.Missing() {
		w.warn(RulesMissing, "The rules of "+p.Name+" are not here, so everything keeps its last price.")
	}
	findings := w.review(r)
	for i := range r.Units {
		u, costed := &w.Units[i], w.force.Units[i]
		*u = resolveUnit(&r.Units[i], p)
		if costed != nil {
			u.applyCosting(costed, slices.Concat(costed.Findings, findings[costed]))
		}
		u.placeIssues(nil)
		w.Total, w.Was = w.Total.Plus(u.Cost), w.Was.Plus(u.was)
		w.addTallies(u)
	}
	if p.Money() != "" {
		w.costs = []roster.Price{{Kind: p.Money(), Amount: w.Total}}
	}
	w.addCurrencies()
	return w
}

// addTallies works out a unit's tallies, and adds them to the warband's.
func (w *Warband) addTallies(u *Unit) {
	for i := range u.Tallies {
		tally := &u.Tallies[i]
		tally.Value, tally.Assumed = u.given(tally.ID)
		ofUnit := tally.Value * u.Number
		if u.costed != nil {
			ofUnit = u.costed.Tally(tally.ID)
		}
		if u.Unit.IsSquad() {
			tally.Value = ofUnit
		}
		w.Tallies[i].Value += ofUnit
		w.Tallies[i].Assumed = w.Tallies[i].Assumed || tally.Assumed
	}
}

func (s packSource) models(u *Unit) []battle.Unit {
	return slices.Repeat([]battle.Unit{u.piece(s.pack)}, u.Pieces())
}

// modelCosts shares what the unit pays once equally among its pieces.
func (packSource) modelCosts(u *Unit) []pack.Amount {
	return slices.Repeat([]pack.Amount{u.Cost / pack.Amount(max(1, u.Pieces()))}, u.Pieces())
}

func (packSource) members(*Unit) []Unit { return nil }

func emptyTallies(p *pack.Pack) []Tally {
	tallies := make([]Tally, len(p.Tallies))
	for i, t := range p.Tallies {
		tallies[i] = Tally{ID: t.ID, Name: t.Name}
	}
	return tallies
}

// gearLists returns a unit's items, and then the parts of each weapon.
func gearLists(stored *roster.Unit) [][]roster.Choice {
	gear := [][]roster.Choice{stored.Items}
	for _, w := range stored.Weapons {
		gear = append(gear, w.Parts)
	}
	return gear
}

// resolveUnit returns a unit at its list prices, without any members.
func resolveUnit(stored *roster.Unit, p *pack.Pack) Unit {
	gear := gearLists(stored)
	u := Unit{Node: unitNode(stored), Unit: stored, Tallies: emptyTallies(p), kind: stored.Kind(p)}
	if !stored.IsSquad() { // each set of a squad is held to the groups by itself
		u.Issues = groupIssues(gear, p, u.kind)
	}
	for i := range stored.Members {
		gear = append(gear, gearLists(&stored.Members[i])...)
	}

	size := len(p.Stats) + len(stored.Items) + len(stored.Weapons) + len(stored.Members)
	if stored.Template.ID != "" {
		size++
	}
	nodes := make([]Node, 0, size)
	if stored.Template.ID != "" {
		nodes = append(nodes, templateNode(stored, p))
	}
	firstStat := len(nodes)
	nodes = appendStats(nodes, stored, p)
	stats := len(nodes) - firstStat
	nodes = appendItems(nodes, stored.Items, p, gear...)
	u.Children = appendWeapons(nodes, stored, p, nil)
	u.sortChildren(stats, len(stored.Items), len(stored.Weapons))
	u.warnOfMisfits()

	u.Each = sum(u.Children)
	u.Cost = u.Each.Times(u.Number)
	for _, n := range u.All {
		u.was = u.was.Plus(n.lastCost.Times(u.Number))
	}
	return u
}

// sortChildren points Stats, Items and Weapons at so many of the Children, which follow any template in that order.
func (u *Unit) sortChildren(stats, items, weapons int) {
	rest := u.Children
	if u.Unit.Template.ID != "" {
		rest = rest[1:]
	}
	u.Stats, rest = slices.Clip(rest[:stats]), rest[stats:]
	u.Items, rest = slices.Clip(rest[:items]), rest[items:]
	u.Weapons = slices.Clip(rest[:weapons])
}

// appendWeapons adds a node for each of a unit's weapons. Their needs may also be met by the items of its squad.
func appendWeapons(nodes []Node, u *roster.Unit, p *pack.Pack, ofSquad []roster.Choice) []Node {
	slots, slotWarnings := u.Slots(p)
	for i, w := range u.Weapons {
		parts := appendItems(make([]Node, 0, len(w.Parts)), w.Parts, p, w.Parts, u.Items, ofSquad)
		if slotWarnings[i] != "" {
			parts[0].warn(WrongSlot, slotWarnings[i])
		}
		weapon := Node{Kind: KindWeapon, ID: strconv.Itoa(i), Number: 1, Slot: slots[i], Children: parts}
		weapon.settleWeapon(w)
		nodes = append(nodes, weapon)
	}
	return nodes
}

// settleWeapon works out a weapon's name, price and profile from its parts. It is replaced if all of those are.
func (n *Node) settleWeapon(w roster.Weapon) {
	parts := Kept(n.Children)
	n.Replaced = len(parts) == 0 && len(n.Children) > 0
	if n.Replaced {
		parts = n.Children
	}
	var names []string
	for _, part := range parts {
		names = append(names, part.Titled())
	}
	n.Name = roster.NameOr(w.Name, strings.Join(names, " + "))
	n.Cost, n.Profile = sum(parts), weaponProfile(w, parts)
}

// Kept returns the nodes that have not been replaced.
func Kept(nodes []Node) []Node {
	isReplaced := func(n Node) bool { return n.Replaced }
	if !slices.ContainsFunc(nodes, isReplaced) {
		return nodes
	}
	return slices.DeleteFunc(slices.Clone(nodes), isReplaced)
}

// weaponProfile returns the figures of the weapon's parts, with those that the player has written in their place.
func weaponProfile(w roster.Weapon, parts []Node) (figures pack.Profile) {
	for _, part := range parts {
		figures = append(figures, part.Profile...)
	}
	for _, f := range w.Profile {
		if f.Value != "" || figures.Get(f.Name) == "" {
			figures = figures.With(f)
		}
	}
	return figures
}

// given returns what the unit's items add to a stat or a tally, and whether any of that is assumed.
func (u *Unit) given(id string) (amount int, assumed bool) {
	total := pack.BonusTotal{To: id}
	for _, n := range u.All {
		total.Add(n.gives)
	}
	return total.Amount, total.Assumed
}
