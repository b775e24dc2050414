package warbands

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// forceRules is the header's line for the faction or the forces, and for how the warband stands against its rules.
type forceRules struct {
	builder *builder
	view    *fyne.Container
	faction *widget.Button
	budgets *budgets
	counts  *widgets.Text
	warning *widgets.Text
}

func newForceRules(b *builder) *forceRules {
	r := &forceRules{builder: b, budgets: newBudgets(), warning: widgets.Warning("")}
	r.counts = widgets.Caption("").Clipped()
	r.faction = widget.NewButtonWithIcon("", theme.MenuDropDownIcon(), r.chooseFaction)
	if b.resolved.Offers.Entries {
		widgets.WithMenu(r.faction, b.forcesMenu)
	}
	r.faction.IconPlacement = widget.ButtonIconTrailingText
	standing := widgets.Column(2, r.budgets.view, r.counts, r.warning)
	r.view = widgets.Line(widgets.Middle(r.faction), widgets.Middle(standing), nil)
	return r
}

func (r *forceRules) show() {
	w := r.builder.resolved
	var warnings []string
	for _, issue := range w.Issues {
		if issue.Rule != "" || issue.Code == tree.WrongFaction {
			warnings = append(warnings, issue.Text)
		}
	}
	hasFactions := len(w.Pack.Factions) > 0 || w.Faction != ""
	label := "Faction: " + widgets.Shorten(cmp.Or(w.Faction, "none"), 24)
	counts := strings.Join(w.Allowances(), " · ")
	if w.Offers.Entries {
		hasFactions, label = true, forcesLabel(w.Army)
		if force := r.builder.forceInView(); force != nil {
			counts = roleCounts(force)
		}
	}
	if r.faction.Text != label {
		r.faction.SetText(label)
	}
	widgets.SetVisible(r.faction, hasFactions)
	r.budgets.show(w.Budgets())
	r.counts.SetOrHide(counts)
	r.warning.SetOrHide(widgets.Shorten(sentences(warnings...), 400))
	widgets.SetVisible(r.view, hasFactions || len(w.Budgets()) > 0 || counts != "" || len(warnings) > 0)
}

func (r *forceRules) chooseFaction() {
	b := r.builder
	var picks []widgets.Pick
	for _, f := range b.resolved.Pack.Factions {
		picks = append(picks, r.pickOf(f))
	}
	picks = append(picks, r.pickOf(pack.Faction{Entry: pack.Entry{Name: "No faction"}, About: "The usual prices."}))
	widgets.ShowPicker(b.screen.shell.Window.Canvas(), "Which faction?", picks)
}

// pickOf offers a faction, with the total and the warnings that the warband would have in it.
func (r *forceRules) pickOf(f pack.Faction) widgets.Pick {
	b, edit := r.builder, roster.SetFaction{ID: f.ID}
	pick := widgets.Pick{Name: f.Name, Detail: f.About, Chosen: func() { b.change("", edit) }}
	if outer := pack.Find(b.resolved.Pack.Factions, f.Within); outer != nil {
		pick.Detail = sentences("Within "+english.FullStop(outer.Name), f.About)
	}
	changed, err := roster.Apply(b.resolved.Roster, b.resolved.Pack, edit)
	if err != nil || len(changed.Units) == 0 {
		return pick
	}
	after := tree.Resolve(changed, b.resolved.Pack)
	pick.Price = after.Price(after.Total)
	if more := len(after.Warnings()) - len(b.resolved.Warnings()); more > 0 {
		pick.Detail = strings.TrimSpace(pick.Detail + " It would add " + english.Counted(more, "warning") + ".")
		pick.Warns = true
	}
	return pick
}
