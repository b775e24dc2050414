package campaigns

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/campaign"
	"muster/rules/english"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// The tabs of a warband.
const (
	tabModels  = "Models"
	tabLedger  = "Ledger"
	tabHistory = "History"
)

// warbandPanel shows the chosen warband.
type warbandPanel struct {
	page *page
	tab  string
	rows []row

	view        *fyne.Container
	content     *fyne.Container
	nobody      *widgets.Text
	name, facts *widgets.Text
	steps       *steps
	trade       *tradeBar
	tabs        *widgets.Choices
	list        *widget.List
}

// row is a line of a tab. It is worked out only once it is in view.
type row struct {
	data   func() widgets.RowData
	tapped func() // may be nil
}

func newWarbandPanel(p *page) *warbandPanel {
	w := &warbandPanel{page: p, tab: tabModels, steps: newSteps(p), trade: newTradeBar(p)}
	w.name, w.facts = widgets.Subtitle("").Clipped(), widgets.Quiet("").Clipped()
	w.tabs = widgets.NewChoices(func(tab string) {
		w.tab = tab
		w.list.ScrollToOffset(0)
		w.showTab()
	})
	w.list = widgets.NewList(widgets.Rows{
		Detailed: true, Length: func() int { return len(w.rows) },
		Row: func(i int) widgets.RowData { return w.rows[i].data() },
		Tapped: func(i int) {
			if w.rows[i].tapped != nil {
				w.rows[i].tapped()
			}
		},
	})
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Hire and equip", style.Banner, func() { p.screen.links.Warband(p.chosen) }),
		widget.NewButton("Sell or buy…", p.offerDealings), widgets.MenuButton(w.menu))
	top := widgets.Column(widgets.Near, w.name, w.facts, w.steps.view, w.trade.view,
		widgets.Line(nil, widgets.Middle(w.tabs.Row), tools))
	w.content = widgets.Under(top, w.list, nil)
	w.nobody = widgets.Quiet("Add a warband to begin.").Centred()
	w.view = widgets.Panel(container.NewStack(w.content, widgets.Middle(w.nobody)))
	return w
}

func (w *warbandPanel) menu() *fyne.Menu {
	p := w.page
	warband := p.Warband(p.chosen)
	return fyne.NewMenu("",
		fyne.NewMenuItem("Money or loot, by hand…", func() { p.adjustWarband(warband) }),
		fyne.NewMenuItem("Print its campaign sheet", func() { p.printSheets(warband.ID) }),
		fyne.NewMenuItem("Player and starting funds…", func() { p.restate(warband) }),
		fyne.NewMenuItem("Withdraw it…", func() {
			const text = "It leaves the standings, and stays in your library. Its games still count for others."
			p.shell.Confirm("Withdraw the warband?", text, "Withdraw", func() { p.do(p.Withdraw(warband)) })
		}))
}

func (w *warbandPanel) show() {
	warband := w.page.Warband(w.page.chosen)
	widgets.SetVisible(w.content, warband != nil)
	widgets.SetVisible(w.nobody, warband == nil)
	if warband == nil {
		w.rows = nil
		return
	}
	w.name.Set(warband.Name())
	facts := []string{"Treasury " + warband.Money(warband.Treasury), "rating " + warband.Rating().Grouped()}
	if warband.Player != "" {
		facts = append(facts, "played by "+warband.Player)
	}
	w.facts.Set(strings.Join(facts, " · "))
	w.steps.show(warband)
	w.trade.show(warband)
	w.showTab()
}

func (w *warbandPanel) showTab() {
	warband := w.page.Warband(w.page.chosen)
	var options []widgets.Option
	for _, tab := range []string{tabModels, tabLedger, tabHistory} {
		options = append(options, widgets.Option{ID: tab, Label: tab})
	}
	w.tabs.Show(options, w.tab)
	switch w.tab {
	case tabModels:
		w.rows = w.modelRows(warband)
	case tabLedger:
		w.rows = ledgerRows(warband)
	default:
		w.rows = w.historyRows(warband)
	}
	w.list.Refresh()
}

func fixedRow(data widgets.RowData, tapped func()) row {
	return row{func() widgets.RowData { return data }, tapped}
}

func (w *warbandPanel) modelRows(warband *campaign.Warband) (rows []row) {
	for _, v := range slices.Concat(warband.Living(), warband.Fallen()) {
		data := func() widgets.RowData { return modelRow(warband, v) }
		rows = append(rows, row{data, func() { w.page.adjustModel(warband, v) }})
	}
	owned := func(title string, gear []campaign.Gear) {
		var names []string
		for _, g := range gear {
			names = append(names, g.Name)
		}
		if names != nil {
			data := widgets.RowData{Name: title, Detail: strings.Join(names, ", ")}
			rows = append(rows, fixedRow(data, w.page.offerDealings))
		}
	}
	owned("Stash", warband.Stash)
	owned("Holdings", warband.Holdings)
	return rows
}

func modelRow(warband *campaign.Warband, v *campaign.Veteran) widgets.RowData {
	if v.Dead {
		return widgets.RowData{Name: "† " + v.Name, Detail: english.Capitalised(warband.Epitaph(v)), Ink: style.Muted}
	}
	model := warband.Resolve(v.Unit).Model(0)
	details := slices.DeleteFunc([]string{model.Profile(), strings.Join(model.Gear(), ", ")}, func(s string) bool {
		return s == ""
	})
	data := widgets.RowData{Name: v.Name, Detail: strings.Join(details, " · "), Figure: fmt.Sprint(v.Experience, " xp")}
	if notes := v.Notes(); notes != nil {
		data.Name += " · " + strings.Join(notes, ", ")
	}
	if next, hasNext := warband.NextAdvance(v); hasNext {
		data.Figure = fmt.Sprintf("%d / %d xp", v.Experience, next)
	}
	if v.Condition() == campaign.Recovering {
		data.Ink = theme.ColorNameWarning
	}
	return data
}

func following(g *campaign.Game) string {
	if g == nil {
		return "Before the first game"
	}
	return "After " + g.Name
}

func ledgerRows(warband *campaign.Warband) (rows []row) {
	for _, line := range slices.Backward(warband.Ledger) {
		rows = append(rows, row{data: func() widgets.RowData {
			return widgets.RowData{
				Name: line.Text, Detail: following(line.Game) + " · leaves " + warband.Money(line.Balance),
				Figure: campaign.SignedMoney(line.Amount, ""),
			}
		}})
	}
	return rows
}

func (w *warbandPanel) historyRows(warband *campaign.Warband) (rows []row) {
	add := func(g *campaign.Game, entries []campaign.Noted) {
		for _, e := range entries {
			data := widgets.RowData{Name: e.Text, Detail: e.Name + " · " + following(g)}
			if e.Misfit {
				data.Icon = style.Warning
			}
			rows = append(rows, fixedRow(data, func() { w.page.offerToStrike(e) }))
		}
	}
	add(nil, w.page.EntriesOf(warband))
	for _, played := range w.page.Games {
		if after := played.Aftermath(warband.ID); after != nil {
			add(played.Game, after.Entries)
		}
	}
	slices.Reverse(rows)
	return rows
}

// offerToStrike shows an entry, with what it would change to take it out.
func (p *page) offerToStrike(e campaign.Noted) {
	strike := p.Strike(e)
	var hide func()
	button := func(label string, change campaign.Change) fyne.CanvasObject {
		return widget.NewButton(label, func() {
			hide()
			p.do(change)
		})
	}
	buttons := container.NewHBox(button("Take it out", strike))
	if e.Misfit {
		buttons.Add(button("Let it stand", p.Keep(e)))
	}
	text := widgets.Column(widgets.Far, widgets.NewText(e.Text).Wrapped(), widgets.Heading("Without it"),
		widgets.NewText(p.consequencesOf(strike, 12)).Wrapped())
	hide = p.shell.PresentAt(fyne.NewSize(560, 380), e.Name, widgets.Under(nil, widgets.Scroll(text), buttons))
}
