package list

import (
	"reflect"
	"slices"

	"muster/roster"
	"muster/roster/tree"
	"muster/rules/pack"
)

// Namesakes are items that share a name or an alias. What stands beside the name may rule some out at once.
// The choice among the rest waits until the whole unit has been read.

// waitingEntry is an entry that is not given to the unit until its namesakes, or those before it, are settled.
type waitingEntry struct {
	entry
	slot string
}

func (p piece) doubtful() bool { return len(p.items) > 1 }

func (p piece) mayBeInWeapon() bool { return slices.ContainsFunc(p.items, isInWeapon) }

func isInWeapon(item *pack.Item) bool { return item.Group.InWeapon() }

// prefer keeps the namesakes that pass a test, unless none does.
func (p *piece) prefer(passes func(*pack.Item) bool) {
	if p.doubtful() && slices.ContainsFunc(p.items, passes) {
		p.items = slices.DeleteFunc(slices.Clone(p.items), func(item *pack.Item) bool { return !passes(item) })
	}
}

func (e *entry) hasDoubts() bool {
	for _, pieces := range [...][]piece{e.head, e.inside} {
		for i := range pieces {
			if len(pieces[i].items) > 1 {
				return true
			}
		}
	}
	return false
}

// doubts returns the pieces of an entry that could still be several items.
func (e *entry) doubts() (doubts []*piece) {
	for _, pieces := range [][]piece{e.head, e.inside} {
		for i := range pieces {
			if pieces[i].doubtful() {
				doubts = append(doubts, &pieces[i])
			}
		}
	}
	return doubts
}

// preferPrice keeps the namesakes that make an entry cost what is stated right after it.
func (v *vocabulary) preferPrice(e entry, after tokens) {
	doubts := e.doubts()
	if len(doubts) != 1 {
		return
	}
	if after.at(0).is("(", "-", ":") {
		after = after[1:]
	}
	stated, size, _ := v.amountAt(after)
	if size == 0 {
		return
	}
	others := e.price() - doubts[0].items[0].Cost
	doubts[0].prefer(func(item *pack.Item) bool { return others+item.Cost == stated })
}

// price adds up the known items of an entry.
func (e *entry) price() (sum pack.Amount) {
	for _, pieces := range [][]piece{e.head, e.inside} {
		for i := range pieces {
			if items := pieces[i].items; items != nil {
				sum += items[0].Cost
			}
		}
	}
	return sum
}

// preferPlace keeps the namesakes that suit an entry's label or column, and the weapon that it makes.
func (s *sketch) preferPlace(e entry) {
	isPart := func(p piece) bool { return !p.doubtful() && p.inWeapon() }
	for _, p := range e.doubts() {
		if p.cost != nil {
			p.prefer(func(item *pack.Item) bool { return item.Own || item.Cost == *p.cost })
		}
		if s.group != nil && (!s.group.Single() || !s.has(s.group)) {
			// Whether a namesake is for the unit's kind is not known until all of the unit has been read.
			p.prefer(func(item *pack.Item) bool { return item.Group == s.group || item.Group.For != "" })
		}
		named := e.inside != nil && !e.head[0].known()
		joined := slices.ContainsFunc(e.head, isPart) || slices.ContainsFunc(e.inside, isPart)
		if s.slot != "" || s.underWeapons || named || joined {
			p.prefer(isInWeapon)
		}
	}
}

// mustWait reports whether an entry has to wait. Once a weapon waits, all after it do, so that upgrades find it.
func (s *sketch) mustWait(e entry) bool {
	doubts := e.doubts()
	for _, p := range doubts {
		s.weaponWaits = s.weaponWaits || p.mayBeInWeapon()
	}
	return s.weaponWaits || doubts != nil
}

// namesakeChoice is a piece whose item is being chosen.
type namesakeChoice struct {
	*piece
	options []*pack.Item
	equals  []*pack.Item // the options that fit best
}

// settleNamesakes gives the unit its waiting entries, each with the namesake that fits it best.
func (s *sketch) settleNamesakes() {
	const mostTried = 12 // on one unit
	s.preferOwnKind()
	var choices []namesakeChoice
	for _, w := range s.waiting {
		for _, p := range w.doubts() {
			choices = append(choices, namesakeChoice{p, p.items, p.items})
			p.items = p.items[:1]
		}
	}
	tried := choices[:min(len(choices), mostTried)]
	changed := s.chooseEach(tried)
	if changed && len(tried) > 1 { // one choice can open the way for another
		s.chooseEach(tried)
	}
	for _, c := range choices {
		s.pointOutTie(c)
	}
	known := s.known // which has counted them already
	s.giveWaiting()
	s.known, s.waiting = known, nil
}

// chooseEach picks the item that fits best for each ambiguous name, and reports whether any pick changed. It works
// backwards, so that the earlier of two names gets the earlier item.
func (s *sketch) chooseEach(choices []namesakeChoice) (changed bool) {
	for i := range slices.Backward(choices) {
		c := &choices[i]
		was := c.items[0]
		c.equals = s.best(c.piece, c.options, (*sketch).faults)
		if len(c.equals) > 1 && len(s.claims) > 0 {
			c.equals = s.best(c.piece, c.equals, (*sketch).misstatements)
		}
		if len(c.equals) > 1 && s.template != nil {
			c.equals = s.fromTemplate(c.equals)
		}
		c.items = c.equals[:1]
		changed = changed || c.items[0] != was
	}
	return changed
}

// best tries each option for a piece on a copy of the unit, and returns those with the lowest score.
func (s *sketch) best(p *piece, options []*pack.Item, score func(*sketch) int) (best []*pack.Item) {
	lowest := 0
	for i, option := range options {
		p.items = options[i : i+1]
		trial := *s
		trial.unit.Items = slices.Clone(s.unit.Items)
		trial.unit.Weapons = slices.Clone(s.unit.Weapons)
		for at := 0; s.weaponWaits && at < len(s.unit.Weapons); at++ {
			trial.unit.Weapons[at].Parts = slices.Clone(s.unit.Weapons[at].Parts)
		}
		trial.giveWaiting()
		trial.addUnlisted()
		points := score(&trial)
		switch {
		case best == nil || points < lowest:
			best, lowest = []*pack.Item{option}, points
		case points == lowest:
			best = append(best, option)
		}
	}
	return best
}

func (s *sketch) giveWaiting() {
	for _, w := range s.waiting {
		s.slot = w.slot
		s.give(w.entry)
	}
}

// faults counts unmet needs, items over their group's limit, and upgrades that have no weapon.
func (s *sketch) faults() (faults int) {
	limited := map[*pack.Group]int{}
	check := func(choices []roster.Choice, weapon int) {
		for i := range choices {
			item := s.Item(choices[i].ID)
			if item == nil {
				continue
			}
			if len(item.Needs) > 0 && s.unit.Lacks(s.Pack, item, weapon) != "" {
				faults++
			}
			if i == 0 && item.Group.Use == pack.AsUpgrade && len(choices) == 1 {
				faults++
			}
			if item.Group.Max > 0 {
				limited[item.Group]++
			}
		}
	}
	check(s.unit.Items, -1)
	for i := range s.unit.Weapons {
		check(s.unit.Weapons[i].Parts, i)
	}
	for g, count := range limited {
		faults += max(0, count-g.Max)
	}
	return faults
}

// misstatements counts the stated figures that the unit does not add up to.
func (s *sketch) misstatements() (count int) {
	resolved := tree.Resolve(&roster.Roster{System: s.ID, Units: []roster.Unit{s.unit}}, s.Pack)
	for _, c := range s.claims {
		if c.excess(resolved, &resolved.Units[0]) != 0 {
			count++
		}
	}
	return count
}

// fromTemplate keeps the items that the unit's template comes with, unless there are none.
func (s *sketch) fromTemplate(items []*pack.Item) []*pack.Item {
	p := piece{items: items}
	p.prefer(func(item *pack.Item) bool {
		isOffered := func(loadout []string) bool { return slices.Contains(loadout, item.ID) }
		return isOffered(s.template.Items) || slices.ContainsFunc(s.template.Loadouts, isOffered)
	})
	return p.items
}

func (s *sketch) pointOutTie(c namesakeChoice) {
	taken := c.items[0]
	for _, other := range c.equals {
		// The choices that every unit must make are written in the system's order, as its stats are.
		inOrder := taken.Group.PickOne() && other.Group.PickOne() && taken.Group != other.Group
		if !inOrder && differ(taken, other) {
			s.warn("%s could be %s or %s. The first is taken; for the other, write %s.",
				c.written, described(taken), described(other), quote(other.ID))
			return
		}
	}
}

// differ reports whether it matters which of two namesakes a unit has.
func differ(a, b *pack.Item) bool {
	return a.Cost != b.Cost || a.Group != b.Group || a.Name != b.Name || a.Reminder != b.Reminder ||
		!reflect.DeepEqual(a.Gives, b.Gives) || !reflect.DeepEqual(a.Profile, b.Profile)
}

// described returns an item's name with its group and any price, so that a warning can tell apart items of the same
// name.
func described(item *pack.Item) string {
	if item.Cost == 0 {
		return item.Name + " (" + item.Group.Name + ")"
	}
	return item.Name + " (" + item.Group.Name + ", at " + item.Cost.String() + ")"
}
