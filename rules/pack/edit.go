package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// New returns a game with nothing in it yet.
func New(id, name string) (*Pack, error) {
	return (&Pack{Format: format, ID: id, Name: name}).Edit(func(*Pack) error { return nil })
}

// Edit returns a copy of the pack with a change made, or says why that would not hold together.
// The change sees the copy as it is written: an item has nothing from its group.
func (p *Pack) Edit(change func(*Pack) error) (*Pack, error) {
	edited, err := decode[Pack](p.Encode())
	if err != nil {
		return nil, err
	}
	edited.index()
	if err := change(edited); err != nil {
		return nil, err
	}
	if f := edited.settle(); f != nil {
		return nil, f
	}
	// What could not be read back must not be stored.
	if _, err := decode[Pack](edited.Encode()); err != nil {
		return nil, err
	}
	return edited, nil
}

// IDFor makes an id out of a name, which is not one of those that are taken.
func IDFor(name string, taken func(id string) bool) string {
	const longest = 40
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case r > unicode.MaxASCII:
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	stem := cmp.Or(strings.Join(words(plain[:min(len(plain), longest)]), "-"), "x")
	id := stem
	for n := 2; taken(id); n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id
}

// AddedPrefix begins the id of whatever a player adds to a built-in pack. No built-in id does.
const AddedPrefix = "my-"

// Uses reports whether anything in the pack has the given id.
func (p *Pack) Uses(id string) bool {
	return p.Item(id) != nil || max(
		indexOf(p.Stats, id), indexOf(p.Tallies, id), indexOf(p.Groups, id), indexOf(p.Templates, id), indexOf(p.Tables, id),
		indexOf(p.Counters, id), indexOf(p.UnitCounters, id), indexOf(p.Markers, id), indexOf(p.Reference, id)) >= 0
}

// Delete returns a list without the entry that has the given id.
func Delete[T Listed](list []T, id string) []T {
	return slices.DeleteFunc(list, func(t T) bool { return t.entry().ID == id })
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}

// DeleteItem is for use within Edit, as the other deletes are. It takes out an item and every mention of it.
func (p *Pack) DeleteItem(id string) {
	for i := range p.Groups {
		p.Groups[i].Items = Delete(p.Groups[i].Items, id)
	}
	p.dropNeed(id)
	p.Markers = slices.DeleteFunc(p.Markers, func(m Marker) bool { return m.Needs == id })
	for i := range p.Templates {
		t := &p.Templates[i]
		t.Items = without(t.Items, id)
		for l := range t.Loadouts {
			t.Loadouts[l] = without(t.Loadouts[l], id)
		}
		t.Loadouts = slices.DeleteFunc(t.Loadouts, func(ids []string) bool { return len(ids) == 0 })
	}
}

// DeleteGroup takes out a group with its items.
func (p *Pack) DeleteGroup(id string) {
	for _, item := range slices.Clone(p.Group(id).Items) {
		p.DeleteItem(item.ID)
	}
	p.Groups = Delete(p.Groups, id)
	p.dropNeed(id)
}

func (p *Pack) dropNeed(id string) {
	for i := range p.Groups {
		p.Groups[i].Needs = without(p.Groups[i].Needs, id)
	}
	for item := range p.Items {
		item.Needs = without(item.Needs, id)
	}
	p.index()
}

// DeleteStat takes out a stat and every mention of it.
func (p *Pack) DeleteStat(id string) {
	p.Stats = Delete(p.Stats, id)
	for i := range p.Stats {
		forget(&p.Stats[i].Above, id)
	}
	for i := range p.UnitCounters {
		forget(&p.UnitCounters[i].Stat, id)
	}
	for item := range p.Items {
		item.Gives = slices.DeleteFunc(item.Gives, func(g Gift) bool { return g.To == id })
	}
	for _, t := range p.Templates {
		delete(t.Stats, id)
	}
	p.OffCard = slices.DeleteFunc(p.OffCard, func(section string) bool {
		return !slices.ContainsFunc(p.Stats, func(s Stat) bool { return s.Section == section })
	})
}

// DeleteTemplate takes out a template. Tables bring in no more of it.
func (p *Pack) DeleteTemplate(id string) {
	p.Templates = Delete(p.Templates, id)
	for _, t := range p.Tables {
		for i := range t.Rows {
			t.Rows[i].Units = slices.DeleteFunc(t.Rows[i].Units, func(a Arrival) bool { return a.Template == id })
		}
	}
}
