package tree

import (
	"slices"
	"strings"

	"muster/roster"
	"muster/rules/costing"
	"muster/rules/pack"
)

// Outlook is what an edit would do, to be shown before it is made.
type Outlook struct {
	Price  pack.Amount // what it adds to the total
	Counts []string    // the limits and budgets that it would count towards and keep, such as "Brutes 1 of 2"
	Breaks []string    // the warning of each rule that it would break, or break by more
}

// String writes the rules that would be broken or, if there are none, the counts.
func (o Outlook) String() string {
	if len(o.Breaks) > 0 {
		return strings.Join(o.Breaks, " ")
	}
	return strings.Join(o.Counts, " · ")
}

// HasRules reports whether the warband's pack has formulas or force rules. If not, it has no outlooks.
func (w *Warband) HasRules() bool { return w.Pack.HasListRules() }

// OutlookOfNew returns what adding a unit would do.
func (w *Warband) OutlookOfNew(u roster.Unit) Outlook {
	if !w.HasRules() {
		return Outlook{}
	}
	return w.outlook(len(w.Units), &u)
}

// OutlookOf returns what an edit of unit i would do.
func (w *Warband) OutlookOf(i int, edit roster.UnitEdit) Outlook {
	edited, applies := w.Units[i].Unit.After(w.Pack, edit)
	if !applies || !w.HasRules() {
		return Outlook{}
	}
	return w.outlook(i, &edited)
}

// outlook costs only the unit that would stand at a position, and reviews the force again with it.
func (w *Warband) outlook(at int, stored *roster.Unit) Outlook {
	force, trial := w.force, stored.Costing(w.Pack, w.force.Faction)
	force.Units, force.Focus = slices.Clone(force.Units), trial
	var old *costing.Unit
	if at < len(force.Units) {
		old, force.Units[at] = force.Units[at], trial
	} else {
		force.Units = append(force.Units, trial)
	}
	after := force.Review()
	o := Outlook{Price: after.Total.Plus(-w.reviewed.Total)}
	for _, f := range trial.Findings {
		isSame := func(had costing.Finding) bool { return had.Text == f.Text }
		if old == nil || !slices.ContainsFunc(old.Findings, isSame) {
			o.Breaks = appendNew(o.Breaks, f.Text)
		}
	}
	for _, g := range after.Gauges {
		if g.Unit == nil || g.Unit == trial {
			o.addGauge(g, w.gaugeLike(g, old))
		}
	}
	if limit := force.Limit; limit > 0 && after.Total > limit && o.Price > 0 {
		o.Breaks = append(o.Breaks, "The warband would be "+(after.Total-limit).Grouped()+" over its limit.")
	}
	return o
}

// gaugeLike returns the highest present gauge of the same rule, for the force or for a unit. It is zero if none is.
func (w *Warband) gaugeLike(like costing.Gauge, unit *costing.Unit) (highest costing.Gauge) {
	for _, g := range w.reviewed.Gauges {
		isSame := g.Code == like.Code && g.Rule == like.Rule && (g.Unit == nil || g.Unit == unit)
		if isSame && (highest.Rule == "" || g.Count.Compare(highest.Count) > 0) {
			highest = g
		}
	}
	return highest
}

func (o *Outlook) addGauge(now, was costing.Gauge) {
	rises := now.Count.Compare(was.Count) > 0
	switch {
	case now.Short && now.Unit != nil && !was.Short && was.Rule != "":
		o.Breaks = appendNew(o.Breaks, now.Warning)
	case now.Short && rises:
		o.Counts = appendNew(o.Counts, now.String()+" needed")
	case now.Short:
	case now.Warning != "" && (rises || was.Warning == ""):
		o.Breaks = appendNew(o.Breaks, now.Warning)
	case rises:
		o.Counts = appendNew(o.Counts, now.String())
	}
}

func appendNew(texts []string, text string) []string {
	if slices.Contains(texts, text) {
		return texts
	}
	return append(texts, text)
}

// Templates returns those that the warband's faction may take.
func (w *Warband) Templates() (allowed []*pack.Template) {
	for i := range w.Pack.Templates {
		t := &w.Pack.Templates[i]
		if w.Pack.Allows(w.Roster.Faction.ID, t.ID, t.Factions) {
			allowed = append(allowed, t)
		}
	}
	return allowed
}

// MayTake reports whether an item is for a unit, or for one of a squad's sets, whatever it has taken so far.
func (u *Unit) MayTake(item *pack.Item) bool {
	isPerUnit := item.Per == pack.PerUnit
	switch {
	case !u.IsIn(item.Group.Audience):
		return false
	case u.model == nil:
		return true
	case u.Kind == KindMember && isPerUnit, u.Unit.IsSquad() && !isPerUnit:
		return false
	}
	return u.model.MayTake(item)
}
