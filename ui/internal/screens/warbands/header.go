package warbands

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/adopt"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/style"
	"muster/ui/internal/widgets"
)

// header is the warband as a whole: its name, and its total against its limit.
type header struct {
	campaign              *widget.Button
	settled               pack.Amount // the limit before the player began to type one
	builder               *builder
	view, gauge, limiting *fyne.Container

	name, limit             *widgets.Entry
	total, tallies, remarks *widgets.Text
	meter                   *widgets.Meter
	colour, adopt           *widget.Button
	rules                   *forceRules
}

func newHeader(b *builder) *header {
	h := &header{
		builder: b, meter: widgets.NewMeter(), remarks: widgets.Quiet("").Wrapped(),
		total:   widgets.Subtitle(""),
		tallies: widgets.Subtitle(""),
		rules:   newForceRules(b),
	}
	h.name = widgets.NewEntry("Name of the warband", func(text string) {
		b.change("warband name", roster.Rename{Name: text})
	})
	h.name.TextStyle.Bold = true
	h.limit = widgets.NewEntry("none", h.setLimit)
	h.limit.OnLeft = func() { h.show(true) }

	s := b.screen
	h.colour = widgets.WithMenu(widget.NewButton("Colour", nil), b.colourMenu)
	h.adopt = widget.NewButton("", func() {
		s.shell.Adopt(h.offer(), func(r *roster.Roster) { s.Open(r.ID) })
	})
	more := widgets.MenuButton(func() *fyne.Menu { return s.menu(b.resolved.Roster.ID) })
	actions := container.NewHBox(
		s.history.Buttons(s.Undo, s.Redo), h.colour,
		widget.NewButtonWithIcon("Print", style.Cards, func() { s.links.Print(b.resolved.Roster) }),
		widget.NewButtonWithIcon("Play", style.Die, func() { s.links.Play(b.resolved.Roster) }), more)
	h.gauge = widgets.Middle(widgets.Wide(130, h.meter))
	h.limiting = container.NewHBox(widgets.Middle(widgets.Quiet("Limit")), widgets.Wide(96, h.limit),
		widgets.Gap(widgets.Near))
	h.limiting.Hidden = !b.resolved.Priced()
	figures := container.NewHBox(
		h.limiting, widgets.Middle(h.total), widgets.Gap(2), h.gauge,
		widgets.Gap(widgets.Far), widgets.Middle(h.tallies), widgets.Gap(widgets.Far))
	h.campaign = widget.NewButtonWithIcon("", style.Trophy, func() { s.links.Campaign(b.resolved.Roster) })
	buttons := container.NewHBox(h.adopt, h.campaign, b.record.button)
	h.view = widgets.Column(widgets.Far,
		widgets.Line(widgets.Subtle("Warbands", theme.NavigateBackIcon(), s.close), h.name, actions),
		widgets.Panel(widgets.Column(widgets.Near,
			widgets.Line(figures, widgets.Middle(h.remarks), buttons), h.rules.view)))
	return h
}

// offer returns the offer to field an imported roster as a game's own units, or nil.
func (h *header) offer() *adopt.Offer {
	return adopt.Find(h.builder.resolved.Roster, h.builder.screen.shell.Systems())
}

// setLimit stores the warband's limit on each keystroke. If the text is not a valid limit, it warns and puts back the
// limit from before the typing began.
func (h *header) setLimit(text string) {
	limit, err := shell.TypedAmount(text)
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
	resolved := h.builder.resolved
	r := resolved.Roster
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
		offer := h.offer()
		widgets.SetVisible(h.adopt, offer != nil)
		if offer != nil {
			h.adopt.SetText(widgets.Shorten(offer.Label(), 36))
		}
	}

	remarks := []string{widgets.Shorten(resolved.Pack.Name, 60), english.Counted(resolved.Models(), "model")}
	ink := style.Muted
	switch {
	case !resolved.Priced() && !resolved.Offers.Prices:
		remarks = remarks[:1]
	case resolved.HasIssue(tree.RulesMissing):
		remarks, ink = append(remarks, "its rules are not here, so it keeps what it last had"), theme.ColorNameWarning
	case !resolved.Priced():
		remarks[1] = "no prices yet: set some under Rules, if you like"
	case resolved.Over():
		remarks, ink = append(remarks, (resolved.Total-r.Limit).Grouped()+" over the limit"), theme.ColorNameWarning
	case r.Limit > 0:
		remarks = append(remarks, (r.Limit-resolved.Total).Grouped()+" to spend")
	}
	if h.showCampaign(r) {
		purse, isShort := h.builder.screen.links.Purse(r)
		remarks = []string{english.Counted(resolved.Models(), "model"), purse}
		if isShort {
			ink = theme.ColorNameWarning
		}
	}
	if resolved.Was != resolved.Total {
		remarks, ink = append(remarks, "was "+resolved.Was.String()), theme.ColorNameWarning
	}
	tallies := resolved.UnbudgetedCosts()
	if resolved.Offers.Entries {
		tallies = resolved.LimitedCosts()
	}
	for _, t := range resolved.Tallies {
		tallies = append(tallies, t.String())
		if t.Assumed {
			remarks = append(remarks, "* partly assumed")
		}
	}
	h.rules.show()
	h.total.Set(widgets.Shorten(resolved.Standing(), 40))
	h.tallies.Set(widgets.Shorten(strings.Join(tallies, "   "), 36))
	h.remarks.In(ink).Set(strings.Join(remarks, " · "))
	widgets.SetVisible(h.gauge, r.Limit > 0)
	h.meter.Put(float32(resolved.Total), float32(r.Limit))
}

// showCampaign shows the way to the warband's campaign, and reports whether the library has one for it.
func (h *header) showCampaign(r *roster.Roster) bool {
	isEnrolled := r.Campaign != nil && h.builder.screen.shell.Workspace.Has(r.Campaign.ID)
	widgets.SetVisible(h.campaign, isEnrolled)
	if !isEnrolled {
		return false
	}
	widgets.SetVisible(h.limiting, h.builder.resolved.Priced() && !r.Campaign.Seasoned)
	if name := widgets.Shorten(r.Campaign.Name, 20); h.campaign.Text != name {
		h.campaign.SetText(name)
	}
	return true
}
