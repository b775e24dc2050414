package engine

import (
	"cmp"
	"maps"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/rules/pack"
)

// Roster returns the warband as it is to be stored, with today's names, prices and text.
// Its units are in the order of their forces.
func (a *Army) Roster() *roster.Roster {
	r := *a.stored
	r.SystemInfo = roster.SystemInfo{Name: a.system.Name, Currency: a.currency}
	r.Import = &roster.Import{SystemID: a.Game.ID, Text: a.stored.Import.Text, Forces: []roster.Detachment{}}
	r.Units = []roster.Unit{}
	w := writer{shown: a.shownCostTypes()}
	forces := a.Forces()
	for i, force := range forces {
		r.Import.Forces = append(r.Import.Forces, w.force(force, forces))
		for _, unit := range force.Children {
			r.Units = append(r.Units, w.unit(unit, i))
		}
	}
	r.Import.CostKinds = w.kinds(a.currency)
	r.Limit, r.Import.Limits = a.storedLimits()
	if len(r.Import.CostKinds) == 0 { // only then does a unit's count depend on the others
		r.Recount()
	}
	return &r
}

// storedLimits returns the limit on the main cost, and the others. A main limit of 0 is among those, as 0 means none.
func (a *Army) storedLimits() (main pack.Amount, others []roster.Price) {
	for _, kind := range slices.Sorted(maps.Keys(a.limits)) {
		if kind == a.currency && a.limits[kind] > 0 {
			main = a.limits[kind]
		} else {
			others = append(others, roster.Price{Kind: kind, Amount: a.limits[kind]})
		}
	}
	return main, others
}

// writer turns nodes into what is stored.
type writer struct {
	shown     []*catalogue.CostType
	lostKinds []string // of cost, which only what the data no longer has is priced in
}

func (w *writer) kinds(currency string) (kinds []string) {
	add := func(kind string) {
		if kind != "" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	add(currency)
	for _, costType := range w.shown {
		add(costType.Name)
	}
	for _, kind := range w.lostKinds {
		add(kind)
	}
	return kinds
}

func (w *writer) force(n *Node, forces []*Node) roster.Detachment {
	var f roster.Detachment
	if n.IsLost() {
		f = *n.detachment
	} else {
		f.Entry, f.Text = n.Option.Path, storedText(n)
	}
	if n.Book != nil {
		f.Catalogue, f.CatalogueID = n.Book.Name, n.Book.ID
	}
	f.Name, f.Renamed = n.Title(), n.CustomName != ""
	f.Costs, f.Notes, f.Roles = w.costs(n), n.Notes, n.RoleNotes
	f.Parent, f.Within = 0, ""
	if n.Parent.Kind == catalogue.Force {
		f.Parent, f.Within = slices.Index(forces, n.Parent)+1, n.Parent.Title()
	}
	return f
}

// unit keeps the stored Selection if nothing in it has changed, which spares counting its models again.
func (w *writer) unit(n *Node, force int) roster.Unit {
	if n.unit == nil {
		n.unit = &roster.Unit{ID: roster.NewID()}
	}
	u, selection := *n.unit, w.selection(n)
	selection.CustomName, selection.Notes = "", ""
	if u.Selection == nil || !u.Selection.Equal(&selection) {
		u.Selection, u.Count = &selection, max(1, selection.Models())
	}
	u.Name, u.Notes, u.Force = cmp.Or(n.CustomName, selection.Title()), n.Notes, force
	if n.unit.Selection != nil && n.unit.Name == "" && n.CustomName == "" { // the player is typing another
		u.Name = ""
	}
	return u
}

func (w *writer) selection(n *Node) roster.Selection {
	var s roster.Selection
	if n.IsLost() {
		s = *n.selection
	} else {
		s = roster.Selection{Entry: n.Option.Path, Name: n.Name(), Type: n.Option.Type, Text: storedText(n)}
		s.Categories = categoryNames(n)
	}
	s.Number, s.CustomName, s.Notes, s.Costs = n.Number, n.CustomName, n.Notes, w.costs(n)
	s.Children = nil
	for _, child := range n.Children {
		s.Children = append(s.Children, w.selection(child))
	}
	return s
}

func (w *writer) costs(n *Node) []roster.Price {
	if !n.IsLost() {
		return pricesIn(w.shown, n.Cost)
	}
	kept := n.keptCosts()
	for _, price := range kept {
		if !slices.Contains(w.lostKinds, price.Kind) {
			w.lostKinds = append(w.lostKinds, price.Kind)
		}
	}
	return kept
}

// categoryNames lists a selection's role, and then its other categories that are not hidden.
func categoryNames(n *Node) (names []string) {
	role := n.Role()
	if role != nil {
		names = append(names, role.Name)
	}
	for _, category := range n.Categories() {
		if category != role && !category.Hidden {
			names = append(names, category.Name)
		}
	}
	return names
}

// storedText returns a node's profiles and rules, with those of its categories, as a card prints them.
func storedText(n *Node) (text roster.Text) {
	infos := n.Infos()
	for _, category := range n.Categories() {
		infos = append(infos, n.CategoryInfos(category)...)
	}
	for _, info := range infos {
		name := roster.NameOr(info.Name, "")
		if info.Kind == catalogue.Rule {
			text.Rules = append(text.Rules, roster.Rule{Name: name, Text: n.army.Game.Plain(info.Description)})
			continue
		}
		profile := roster.Profile{Name: name, Kind: info.TypeName}
		for _, c := range info.Characteristics {
			profile.Figures = append(profile.Figures, pack.Figure{Name: c.Name, Value: n.army.Game.Plain(c.Value)})
		}
		text.Profiles = append(text.Profiles, profile)
	}
	return text
}

// Title returns the name that the player gave it, or else its own.
func (n *Node) Title() string { return roster.NameOr(n.CustomName, cmp.Or(n.Name(), "Unnamed")) }
