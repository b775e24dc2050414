package game

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

func judgeAmend(c *Call) {
	before := c.Actor.Unit
	unit := c.describe(before, c.Actor.Side)
	c.Require(unit.Name != "", "Give the unit a name.")
	c.Require(!reflect.DeepEqual(unit, before), "Change what is wrong.")
	c.Do(Amend(unit))

	details := slices.DeleteFunc(append([]string{unit.Profile()}, unit.Gear()...), func(s string) bool { return s == "" })
	if unit.Name != before.Name {
		details = slices.Insert(details, 0, unit.Name)
	}
	c.Say("%s is now: %s", before.Name, fullStop(cmp.Or(strings.Join(details, ", "), unit.Name)))
}

// describe asks for what a referee goes by: a unit's name, its main stats, and
// its item from each group that allows only one. All but the name may be unknown.
func (c *Call) describe(u Unit, side int) Unit {
	u.Name = c.Text("name", "Name", u.Name)
	if c.State.Sides[side].System != c.Pack.ID {
		return u
	}
	var unread []string
	for i := range c.Pack.Stats {
		if stat := &c.Pack.Stats[i]; stat.Section == "" && stat.Kind != pack.Text && !c.describeStat(&u, stat) {
			c.Hint("Such as %s, or empty", stat.ShowNumber(stat.Max))
			unread = append(unread, stat.Name)
		}
	}
	for i := range c.Pack.Groups {
		if group := &c.Pack.Groups[i]; group.Single() {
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
	was, _ := u.Stat(stat.ID)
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
		now := NewStat(stat, strconv.Itoa(n), 0)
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
		u.Items = append(u.Items, Item{answer, c.Pack.Item(answer).Name, group.ID})
	}
	if group.Use == pack.AsRank {
		u.Ranked = answer != ""
	}
}
