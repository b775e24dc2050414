package campaigns

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/campaign"
	"muster/roster/document"
	"muster/rules/english"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// tradeBar shows what the builder has changed in a warband, until that is paid for.
type tradeBar struct {
	page *page
	view *fyne.Container
	text *widgets.Text
}

func newTradeBar(p *page) *tradeBar {
	t := &tradeBar{page: p, text: widgets.NewText("").Wrapped()}
	buttons := container.NewHBox(widget.NewButton("Discard", t.discard), widgets.Primary("Settle up…", nil, t.settle))
	t.view = widgets.Well(widgets.Line(nil, widgets.Middle(t.text), widgets.Middle(buttons)))
	return t
}

// unsettled returns a warband's roster if the builder has changed it, with the trade that would book that.
// Otherwise the roster is nil.
func (p *page) unsettled(id string) (*roster.Roster, campaign.Trade) {
	w, r := p.Warband(id), p.shell.Workspace.Enrolled(p.State, id)
	if w == nil || r == nil {
		return nil, campaign.Trade{}
	}
	trade := w.Trade(r)
	if trade.IsEmpty() {
		return nil, trade
	}
	return r, trade
}

func (t *tradeBar) show(w *campaign.Warband) {
	r, trade := t.page.unsettled(w.ID)
	widgets.SetVisible(t.view, r != nil)
	if r != nil {
		t.text.Set("Not yet settled: " + widgets.Shorten(strings.Join(trade.Lines, ". ")+".", 110))
	}
}

func (t *tradeBar) discard() {
	p := t.page
	const text = "The warband goes back to how the campaign has it. The version with your changes goes to the bin."
	p.shell.Confirm("Discard the changes?", text, "Discard", func() {
		p.shell.Workspace.Replace(document.Document{Roster: p.Roster(p.Warband(p.chosen))})
	})
}

func (t *tradeBar) settle() {
	p := t.page
	w := p.Warband(p.chosen)
	r, trade := p.unsettled(p.chosen)
	if p.IsFresh(w) {
		p.do(p.SettleUp(w, r, 0))
		return
	}
	price := entryWith("0", trade.Cost.Grouped())
	form := widgets.Column(widgets.Far, widgets.NewText(shell.Abridged(trade.Lines, 12)).Wrapped(),
		labelled("To pay", price), widgets.Quiet("The treasury has "+w.Money(w.Treasury)+"."))
	p.shell.AskIn("Settle up", "Pay", form, func() error {
		cost, err := shell.TypedAmount(price.Text)
		if err == nil {
			p.do(p.SettleUp(w, r, cost))
		}
		return err
	}, price)
}

// offerDealings lists all that the warband can sell, and all that it can buy outside the builder.
func (p *page) offerDealings() {
	w := p.Warband(p.chosen)
	var picks []widgets.Pick
	offer := func(heading, name, detail, price string, change func() campaign.Change) {
		chosen := func() { p.do(change()) }
		picks = append(picks, widgets.Pick{Heading: heading, Name: name, Detail: detail, Price: price, Chosen: chosen})
	}
	for _, v := range w.Living() {
		for _, purchase := range w.Purchases(v) {
			buy := func() campaign.Change {
				change, err := w.Buy(v, purchase)
				if err != nil {
					p.shell.Fail("That cannot be bought", err)
				}
				return change
			}
			offer("Spend experience", "Buy "+purchase.Name, "for "+v.Name, fmt.Sprint(purchase.Experience, " xp"), buy)
		}
	}
	for _, h := range w.HoldingsForSale() {
		detail := campaign.SignedMoney(h.Income, w.Currency()) + " after each game"
		offer("Buy", "Buy "+h.Name, detail, campaign.SignedMoney(-h.Cost, ""), func() campaign.Change {
			return w.BuyHolding(h)
		})
		picks[len(picks)-1].Warns = h.Cost > w.Treasury
	}
	sale := func(gear campaign.Gear, owner string, change func() campaign.Change) {
		detail := english.Capitalised(owner) + " · paid " + gear.Paid.Grouped()
		offer("Sell", "Sell "+gear.Name, detail, campaign.SignedMoney(w.SellsFor(gear), ""), change)
	}
	for _, gear := range w.Stash {
		sale(gear, "the stash", func() campaign.Change { return w.Sell(nil, gear) })
	}
	for _, v := range w.Living() {
		for _, gear := range v.Gear {
			sale(gear, v.Name, func() campaign.Change { return w.Sell(v, gear) })
		}
	}
	for _, holding := range w.Holdings {
		sale(holding, "a holding", func() campaign.Change { return w.SellHolding(holding) })
	}
	byHand := widgets.Pick{Heading: "By hand", Name: "Money, loot or a holding…", Chosen: func() { p.adjustWarband(w) }}
	p.pick("Sell or buy", append(picks, byHand))
}
