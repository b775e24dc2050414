package rulebook

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/pack"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// tab is one part of a game's rules: a list of entries, and what can be added to it.
type tab struct {
	name    string
	entries func(*book) []entry
	adds    func(*book) []addition
	empty   string // what to do while it has no entries
}

// The tabs that the book itself refers to.
const tabGame, tabPrices = "Game", "Price list"

// entry is one line of a tab's list. Its key is its kind and its id.
type entry struct {
	key  string
	row  kit.RowData
	fill func(*form)
	// remove, if set, takes it out of a pack. revert, if set, takes it out of the changes to a built-in one.
	remove func(*pack.Pack)
	revert func(*pack.Changes)
}

// changed marks the entry as one that the player has changed from the original.
func (e *entry) changed(revert func(*pack.Changes)) {
	e.revert, e.row.Icon = revert, theme.NewPrimaryThemedResource(theme.DocumentCreateIcon())
}

// book is the rules of one game, open at an entry.
type book struct {
	screen   *Screen
	id       string
	original *pack.Pack    // nil for a game of the player's own
	pack     *pack.Pack    // that is shown
	changes  *pack.Changes // from the one to the other; empty for a game of their own
	before   *pack.Pack    // what the effect on warbands is measured from
	typing   typing

	tabs    []tab
	tab     tab
	entries []entry
	key     string

	view, adding, listing, pane, sheet, footer, blank *fyne.Container
	title, subject, impact, advice                    *kit.Text
	tabRow                                            *kit.Choices
	search                                            *kit.Entry
	list                                              *widget.List
	scroll                                            *container.Scroll
	form                                              *form
	fault                                             *kit.Text
	revert, remove, all                               *widget.Button

	weighing *desk.Job
	impacts  []string // on the warbands, since before
}

func newBook(s *Screen, id string) *book {
	b := &book{
		screen: s, id: id, weighing: s.desk.NewJob(), original: s.desk.Systems().Get(id).Original(), adding: kit.Flow(), sheet: kit.Column(kit.Far),
		tabs:  []tab{gameTab, referenceTab, rulingsTab, statsTab, pricesTab, unitsTab, countersTab, tablesTab},
		title: kit.Title("").Clipped(), subject: kit.Subtitle("").Clipped(), impact: kit.NewText("").Wrapped(),
		advice: kit.Quiet("").Centred().Wrapped(), fault: kit.Warning(""),
	}
	b.tabRow = kit.NewChoices(b.turnTo)
	b.search = kit.NewEntry("Search", func(string) { b.showList() })
	b.search.Draft = true
	b.search.Icon = theme.SearchIcon()
	b.search.OnSubmitted = func(string) {
		if i := slices.IndexFunc(b.entries, func(e entry) bool { return !e.row.Heading }); i >= 0 {
			b.choose(b.entries[i].key)
		}
	}
	b.list = kit.NewList(kit.Rows{Detailed: true, Length: func() int { return len(b.entries) }, Row: b.row, Tapped: func(i int) {
		b.choose(b.entries[i].key)
	}})
	b.revert = kit.Subtle("Back to the original", theme.HistoryIcon(), b.revertEntry)
	b.remove = kit.Subtle("", theme.DeleteIcon(), b.removeEntry)
	b.all = kit.Subtle("Show all", nil, func() { s.desk.Tell("Your warbands", desk.Abridged(b.impacts, 25)) })
	b.scroll = kit.Scroll(b.sheet)
	b.footer = kit.Well(kit.Line(nil, kit.Column(2, kit.Heading("What that does to your warbands"), b.impact), kit.Middle(b.all)))
	b.blank = kit.Middle(kit.Pad(0, 4*kit.Far, b.advice))
	b.listing = kit.Wide(300, kit.Panel(kit.Under(b.search, b.list, b.adding)))
	b.pane = kit.Panel(kit.Under(
		kit.Line(nil, kit.Middle(b.subject), container.NewHBox(b.revert, b.remove)),
		container.NewStack(b.scroll, b.blank), kit.Column(kit.Near, b.fault, b.footer)))
	actions := container.NewHBox(
		s.history.Buttons(s.Undo, s.Redo),
		widget.NewButtonWithIcon("Export…", theme.UploadIcon(), func() { s.Export(id) }),
		widget.NewButtonWithIcon("New warband", look.Banner, func() { s.build(b.pack) }),
		kit.MenuButton(func() *fyne.Menu { return s.menu(id) }))
	b.view = kit.Under(
		kit.Column(kit.Far, kit.Line(kit.Subtle("Rules", theme.NavigateBackIcon(), s.close), kit.Middle(b.title), actions), b.tabRow.Row),
		kit.Line(b.listing, kit.Line(kit.Gap(2), b.pane, nil), nil), nil)
	return b
}

func (b *book) own() bool { return b.original == nil }

func (b *book) read() {
	b.pack, b.changes = b.screen.desk.Systems().Get(b.id).Pack, &pack.Changes{}
	if !b.own() {
		b.changes = pack.Diff(b.original, b.pack)
	}
}

// refresh follows a change that was not made here.
func (b *book) refresh() {
	if was := b.pack; b.screen.desk.Workspace.Outdated(was) && !b.typing.storing {
		b.goTo(b.key)
		b.compare(was)
	} else if !b.typing.storing {
		b.compare(b.before)
	}
}

// goTo turns to the tab that has an entry. If none has, it stays where it is, or opens at the start.
func (b *book) goTo(key string) {
	b.read()
	if b.tab.name == "" {
		if b.tab = b.tabs[1]; b.own() {
			b.tab = b.tabs[0]
		}
	}
	for _, t := range b.tabs {
		if slices.ContainsFunc(t.entries(b), func(e entry) bool { return e.key == key }) {
			b.tab = t
		}
	}
	b.search.Put("")
	b.choose(key)
}

func (b *book) turnTo(name string) {
	b.tab = b.tabs[slices.IndexFunc(b.tabs, func(t tab) bool { return t.name == name })]
	b.search.Put("")
	b.choose("")
	b.list.ScrollToTop()
}

func (b *book) find() {
	if b.tab.name != tabPrices {
		b.turnTo(tabPrices)
	}
	b.search.Retype(b.screen.desk.Window.Canvas())
}

// choose opens an entry of the tab, or its first if there is no such entry. If the player has changed the entry, it
// shows what that does to their warbands.
func (b *book) choose(key string) {
	all := b.tab.entries(b)
	at := slices.IndexFunc(all, func(e entry) bool { return e.key == key })
	if at < 0 {
		at = max(0, slices.IndexFunc(all, func(e entry) bool { return !e.row.Heading }))
	}
	b.key, b.before, b.typing = "", b.pack, typing{}
	if at < len(all) {
		b.key, b.before = all[at].key, b.reverted(all[at])
	}
	b.show()
	b.scroll.ScrollToTop()
	if at := slices.IndexFunc(b.entries, func(e entry) bool { return e.key == b.key }); at >= 0 {
		b.list.ScrollTo(at)
	}
}

// entry returns the open entry, or the zero entry if the tab has none.
func (b *book) entry() entry {
	for _, e := range b.tab.entries(b) {
		if e.key == b.key {
			return e
		}
	}
	return entry{}
}

// show makes the form of the open entry anew.
func (b *book) show() {
	var options []kit.Option
	for _, t := range b.tabs {
		if t.adds != nil && t.adds(b) != nil || len(t.entries(b)) > 0 {
			options = append(options, kit.Option{ID: t.name, Label: t.name})
		}
	}
	b.tabRow.Show(options, b.tab.name)
	b.adding.Objects = nil
	if b.tab.adds != nil {
		for _, a := range b.tab.adds(b) {
			b.adding.Objects = append(b.adding.Objects, widget.NewButtonWithIcon(a.noun, theme.ContentAddIcon(), func() { b.askToAdd(a) }))
		}
	}
	kit.Reveal(b.search, b.tab.name == tabPrices)
	kit.Reveal(b.listing, b.tab.name != tabGame)

	kit.Release(b.screen.desk.Window.Canvas(), b.sheet)
	b.form = newForm(b)
	if e := b.entry(); e.fill != nil {
		e.fill(b.form)
	}
	b.sheet.Objects = b.form.rows
	b.advice.Set(b.tab.empty)
	kit.Reveal(b.blank, b.key == "")
	b.fault.Tell("")
	b.update()
}

// update puts the pack's values into the widgets that exist, without rebuilding the form.
func (b *book) update() {
	e := b.entry()
	b.title.Set(b.pack.Name)
	b.subject.Set(e.row.Name)
	kit.Reveal(b.revert, e.revert != nil)
	kit.Reveal(b.remove, e.remove != nil)
	b.form.show()
	b.showList()
	b.compare(b.before)
}

func (b *book) showList() {
	b.entries = slices.DeleteFunc(b.tab.entries(b), func(e entry) bool { return !kit.Matches(b.search.Text, e.row.Name+" "+e.row.Detail) })
	b.list.Refresh()
}

func (b *book) row(i int) kit.RowData {
	row := b.entries[i].row
	if row.Marked = b.entries[i].key == b.key; row.Heading {
		row.Name, row.Ink = strings.ToUpper(row.Name), theme.ColorNamePrimary
	}
	return row
}

// compare shows what has become of the player's warbands since an earlier version of the pack.
func (b *book) compare(before *pack.Pack) {
	const lines = 3
	b.before = before
	changed := before != b.pack
	show := func(impacts []string) {
		b.impacts = impacts
		if b.impact.Set(desk.Abridged(impacts, lines)); impacts == nil {
			b.impact.Set("Nothing: no warband of yours is affected.")
		}
		kit.Reveal(b.all, len(impacts) > lines)
		kit.Reveal(b.footer, changed && (impacts != nil || b.hasWarbands()))
		kit.Relayout(b.view)
	}
	after := b.pack
	b.weighing.Start(func(ctx context.Context) func() {
		impacts := b.screen.desk.Workspace.Impacts(ctx, before, after)
		return func() { show(impacts) }
	})
	kit.Relayout(b.view)
}
