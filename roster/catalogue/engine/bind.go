package engine

import (
	"cmp"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

// bind makes a node for each stored force and selection, with its entry if the data has that.
// It goes by ids, and by names for what was stored without one.
func (a *Army) bind(r *roster.Roster) error {
	var forces []*Node
	for i := range r.Import.Forces {
		force, err := a.bindForce(&r.Import.Forces[i], forces)
		if err != nil {
			return err
		}
		forces = append(forces, force)
	}
	for i := range r.Units {
		stored := &r.Units[i]
		unit := forces[stored.Force].bindSelection(stored.Selection)
		unit.unit, unit.Notes = stored, stored.Notes
		if stored.Name != stored.Selection.Title() {
			unit.CustomName = stored.Name
		}
	}
	return nil
}

func (a *Army) bindForce(stored *roster.Detachment, earlier []*Node) (force *Node, err error) {
	force = &Node{
		army: a, Kind: catalogue.Force, Parent: cmp.Or(parentOf(stored, earlier), a.Root), Number: 1,
		detachment: stored, Notes: stored.Notes, RoleNotes: stored.Roles,
	}
	force.Parent.Forces = append(force.Parent.Forces, force)
	if stored.Renamed {
		force.CustomName = stored.Name
	}
	id := catalogueOf(stored, a.Game)
	if id == "" {
		return force, nil
	}
	force.Book, err = a.Game.Book(id)
	if err != nil {
		return nil, err
	}
	force.Option = bestForce(stored, force.Parent.forceOptions(force.Book))
	if force.Option == nil {
		force.Option = bestForce(stored, everyForce(force.Book))
	}
	return force, nil
}

// parentOf finds the force that another is part of. Format 1 has only its name.
func parentOf(stored *roster.Detachment, earlier []*Node) *Node {
	if stored.Parent > 0 {
		return earlier[stored.Parent-1]
	}
	for _, force := range slices.Backward(earlier) {
		if stored.Within != "" && force.detachment.Name == stored.Within {
			return force
		}
	}
	return nil
}

// catalogueOf returns the id of a force's catalogue, or "" if the game lacks that.
func catalogueOf(force *roster.Detachment, game *catalogue.Game) string {
	if force.CatalogueID != "" && game.Has(force.CatalogueID) {
		return force.CatalogueID
	}
	for _, playable := range game.Playable() {
		if pack.SameWords(playable.Name, force.Catalogue) {
			return playable.ID
		}
	}
	return ""
}

// forceOptions returns the kinds of force that can go directly in the node, from a catalogue.
func (n *Node) forceOptions(book *catalogue.Book) []*catalogue.Option {
	switch {
	case n.Kind == 0:
		return book.Top.ForceOptions()
	case n.Option != nil:
		return n.Option.ForceOptions()
	}
	return nil
}

// everyForce returns each kind of force that a book has, at any depth, once.
func everyForce(book *catalogue.Book) []*catalogue.Option {
	all := slices.Clone(book.Top.ForceOptions())
	listed := map[string]bool{}
	for i := 0; i < len(all); i++ {
		if !listed[all[i].ID] {
			listed[all[i].ID] = true
			all = append(all, all[i].ForceOptions()...)
		}
	}
	return all
}

func bestForce(stored *roster.Detachment, options []*catalogue.Option) *catalogue.Option {
	return best(options, func(o *catalogue.Option) int {
		if stored.Entry != "" {
			return likenessOfPaths(stored.Entry, o.Path)
		}
		return likenessOfNames(stored.Name, o)
	})
}

func (n *Node) bindSelection(stored *roster.Selection) *Node {
	child := &Node{
		army: n.army, Kind: catalogue.Selection, Option: n.optionFor(stored), Book: n.Book, Parent: n,
		Number: stored.Number, CustomName: stored.CustomName, Notes: stored.Notes, selection: stored,
	}
	n.Children = append(n.Children, child)
	for i := range stored.Children {
		child.bindSelection(&stored.Children[i])
	}
	return child
}

// optionFor finds the entry of a stored child. An author may have moved it to another group, or behind another link.
func (n *Node) optionFor(stored *roster.Selection) *catalogue.Option {
	offering := n.offering()
	if offering == nil {
		return nil
	}
	if exact := offering.Find(stored.Entry); exact != nil {
		return exact
	}
	return best(offering.Selections(), func(o *catalogue.Option) int {
		if stored.Entry != "" {
			return likenessOfPaths(stored.Entry, o.Path)
		}
		likeness := likenessOfNames(stored.Name, o)
		if likeness == 0 {
			return 0
		}
		return likeness*tieBreaks + n.fitness(stored, o)
	})
}

// best returns the first of the options with the highest score, or nil if none scores above 0.
func best(options []*catalogue.Option, score func(*catalogue.Option) int) (found *catalogue.Option) {
	highest := 0
	for _, o := range options {
		if points := score(o); points > highest {
			found, highest = o, points
		}
	}
	return found
}

// likenessOfPaths is 0 unless two paths end in one entry. It is higher the more links they share.
func likenessOfPaths(stored, offered string) int {
	entry := stored[strings.LastIndex(stored, ":")+1:]
	if offered != entry && !strings.HasSuffix(offered, "::"+entry) {
		return 0
	}
	shared, storedIDs := 0, strings.Split(stored, "::")
	for id := range strings.SplitSeq(offered, "::") {
		if slices.Contains(storedIDs, id) {
			shared++
		}
	}
	return shared
}

// likenessOfNames is 2 for the option's name, 1 for a name that its modifiers could make of that, and otherwise 0.
func likenessOfNames(stored string, o *catalogue.Option) int {
	stored, name := folded(stored), folded(o.Name)
	if stored == name || o.Link != nil && stored == folded(o.Link.Name) {
		return 2
	}
	for _, m := range o.Modifiers {
		isSet := m.Field == catalogue.NameField && m.Operation == catalogue.Set
		isExtended := m.Field == catalogue.NameField && !isSet || m.Field == catalogue.AnnotationField
		if isSet && folded(m.Value) == stored || isExtended && strings.Contains(stored, name) {
			return 1
		}
	}
	return 0
}

func folded(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// tieBreaks is more than any fitness.
const tieBreaks = 16

// fitness chooses among options of one name, such as the same gun for either arm.
func (n *Node) fitness(stored *roster.Selection, o *catalogue.Option) (points int) {
	hasPrice := func(t *catalogue.CostType) bool {
		return amountOf(o.Cost(t.ID)*float64(stored.Number)) == roster.AmountOf(stored.Costs, t.Name)
	}
	if all(n.Book.CostTypes, hasPrice) {
		points += 8
	}
	if all(stored.Children, func(child roster.Selection) bool { return offersByName(o, child.Name) }) {
		points += 4
	}
	if o.Group == nil || len(n.chosen(o.Group)) == 0 {
		points += 2
	}
	if !o.Hidden {
		points++
	}
	return points
}

func offersByName(o *catalogue.Option, name string) bool {
	return slices.ContainsFunc(o.Selections(), func(o *catalogue.Option) bool { return likenessOfNames(name, o) > 0 })
}

func all[T any](list []T, test func(T) bool) bool {
	return !slices.ContainsFunc(list, func(each T) bool { return !test(each) })
}
