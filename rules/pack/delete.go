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
