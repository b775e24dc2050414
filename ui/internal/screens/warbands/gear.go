package warbands

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
	"muster/ui/internal/page"
	"muster/ui/internal/widgets"
)

func startsWeapon(g *pack.Group) bool { return g.Use == pack.AsWeapon }
func isTrait(g *pack.Group) bool      { return !g.InWeapon() && !g.Single() }

// showGear rebuilds the widgets of the unit's gear, unless they already show that gear.
func (f *unitForm) showGear(u *tree.Unit) {
	if f.geared != nil && f.sameGear(f.geared, u) {
		return
	}
	f.geared = u
	widgets.ReleaseFocus(f.builder.screen.shell.Window.Canvas(), f.gear)
	b := f.builder
	blocks := []fyne.CanvasObject{nearMatches(b.resolved, u, func(unknown tree.Node) {
		b.change("", unknown.AcceptNear())
	})}
	if f.offers(u, startsWeapon) || len(u.Weapons) > 0 {
		blocks = append(blocks, f.weapons(u))
	}
	unwrapped := func(edit roster.UnitEdit) roster.UnitEdit { return edit }
	blocks = append(blocks, f.traits(u), f.values(u, unwrapped), f.reminders(u))
	f.gear.Objects = blocks
}

func (f *unitForm) sameGear(a, b *tree.Unit) bool {
	gear := func(u *tree.Unit) []any {
		shown := []any{u.Unit.Weapons, u.Items, f.lostStats(u), u.Template()}
		if f.builder.resolved.HasRules() { // its prices and its warnings may follow from anything
			shown = append(shown, u.Weapons, u.Stats, u.Issues, u.Number)
			shown = append(shown, f.offers(u, isTrait), f.offers(u, startsWeapon))
		}
		return shown
	}
	return reflect.DeepEqual(gear(a), gear(b))
}

// lostStats returns the unit's stats that its pack no longer has.
func (f *unitForm) lostStats(u *tree.Unit) []tree.Node {
	return u.Stats[len(f.builder.resolved.Pack.Stats):]
}

// offers reports whether any group that passes a test is one that the unit could take something from.
func (f *unitForm) offers(u *tree.Unit, test func(*pack.Group) bool) bool {
	if !f.builder.resolved.HasRules() {
		return !u.Unit.IsSquad() && f.hasGroup(func(g *pack.Group) bool { return test(g) && u.IsIn(g.Audience) })
	}
	for item := range f.builder.resolved.Pack.Items {
		if test(item.Group) && u.MayTake(item) {
			return true
		}
	}
	return false
}

func (f *unitForm) hasGroup(test func(*pack.Group) bool) bool {
	return slices.ContainsFunc(f.builder.resolved.Pack.Groups, func(g pack.Group) bool { return test(&g) })
}

func (f *unitForm) traits(u *tree.Unit) fyne.CanvasObject {
	chips := widgets.Flow()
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
	if l.ID != "" && f.builder.resolved.Pack.Template(l.ID) == nil {
		chips.Objects = append(chips.Objects, f.removableChip(l, roster.DropTemplate{}))
		warnings = append(warnings, l.Warning())
	}
	add := widgets.Subtle("Add a trait", theme.ContentAddIcon(), func() { f.pick("Add a trait or gear", -1, isTrait) })
	heading := widgets.Line(widgets.Middle(widgets.Heading("Traits and gear")), nil, add)
	block := widgets.Column(widgets.Near, heading, chips, widgets.Warning(sentences(warnings...)))
	block.Hidden = !f.offers(u, isTrait) && len(chips.Objects) == 0
	return block
}

// removableChip returns the chip of something that the unit has. A tap takes it away.
func (f *unitForm) removableChip(l tree.Node, remove roster.UnitEdit) *widgets.Chip {
	chip := widgets.NewChip(l.Titled(), l.Price(), func() { f.builder.changeUnit("", remove) })
	chip.Removes, chip.Warn = true, l.Warning() != ""
	switch {
	case l.Replaced:
		chip.Note, chip.Faint = "replaced", true
	case !f.builder.resolved.Priced():
		chip.Note = ""
	case l.Value != "" && l.Kind == tree.KindStat:
		chip.Note = f.builder.resolved.Price(l.Cost) // so that it is not read as the stat
	}
	return chip
}

func (f *unitForm) groupWarnings(u *tree.Unit, test func(*pack.Group) bool) string {
	var warnings []string
	for _, g := range f.builder.resolved.Pack.Groups {
		if test(&g) {
			warnings = append(warnings, u.GroupWarning(g.ID))
		}
	}
	return sentences(warnings...)
}

// pick lets the player add one of the options of the open unit, among the groups that pass a test.
// They are parts for one of its weapons or, if that index is negative, items for the unit itself.
func (f *unitForm) pick(title string, weapon int, test func(*pack.Group) bool) {
	f.showPicks(title, f.picks(weapon, test))
}

func (f *unitForm) showPicks(title string, picks []widgets.Pick) {
	widgets.ShowPicker(f.builder.screen.shell.Window.Canvas(), title, picks)
}

// picks returns what pick offers, the likeliest first.
func (f *unitForm) picks(weapon int, test func(*pack.Group) bool) []widgets.Pick {
	b := f.builder
	var likely, secondWeapons, unmet []widgets.Pick
	for _, option := range b.resolved.Options(&b.resolved.Units[b.at], weapon) {
		switch {
		case !test(option.Item.Group):
		case option.Lacks != "":
			unmet = append(unmet, f.pickOf(option))
		case weapon >= 0 && startsWeapon(option.Item.Group):
			secondWeapons = append(secondWeapons, f.pickOf(option))
		default:
			likely = append(likely, f.pickOf(option))
		}
	}
	return slices.Concat(likely, secondWeapons, unmet)
}

func (f *unitForm) pickOf(option tree.Option) widgets.Pick {
	item := option.Item
	price := f.price(item.Cost, item.Provenance)
	details := []string{item.Group.Name, string(item.Provenance)}
	if item.Own {
		price = ""
		details = []string{"You give it its name, its price and its figures"}
	} else if item.Profile != nil {
		details = []string{string(item.Provenance), cmp.Or(item.Profile.String(), "its figures are blank")}
	}
	if f.builder.resolved.HasRules() && item.Provenance == pack.House {
		details = slices.DeleteFunc(details, func(detail string) bool { return detail == string(pack.House) })
	}
	if option.Lacks != "" {
		details = append(details, "needs "+option.Lacks)
	}
	if item.Reminder != "" {
		details = append(details, item.Reminder)
	}
	pick := widgets.Pick{
		Name:   item.Name,
		Words:  item.Group.Name + " " + strings.Join(item.Aliases, " "),
		Price:  price,
		Detail: page.Joined(" · ", details...),
		Chosen: func() { f.builder.changeUnit("", option.Edit) },
	}
	pick = f.foreseen(pick, option.Edit, item.Provenance)
	if item.Own {
		pick.Price = ""
	}
	return pick
}

// foreseen gives a pick the real price of its edit, and what that would count towards or break, in a game with rules.
func (f *unitForm) foreseen(pick widgets.Pick, edit roster.UnitEdit, mark pack.Provenance) widgets.Pick {
	b := f.builder
	if !b.resolved.HasRules() {
		return pick
	}
	outlook := b.resolved.OutlookOf(b.at, edit)
	pick.Price = f.price(outlook.Price, mark)
	if models := b.resolved.Units[b.at].Pieces(); models > 1 && pick.Price != "" {
		pick.Price += " for all " + strconv.Itoa(models)
	}
	return withOutlook(pick, outlook)
}

func sentences(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}
