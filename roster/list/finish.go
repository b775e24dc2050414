package list

import (
	"slices"
	"strconv"
	"strings"

	"muster/roster"
	"muster/rules/english"
	"muster/rules/pack"
)

// has reports whether the unit has something of a group, outside its weapons.
func (s *sketch) has(g *pack.Group) bool {
	return slices.ContainsFunc(s.unit.Items, func(c roster.Choice) bool {
		return s.Item(c.ID) != nil && s.Item(c.ID).Group == g
	})
}

// finish returns the unit, with whatever the list leaves unsaid.
func (s *sketch) finish() roster.Unit {
	squad := s.squad()
	if squad != nil {
		s.template = squad
	} else if s.size != nil {
		s.counted = s.unit.Count != 1
		s.setCount(*s.size)
	}
	if s.template == nil && !s.literal {
		s.template = s.templateByName()
	}
	if s.template != nil {
		s.unit.Template.ID = s.template.ID
	}
	s.setStats()
	restOfName := s.takeMentions()
	s.settleNamesakes()
	s.addUnlisted()
	if squad != nil {
		s.finishSquad(squad)
	}
	s.warnOfAsides()
	s.pointOutUnused(restOfName)
	s.unit.Notes = strings.Join(s.notes, "\n")
	return s.unit
}

func (s *sketch) addUnlisted() {
	for _, item := range s.unlisted() {
		s.unit.Add(item)
	}
}

// templateIn returns the template that a name is or, loosely, that it begins or ends with.
func (v *vocabulary) templateIn(name string, loosely bool) *pack.Template {
	if len(v.Templates) == 0 {
		return nil
	}
	t := tokenise(name)
	for i := range t {
		found, _ := v.templates.opening(t[i:], func(_ []*pack.Template, n int) bool {
			return i+n == len(t) || loosely && i == 0
		})
		if found != nil {
			return found[0]
		} else if !loosely {
			break
		}
	}
	return nil
}

func (s *sketch) setStats() {
	given := map[*pack.Stat]string{}
	for _, set := range s.settings {
		old, twice := given[set.stat]
		if set.stat == nil {
			s.warn("%s has %s, so the %s after them is left out.", s.Name,
				english.Counted(len(s.main), "main stat"), set.value)
			continue
		}
		given[set.stat] = set.value
		if twice && old != set.value {
			s.warn("%s is given as both %s and %s. The last is used.", set.stat.FullName(), old, set.value)
		}
	}
	var missing []string
	for i := range s.Stats {
		stat := &s.Stats[i]
		value, ok := given[stat]
		switch {
		case !stat.IsFor(s.template):
			if ok && value != "" {
				s.warn("It has no %s, so the %s is left out.", stat.FullName(), stat.Show(value))
			}
		case stat.Locked(s.template):
			usual := s.template.Value(stat)
			if ok && value != usual && !stat.Formula.IsSet() && !s.isSetTo(stat, value) {
				s.warn("%s is fixed at %s, so the %s is left out.", stat.FullName(), stat.Show(usual), stat.Show(value))
			}
		case ok && (value != s.template.Value(stat) || s.template == nil || s.template.Assumes(stat)):
			s.unit.SetStat(stat.ID, value)
		case !ok && s.template == nil && stat.Provenance != pack.Assumed && stat.Initial() != "":
			missing = append(missing, stat.FullName()+" "+stat.Show(stat.Initial()))
		}
	}
	if missing != nil {
		s.warn("Not every stat is given, so it has the usual %s.", english.Listed(missing))
	}
}

// isSetTo reports whether one of the unit's items sets a stat to a value.
func (s *sketch) isSetTo(stat *pack.Stat, value string) bool {
	return slices.ContainsFunc(s.unit.Items, func(c roster.Choice) bool {
		item := s.Item(c.ID)
		if item == nil {
			return false
		}
		set, sets := item.Sets[stat.ID]
		return sets && strconv.Itoa(set) == value
	})
}

// unlisted returns what the unit comes with and does not have yet.
// Weapons that are listed take the place of the template's, unless they are among them.
func (s *sketch) unlisted() (items []*pack.Item) {
	listed := map[string]bool{}
	list := func(choices []roster.Choice) {
		for i := range choices {
			listed[choices[i].ID] = true
		}
	}
	list(s.unit.Items)
	for _, w := range s.unit.Weapons {
		list(w.Parts)
	}
	kit, rearmed := s.Kit(s.template, 0), len(s.unit.Weapons) > 0
	for loadout := 0; s.template != nil && rearmed && loadout < max(1, len(s.template.Loadouts)); loadout++ {
		if offered := s.Kit(s.template, loadout); s.armedFrom(offered) {
			kit, rearmed = offered, false
		}
	}
	for _, item := range kit {
		replaced := item.Group.InWeapon() && rearmed || item.Group.Single() && s.has(item.Group) ||
			s.hasFilled(item.Group)
		isMembers := s.template.IsSquad() && item.Per != pack.PerUnit
		if !listed[item.ID] && !replaced && !isMembers && !slices.Contains(s.refused, item) {
			items = append(items, item)
		}
	}
	return items
}

func (s *sketch) armedFrom(kit []*pack.Item) bool {
	return !slices.ContainsFunc(s.unit.Weapons, func(w roster.Weapon) bool {
		return !slices.Contains(kit, s.Item(w.Parts[0].ID))
	})
}
