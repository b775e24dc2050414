package warbands

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/desk"
	"muster/ui/internal/kit"
	"muster/ui/internal/look"
)

// header is the warband as a whole: its name, and its total against its limit.
type header struct {
	settled               pack.Amount // the limit before the player began to type one
	builder               *builder
	view, gauge, limiting *fyne.Container

	name, limit             *kit.Entry
	total, tallies, remarks *kit.Text
	meter                   *kit.Meter
	colour                  *widget.Button
}

func newHeader(b *builder) *header {
	h := &header{
		builder: b, meter: kit.NewMeter(), remarks: kit.Quiet("").Clipped(),
		total:   kit.Subtitle(""),
		tallies: kit.Subtitle(""),
	}
	h.name = kit.NewEntry("Name of the warband", func(text string) {
		b.change("warband name", roster.Rename{Name: text})
	})
	h.name.TextStyle.Bold = true
	h.limit = kit.NewEntry("none", h.setLimit)
	h.limit.OnLeft = func() { h.show(true) }

	s := b.screen
	h.colour = kit.Dropping(widget.NewButton("Colour", nil), b.colourMenu)
	more := kit.MenuButton(func() *fyne.Menu { return s.menu(b.bill.Roster.ID) })
	actions := container.NewHBox(
		s.history.Buttons(s.Undo, s.Redo), h.colour,
		widget.NewButtonWithIcon("Print", look.Cards, func() { s.links.Print(b.bill.Roster) }),
		widget.NewButtonWithIcon("Play", look.Die, func() { s.links.Play(b.bill.Roster) }), more)
	h.gauge = kit.Middle(kit.Wide(130, h.meter))
	h.limiting = container.NewHBox(kit.Middle(kit.Quiet("Limit")), kit.Wide(96, h.limit), kit.Gap(kit.Near))
	h.limiting.Hidden = !b.bill.Priced()
	figures := container.NewHBox(
		h.limiting, kit.Middle(h.total), kit.Gap(2), h.gauge,
		kit.Gap(kit.Far), kit.Middle(h.tallies), kit.Gap(kit.Far))
	h.view = kit.Column(kit.Far,
		kit.Line(kit.Subtle("Warbands", theme.NavigateBackIcon(), s.close), h.name, actions),
		kit.Panel(kit.Line(figures, kit.Middle(h.remarks), b.record.button)))
	return h
}

// setLimit follows what is typed. While that is no number, the limit is as it
// was before the typing began, and not the digits that came before the slip.
func (h *header) setLimit(text string) {
	limit, err := desk.TypedAmount(text)
	unread := err != nil || limit < 0
	if unread {
		limit = h.settled
	}
	h.builder.change("limit", roster.SetLimit{Limit: limit})
	if unread {
		h.remarks.In(theme.ColorNameWarning).Set("The limit is a number such as 1000, or empty for none.")
	}
}

func (h *header) show(afresh bool) {
	bill := h.builder.bill
	r := bill.Roster
	if afresh {
		h.name.Put(r.Name)
		if icon := swatch(r.Colour); h.colour.Icon == nil || h.colour.Icon.Name() != icon.Name() {
			h.colour.SetIcon(icon)
		}
		h.settled = r.Limit
		limit := ""
		if r.Limit > 0 {
			limit = r.Limit.Grouped()
		}
		h.limit.Put(limit)
	}

	remarks, ink := []string{bill.Pack.Name, english.Counted(bill.Models(), "model")}, look.Muted
	switch {
	case !bill.Priced() && !bill.Offers.Prices:
		remarks = remarks[:1]
	case bill.HasIssue(tree.RulesMissing):
		remarks, ink = append(remarks, "its rules are not here, so it keeps what it last had"), theme.ColorNameWarning
	case !bill.Priced():
		remarks[1] = "no prices yet: set some under Rules, if you like"
	case bill.Over():
		remarks, ink = append(remarks, (bill.Total-r.Limit).Grouped()+" over the limit"), theme.ColorNameWarning
	case r.Limit > 0:
		remarks = append(remarks, (r.Limit-bill.Total).Grouped()+" to spend")
	}
	if bill.Was != bill.Total {
		remarks, ink = append(remarks, "was "+bill.Was.String()), theme.ColorNameWarning
	}
	tallies := bill.OtherCosts()
	for _, t := range bill.Tallies {
		tallies = append(tallies, t.String())
		if t.Assumed {
			remarks = append(remarks, "* partly assumed")
		}
	}
	h.total.Set(kit.Shorten(bill.Standing(), 40))
	h.tallies.Set(kit.Shorten(strings.Join(tallies, "   "), 36))
	h.remarks.In(ink).Set(strings.Join(remarks, " · "))
	kit.Reveal(h.gauge, r.Limit > 0)
	h.meter.Put(float32(bill.Total), float32(r.Limit))
}
