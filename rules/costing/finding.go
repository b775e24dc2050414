package costing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/english"
	"muster/rules/formula"
	"muster/rules/pack"
)

// Finding is a broken rule, or a formula that cannot be worked out.
type Finding struct {
	Place
	Code Code
	Rule string // tells it from others with its code, as the id of a limit does
	Text string
}

// Place is where a finding belongs. Each field narrows it. The zero Place is the force as a whole.
type Place struct {
	Unit  *Unit
	Model *Model
	Gear  *Gear
	Stat  *pack.Stat
}

// Code says what kind of finding it is.
type Code string

// The codes.
const (
	FormulaFailed Code = "formula-failed"
	NotAllowed    Code = "not-allowed" // to that model, or to that faction
	TakenTwice    Code = "taken-twice"
	InvalidValue  Code = "invalid-value" // of an item
	WrongSize     Code = "wrong-size"    // too few or too many of a squad's member
	BrokenLimit   Code = "broken-limit"
	OverBudget    Code = "over-budget"
)

// Written writes a number for a player, to three decimal places at most.
func Written(v formula.Value) string {
	thousandths, fits := v.Scaled(int(pack.Whole(1)))
	if !fits {
		return v.String()
	}
	return pack.Amount(thousandths).Grouped()
}

func (m *Model) find(code Code, rule string, at Place, format string, args ...any) {
	at.Unit, at.Model = m.unit, m
	m.unit.Findings = append(m.unit.Findings, Finding{at, code, rule, fmt.Sprintf(format, args...)})
}

// failed notes the error of a formula, if there was one.
func (m *Model) failed(err error, at Place, subject string) {
	if err != nil {
		m.find(FormulaFailed, subject, at, "%s cannot be worked out, and counts as 0: %v.", subject, err)
	}
}

// check finds what the unit may not have, whatever else is in its force.
func (u *Unit) check() {
	p, t := u.Pack, u.Template
	if t != nil && !p.Allows(u.Faction, t.ID, t.Factions) {
		u.Own.find(NotAllowed, t.ID, Place{}, "%s", u.refusal(t.Name, t.Factions))
	}
	if t != nil {
		for _, member := range t.Members {
			u.checkSize(member)
		}
	}
	for _, m := range u.all() {
		m.checkGear()
	}
}

func (u *Unit) checkSize(member pack.Member) {
	count := u.membersOf(member.ID)
	if member.Min <= count && count <= member.Max {
		return
	}
	want := fmt.Sprintf("from %d to %d", member.Min, member.Max)
	if member.Min == member.Max {
		want = fmt.Sprintf("exactly %d", member.Min)
	}
	u.Own.find(WrongSize, member.ID, Place{}, "%s: the unit takes %s, and has %d.", member.Name, want, count)
}

// refusal says why the unit's faction may not have something that is for some factions, or for any.
func (u *Unit) refusal(name string, factions []string) string {
	var names []string
	for _, id := range factions {
		if u.Pack.Belongs(u.Faction, id) {
			names = nil
			break
		}
		names = append(names, pack.Find(u.Pack.Factions, id).Name)
	}
	if names != nil {
		return name + " is only for " + english.FullStop(english.Listed(names))
	}
	return name + " is not allowed to " + english.FullStop(pack.Find(u.Pack.Factions, u.Faction).Name)
}

func (m *Model) checkGear() {
	copies := map[*pack.Item]int{}
	for i := range m.Gear {
		g := &m.Gear[i]
		if g.Item == nil || g.Replaced {
			continue
		}
		copies[g.Item]++
		m.checkValue(g)
		switch copies[g.Item] {
		case 1:
			m.checkBearer(g)
		case 2:
			if !g.Item.MayRepeat() && m.unit.Pack.HasListRules() {
				m.find(TakenTwice, g.Item.ID, Place{Gear: g}, "%s can be taken only once.", g.Item.Name)
			}
		}
	}
}

func (m *Model) checkValue(g *Gear) {
	item, at := g.Item, Place{Gear: g}
	value := item.Chosen(g.Value)
	number, err := strconv.Atoi(value)
	switch {
	case item.HasValue() && (err != nil || number < item.LowestValue() || number > item.MaxValue):
		const format = "%s goes from %d to %d, and cannot be %s."
		m.find(InvalidValue, item.ID, at, format, item.Name, item.LowestValue(), item.MaxValue, value)
	case len(item.Options) > 0 && !slices.Contains(item.Options, value):
		const format = "%s is one of %s, and not %q."
		m.find(InvalidValue, item.ID, at, format, item.Name, strings.Join(item.Options, ", "), value)
	}
}

// checkBearer judges the model as it would be without the item, which may change the very thing that it asks for.
func (m *Model) checkBearer(g *Gear) {
	u, item, at := m.unit, g.Item, Place{Gear: g}
	if !u.Pack.Allows(u.Faction, item.ID, item.Factions) {
		m.find(NotAllowed, item.ID, at, "%s", u.refusal(item.Name, item.Factions))
		return
	}
	if !item.Only.IsSet() {
		return
	}
	holds, err := item.Only.Eval(m.without(item).names())
	m.failed(err, at, "Who may take "+item.Name)
	if err == nil && !holds.IsYes() {
		m.find(NotAllowed, item.ID, at, "%s is only for: %s.", item.Name, item.Only.Text)
	}
}
