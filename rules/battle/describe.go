package battle

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/english"
	"muster/rules/pack"
)

func judgeAmend(c *Call) {
	before := c.Actor.Unit
	unit := c.restate(before, c.describe(before, c.Actor.Side))
	c.Require(unit.Name != "", "Give the unit a name.")
	c.Require(!reflect.DeepEqual(unit, before), "Change what is wrong.")
	if !slices.Equal(unit.Stats, before.Stats) {
		unit = c.recount(unit)
	}
	c.Do(Amend(unit))

	details := append([]string{unit.Profile()}, unit.Gear()...)
	details = slices.DeleteFunc(details, func(s string) bool { return s == "" })
	if unit.Name != before.Name {
		details = slices.Insert(details, 0, unit.Name)
	}
	c.Say("%s is now: %s", before.Name, english.FullStop(cmp.Or(strings.Join(details, ", "), unit.Name)))
}

// recount updates the acting piece's counters for a change to its stats, and returns the unit with the new counters.
func (c *Call) recount(unit Unit) Unit {
	counters := slices.Clone(unit.Counters)
	for _, fresh := range unit.Counting(c.Pack).Counters {
		stat := pack.Find(c.Pack.UnitCounters, fresh.ID).Stat
		was, _ := c.Actor.Stat(stat)
		now, _ := unit.Stat(stat)
		if at := counters.index(fresh.ID); at >= 0 && now != was {
			counters[at] = fresh
		}
	}
	if !reflect.DeepEqual(counters, unit.Counters) {
		c.Do(Equip(c.Actor, c.Actor.followStats(counters)))
		unit.Counters = counters
	}
	return unit
}

// describe asks for the details that a referee needs of a unit: its name, its main stats, and its item from each group
// that allows only one. Only the name is required.
func (c *Call) describe(u Unit, side int) Unit {
	u.Name = c.Text("name", "Name", u.Name)
	if c.State.Sides[side].System != c.Pack.ID {
		return u
	}
	var unread []string
	template := c.Pack.Template(u.Template)
	for i := range c.Pack.Stats {
		stat := &c.Pack.Stats[i]
		isAsked := stat.Section == "" && stat.Kind != pack.Text && stat.IsFor(template)
		if isAsked && !c.describeStat(&u, stat) {
			c.Question("stat."+stat.ID).Hint("Such as %s, or empty", stat.ShowNumber(stat.Max))
			unread = append(unread, stat.Name)
		}
	}
	for i := range c.Pack.Groups {
		if group := &c.Pack.Groups[i]; group.Single() && group.IsFor(template) {
			c.describeItem(&u, group)
		}
	}
	c.Require(unread == nil, strings.Join(unread, " and ")+" cannot be read.")
	return u
}

// withBonus is a stat that an item adds to, as cards write it: 3(4).
var withBonus = regexp.MustCompile(`^(.+)\((.+)\)$`)

// describeStat asks for a stat, and reports whether it could read the answer.
func (c *Call) describeStat(u *Unit, stat *pack.Stat) bool {
	was, known := u.Stat(stat.ID)
	answer := c.Text("stat."+stat.ID, stat.Name, was.Text)
	plain, raised := answer, answer
	if match := withBonus.FindStringSubmatch(answer); match != nil {
		plain, raised = match[1], match[2]
	}
	n, read := stat.Read(plain)
	value, readToo := stat.Read(raised)
	switch {
	case answer == was.Text:
	case answer == "":
		u.Stats = without(u.Stats, func(s Stat) bool { return s.ID == stat.ID })
	case !read || !readToo:
		return false
	default:
		bonus := 0
		if !known && raised == plain { // so its items have had nothing to add to until now
			bonus, _ = u.GearIn(c.Pack).Given(stat.ID)
		}
		now := NewStat(stat, strconv.Itoa(n), bonus)
		if raised != plain {
			now.Value, now.Text = value, now.Text+"("+stat.ShowNumber(value)+")"
		}
		*u = u.WithStat(now)
	}
	return true
}

func (c *Call) describeItem(u *Unit, group *pack.Group) {
	options, was := []Option{{Label: "None"}}, ""
	if group.PickOne() {
		options[0].Label = "Unknown"
	}
	for _, item := range group.Items {
		options = append(options, Option{ID: item.ID, Label: item.Name})
		if hasItem(u.Items, item.ID) {
			was = item.ID
		}
	}
	answer := c.Propose("group."+group.ID, group.Name, was, options...).ID
	if answer == was {
		return
	}
	u.Items = without(u.Items, func(i Item) bool { return i.ID == was })
	if answer != "" {
		item := c.Pack.Item(answer)
		u.Items = append(u.Items, Item{ID: answer, Name: item.Name, Group: group.ID, Profile: item.Profile})
	}
	if group.Use == pack.AsRank {
		u.Ranked = answer != ""
	}
}
