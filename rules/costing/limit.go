package costing

import (
	"fmt"
	"slices"

	"muster/rules/formula"
	"muster/rules/pack"
)

func (r *reviewer) checkLimit(l *pack.Limit) {
	for place := range r.placesAt(l.Per) {
		c := &limitCheck{reviewer: r, rule: l, place: place}
		c.check()
		if c.err != nil {
			r.failed(c.err, c.failedAt, l.Entry)
		}
	}
}

// limitCheck is one limit being checked in one place. It is also the Env of the limit's sentence.
type limitCheck struct {
	*reviewer
	rule  *pack.Limit
	place Place

	count, least, most formula.Value
	culprit            Place // that takes the count past the most

	err      error // of the first formula that fails
	failedAt Place
}

func (c *limitCheck) check() {
	l, one := c.rule, formula.Whole(1)
	if !c.eval(l.When, c.place, one).IsYes() {
		return
	}
	c.least = c.eval(l.Min, c.place, formula.Value{})
	c.most = c.eval(l.Max, c.place, formula.Value{})
	c.addUp()
	if c.err != nil {
		return
	}
	g := Gauge{Place: c.place, Code: BrokenLimit, Rule: l.ID, Name: l.Name, Count: c.count, Bound: c.most}
	switch {
	case l.Min.IsSet() && c.count.Compare(c.least) < 0:
		g.Bound, g.Short, g.Warning = c.least, true, c.warning("needs", "at least", c.least)
		c.record(g, c.place)
	case l.Max.IsSet() && c.count.Compare(c.most) > 0:
		g.Warning = c.warning("may have", "at most", c.most)
		c.record(g, c.narrowed(c.culprit))
	case l.Max.IsSet():
		c.record(g, c.place)
	}
}

func (c *limitCheck) addUp() {
	one := formula.Whole(1)
	c.culprit = c.place
	for counted, number := range c.within(c.place, c.rule.Count == pack.CountUnits) {
		if !c.eval(c.rule.Of, counted, one).IsYes() {
			continue
		}
		sum, err := c.count.PlusTimes(c.eval(c.rule.Adds, counted, one), number)
		c.note(err, counted)
		if c.count.Compare(c.most) <= 0 && sum.Compare(c.most) > 0 {
			c.culprit = counted
		}
		c.count = sum
	}
}

// eval works out one of the limit's formulas for a place.
func (c *limitCheck) eval(f pack.Formula, at Place, ifLeftOut formula.Value) formula.Value {
	if !f.IsSet() {
		return ifLeftOut
	}
	value, err := f.Eval(c.namesOf(at))
	c.note(err, at)
	return value
}

func (c *limitCheck) note(err error, at Place) {
	if c.err == nil && err != nil {
		c.err, c.failedAt = err, at
	}
}

// narrowed returns the last piece of gear in a place that the limit counts by name, or else the place itself.
func (c *limitCheck) narrowed(place Place) Place {
	if place.Unit == nil {
		return place
	}
	models := place.Unit.all()
	if place.Model != nil {
		models = []*Model{place.Unit.Own, place.Model}
	}
	for _, m := range slices.Backward(models) {
		for i := range slices.Backward(m.Gear) {
			if c.names(&m.Gear[i]) {
				return Place{Unit: place.Unit, Model: m, Gear: &m.Gear[i]}
			}
		}
	}
	return place
}

func (c *limitCheck) names(g *Gear) bool {
	if g.Item == nil || g.Replaced {
		return false
	}
	refs := []formula.Ref{{Class: pack.OfItem, ID: g.Item.ID}, {Class: pack.OfGroup, ID: g.Item.Group.ID}}
	return slices.ContainsFunc(refs, func(ref formula.Ref) bool {
		return mentions(c.rule.Of, ref) || mentions(c.rule.Adds, ref)
	})
}

func (c *limitCheck) warning(verb, side string, bound formula.Value) string {
	if c.rule.Say.Text != "" {
		return c.rule.Say.Write(c)
	}
	if c.rule.Min.IsSet() && c.rule.Max.IsSet() && c.least == c.most {
		verb, side = "needs", "exactly"
	}
	const format = "%s: %s %s %s %s, and has %s."
	return fmt.Sprintf(format, c.rule.Name, c.place.subject(), verb, side, Written(bound), Written(c.count))
}

func (c *limitCheck) Value(ref formula.Ref) formula.Value {
	switch ref {
	case pack.TheCount:
		return c.count
	case pack.TheMin:
		return c.least
	case pack.TheMax:
		return c.most
	}
	return c.namesOf(c.place).Value(ref)
}
