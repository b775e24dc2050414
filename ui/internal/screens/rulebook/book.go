package rulebook

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// tab is one part of a system's rules: a list of entries, and what can be added to it.
type tab struct {
	name    string
	entries func(*book) []entry
	adds    func(*book) []addition
	empty   string // what to do while it has no entries
}

// The tabs that the book itself refers to.
const tabSystem, tabPrices = "Game", "Price list"

// entry is one line of a tab's list. Its key is its kind and its id.
type entry struct {
	key  string
	row  widgets.RowData
	fill func(*form)
	// remove, if set, takes it out of a pack. revert, if set, takes it out of the changes to a built-in one.
	remove func(*pack.Pack)
	revert func(*pack.Changes)
	// shift and duplicate are set together. The one moves it in its list; the other returns the key of a copy.
	shift     func(p *pack.Pack, by int)
	duplicate func(*pack.Pack) string
}

// changed marks the entry as one that the player has changed from the original.
func (e *entry) changed(revert func(*pack.Changes)) {
	e.revert, e.row.Icon = revert, theme.NewPrimaryThemedResource(theme.DocumentCreateIcon())
}

// book is the rules of one system, open at an entry.
type book struct {
	screen   *Screen
	id       string
	original *pack.Pack    // nil for a system of the player's own
	pack     *pack.Pack    // that is shown
	changes  *pack.Changes // from the one to the other; empty for a system of their own
	before   *pack.Pack    // what the effect on warbands is measured from
	typing   typing

	groups  [][]tab
	tabs    []tab
	tab     tab
	entries []entry
	key     string

	drafts   []draft
	resumed  map[string]draft // those that the open form has put back in its fields, by field
	mended   func()           // if set, it stores a draft that no longer has a mistake
	unfolded map[string]bool  // the folds that the player has opened or closed
	revealed string           // the name of a spare field that the player has asked for
	firstRow int              // of the open grid

	view, adding, listing, pane, sheet, footer, blank *fyne.Container
	title, subject, impact, advice                    *widgets.Text
	pinned                                            *fyne.Container    // stays in view under the form
	tabRows                                           []*widgets.Choices // one for each of tabGroups
	search                                            *widgets.Entry
	list                                              *widget.List
	scroll                                            *container.Scroll
	form                                              *form
	fault                                             *widgets.Text
	revert, arrange, remove, all                      *widget.Button

	oddsJob   *shell.Job
	impactJob *shell.Job
	impacts   []string // on the warbands, since before
}

// tabGroups has the tabs: those about the game, those for building a warband, and those for playing.
func tabGroups() [][]tab {
	return [][]tab{
		{systemTab, referenceTab, rulingsTab},
		{statsTab, pricesTab, unitsTab, forceTab},
		{countersTab, tablesTab, rollsTab, playTab, campaignTab},
	}
}

func newBook(s *Screen, id string) *book {
	b := &book{
		screen:    s,
		id:        id,
		impactJob: s.shell.NewJob(),
		original:  s.shell.Systems().Get(id).Original(),
		adding:    widgets.Flow(),
		sheet:     widgets.Column(widgets.Far),
		tabs:      slices.Concat(tabGroups()...),
		groups:    tabGroups(),
		oddsJob:   s.shell.NewJob(),
		pinned:    widgets.Column(0),
		unfolded:  map[string]bool{},
		drafts:    s.formulaDrafts(id),
		title:     widgets.Title("").Clipped(),
		subject:   widgets.Subtitle("").Clipped(),
		impact:    widgets.NewText("").Wrapped(),
		advice:    widgets.Quiet("").Centred().Wrapped(), fault: widgets.Warning(""),
	}
	tabBar := container.NewHBox()
	for range tabGroups() {
		row := widgets.NewChoices(b.turnTo)
		row.Row.Layout = layout.NewHBoxLayout()
		b.tabRows = append(b.tabRows, row)
		tabBar.Objects = append(tabBar.Objects, row.Row, widgets.Gap(widgets.Far))
	}
	b.search = widgets.NewEntry("Search", func(string) { b.showList() })
	b.search.Draft = true
	b.search.Icon = theme.SearchIcon()
	b.search.OnSubmitted = func(string) {
		if i := slices.IndexFunc(b.entries, func(e entry) bool { return !e.row.Heading }); i >= 0 {
			b.choose(b.entries[i].key)
		}
	}
	b.list = widgets.NewList(widgets.Rows{
		Detailed: true,
		Length:   func() int { return len(b.entries) },
		Row:      b.row,
		Tapped:   func(i int) { b.choose(b.entries[i].key) },
	})
	b.revert = widgets.Subtle("Back to the original", theme.HistoryIcon(), b.revertEntry)
	b.remove = widgets.Subtle("", theme.DeleteIcon(), b.removeEntry)
	b.arrange = widgets.MenuButton(func() *fyne.Menu { return b.arrangeMenu(b.entry(), false) })
	b.all = widgets.Subtle("Show all", nil, func() { s.shell.Tell("Your warbands", shell.Abridged(b.impacts, 25)) })
	b.scroll = widgets.Scroll(b.sheet)
	impact := widgets.Column(2, widgets.Heading("What that does to your warbands"), b.impact)
	b.footer = widgets.Well(widgets.Line(nil, impact, widgets.Middle(b.all)))
	b.blank = widgets.Middle(widgets.Pad(0, 4*widgets.Far, b.advice))
	b.listing = widgets.Wide(300, widgets.Panel(widgets.Under(b.search, b.list, b.adding)))
	b.pane = widgets.Panel(widgets.Under(
		widgets.Line(nil, widgets.Middle(b.subject), container.NewHBox(b.revert, b.arrange, b.remove)),
		container.NewStack(b.scroll, b.blank), widgets.Column(widgets.Near, b.fault, b.pinned, b.footer)))
	actions := container.NewHBox(
		s.history.Buttons(s.Undo, s.Redo),
		widgets.WithMenu(widget.NewButtonWithIcon("Quick reference", theme.DocumentPrintIcon(), nil),
			func() *fyne.Menu { return s.printMenu(id) }),
		widget.NewButtonWithIcon("Export…", theme.UploadIcon(), func() { s.Export(id) }),
		widget.NewButtonWithIcon("New warband", style.Banner, func() { s.links.Build(b.pack) }),
		widgets.MenuButton(func() *fyne.Menu { return s.menu(id) }))
	b.view = widgets.Under(
		widgets.Column(widgets.Far, widgets.Line(widgets.Subtle("Rules", theme.NavigateBackIcon(), s.close),
			widgets.Middle(b.title), actions), tabBar),
		widgets.Line(b.listing, widgets.Line(widgets.Gap(2), b.pane, nil), nil), nil)
	return b
}

func (b *book) own() bool { return b.original == nil }

func (b *book) read() {
	b.pack, b.changes = b.screen.shell.Systems().Get(b.id).Pack, &pack.Changes{}
	if !b.own() {
		b.changes = pack.Diff(b.original, b.pack)
	}
}

// refresh follows a change that was not made here.
func (b *book) refresh() {
	if was := b.pack; b.screen.shell.Workspace.Outdated(was) && !b.typing.storing {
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
		b.tab = b.tabs[1]
		if b.own() {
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
	b.search.Retype(b.screen.shell.Window.Canvas())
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
	b.revealed, b.firstRow = "", 0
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
	b.showTabs()
	b.adding.Objects = nil
	if b.tab.adds != nil {
		for _, a := range b.tab.adds(b) {
			b.adding.Objects = append(b.adding.Objects,
				widget.NewButtonWithIcon(a.noun, theme.ContentAddIcon(), func() { b.askToAdd(a) }))
		}
	}
	widgets.SetVisible(b.search, b.tab.name == tabPrices)
	widgets.SetVisible(b.listing, b.tab.name != tabSystem)

	widgets.ReleaseFocus(b.screen.shell.Window.Canvas(), b.sheet)
	b.form, b.pinned.Objects, b.resumed = newForm(b), nil, map[string]draft{}
	if e := b.entry(); e.fill != nil {
		e.fill(b.form)
	}
	b.form.strayDrafts()
	b.pinned.Hidden = b.pinned.Objects == nil
	b.sheet.Objects = b.form.rows
	b.advice.Set(b.tab.empty)
	widgets.SetVisible(b.blank, b.key == "")
	b.fault.SetOrHide("")
	b.update()
	if store := b.mended; store != nil {
		b.mended = nil
		store()
		b.show()
	}
}

// showTabs offers the tabs that have something, or that something can be added to.
func (b *book) showTabs() {
	for i, group := range b.groups {
		var options []widgets.Option
		for _, t := range group {
			if t.adds != nil && t.adds(b) != nil || len(t.entries(b)) > 0 {
				options = append(options, widgets.Option{ID: t.name, Label: t.name})
			}
		}
		b.tabRows[i].Show(options, b.tab.name)
	}
}

// update puts the pack's values into the widgets that exist, without rebuilding the form.
func (b *book) update() {
	e := b.entry()
	b.title.Set(b.pack.Name)
	b.subject.Set(e.row.Name)
	widgets.SetVisible(b.revert, e.revert != nil)
	widgets.SetVisible(b.remove, e.remove != nil)
	widgets.SetVisible(b.arrange, e.shift != nil)
	b.form.show()
	b.showList()
	b.compare(b.before)
}

func (b *book) showList() {
	b.entries = slices.DeleteFunc(b.tab.entries(b), func(e entry) bool {
		return !widgets.Matches(b.search.Text, e.row.Name+" "+e.row.Detail)
	})
	b.list.Refresh()
}

func (b *book) row(i int) widgets.RowData {
	row := b.entries[i].row
	row.Highlighted = b.entries[i].key == b.key
	if b.hasDraft(b.entries[i].key) {
		row.Detail, row.Icon = "Something that you typed has a mistake", style.Warning
	}
	if row.Heading {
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
		b.impact.Set(shell.Abridged(impacts, lines))
		if impacts == nil {
			b.impact.Set("Nothing: no warband of yours is affected.")
		}
		widgets.SetVisible(b.all, len(impacts) > lines)
		widgets.SetVisible(b.footer, changed && (impacts != nil || b.hasWarbands()))
		widgets.Relayout(b.view)
	}
	after := b.pack
	b.impactJob.Start(func(ctx context.Context) func() {
		impacts := b.screen.shell.Workspace.Impacts(ctx, before, after)
		return func() { show(impacts) }
	})
	widgets.Relayout(b.view)
}
