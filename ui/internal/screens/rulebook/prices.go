package rulebook

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

var pricesTab = tab{
	name: tabPrices,
	empty: "Add a group, such as Weapons or Armour, and then its items. The group says how many of them a unit " +
		"may take.",
	entries: priceList,
	adds: func(b *book) []addition {
		question := "What is the item called?"
		if g := b.openGroup(); g != nil {
			question = "A new item in " + widgets.Shorten(g.Name, 30)
		}
		return []addition{
			{noun: "Item", question: question, make: b.addItem},
			{noun: "Group", question: "What is the group called?", make: addGroup},
		}
	},
}

func priceList(b *book) (entries []entry) {
	for _, g := range b.pack.Groups {
		e := entry{
			key:  "group " + g.ID,
			row:  widgets.RowData{Name: g.Name, Detail: limit(&g), Heading: true, Icon: theme.GridIcon()},
			fill: func(f *form) { groupForm(f, g.ID) },
		}
		if mineGroup(b, g.ID) {
			e.remove = func(p *pack.Pack) { p.DeleteGroup(g.ID) }
			arrangeable(b, &e, func(p *pack.Pack) *[]pack.Group { return &p.Groups }, g.ID)
			e.duplicate = func(p *pack.Pack) string { return b.duplicateGroup(p, g.ID) }
		}
		entries = append(entries, e)
		for _, item := range g.Items {
			if !item.Own || b.own() || b.original.Item(item.ID) == nil {
				entries = append(entries, b.itemEntry(&item))
			}
		}
	}
	if len(b.changes.Removed) > 0 {
		entries = append(entries,
			entry{key: "removed", row: widgets.RowData{Name: "Deleted by you", Heading: true}, fill: func(f *form) {
				f.add(widgets.Quiet("Choose one of these to bring it back.").Wrapped())
			}})
	}
	for _, id := range b.changes.Removed {
		item := b.original.Item(id)
		entries = append(entries, entry{
			key: "removed " + id, row: widgets.RowData{Name: item.Name, Detail: "From " + item.Group.Name},
			fill: func(f *form) {
				f.add(
					widgets.Quiet(
						"It is no longer offered. Warbands that had it keep it, at its last price.").Wrapped())
			},
			revert: func(c *pack.Changes) {
				c.Removed = slices.DeleteFunc(c.Removed, func(other string) bool { return other == id })
			},
		})
	}
	return entries
}

func (b *book) itemEntry(item *pack.Item) entry {
	e := entry{
		key: "item " + item.ID,
		row: widgets.RowData{
			Name: item.Name, Detail: origin(item.Provenance, item.Source), Figure: b.priced(item.Cost, item.Provenance),
		},
		fill: func(f *form) { itemForm(f, item.ID) }, remove: func(p *pack.Pack) { p.DeleteItem(item.ID) },
	}
	if item.Price.IsSet() {
		e.row.Figure = widgets.Shorten(item.Price.Printed(), 16)
	}
	if b.own() || b.original.Item(item.ID) == nil {
		arrangeable(b, &e, func(p *pack.Pack) *[]pack.Item { return &p.Group(item.Group.ID).Items }, item.ID)
	}
	if pack.Find(b.changes.Items, item.ID) != nil {
		e.changed(func(c *pack.Changes) { c.Items = pack.Delete(c.Items, item.ID) })
	}
	return e
}

// duplicateGroup adds a group with the same rules as another, and a copy of each of its items.
func (b *book) duplicateGroup(p *pack.Pack, id string) string {
	twin := *p.Group(id)
	items := twin.Items
	twin.Entry, twin.Items = b.newEntry(p, twin.Name+" copy"), nil
	p.Groups = append(p.Groups, twin)
	for _, item := range items {
		item.Entry = b.newEntry(p, item.Name+" copy")
		p.Group(twin.ID).Items = append(p.Group(twin.ID).Items, item)
	}
	return "group " + twin.ID
}

func mineGroup(b *book, id string) bool {
	return mine(b, func(p *pack.Pack) []pack.Group { return p.Groups }, id)
}

func limit(g *pack.Group) string {
	switch {
	case g.Min == 0 && g.Max == 0:
		return "A unit takes any number"
	case g.Min == g.Max:
		return fmt.Sprintf("A unit takes exactly %d", g.Min)
	case g.Max == 0:
		return fmt.Sprintf("A unit takes at least %d", g.Min)
	case g.Min == 0:
		return fmt.Sprintf("A unit takes up to %d", g.Max)
	}
	return fmt.Sprintf("A unit takes %d to %d", g.Min, g.Max)
}

// openGroup returns the group that is open, or that of the open item. It is nil if there is neither.
func (b *book) openGroup() *pack.Group {
	for i, g := range b.pack.Groups {
		if b.key == "group "+g.ID ||
			slices.ContainsFunc(g.Items, func(item pack.Item) bool { return b.key == "item "+item.ID }) {
			return &b.pack.Groups[i]
		}
	}
	return nil
}

// addGroup adds a group to a pack. If its name has "weapon" in it, its items are weapons.
func addGroup(p *pack.Pack, e pack.Entry) string {
	g := pack.Group{Entry: e}
	if widgets.Matches("weapon", e.Name) {
		g.Use = pack.AsWeapon
	}
	p.Groups = append(p.Groups, g)
	return "group " + e.ID
}

// addItem gives a weapon the figures of the one before it, left blank.
func (b *book) addItem(p *pack.Pack, e pack.Entry) string {
	if len(p.Groups) == 0 {
		addGroup(p, pack.Entry{ID: e.ID + "-group", Name: "Gear"})
	}
	g := &p.Groups[len(p.Groups)-1]
	if open := b.openGroup(); open != nil {
		g = p.Group(open.ID)
	}
	item := pack.Item{Entry: e, Provenance: pack.House}
	if len(g.Items) > 0 && g.InWeapon() {
		for _, figure := range g.Items[0].Profile {
			item.Profile = append(item.Profile, pack.Figure{Name: figure.Name})
		}
	}
	g.Items = append(g.Items, item)
	return "item " + e.ID
}

func groupForm(f *form, id string) {
	e := edit(f, func(p *pack.Pack) *pack.Group { return p.Group(id) })
	if !mineGroup(f.book, id) {
		f.add(widgets.NewText(limit(e.now())+".").Wrapped(),
			widgets.Quiet("Choose an item to change it, or add one of your own to this group.").Wrapped())
		itemGrid(f, e.now())
		return
	}
	f.add(
		nameField(e),
		e.choices("Its items are", []widgets.Option{
			{Label: "Gear or traits"}, {ID: string(pack.AsWeapon), Label: "Weapons"},
			{ID: string(pack.AsUpgrade), Label: "Upgrades to weapons"}, {ID: string(pack.AsRank), Label: "Ranks"},
		}, string(e.now().Use), func(g *pack.Group, use string) { g.Use = pack.Use(use) }),
		headed("How many a unit takes", widgets.Flow(
			e.number("At least", "0", func(g *pack.Group) *int { return &g.Min }),
			e.number("At most", "no limit", func(g *pack.Group) *int { return &g.Max }))),
		note("A warband that breaks the limit gets a warning. With at most 1, the builder shows a row to choose from."))
	itemGrid(f, e.now())
	g := e.now()
	f.add(e.fold("More", len(g.Needs)+len(g.Slots) > 0 || !g.IsEveryone(),
		e.audience(func(g *pack.Group) *pack.Audience { return &g.Audience }),
		needsField(e, g.Needs, id, func(g *pack.Group) *[]string { return &g.Needs }),
		e.wordList("Where its weapons are mounted, in order", "Left arm, Right arm",
			func(g *pack.Group) *[]string { return &g.Slots }),
		e.source(func(g *pack.Group) *pack.Provenance { return &g.Provenance },
			func(g *pack.Group) *string { return &g.Source })))
}
