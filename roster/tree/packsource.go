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
	for i := range r.Units {
		w.Units[i] = resolveUnit(&r.Units[i], p)
		u := &w.Units[i]
		w.Total = w.Total.Plus(u.Cost)
		for _, n := range u.All {
			w.Was = w.Was.Plus(n.lastCost.Times(u.Number))
		}
		for t, tally := range u.Tallies {
			w.Tallies[t].Value += tally.Value * u.Number
			w.Tallies[t].Assumed = w.Tallies[t].Assumed || tally.Assumed
		}
	}
	if p.Money() != "" {
		w.costs = []roster.Price{{Kind: p.Money(), Amount: w.Total}}
	}
	return w
}

func (s packSource) models(u *Unit) []battle.Unit {
	return slices.Repeat([]battle.Unit{u.model(s.pack)}, u.Number)
}

func (packSource) modelCosts(u *Unit) []pack.Amount {
	return slices.Repeat([]pack.Amount{u.Each}, u.Number)
}

func (packSource) members(*Unit) []Unit { return nil }

func emptyTallies(p *pack.Pack) []Tally {
	tallies := make([]Tally, len(p.Tallies))
	for i, t := range p.Tallies {
		tallies[i] = Tally{ID: t.ID, Name: t.Name}
	}
	return tallies
}

func resolveUnit(stored *roster.Unit, p *pack.Pack) Unit {
	gear := [][]roster.Choice{stored.Items}
	for _, w := range stored.Weapons {
		gear = append(gear, w.Parts)
	}
	u := Unit{Node: unitNode(stored), Unit: stored, Tallies: emptyTallies(p)}
	u.Issues = groupIssues(gear, p)

	size := len(p.Stats) + len(stored.Items) + len(stored.Weapons)
	if stored.Template.ID != "" {
		size++
	}
	nodes := make([]Node, 0, size)
	if stored.Template.ID != "" {
		nodes = append(nodes, templateNode(stored, p))
	}
	firstStat := len(nodes)
	nodes = appendStats(nodes, stored, p)
	firstItem := len(nodes)
	nodes = appendItems(nodes, stored.Items, p, gear...)
	firstWeapon := len(nodes)
	u.Children = appendWeapons(nodes, stored, p)
	u.placeIssues(nil)

	u.Stats = slices.Clip(u.Children[firstStat:firstItem])
	u.Items = slices.Clip(u.Children[firstItem:firstWeapon])
	u.Weapons = slices.Clip(u.Children[firstWeapon:])
	u.Each = sum(u.Children)
	u.Cost = u.Each.Times(u.Number)
	for i := range u.Tallies {
		u.Tallies[i].Value, u.Tallies[i].Assumed = u.given(u.Tallies[i].ID)
	}
	return u
}

func appendWeapons(nodes []Node, u *roster.Unit, p *pack.Pack) []Node {
	slots, slotWarnings := u.Slots(p)
	for i, w := range u.Weapons {
		parts := appendItems(make([]Node, 0, len(w.Parts)), w.Parts, p, w.Parts, u.Items)
		if slotWarnings[i] != "" {
			parts[0].warn(WrongSlot, slotWarnings[i])
		}
		var names []string
		for _, part := range parts {
			names = append(names, part.Name)
		}
		nodes = append(nodes, Node{
			Kind: KindWeapon, ID: strconv.Itoa(i), Name: roster.NameOr(w.Name, strings.Join(names, " + ")), Number: 1,
			Slot: slots[i], Cost: sum(parts), Profile: weaponProfile(w, parts), Children: parts,
		})
	}
	return nodes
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
