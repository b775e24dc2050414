package tree

import (
	"cmp"
	"slices"

	"muster/roster"
	"muster/rules/battle"
	"muster/rules/pack"
)

// importSource resolves a roster from another builder, which carries its own prices and text.
type importSource struct {
	currency string // the main kind of cost
}

func (s importSource) resolve(r *roster.Roster) *Warband {
	w := &Warband{
		Pack: pack.StandIn(r.System, r.SystemInfo.Name, r.SystemInfo.Currency), Units: make([]Unit, len(r.Units)),
	}
	w.OtherSystem, w.Text = w.Pack.Name, r.Import.Text
	totals := map[string]pack.Amount{}
	count := func(n *Node) {
		for _, each := range n.All {
			for _, c := range each.Details().Costs {
				totals[c.Kind] = totals[c.Kind].Plus(c.Amount)
			}
		}
	}
	for _, f := range r.Import.Forces {
		force := s.force(f)
		count(&force.Node)
		w.Forces = append(w.Forces, force)
	}
	for i := range r.Units {
		w.Units[i] = s.unit(&r.Units[i])
		u := &w.Units[i]
		count(&u.Node)
		// A reader resolves a roster before Validate has refused a unit that is in no force.
		if u.Option && u.Force >= 0 && u.Force < len(w.Forces) {
			w.Forces[u.Force].Options = append(w.Forces[u.Force].Options, asOption(u))
		}
	}
	w.Total, w.Was = totals[s.currency], totals[s.currency]
	for _, kind := range r.Import.CostKinds {
		w.costs = append(w.costs, roster.Price{Kind: kind, Amount: totals[kind]})
	}
	return w
}

func (s importSource) force(f roster.Detachment) Force {
	node := Node{Kind: KindForce, Name: f.Name, Number: 1, Cost: roster.AmountOf(f.Costs, s.currency)}
	node.written = &roster.Selection{Costs: f.Costs, Text: f.Text}
	return Force{Node: node, Catalogue: f.Catalogue, Within: f.Within}
}

func (s importSource) unit(stored *roster.Unit) Unit {
	selection := stored.Selection
	u := Unit{Node: unitNode(stored), Unit: stored, Force: stored.Force}
	u.Option = stored.Count <= 1 && !selection.HasModels()
	u.Children = []Node{s.node(selection)}
	u.Entry = &u.Children[0]
	u.Cost = u.Entry.Cost
	for _, i := range selection.Members() {
		u.Entry.Children[i].Member = true
	}
	return u
}

func (s importSource) node(from *roster.Selection) Node {
	n := Node{Kind: KindOption, Name: from.Title(), Number: from.Number, written: from}
	if from.Type == "model" {
		n.Kind = KindModel
	}
	n.Children = make([]Node, len(from.Children))
	for i := range from.Children {
		n.Children[i] = s.node(&from.Children[i])
	}
	n.Cost = roster.AmountOf(from.Costs, s.currency).Plus(sum(n.Children))
	return n
}

// asOption returns a unit's entry as its force lists it: with the player's name and notes, and no categories.
func asOption(u *Unit) Node {
	option, written := *u.Entry, *u.Entry.written
	written.Notes, written.Categories = u.Unit.Notes, nil
	option.Name = roster.NameOr(u.Unit.Name, roster.NameOr(written.Name, "Unnamed"))
	option.written = &written
	return option
}

func (s importSource) members(u *Unit) (members []Unit) {
	for i := range u.Entry.Children {
		if u.Entry.Children[i].Member {
			member := roster.ImportedUnit(u.Unit.Selection.Children[i], u.Force)
			members = append(members, s.unit(&member))
		}
	}
	return members
}

func (importSource) models(u *Unit) (models []battle.Unit) {
	for _, group := range u.Unit.SelectedModels() {
		model := battle.Unit{Origin: u.ID, Name: group.Name}
		taken := func(id string) bool {
			_, has := model.Stat(id)
			return has
		}
		for _, f := range group.Stats {
			value, _ := pack.Number(f.Value) // 0 for a figure that is no number
			stat := battle.Stat{ID: pack.IDFor(f.Name, taken), Name: f.Name, Value: value, Text: cmp.Or(f.Value, "–")}
			model.Stats = append(model.Stats, stat)
		}
		for _, p := range group.Weapons {
			model.Weapons = append(model.Weapons, battle.Weapon{Name: p.Name, Profile: p.Figures})
		}
		models = append(models, slices.Repeat([]battle.Unit{model}, group.Count)...)
	}
	return models
}

// modelCosts shares the cost of each selection of models among them. What the unit costs besides is no model's.
func (s importSource) modelCosts(u *Unit) (costs []pack.Amount) {
	for _, group := range u.Unit.SelectedModels() {
		each := s.node(group.Selection).Cost / pack.Amount(max(1, group.Count))
		costs = append(costs, slices.Repeat([]pack.Amount{each}, group.Count)...)
	}
	return costs
}
