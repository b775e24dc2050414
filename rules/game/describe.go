package game

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

const maxJoining = 99

func judgeJoin(c *Call) {
	side := c.Side("side", "Side", 0)
	unit := c.describe(Unit{}, side)
	count := c.Number("count", "Models", 1, 1, maxJoining)
	c.Require(unit.Name != "", "Give the unit a name.")
	for i, model := range unit.Copies(count) {
		model.ID = fmt.Sprintf("%s.%d", c.id, i+1)
		c.Do(Effect{Op: opJoin, Side: side, Unit: &model})
	}
	if count > 1 {
		c.Say("%d × %s join %s", count, unit.Name, fullStop(c.State.Sides[side].Name))
	} else {
		c.Say("%s joins %s", unit.Name, fullStop(c.State.Sides[side].Name))
	}
}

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
	u.Stats = slices.Clone(u.Stats)
	var unread []string
	for i := range c.Pack.Stats {
		if stat := &c.Pack.Stats[i]; stat.Section == "" && stat.Kind != pack.Text && !c.describeStat(&u, stat) {
			c.Hint("A whole number, or empty")
			unread = append(unread, stat.Name)
		}
	}
	for i := range c.Pack.Groups {
		if group := &c.Pack.Groups[i]; group.Single() {
			c.describeItem(&u, group)
		}
	}
	c.Require(unread == nil, strings.Join(unread, " and ")+" must be a whole number, or empty.")
	return u
}

// typedStat is a stat as cards write it: 4, 4+, 6" or, with a bonus, 3(4).
var typedStat = regexp.MustCompile(`^(?:-?\d{1,4}[^\d(]? ?\((-?\d{1,4})[^\d)]?\)|(-?\d{1,4})\D?)$`)

// describeStat asks for a stat, and reports whether it could read the answer.
func (c *Call) describeStat(u *Unit, stat *pack.Stat) bool {
	at, was := slices.IndexFunc(u.Stats, func(s Stat) bool { return s.ID == stat.ID }), ""
	if at >= 0 {
		was = u.Stats[at].Text
	}
	answer := c.Text("stat."+stat.ID, stat.Name, was)
	match := typedStat.FindStringSubmatch(answer)
	switch {
	case answer == was:
	case answer == "":
		u.Stats = without(u.Stats, func(s Stat) bool { return s.ID == stat.ID })
	case match == nil:
		return false
	default:
		now := Stat{ID: stat.ID, Name: stat.Name, Text: answer}
		now.Value, _ = strconv.Atoi(match[1] + match[2]) // just one of them matched
		if match[2] != "" {
			now.Text = stat.Show(match[2])
		}
		if at >= 0 {
			u.Stats[at] = now
		} else {
			u.Stats = append(u.Stats, now)
		}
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
