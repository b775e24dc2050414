package tree

import (
	"fmt"
	"slices"

	"muster/roster"
	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/rules/english"
	"muster/rules/pack"
)

// catalogueSource resolves a warband from its game's catalogues. The engine writes each selection out with today's
// price and text, so from there on the tree is that of an imported roster, with the engine's faults for issues.
type catalogueSource struct {
	importSource
	army *engine.Army
}

// ResolveFrom is Resolve for a warband of a game whose catalogues are at hand. The tree's Roster is the warband as
// they have it. If they cannot be read, the warband keeps the prices that it was stored with.
func ResolveFrom(r *roster.Roster, game *catalogue.Game) *Warband {
	army, err := engine.Open(r, game)
	if err != nil {
		w := Resolve(r, nil)
		w.warnOfRule(RulesMissing, game.ID, english.Capitalised(err.Error())+". The warband keeps its last prices.")
		return w
	}
	w := resolveArmy(army)
	was := importSource{currency: w.Roster.SystemInfo.Currency}.resolve(r)
	w.Was = was.Total
	w.warnOfTotal()
	w.warnOfOtherTotals(was)
	return w
}

// Change makes an edit to a warband that Offers entries, and returns the result with the node that the edit made or
// changed. It leaves w as it was.
func (w *Warband) Change(edit engine.Edit) (after *Warband, changed *engine.Node, err error) {
	army, err := engine.Open(w.Roster, w.Army.Game)
	if err != nil {
		return nil, nil, err
	}
	changed, err = army.Do(edit)
	if err != nil {
		return nil, nil, err
	}
	after = resolveArmy(army)
	after.warnOfTotal()
	return after, changed, nil
}

func resolveArmy(army *engine.Army) *Warband {
	r := army.Roster()
	from := catalogueSource{importSource{currency: r.SystemInfo.Currency}, army}
	w := from.resolve(r)
	w.Roster, w.source = r, from
	return w
}

func (s catalogueSource) resolve(r *roster.Roster) *Warband {
	w := s.importSource.resolve(r)
	w.Army, w.Faults = s.army, s.army.Faults()
	w.Offers = Offers{NewUnits: true, Entries: true}
	units := map[*engine.Node]*Unit{}
	for i, n := range s.army.Units() {
		units[n] = &w.Units[i]
	}
	for _, fault := range w.Faults {
		issue := Issue{Code: Code(fault.Kind), Rule: ruleOf(fault), Text: fault.Text}
		unit := units[fault.At.Unit()]
		switch {
		case unit != nil:
			issue.Path = Path{{KindUnit, unit.ID}}
			unit.Issues = withIssue(unit.Issues, issue)
		case fault.Kind == engine.OverLimit && fault.CostType.Name == s.currency && r.Limit > 0:
			// warnOfTotal says this of any warband.
		default:
			w.Issues = withIssue(w.Issues, issue)
		}
	}
	return w
}

func ruleOf(fault engine.Fault) string {
	switch {
	case fault.Constraint != nil:
		return fault.Constraint.ID
	case fault.Option != nil:
		return fault.Option.Path
	case fault.CostType != nil:
		return fault.CostType.ID
	}
	return string(fault.Kind) + " " + fault.At.EntryID()
}

// withIssue adds an issue unless one has the same words, as when several forces break one limit.
func withIssue(issues []Issue, issue Issue) []Issue {
	if slices.ContainsFunc(issues, func(other Issue) bool { return other.Text == issue.Text }) {
		return issues
	}
	return append(issues, issue)
}

// warnOfOtherTotals names each cost besides the main one that is not what the player last saw.
func (w *Warband) warnOfOtherTotals(was *Warband) {
	var changes []string
	for _, now := range w.costs {
		before := roster.AmountOf(was.costs, now.Kind)
		if now.Kind != w.Pack.Money() && before != now.Amount {
			changes = append(changes, roster.Price{Kind: now.Kind, Amount: before}.String())
		}
	}
	if changes != nil {
		w.warn(PricesChanged, fmt.Sprintf("Other costs have changed: the warband had %s.", english.Listed(changes)))
	}
}

// Game returns the catalogues that the warband was resolved from, or nil.
func (w *Warband) Game() *catalogue.Game {
	if w.Army == nil {
		return nil
	}
	return w.Army.Game
}

// LimitedCosts writes each cost besides the main one that is not 0 or has a limit, as in "2 / 3 CP".
func (w *Warband) LimitedCosts() (written []string) {
	limits := map[string]pack.Amount{}
	for _, limit := range w.Roster.Import.Limits {
		limits[limit.Kind] = limit.Amount
	}
	for _, cost := range w.costs {
		limit, isLimited := limits[cost.Kind]
		switch {
		case cost.Kind == w.Pack.Money():
		case isLimited:
			written = append(written, fmt.Sprintf("%s / %s %s", cost.Amount, limit, cost.Kind))
		case cost.Amount != 0:
			written = append(written, cost.String())
		}
	}
	return written
}
