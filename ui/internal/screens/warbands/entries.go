package warbands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster/catalogue/engine"
	"muster/ui/internal/page"
	"muster/ui/internal/widgets"
)

// This file is the builder's part for the units of a warband that is built from a catalogue.

// node returns the chosen unit in the warband's army.
func (b *builder) node() *engine.Node { return b.resolved.Army.Units()[b.at] }

// changeEntries makes an edit, stores the result, and shows the unit that it was made to.
func (b *builder) changeEntries(edit engine.Edit) (made bool) {
	after, changed, err := b.resolved.Change(edit)
	if err != nil {
		b.screen.shell.Fail("That cannot be changed", err)
		return false
	}
	at := b.at
	if unit := changed.Unit(); unit != nil {
		at = slices.Index(after.Army.Units(), unit)
	}
	return b.take(after, "", at)
}

// addEntry offers the units of a force. It first asks which, if several forces take units.
func (b *builder) addEntry() {
	forces := slices.DeleteFunc(b.resolved.Army.Forces(), func(force *engine.Node) bool {
		return force.Book == nil || len(force.UnitOffers()) == 0
	})
	switch len(forces) {
	case 0:
		b.addForce(b.resolved.Army.Root)
	case 1:
		b.addEntryTo(forces[0])
	default:
		var picks []widgets.Pick
		for _, force := range forces {
			picks = append(picks, widgets.Pick{
				Name: force.Title(), Detail: cmp.Or(roleCounts(force), force.Book.Name), Words: force.Book.Name,
				Price: writePrices(b.resolved, force.Totals(), ""), Chosen: func() { b.addEntryTo(force) },
			})
		}
		widgets.ShowPicker(b.screen.shell.Window.Canvas(), "Add a unit to which force?", picks)
	}
}

func (b *builder) addEntryTo(force *engine.Node) {
	var picks []widgets.Pick
	for _, role := range force.UnitOffers() {
		for _, offer := range role.Offers {
			picks = append(picks, b.pickOfOffer(offer, role.Role, ""))
		}
	}
	widgets.ShowPicker(b.screen.shell.Window.Canvas(), "Add a unit to "+force.Title(), picks)
}

// pickOfOffer offers one more of a selection, with its price and its limits. The sign goes before the price.
func (b *builder) pickOfOffer(offer engine.Offer, heading, sign string) widgets.Pick {
	edit := offer.More()
	pick := widgets.Pick{
		Name: offer.Name, Heading: heading, Words: heading, Chosen: func() { b.changeEntries(edit) },
		Price: widgets.Shorten(writePrices(b.resolved, offer.Price(), sign), 30),
	}
	pick.Detail, pick.Warns = limitOf(offer)
	keywords := strings.Join(offer.Keywords(), ", ")
	pick.Words += " " + keywords
	if !pick.Warns {
		pick.Detail = page.Joined(" · ", pick.Detail, keywords)
	}
	if offer.Count > 0 {
		pick.Detail = page.Joined(" · ", fmt.Sprint("you have ", offer.Count), pick.Detail)
	}
	return pick
}

// canMove reports whether the chosen unit can change places with its neighbour, which must be in its force.
func (b *builder) canMove(by int) bool {
	units, to := b.resolved.Units, b.at+by
	if b.at < 0 || to < 0 || to >= len(units) {
		return false
	}
	return !b.resolved.Offers.Entries || units[to].Force == units[b.at].Force
}
