package battle

import (
	"fmt"
	"slices"
	"strconv"

	"muster/rules/costing"
	"muster/rules/english"
	"muster/rules/pack"
)

const maxJoining = 99

func judgeJoin(c *Call) {
	side := c.Side("side", "Side", 0)
	var joined []*Piece
	if t := c.askTemplate(side); t != nil {
		label := "Models"
		if t.IsSquad() {
			label = "Units"
		}
		joined = c.bringIn(side, t, c.Number("count", label, 1, 1, maxJoining))
	} else {
		unit := c.describe(Unit{}, side)
		count := c.Number("count", "Models", 1, 1, maxJoining)
		c.Require(unit.Name != "", "Give the unit a name.")
		if c.State.Sides[side].System == c.Pack.ID {
			unit = unit.Counting(c.Pack)
		}
		joined = c.join(side, slices.Repeat([]Unit{unit}, count))
	}
	if len(joined) > 1 {
		c.Say("%s join %s", nameBatch(joined), english.FullStop(c.State.Sides[side].Name))
	} else {
		c.Say("%s joins %s", joined[0].Name, english.FullStop(c.State.Sides[side].Name))
	}
}

// askTemplate asks which of the pack's templates joins a side, and proposes one that the side already has.
// It returns nil if the pack has none, or if the players will describe the unit themselves.
func (c *Call) askTemplate(side int) *pack.Template {
	if len(c.Pack.Templates) == 0 {
		return nil
	}
	var options []Option
	for _, t := range c.Pack.Templates {
		options = append(options, Option{ID: t.ID, Label: t.Name})
	}
	other := Option{ID: "-", Label: "Something else"}
	proposal := other.ID
	for _, p := range c.State.Fielded(side) {
		if c.Pack.Template(p.Template) != nil {
			proposal = p.Template
		}
	}
	answer := c.Propose("template", "Unit", proposal, append(options, other)...).ID
	c.Keep("template", answer)
	return c.Pack.Template(answer)
}

// bringIn brings models of a template into the battle. If the template has several loadouts, it asks which they have.
func (c *Call) bringIn(side int, t *pack.Template, count int) []*Piece {
	loadouts, taken := c.Pack.Loadouts(t), make([]int, count)
	switch {
	case len(loadouts) < 2 || count == 0:
	case count == 1:
		options := make([]Option, len(loadouts))
		for i, name := range loadouts {
			options[i] = Option{ID: strconv.Itoa(i), Label: name}
		}
		taken[0] = slices.Index(options, c.Choose("loadout."+t.ID, t.Name, options...))
	default:
		c.section = fmt.Sprintf("%d × %s: the rest take %s", count, t.Name, loadouts[0])
		left := count
		for i := 1; i < len(loadouts); i++ {
			for range c.Number(fmt.Sprintf("loadout.%s.%d", t.ID, i), loadouts[i], 0, 0, left) {
				left--
				taken[left] = i
			}
		}
		c.section = ""
	}
	order := costing.Order{Template: t, Faction: c.State.Sides[side].Faction}
	if least, most := t.SizeRange(); least < most && count > 0 {
		order.Size = c.Number("size."+t.ID, "Models in each "+t.Name, least, least, most)
	}
	blueprint, units := make([]Blueprint, count), make([]Unit, count)
	for i, loadout := range taken {
		order.Loadout = loadout
		blueprint[i] = orderedBlueprint(c.Pack, order)
		units[i] = blueprint[i].Model(c.Pack)
	}
	joined := c.join(side, units)
	c.addTallies(side, blueprint)
	return joined
}

// addTallies adds what some new models bring to each counter of their side that follows a tally.
func (c *Call) addTallies(side int, models []Blueprint) {
	for _, tally := range c.Pack.Tallies {
		brought := 0
		for _, blueprint := range models {
			brought += blueprint.Tally(tally.ID)
		}
		counter := c.State.counter(side, tally.ID)
		if brought != 0 && counter != nil && !counter.unused {
			c.Do(Add(side, tally.ID, brought))
		}
	}
}

// join adds units of one name to a side.
// They are numbered on from their namesakes, so that the log can tell them apart.
func (c *Call) join(side int, units []Unit) (joined []*Piece) {
	if len(units) == 0 {
		return nil
	}
	last := c.State.namesakes(units[0].Name)
	for _, u := range units {
		if last > 0 || len(units) > 1 {
			last++
			u.Name += " " + strconv.Itoa(last)
		}
		c.joined++
		u.ID = fmt.Sprintf("%s.%d", c.id, c.joined)
		c.Do(Effect{Op: opJoin, Side: side, Unit: &u})
		joined = append(joined, c.State.Pieces[len(c.State.Pieces)-1])
	}
	return joined
}

// namesakes returns the highest number that follows a name among the pieces, or 0 if none has that name.
// A piece that has the name with no number counts as 1.
func (s *State) namesakes(name string) (last int) {
	for _, p := range s.Pieces {
		if p.Name == name {
			last = max(last, 1)
			continue
		}
		stem, number := splitNumber(p.Name)
		if stem == name {
			last = max(last, number)
		}
	}
	return last
}

// nameBatch names pieces that have just joined as one: "Officer 2", or "Skink 11 to 15".
func nameBatch(joined []*Piece) string {
	_, last := splitNumber(joined[len(joined)-1].Name)
	switch {
	case len(joined) == 1 || last == 0:
		return Names(joined)
	case len(joined) == 2:
		return joined[0].Name + " and " + strconv.Itoa(last)
	}
	return joined[0].Name + " to " + strconv.Itoa(last)
}
