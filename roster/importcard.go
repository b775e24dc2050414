package roster

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/game"
)

// importedCards yields a card for each force that has something to say, followed by those of its units.
func (b *Bill) importedCards(copies []int, yield func(Card) bool) {
	units := make([][]int, len(b.Roster.Import.Forces))
	for i, u := range b.Roster.Units {
		units[u.Force] = append(units[u.Force], i)
	}
	for force, members := range units {
		if c := b.forceCard(force, members); (len(c.Sections) > 0 || c.Notes != "" || b.Roster.Import.Forces[force].Costs != nil) && !yield(c) {
			return
		}
		for _, i := range members {
			if b.Units[i].Unit.Option() || copies[i] == 0 {
				continue
			}
			for _, c := range b.UnitCards(i) {
				if n := copies[i] / b.Units[i].Unit.Count; n > 1 {
					c.Name, c.Currency, c.Count = fmt.Sprintf("%d × %s", n, c.Name), c.Currency+" each", n*c.Count
				}
				if !yield(c) {
					return
				}
			}
		}
	}
}

// importedCard returns the card of a unit or, for an option, that of its force.
func (b *Bill) importedCard(i int) Card {
	u := b.Units[i].Unit
	if u.Option() {
		var members []int
		for j, other := range b.Roster.Units {
			if other.Force == u.Force {
				members = append(members, j)
			}
		}
		return b.forceCard(u.Force, members)
	}
	return b.selectionCard(u, "")
}

// UnitCards returns the card of unit i. A formation from another builder, such as a maniple, has one for each of its members as well.
func (b *Bill) UnitCards(i int) []Card {
	return append([]Card{b.Card(i)}, b.memberCards(b.Units[i].Unit)...)
}

func (b *Bill) memberCards(u *Unit) (cards []Card) {
	for _, s := range u.Selection.members() {
		member := ImportedUnit(*s, u.Force)
		cards = append(append(cards, b.selectionCard(&member, "Part of "+u.Title())), b.memberCards(&member)...)
	}
	return cards
}

// members returns the units that a selection holds together, if it is no unit itself and has several.
func (s *Selection) members() (members []*Selection) {
	if s == nil || s.Type != "upgrade" || s.hasStats() {
		return nil
	}
	for _, group := range s.models() {
		if len(group.lineage) > 1 && group.last().isTyped() {
			members = append(members, group.lineage[1])
		}
	}
	members = slices.Compact(members)
	if len(members) < 2 {
		return nil
	}
	return members
}

func (b *Bill) selectionCard(u *Unit, within string) Card {
	s := u.Selection
	sheet := b.newSheet(u.Title())
	sheet.Count, sheet.Notes, sheet.Photo = u.Count, strings.TrimSpace(u.Notes), u.Photo
	if sheet.apart = s.members(); sheet.apart != nil {
		sheet.Count = 0
	}
	sheet.take(s, 1)

	kind := []string{within}
	if !strings.Contains(strings.ToLower(u.Title()), strings.ToLower(s.Name)) {
		kind = append(kind, s.Name)
	}
	if u.Count > 1 {
		kind = append(kind, game.Counted(u.Count, "model"))
	}
	if forces := b.Roster.Import.Forces; len(forces) > 1 {
		kind = append(kind, forces[u.Force].Name)
	}
	c := sheet.finish(kind...)
	if c.Cost == "" && c.Currency != "" {
		c.Cost = "0"
	}
	return c
}

// forceCard has what is no unit's: the force's options and rules. The first force's has those of the roster too.
func (b *Bill) forceCard(force int, members []int) Card {
	imported := b.Roster.Import
	f := imported.Forces[force]
	sheet := b.newSheet(f.Name)
	notes := []string{f.Notes}
	if force == 0 {
		sheet.read(imported.Text)
		notes = append(notes, imported.Notes)
	}
	sheet.read(f.Text)
	sheet.pay(f.Costs)
	for _, i := range members {
		if u := b.Units[i].Unit; u.Option() {
			option := *u.Selection
			option.CustomName, option.Notes, option.Categories = u.Name, u.Notes, nil
			sheet.take(&option, 0)
		}
	}
	sheet.Notes = strings.TrimSpace(strings.Join(notes, "\n"))
	within := ""
	if f.Within != "" {
		within = "Part of " + f.Within
	}
	return sheet.finish(f.Catalogue, within)
}
