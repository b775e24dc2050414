package warbands

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/kit"
)

func startsWeapon(g *pack.Group) bool { return g.Use == pack.AsWeapon }
func isTrait(g *pack.Group) bool      { return !g.InWeapon() && !g.Single() }

// showGear rebuilds the widgets of the unit's gear, unless they already show that gear.
func (f *unitForm) showGear(u *tree.Unit) {
	if f.shown != nil && f.sameGear(f.shown, u) {
		return
	}
	kit.Release(f.builder.screen.desk.Window.Canvas(), f.gear)
	b := f.builder
	blocks := []fyne.CanvasObject{nearMatches(b.bill, u, func(unknown tree.Node) {
		b.change("", unknown.AcceptNear())
	})}
	if f.hasGroup(startsWeapon) || len(u.Weapons) > 0 {
		blocks = append(blocks, f.weapons(u))
	}
	blocks = append(blocks, f.traits(u))
	f.gear.Objects = blocks
}

func (f *unitForm) sameGear(a, b *tree.Unit) bool {
	gear := func(u *tree.Unit) []any { return []any{u.Unit.Weapons, u.Items, f.lostStats(u), u.Template()} }
	return reflect.DeepEqual(gear(a), gear(b))
}

// lostStats returns the unit's stats that its pack no longer has.
func (f *unitForm) lostStats(u *tree.Unit) []tree.Node {
	return u.Stats[len(f.builder.bill.Pack.Stats):]
}

func (f *unitForm) hasGroup(test func(*pack.Group) bool) bool {
	return slices.ContainsFunc(f.builder.bill.Pack.Groups, func(g pack.Group) bool { return test(&g) })
}

func (f *unitForm) traits(u *tree.Unit) fyne.CanvasObject {
	chips := kit.Flow()
	warnings := []string{f.groupWarnings(u, isTrait)}
	for at, l := range u.Items {
		if l.Item == nil || isTrait(l.Item.Group) {
			chips.Objects = append(chips.Objects, f.removableChip(l, roster.RemoveItem{Item: at}))
			warnings = append(warnings, l.Warning())
		}
	}
	for _, l := range f.lostStats(u) {
		l.Name += " " + l.Value
		chips.Objects = append(chips.Objects, f.removableChip(l, roster.ResetStat{ID: l.ID}))
		warnings = append(warnings, l.Warning())
	}
	l := u.Template()
	if l.ID != "" && f.builder.bill.Pack.Template(l.ID) == nil {
		chips.Objects = append(chips.Objects, f.removableChip(l, roster.DropTemplate{}))
		warnings = append(warnings, l.Warning())
	}
	add := kit.Subtle("Add a trait", theme.ContentAddIcon(), func() { f.pick("Add a trait or gear", -1, isTrait) })
	block := kit.Column(kit.Near, kit.Line(kit.Middle(kit.Heading("Traits and gear")), nil, add), chips, kit.Warning(sentences(warnings...)))
	block.Hidden = !f.hasGroup(isTrait) && len(chips.Objects) == 0
	return block
}

// removableChip returns the chip of something that the unit has. A tap takes it away.
func (f *unitForm) removableChip(l tree.Node, remove roster.UnitEdit) *kit.Chip {
	chip := kit.NewChip(l.Name, l.Price(), func() { f.builder.changeUnit("", remove) })
	if chip.Removes, chip.Warn = true, l.Warning() != ""; !f.builder.bill.Priced() {
		chip.Note = ""
	} else if l.Value != "" {
		chip.Note = f.builder.bill.Price(l.Cost) // so that it is not read as the stat
	}
	return chip
}

func (f *unitForm) groupWarnings(u *tree.Unit, test func(*pack.Group) bool) string {
	var warnings []string
	for _, g := range f.builder.bill.Pack.Groups {
		if test(&g) {
			warnings = append(warnings, u.GroupWarning(g.ID))
		}
	}
	return sentences(warnings...)
}

// pick offers the items of the groups that pass a test: as parts for a weapon
// or, if that is negative, for the unit itself. What the unit can take comes first.
func (f *unitForm) pick(title string, weapon int, test func(*pack.Group) bool, more ...kit.Pick) {
	b := f.builder
	p, unit := b.bill.Pack, b.bill.Units[b.at].Unit
	var ranks [3][]kit.Pick
	for _, g := range p.Groups {
		for i := range g.Items {
			item := &g.Items[i]
			if !test(item.Group) || unit.Has(item.ID) {
				continue
			}
			pick := kit.Pick{
				Name: item.Name, Words: g.Name + " " + strings.Join(item.Aliases, " "), Price: f.price(item.Cost, item.Mark),
				Chosen: func() {
					if weapon < 0 {
						b.changeUnit("", roster.AddItem{ID: item.ID})
					} else {
						b.changeUnit("", roster.AddPart{Weapon: weapon, ID: item.ID})
					}
				},
			}
			rank, details := 0, []string{g.Name, string(item.Mark)}
			if item.Own {
				pick.Price, details = "", []string{"You give it its name, its price and its figures"}
			} else if item.Profile != nil {
				details = []string{string(item.Mark), cmp.Or(item.Profile.String(), "its figures are blank")}
			}
			if lacks := unit.Lacks(p, item, weapon); lacks != "" {
				rank, details = 2, append(details, "needs "+lacks)
			} else if weapon >= 0 && startsWeapon(item.Group) {
				rank = 1
			}
			if item.Reminder != "" {
				details = append(details, item.Reminder)
			}
			pick.Detail = strings.Join(details, " · ")
			ranks[rank] = append(ranks[rank], pick)
		}
	}
	kit.ShowPicker(b.screen.desk.Window.Canvas(), title, slices.Concat(ranks[0], more, ranks[1], ranks[2]))
}

func sentences(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}
