// Package adopt makes a warband of a pack's own units from a roster that was imported from another builder.
// It goes by the names and aliases of the pack's templates and items, and says what it has no place for.
package adopt

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules"
	"muster/rules/english"
	"muster/rules/pack"
)

// Offer is a system that can field some of an imported roster's units as its own.
type Offer struct {
	Pack *pack.Pack
	from *roster.Roster
	noun string // for one of the units
}

// Find returns the offer of the first system that adopts the roster's game and knows one of its units, or nil.
func Find(r *roster.Roster, systems rules.Systems) *Offer {
	if r.Import == nil {
		return nil
	}
	isItsGame := func(game string) bool {
		return strings.Contains(strings.ToLower(r.SystemInfo.Name), strings.ToLower(game))
	}
	for _, system := range systems {
		if !slices.ContainsFunc(system.Pack.Adopts, isItsGame) {
			continue
		}
		for _, u := range r.Units {
			if t := firstTemplate(u.Selection, system.Pack); t != nil {
				return &Offer{Pack: system.Pack, from: r, noun: nounFor(t, system.Pack)}
			}
		}
	}
	return nil
}

// nounFor returns what a unit of a template is: its first keyword, such as Titan, or else just a unit.
func nounFor(t *pack.Template, p *pack.Pack) string {
	if len(t.Keywords) == 0 {
		return "unit"
	}
	return pack.Find(p.Keywords, t.Keywords[0]).Name
}

// Label says what taking the offer does, as in "Field its Titans in Gargants".
func (o *Offer) Label() string { return "Field its " + english.Plural(o.noun) + " in " + o.Pack.Name }

// Warband returns a new warband of the units that the pack knows, and a sentence for each thing that differs in it.
func (o *Offer) Warband() (_ *roster.Roster, differences []string) {
	a := adoption{pack: o.Pack, currency: o.from.SystemInfo.Currency}
	a.warband = roster.New(o.Pack, o.from.Title()+" ("+o.Pack.Name+")")
	a.warband.Limit, a.warband.Colour = o.from.Limit, o.from.Colour
	for _, u := range o.from.Units {
		entry := *u.Selection
		entry.CustomName, entry.Notes = u.Title(), u.Notes
		a.take(&entry, u.Photo)
	}
	if a.leftOut != nil {
		a.note("Left out: %s", english.FullStop(strings.Join(a.leftOut, "; ")))
	}
	a.warband.Remember(o.Pack)
	was, now := tree.Resolve(o.from, nil), tree.Resolve(a.warband, o.Pack)
	a.differences = append(a.differences, now.Warnings()...)
	if was.Total != now.Total {
		a.note("It comes to %s, and the roster came to %s.", now.Price(now.Total), was.Total.Grouped())
	}
	return a.warband, a.differences
}

// adoption is a warband while it is being made.
type adoption struct {
	pack        *pack.Pack
	currency    string // of the imported roster
	warband     *roster.Roster
	leftOut     []string // whatever is no part of a unit that the pack knows
	differences []string
}

func (a *adoption) note(format string, args ...any) {
	a.differences = append(a.differences, fmt.Sprintf(format, args...))
}

// take adds the units that a selection is or holds.
func (a *adoption) take(s *roster.Selection, photo string) {
	t := templateCalled(s.Name, a.pack)
	switch {
	case s.Number == 0:
	case t != nil:
		a.addUnit(s, t, photo)
	case firstTemplate(s, a.pack) == nil:
		a.leftOut = append(a.leftOut, priced(s.Title(), a.cost(s)))
	default:
		a.leftOut = append(a.leftOut, priced("the rules of "+s.Title(), roster.AmountOf(s.Costs, a.currency)))
		for i := range s.Children {
			a.take(&s.Children[i], "")
		}
	}
}

func (a *adoption) addUnit(s *roster.Selection, t *pack.Template, photo string) {
	u := roster.FromTemplate(a.pack, t)
	u.Name, u.Notes, u.Photo, u.Weapons = s.Title(), s.Notes, photo, nil
	if !u.IsSquad() {
		u.Count = min(s.Number, roster.MaxCount)
	}
	lost, lostCost := a.equip(&u, t, s)
	if lost != nil {
		a.note("%s goes without %s", u.Name, english.FullStop(english.Listed(lost)))
	}
	cost := tree.Resolve(&roster.Roster{Units: []roster.Unit{u}}, a.pack).Total
	if was := a.cost(s).Plus(-lostCost); was != cost {
		a.note("%s costs %s here, and the same cost %s in the roster.", u.Name, cost.Grouped(), was.Grouped())
	}
	a.warband.Units = append(a.warband.Units, u)
}

// equip gives a unit the items beneath a selection. It returns the names of the rest, and what they cost.
func (a *adoption) equip(u *roster.Unit, t *pack.Template, s *roster.Selection) (lost []string, cost pack.Amount) {
	const mostCopies = 20 // of one item on one model, far above any real count
	for i := range s.Children {
		child := &s.Children[i]
		if child.Number == 0 {
			continue
		}
		item, own := itemCalled(child.Name, t, a.pack), roster.AmountOf(child.Costs, a.currency)
		switch {
		case item != nil:
			for range max(1, min(mostCopies, child.Number/u.Count)) {
				a.give(u, item, child.CustomName)
			}
		case own != 0 || len(child.Children) == 0: // and not a mere heading
			lost, cost = append(lost, priced(child.Title(), own)), cost.Plus(own)
		}
		more, moreCost := a.equip(u, t, child)
		lost, cost = append(lost, more...), cost.Plus(moreCost)
	}
	return lost, cost
}

func (a *adoption) give(u *roster.Unit, item *pack.Item, name string) {
	if u.Has(item.ID) && !item.Repeats {
		return // its template has given it
	}
	u.Fit(a.pack, item)
	if item.Group.Use == pack.AsWeapon {
		u.Weapons[len(u.Weapons)-1].Name = name
	}
}

// cost returns what a selection cost in the roster, with all that is beneath it.
func (a *adoption) cost(s *roster.Selection) (total pack.Amount) {
	for _, each := range s.All {
		total = total.Plus(roster.AmountOf(each.Costs, a.currency))
	}
	return total
}

func priced(name string, cost pack.Amount) string {
	if cost == 0 {
		return name
	}
	return name + " (" + cost.Grouped() + ")"
}

// tag finds what a catalogue puts after a name to tell its namesakes apart, as in "Inferno Gun [WH]".
var tag = regexp.MustCompile(`\s*\[[^\]]*\]$`)

func isCalled(written, name string, aliases []string) bool {
	written = tag.ReplaceAllString(written, "")
	isSame := func(other string) bool { return pack.SameName(written, other) }
	return isSame(name) || slices.ContainsFunc(aliases, isSame)
}

func templateCalled(name string, p *pack.Pack) *pack.Template {
	for i := range p.Templates {
		if t := &p.Templates[i]; isCalled(name, t.Name, t.Aliases) {
			return t
		}
	}
	return nil
}

// itemCalled returns the item with a name that a unit of a template can take, or nil.
func itemCalled(name string, t *pack.Template, p *pack.Pack) *pack.Item {
	for item := range p.Items {
		if !item.Own && item.Group.IsFor(t) && isCalled(name, item.Name, item.Aliases) {
			return item
		}
	}
	return nil
}

// firstTemplate returns the template of the first unit that a selection is or holds, or nil if the pack knows none.
func firstTemplate(s *roster.Selection, p *pack.Pack) *pack.Template {
	for _, each := range s.All {
		if t := templateCalled(each.Name, p); t != nil && each.Number > 0 {
			return t
		}
	}
	return nil
}
