package engine

import (
	"cmp"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

// NoMost is the Most of an Offer that has none.
const NoMost = -1

// Offer is a selection or a group as a player can choose it, in one force or selection.
type Offer struct {
	Option *catalogue.Option
	Name   string
	Chosen []*Node // the selections that are of it, or from it
	Count  int     // how many those are, for each of their parent
	// Least and Most are its limits on the Count.
	Least, Most int
	Hidden      bool    // it is listed only because something of it is chosen
	Within      []Offer // of a group

	subject *Node
}

// Offers returns what can be chosen in a selection, and what has been though it is hidden.
func (n *Node) Offers() []Offer { return n.offersOf(n.options(), false) }

func (n *Node) offersOf(options []*catalogue.Option, inHiddenGroup bool) (offers []Offer) {
	for _, o := range options {
		subject, chosen := n.subject(o), n.chosen(o)
		hidden := inHiddenGroup || subject.isItselfHidden()
		if hidden && len(chosen) == 0 {
			continue
		}
		offer := Offer{
			Option: o, Name: subject.Name(), Chosen: chosen, Count: eachOf(chosen), Hidden: hidden, subject: subject,
		}
		offer.Least, offer.Most = subject.bounds()
		if o.Kind == catalogue.Group {
			offer.Within = n.offersOf(o.Options(), hidden)
		}
		if o.Kind != catalogue.Group || len(offer.Within) > 0 {
			offers = append(offers, offer)
		}
	}
	return offers
}

// bounds returns the least and the most of the subject that its parent can have.
func (n *Node) bounds() (least, most int) {
	most = NoMost
	for _, l := range n.limits() {
		bound := int(min(max(l.bound, 0), maxNumber))
		switch {
		case !l.isLocal():
		case !l.IsMax:
			least = max(least, bound)
		case most == NoMost || bound < most:
			most = bound
		}
	}
	return least, most
}

// IsGroup reports whether it is a group of other offers.
func (o Offer) IsGroup() bool { return o.Option.Kind == catalogue.Group }

// IsFixed reports whether it is a selection of which there is just as many as there must be.
func (o Offer) IsFixed() bool {
	return !o.IsGroup() && !o.Hidden && o.Least == o.Most && o.Count == o.Most
}

// Keywords returns the names of a selection's categories, as its card would have them.
func (o Offer) Keywords() []string { return categoryNames(o.subject) }

// More returns the edit that chooses one more of a selection.
func (o Offer) More() Edit { return Add{To: o.subject.Parent.Place(), Entry: o.Option.Path, Fit: true} }

// Fewer returns the edit that takes one away. There must be one.
func (o Offer) Fewer() Edit {
	last := o.Chosen[len(o.Chosen)-1]
	return SetNumber{Of: last.Place(), Number: last.Each() - 1}
}

// WiderLimits writes the mosts that it has beyond its parent, such as "maximum 1 in the warband".
func (o Offer) WiderLimits() (written []string) {
	for _, l := range o.subject.limits() {
		isOnItsContents := l.scope == o.subject && !o.IsGroup()
		if l.IsMax && !isOnItsContents && (!l.isLocal() || o.subject.IsUnit()) {
			written = append(written, l.boundInWords()+l.place())
		}
	}
	return slices.Compact(written)
}

// Breaks names the limit that one more of a selection would break, or returns "".
func (o Offer) Breaks() string {
	l, isFull := o.fullLimit()
	if !isFull {
		return ""
	}
	return l.subject.Name() + ": " + l.boundInWords() + l.place()
}

// IsFull reports whether the limit that it Breaks is its own Most, or that of a group that it is in.
func (o Offer) IsFull() bool {
	l, isFull := o.fullLimit()
	return isFull && l.isLocal()
}

func (o Offer) fullLimit() (_ limit, found bool) {
	parent := o.subject.Parent
	subjects := []*Node{o.subject}
	for group := o.Option.Group; group != nil; group = group.Group {
		if standIn := parent.standIn(group); standIn.givesWayTo(o.Option) == nil {
			subjects = append(subjects, standIn)
		}
	}
	for _, category := range o.subject.Categories() {
		subjects = append(subjects, parent.Force().categoryStandIn(category))
	}
	for _, subject := range subjects {
		for _, l := range subject.limits() {
			isCounted := subject.Kind != catalogue.Category || o.subject.IsUnit() || l.ChildSelections
			if l.IsMax && l.isPlainCount() && isCounted && l.room() < 1 && l.scope != o.subject {
				return l, true
			}
		}
	}
	return limit{}, false
}

// categoryStandIn returns the stand-in of a category in a force, with the force's own limits on it if it is a role.
func (n *Node) categoryStandIn(category *catalogue.Option) *Node {
	if rank := n.roleRank(category); rank > 0 {
		category = n.Option.Roles()[rank-1]
	}
	return n.standIn(category)
}

// Price returns what one more of a selection adds to the cost of its unit, in each type of cost that is shown.
// It finds that by making the choice on a copy of the unit, so it takes in defaults, swaps and modifiers.
func (o Offer) Price() []roster.Price {
	parent := o.subject.Parent
	a, force, unit := parent.army, parent.Force(), parent.Unit()
	edit, units := o.More(), force.Children
	force.Children = slices.Clone(units)
	if unit != nil {
		force.Children[slices.Index(units, unit)] = unit.clone(force)
	}
	shown := a.shownCostTypes()
	after := a.totalsAfter(edit, shown)
	force.Children = units
	clear(a.counts)
	if after == nil {
		return nil
	}
	return pricesIn(shown, func(costType *catalogue.CostType) pack.Amount {
		if unit == nil {
			return after[costType]
		}
		return after[costType] - unit.Total(costType)
	})
}

// totalsAfter makes an edit, and returns the costs of the unit that it changed. It returns nil if the edit is refused.
func (a *Army) totalsAfter(edit Edit, costTypes []*catalogue.CostType) map[*catalogue.CostType]pack.Amount {
	a.added = 0
	changed, err := edit.apply(a)
	if err != nil {
		return nil
	}
	unit := changed.Unit()
	a.settle(unit)
	if a.keepAutomatic(unit) != nil {
		return nil
	}
	totals := map[*catalogue.CostType]pack.Amount{}
	for _, costType := range costTypes {
		totals[costType] = unit.Total(costType)
	}
	return totals
}

// RoleOffers is the units of one role that a force can take.
type RoleOffers struct {
	Role   string // empty for units that have none
	Offers []Offer
}

// UnitOffers returns the units that a force can take, role by role, and by name within each.
func (n *Node) UnitOffers() (roles []RoleOffers) {
	var offers []Offer
	for _, offer := range Flatten(n.Offers()) {
		offer.subject.categories = offer.subject.modifiedCategories()
		role := offer.subject.Role()
		isInHiddenRole := n.roleRank(role) > 0 && n.categoryStandIn(role).isItselfHidden()
		if !offer.Hidden && !offer.subject.isMisplaced() && !isInHiddenRole {
			offers = append(offers, offer)
		}
	}
	slices.SortStableFunc(offers, func(a, b Offer) int {
		byRole := cmp.Or(compareRanks(a.subject, b.subject), cmp.Compare(a.subject.RoleName(), b.subject.RoleName()))
		return cmp.Or(byRole, cmp.Compare(folded(a.Name), folded(b.Name)))
	})
	for _, offer := range offers {
		role := offer.subject.RoleName()
		if len(roles) == 0 || roles[len(roles)-1].Role != role {
			roles = append(roles, RoleOffers{Role: role})
		}
		last := &roles[len(roles)-1]
		last.Offers = append(last.Offers, offer)
	}
	return roles
}

// RoleCounts returns each of a force's roles that is not hidden, with how many units it has and may have.
func (n *Node) RoleCounts() (roles []Offer) {
	if n.IsLost() {
		return nil
	}
	for _, role := range n.Option.Roles() {
		subject := n.standIn(role)
		if !subject.isItselfHidden() {
			offer := Offer{Option: role, Name: role.Name, Chosen: subject.Children, subject: subject}
			offer.Count = eachOf(subject.Children)
			offer.Least, offer.Most = subject.bounds()
			roles = append(roles, offer)
		}
	}
	return roles
}

// RoleName returns the name of a unit's role, or the player's name for that. It is "" if the unit has none.
func (n *Node) RoleName() string {
	role := n.Role()
	if role == nil {
		return ""
	}
	for _, note := range n.Parent.RoleNotes {
		if note.Entry == role.ID && note.Name != "" {
			return note.Name
		}
	}
	return role.Name
}

// Flatten returns the selections among some offers, and those in their groups.
func Flatten(offers []Offer) (selections []Offer) {
	for _, offer := range offers {
		if offer.IsGroup() {
			selections = append(selections, Flatten(offer.Within)...)
		} else {
			selections = append(selections, offer)
		}
	}
	return selections
}

// ForceOffers returns the kinds of force from a catalogue that can be added to the army or to a force.
func (n *Node) ForceOffers(book *catalogue.Book) (offers []Offer) {
	for _, o := range n.forceOptions(book) {
		subject := n.standIn(o)
		subject.Book = book
		if !subject.isItselfHidden() {
			offers = append(offers, Offer{Option: o, Name: subject.Name(), Most: NoMost, subject: subject})
		}
	}
	return offers
}
