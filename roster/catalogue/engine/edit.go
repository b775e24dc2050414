package engine

import (
	"fmt"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

// Edit is one change to an army, as plain data. The types in this file are all that there are.
type Edit interface {
	// apply returns the node that it made or changed, or that which held what it removed.
	apply(a *Army) (*Node, error)
}

type (
	// AddForce adds a force from a catalogue, with whatever it must have, to the army or to another force.
	AddForce struct {
		To               Place
		Catalogue, Entry string
	}
	// Add chooses one more of an option, with whatever that must have, for a force or for each of a selection.
	Add struct {
		To    Place
		Entry string // the Path of the option
		// Fit has it join the models that are there already, and take the place of another if its group is full.
		Fit bool
	}
	// SetNumber says how many of a selection each of its parent has. With 0, it is removed.
	SetNumber struct {
		Of     Place
		Number int
	}
	// Remove deletes a force or a selection, with all that is in it.
	Remove struct{ At Place }
	// Copy puts a copy of a force or a selection after it.
	Copy struct{ Of Place }
	// Split takes one model out of a set of alike ones, so that it can be given other options.
	Split struct{ From Place }
	// SplitAll keeps each model that has options of its own apart, as BattleScribe's files do.
	SplitAll struct{}
	// Customise sets the player's name and notes for a force, a selection, or one of a force's roles.
	Customise struct {
		At          Place
		Role        string // the id of a category, or ""
		Name, Notes string
	}
	// SetLimit sets the most that the army should cost in one type of cost, or with a negative amount no limit.
	SetLimit struct {
		CostType string // its id
		Limit    pack.Amount
	}
)

// Do makes an edit. It returns the node that the edit made or changed, or that which held what it removed.
// After an error the army is not to be used.
func (a *Army) Do(edit Edit) (*Node, error) {
	a.added = 0
	changed, err := edit.apply(a)
	if err != nil {
		return nil, err
	}
	a.settle(a.Root)
	return changed, a.keepAutomatic(a.Root)
}

// selectionAt returns the selection at a place.
func (a *Army) selectionAt(place Place) (*Node, error) {
	n := a.At(place)
	if n == nil || n.Kind != catalogue.Selection {
		return nil, roster.ErrStaleEdit
	}
	return n, nil
}

func (e AddForce) apply(a *Army) (*Node, error) {
	book, err := a.Game.Book(e.Catalogue)
	if err != nil {
		return nil, err
	}
	parent := a.At(e.To)
	if parent == nil {
		return nil, roster.ErrStaleEdit
	}
	option := best(parent.forceOptions(book), func(o *catalogue.Option) int { return likenessOfPaths(e.Entry, o.Path) })
	if option == nil {
		return nil, fmt.Errorf("%s has no such force here", book.Name)
	}
	force := &Node{army: a, Kind: catalogue.Force, Option: option, Book: book, Parent: parent, Number: 1}
	parent.Forces = append(parent.Forces, force)
	a.listCostTypes()
	a.settle(a.Root)
	if a.currency == "" {
		a.currency = a.chooseCurrency()
	}
	return force, force.fillIn()
}

func (e Add) apply(a *Army) (added *Node, err error) {
	parent := a.At(e.To)
	if parent == nil || parent.offering() == nil || parent.offering().Find(e.Entry) == nil {
		return nil, roster.ErrStaleEdit
	}
	option := parent.offering().Find(e.Entry)
	for _, holder := range parent.sharing(option) {
		if e.Fit {
			holder.makeRoom(option)
		}
		child, err := holder.add(option, 1, e.Fit || !option.Varies)
		if err != nil {
			return nil, err
		}
		if holder == parent {
			added = child
		}
	}
	return added, nil
}

func (e SetNumber) apply(a *Army) (*Node, error) {
	n, err := a.selectionAt(e.Of)
	if err != nil {
		return nil, err
	}
	for _, holder := range n.Parent.sharing(n.Option) {
		alike := n
		if holder != n.Parent {
			alike = holder.subject(n.Option)
		}
		if alike.Number == 0 && alike != n {
			continue
		}
		if err := alike.setEach(e.Number); err != nil {
			return nil, err
		}
	}
	if e.Number <= 0 {
		return n.Parent, nil
	}
	return n, nil
}

func (e Remove) apply(a *Army) (*Node, error) {
	n := a.At(e.At)
	if n == nil || n == a.Root {
		return nil, roster.ErrStaleEdit
	}
	n.remove()
	return n.Parent, nil
}

func (e Copy) apply(a *Army) (*Node, error) {
	n := a.At(e.Of)
	if n == nil || n == a.Root {
		return nil, roster.ErrStaleEdit
	}
	return n.copyAfter(), nil
}

func (e Split) apply(a *Army) (*Node, error) {
	n, err := a.selectionAt(e.From)
	if err != nil || n.Each() < 2 {
		return n, err
	}
	return n.splitOff(), nil
}

func (SplitAll) apply(a *Army) (*Node, error) {
	a.Root.splitAll()
	if a.added >= maxAdded {
		return nil, fmt.Errorf("the warband has more than %d models with options of their own", maxAdded)
	}
	return a.Root, nil
}

func (e Customise) apply(a *Army) (*Node, error) {
	n := a.At(e.At)
	switch {
	case n == nil:
		return nil, roster.ErrStaleEdit
	case e.Role == "":
		n.CustomName, n.Notes = e.Name, e.Notes
		return n, nil
	}
	isOld := func(note roster.RoleNote) bool { return note.Entry == e.Role }
	n.RoleNotes = slices.DeleteFunc(slices.Clone(n.RoleNotes), isOld)
	if e.Name != "" || e.Notes != "" {
		n.RoleNotes = append(n.RoleNotes, roster.RoleNote{Entry: e.Role, Name: e.Name, Notes: e.Notes})
	}
	return n, nil
}

func (e SetLimit) apply(a *Army) (*Node, error) {
	at := a.costIndex(e.CostType)
	if at < 0 {
		return nil, roster.ErrStaleEdit
	}
	name := a.costTypes[at].Name
	a.limits[name] = e.Limit
	if e.Limit < 0 {
		delete(a.limits, name)
	}
	return a.Root, nil
}
