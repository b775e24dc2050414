// Package tree resolves a stored warband into a tree of nodes, each with its
// name, number, costs, profiles and issues. Every price is computed here.
// Cards, forces, lists and screens read the tree, whatever source it came from.
package tree

import (
	"muster/roster"
	"muster/rules/battle"
	"muster/rules/pack"
)

// A source gives meaning to one kind of stored warband.
type source interface {
	// resolve returns the forces, the units and their totals, with any issues that only this source can find.
	resolve(r *roster.Roster) *Warband
	// models returns each model that a unit puts on the table.
	models(u *Unit) []battle.Unit
	// modelCosts returns what each of those models costs.
	modelCosts(u *Unit) []pack.Amount
	// members returns the units that make up a formation, or nil for any other unit.
	members(u *Unit) []Unit
	// options returns what can be added to a unit, or to one of its weapons.
	options(u *Unit, weapon int) []Option
}

// sourceOf chooses the source of a warband that is resolved without catalogues.
func sourceOf(r *roster.Roster, p *pack.Pack) source {
	switch {
	case r.Import != nil:
		return importSource{currency: r.SystemInfo.Currency}
	case p.Missing():
		return packSource{pack.StandIn(p.ID, r.SystemInfo.Name, r.SystemInfo.Currency)}
	}
	return packSource{p}
}

// Resolve prices a warband and returns its tree. It never fails: whatever is
// wrong becomes an Issue on the node concerned. An imported roster needs no pack, so p may then be nil.
func Resolve(r *roster.Roster, p *pack.Pack) *Warband {
	from := sourceOf(r, p)
	w := from.resolve(r)
	w.Roster, w.source = r, from
	w.warnOfTotal()
	return w
}

// Sample resolves a warband that has one model of a template.
func Sample(p *pack.Pack, t *pack.Template) *Warband {
	return Resolve(&roster.Roster{Units: []roster.Unit{roster.FromTemplate(p, t)}}, p)
}
