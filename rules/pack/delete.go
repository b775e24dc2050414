package pack

import "slices"

// Delete returns a list without the entry that has the given id.
func Delete[T Listed](list []T, id string) []T {
	return slices.DeleteFunc(list, func(t T) bool { return t.entry().ID == id })
}

// DeleteItem takes out an item and every mention of it. Like the other deletes, it is for use within Edit.
func (p *Pack) DeleteItem(id string) {
	for i := range p.Groups {
		p.Groups[i].Items = Delete(p.Groups[i].Items, id)
	}
	p.dropMentions(deleted{deletedItem, id})
}

// DeleteGroup takes out a group, its items, and every mention of them.
func (p *Pack) DeleteGroup(id string) {
	for _, item := range slices.Clone(p.Group(id).Items) {
		p.DeleteItem(item.ID)
	}
	p.Groups = Delete(p.Groups, id)
	p.dropMentions(deleted{deletedGroup, id})
}

// DeleteStat takes out a stat and every mention of it.
func (p *Pack) DeleteStat(id string) {
	p.Stats = Delete(p.Stats, id)
	p.OffCard = slices.DeleteFunc(p.OffCard, func(section string) bool { return !p.hasStatSection(section) })
	p.dropMentions(deleted{deletedStat, id})
}

// DeleteTemplate takes out a template. Tables bring in no more of it.
func (p *Pack) DeleteTemplate(id string) {
	p.Templates = Delete(p.Templates, id)
	p.dropMentions(deleted{deletedTemplate, id})
}

// DeleteTally takes out a tally, and what items give to it.
func (p *Pack) DeleteTally(id string) {
	p.Tallies = Delete(p.Tallies, id)
	p.dropMentions(deleted{deletedStat, id}) // no stat has a tally's id, and items give to both alike
}

// DeleteKeyword takes a keyword out of the pack, and off whatever gave it. What was for it alone is then for all.
func (p *Pack) DeleteKeyword(id string) {
	p.Keywords = Delete(p.Keywords, id)
	for a := range p.audiences {
		forget(&a.For, id)
		forget(&a.NotFor, id)
	}
	for item := range p.Items {
		item.Keywords = without(item.Keywords, id)
	}
	for i := range p.Templates {
		t := &p.Templates[i]
		t.Keywords = without(t.Keywords, id)
		for j := range t.Members {
			t.Members[j].Keywords = without(t.Members[j].Keywords, id)
		}
	}
}

// DeleteCurrency takes out a currency, and every cost in it.
func (p *Pack) DeleteCurrency(id string) {
	p.Currencies = Delete(p.Currencies, id)
	for item := range p.Items {
		delete(item.Costs, id)
	}
	for _, t := range p.Templates {
		delete(t.Costs, id)
	}
}

// DeleteFaction takes out a faction. Those within it move up a level, and what it alone could take is open to all.
func (p *Pack) DeleteFaction(id string) {
	outer := Find(p.Factions, id).Within
	p.Factions = Delete(p.Factions, id)
	p.FactionRequired = p.FactionRequired && len(p.Factions) > 0
	for i := range p.Factions {
		if p.Factions[i].Within == id {
			p.Factions[i].Within = outer
		}
	}
	for item := range p.Items {
		item.Factions = without(item.Factions, id)
	}
	for i := range p.Templates {
		p.Templates[i].Factions = without(p.Templates[i].Factions, id)
	}
}

// DeletePhase takes out a phase. Its moves then belong to none.
func (p *Pack) DeletePhase(id string) {
	p.Play.Phases = Delete(p.Play.Phases, id)
	for i := range p.Moves {
		forget(&p.Moves[i].Phase, id)
	}
}

// DeleteParam takes a parameter out of a check, and out of what moves give that.
func (p *Pack) DeleteParam(c *Check, id string) {
	c.Params = Delete(c.Params, id)
	for _, m := range p.Moves {
		if m.Check == c.ID {
			delete(m.With, id)
		}
	}
}

// DeleteStep takes a step out of the check, and out of its results.
func (c *Check) DeleteStep(id string) {
	c.Steps, c.Results = Delete(c.Steps, id), without(c.Results, id)
	c.Shows = without(c.Shows, id)
}

func (p *Pack) hasStatSection(section string) bool {
	return slices.ContainsFunc(p.Stats, func(s Stat) bool { return s.Section == section })
}

// deleted is something that has been taken out of a pack, and that other entries may still name.
type deleted struct {
	kind deletedKind
	id   string
}

type deletedKind int

const (
	deletedItem deletedKind = iota
	deletedGroup
	deletedStat
	deletedTemplate
)

func (p *Pack) dropMentions(gone deleted) {
	for _, s := range sections {
		s.dropMentions(p, gone)
	}
	p.index()
}

func (s *Stat) forget(gone deleted) {
	if gone.kind == deletedStat {
		forget(&s.Above, gone.id)
	}
}

func (c *UnitCounter) forget(gone deleted) {
	if gone.kind == deletedStat {
		forget(&c.Stat, gone.id)
	}
}

func (m *Marker) goesWith(gone deleted) bool { return gone == deleted{deletedItem, m.Needs} }

func (g *Group) forget(gone deleted) {
	isNeed := gone.kind == deletedItem || gone.kind == deletedGroup
	if isNeed {
		g.Needs = without(g.Needs, gone.id)
	}
	for i := range g.Items {
		item := &g.Items[i]
		if isNeed {
			item.Needs = without(item.Needs, gone.id)
		}
		if gone.kind == deletedItem {
			item.Replaces = without(item.Replaces, gone.id)
		}
		if gone.kind == deletedStat {
			delete(item.Sets, gone.id)
		}
		item.Gives = slices.DeleteFunc(item.Gives, func(gift Bonus) bool {
			return gone == deleted{deletedStat, gift.To}
		})
	}
}

func (t *Template) forget(gone deleted) {
	if gone.kind == deletedStat {
		delete(t.Stats, gone.id)
		t.Assumed = without(t.Assumed, gone.id)
		for _, m := range t.Members {
			delete(m.Stats, gone.id)
		}
	}
	if gone.kind == deletedItem {
		for i := range t.Members {
			t.Members[i].Items = without(t.Members[i].Items, gone.id)
		}
		t.Items = without(t.Items, gone.id)
		for i := range t.Loadouts {
			t.Loadouts[i] = without(t.Loadouts[i], gone.id)
		}
		t.Loadouts = slices.DeleteFunc(t.Loadouts, func(ids []string) bool { return len(ids) == 0 })
	}
}

func (t *Table) forget(gone deleted) {
	isGone := func(a Arrival) bool { return gone == deleted{deletedTemplate, a.Template} }
	for i := range t.Rows {
		t.Rows[i].Units = slices.DeleteFunc(t.Rows[i].Units, isGone)
	}
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}
