// Package engine works out a warband from its game's catalogues: what each choice is called and costs, which limits
// are broken, and what else can be chosen. It also makes the edits that such a warband takes.
//
// A stored warband holds the price and the text of each selection, so it is whole without its catalogues.
// Open finds each selection's entry, and Army.Roster writes the warband out again as the catalogues now have it.
package engine

import (
	"cmp"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

// Army is a warband together with its game's data. It works things out as they are asked for, and remembers them,
// so it is not safe for concurrent use.
type Army struct {
	Game *catalogue.Game
	Root *Node // holds the forces

	stored    *roster.Roster // as it was opened
	system    *catalogue.Book
	costTypes []*catalogue.CostType
	currency  string                 // the name of the main type of cost
	limits    map[string]pack.Amount // by the name of the type of cost

	seen    map[string]bool // every id that anything in the army has had, so that most counts are 0 without a walk
	counts  map[countKey]float64
	costing []*costState // the costs that are being worked out, each needed by the one before
	added   int          // selections, by the edit that is being made
}

// New returns an empty warband for a game, with the limits that its game system starts with.
func New(game *catalogue.Game, name string) (*roster.Roster, error) {
	empty := &roster.Roster{ID: roster.NewID(), Name: name, System: pack.Imported, Import: &roster.Import{}}
	a, err := Open(empty, game)
	if err != nil {
		return nil, err
	}
	for _, costType := range a.costTypes {
		if costType.Limit >= 0 {
			a.limits[costType.Name] = amountOf(costType.Limit)
		}
	}
	return a.Roster(), nil
}

// Open works out a warband that has an Import. It fails only if a file of the game that it needs cannot be read.
func Open(r *roster.Roster, game *catalogue.Game) (*Army, error) {
	system, err := game.Book(game.ID)
	if err != nil {
		return nil, err
	}
	a := &Army{Game: game, stored: r, system: system, seen: map[string]bool{}, counts: map[countKey]float64{}}
	a.Root = &Node{army: a, Book: system, Number: 1}
	if err := a.bind(r); err != nil {
		return nil, err
	}
	a.listCostTypes()
	a.settle(a.Root)
	a.currency = a.chooseCurrency()
	a.limits = map[string]pack.Amount{}
	for _, limit := range r.Import.Limits {
		a.limits[limit.Kind] = limit.Amount
	}
	if r.Limit > 0 {
		a.limits[cmp.Or(r.SystemInfo.Currency, a.currency)] = r.Limit
	}
	return a, nil
}

// IsFor reports whether a warband is one of a game's: by the id of its game system or, if it has none, by the name.
func IsFor(r *roster.Roster, gameID, gameName string) bool {
	if r.Import == nil {
		return false
	}
	if r.Import.SystemID != "" {
		return r.Import.SystemID == gameID
	}
	namesCatalogue := slices.ContainsFunc(r.Import.Forces, func(f roster.Detachment) bool { return f.Catalogue != "" })
	return namesCatalogue && pack.SameWords(r.SystemInfo.Name, gameName)
}

// Needs returns the ids of the books that Open will ask a game for.
func Needs(r *roster.Roster, game *catalogue.Game) []string {
	ids := []string{game.ID}
	for i := range r.Import.Forces {
		id := catalogueOf(&r.Import.Forces[i], game)
		if id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Forces returns every force, each before those that are part of it.
func (a *Army) Forces() (forces []*Node) {
	var add func(*Node)
	add = func(parent *Node) {
		for _, force := range parent.Forces {
			forces = append(forces, force)
			add(force)
		}
	}
	add(a.Root)
	return forces
}

// Units returns the selections at the top of each force, in the order of the Units of Roster.
func (a *Army) Units() (units []*Node) {
	for _, force := range a.Forces() {
		units = append(units, force.Children...)
	}
	return units
}

// settle forgets what was worked out for a node and all that is in it, and gives each its categories.
// A category can depend on another's being there, so that takes some rounds.
func (a *Army) settle(top *Node) {
	const mostRounds = 5
	for n := range top.All {
		n.costs, n.reaching = nil, nil
		n.setCategories(n.linkedCategories())
		n.noteIDs()
	}
	for n := range top.All {
		n.sendModifiers(top)
	}
	for range mostRounds {
		clear(a.counts)
		changed := false
		for n := range top.All {
			changed = n.setCategories(n.modifiedCategories()) || changed
		}
		if !changed {
			break
		}
	}
	clear(a.counts)
	for n := range top.All {
		n.costs = nil
	}
}
